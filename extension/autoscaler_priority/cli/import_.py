"""`import`: from a hand-made ConfigMap, or `workers[].priority`, to the section."""

from typing import Annotated, NoReturn

import typer

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli import inputs
from autoscaler_priority.cli.files import Document, File, InputError, Placed, read_file
from autoscaler_priority.cli.output import print_findings
from autoscaler_priority.planning.findings import WORKERS, Code, Path, error, warning
from autoscaler_priority.planning.parsing import parse_section
from autoscaler_priority.planning.ranking import autoscaler, node_groups

# The editor that keeps comments is some fifty times slower than the reader.
_MAX_FILE_BYTES = 2**20


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file with the Shoot; - is standard input.")],
    config_map: inputs.ConfigMapFile = None,
) -> None:
    """Print the Shoot with a section that ranks as a hand-made ConfigMap, or its workers' priorities, do."""
    inputs.one_standard_input(file, config_map)
    notes: list[Placed] = []
    try:
        text = _import(
            read_file(file, _MAX_FILE_BYTES), inputs.read_config_map(config_map) if config_map else None, notes
        )
    except InputError as invalid:
        print_findings([*notes, *invalid.faults])
        raise typer.Exit(1) from invalid
    typer.echo(text.encode(), nl=False)
    print_findings(notes)


def _import(file: File, config_map: Document | None, notes: list[Placed]) -> str:
    from autoscaler_priority.cli.rewrite import Edit, rewrite
    from autoscaler_priority.inspection.handmade import importing
    from autoscaler_priority.inspection.handmade.review import review

    edits = []
    for document, shoot in _targets(file, with_config_map=config_map is not None):
        groups = node_groups.predict(shoot)
        result: importing.Import | None = importing.from_native(shoot, groups)
        if config_map:
            judged = review(config_map.data, shoot, groups)
            result = importing.from_config_map(shoot, judged)
            # Once imported, what was wrong with the ConfigMap is only background.
            findings = [warning(f.code, f.path, f.message, line=f.line) if result else f for f in judged.findings]
            notes += document.place(inputs.check_technical_id(shoot)) + config_map.place(findings)
        if result is None:
            _refuse(document, (), "there is no telling what the ConfigMap means; repair it first")
        notes += document.place([*inputs.check_spelling(document, shoot), *result.changes])
        edits.append(Edit(document, shoot.entry_index, result.ranking, autoscaler.chain_with_priority(shoot)))
    return rewrite(file, edits)


def _targets(file: File, *, with_config_map: bool) -> list[tuple[Document, Shoot]]:
    shoots = [(document, document.validate(Shoot)) for document in file.objects("Shoot")]
    if with_config_map and len(shoots) > 1:
        _refuse(shoots[1][0], (), "a ConfigMap belongs to one Shoot, and this is a second; pass a file with one")
    targets = [(document, shoot) for document, shoot in shoots if with_config_map or shoot.has_native_priorities]
    if not targets:
        _refuse(shoots[0][0], WORKERS, "no pool sets priority, so there is nothing to import; pass --config-map")
    for document, shoot in targets:
        if not shoot.workers:
            _refuse(document, WORKERS, "the Shoot has no worker pools to rank")
        if (index := shoot.entry_index) is None:
            continue
        entry, path = shoot.spec.extensions[index], ("spec", "extensions", index)
        section = parse_section(entry.provider_config)
        if entry.disabled:
            _refuse(document, (*path, "disabled"), "the extension is disabled; enable it or remove the entry first")
        if section.errors or section.ranks:
            cause = (
                "has errors, which plan shows; correct them"
                if section.errors
                else "already ranks pools; remove that ranking"
            )
            _refuse(document, (*path, "providerConfig"), f"the section {cause} first")
    return targets


def _refuse(document: Document, path: Path, message: str) -> NoReturn:
    raise InputError(*document.place([error(Code.CANNOT_IMPORT, path, message)]))
