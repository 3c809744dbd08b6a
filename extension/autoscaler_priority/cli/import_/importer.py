"""Works out each Shoot's new section, and writes it into the Shoot's file."""

import copy
import os
import shlex
from collections.abc import Sequence
from typing import Any, NoReturn

import typer

from autoscaler_priority import API_VERSION, EXTENSION_TYPE
from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.import_ import ranking
from autoscaler_priority.cli.output import count, print_findings
from autoscaler_priority.cli.shoots import Source, find_shoots
from autoscaler_priority.manifests import class_files, inputs, patches, placement, rewrite
from autoscaler_priority.manifests.files import Document, InputError, Placed, encoding_of, unless_ignored
from autoscaler_priority.manifests.handmade.review import review
from autoscaler_priority.planning import autoscaler, node_groups, planner
from autoscaler_priority.planning.findings import WORKERS, Code, Path, printable, quote, warning
from autoscaler_priority.planning.parsing import parse_section


class Importer:
    """One run of `import`. A file is imported whole or not at all."""

    def __init__(self, *, config_map: str | None, priority_classes: str | None, in_place: bool) -> None:
        self.faults: list[Placed] = []
        self._notes: list[Placed] = []
        self._flags = {"--config-map": config_map, "--priority-classes": priority_classes}
        self._in_place = in_place
        self._config_map: Document | None = None
        self._classes: list[PriorityClass] = []
        # Each file's name as given, by its real path.
        self._changed: dict[str, str] = {}
        self._printed = b""
        self._refused = 0
        self._conflicts: list[patches.Conflict] = []
        self._were_native: list[Shoot] = []

    def run(self, paths: Sequence[str]) -> None:
        try:
            if path := self._flags["--config-map"]:
                self._config_map = inputs.read_config_map(path)
            if path := self._flags["--priority-classes"]:
                self._classes = class_files.read_classes(path, self._notes)
        except InputError as invalid:
            self.faults += invalid.faults
            return
        problems: list[Placed] = []
        sources = find_shoots(paths, problems)
        for placed in problems:
            (self.faults if placed.finding.is_error else self._notes).append(placed)
        fragments = [fragment for source in sources for fragment in source.fragments]
        self._conflicts = patches.find_conflicts([source.file for source in sources], fragments)
        for source in sources:
            # A link and its file may both be among them.
            if (source.shoots or source.faults) and os.path.realpath(source.file.name) not in self._changed:
                try:
                    self._import(source)
                except InputError as invalid:
                    self.faults += invalid.faults
                    self._refused += 1

    def report(self, ignored: list[Code] | None) -> None:
        typer.echo(self._printed, nl=False)
        for name in self._changed.values():
            typer.echo(f"Changed {printable(name)}")
        print_findings([*unless_ignored(dict.fromkeys(self._notes), ignored), *self.faults])
        if self._were_native:
            typer.echo(self._advice(), err=True)
        if self._in_place:
            refused = f", {self._refused:,} could not be imported" if self._refused else ""
            typer.echo(f"{count(len(self._changed), 'file')} changed{refused}.")

    def _import(self, source: Source) -> None:
        if source.faults:
            raise InputError(*source.faults)
        shoots = [(document, document.validate(Shoot)) for document in source.shoots]
        if self._config_map and len(shoots) > 1:
            _refuse(shoots[1][0], (), "--config-map needs a file with only one Shoot, and this is a second")
        has_input = any(self._flags.values())
        targets = [(document, shoot) for document, shoot in shoots if has_input or shoot.has_native_priorities]
        if not targets and not source.in_folder:
            message = "no pool sets priority, so there is nothing to import; pass --config-map or --priority-classes"
            _refuse(shoots[0][0], WORKERS, message)
        edits = [rewrite.Edit(document, self._wanted(document, shoot)) for document, shoot in targets]
        edits = [edit for edit in edits if edit.wanted != edit.document.data]
        content = rewrite.rewrite(source.file, edits) if edits else source.file.content
        if not self._in_place:
            # A shell that saves files as UTF-16 does so with what it reads as UTF-8.
            encoding = encoding_of(content)
            self._printed = content if encoding.startswith("utf-8") else content.decode(encoding).encode()
        elif edits:
            rewrite.save(source.file.name, content)
            self._changed[os.path.realpath(source.file.name)] = source.file.name
        self._were_native += [shoot for _, shoot in targets if shoot.has_native_priorities]

    def _wanted(self, document: Document, shoot: Shoot) -> Any:
        ranks = bool(self._config_map or shoot.has_native_priorities)
        _check_ready(document, shoot, ranks=ranks)
        for conflict in self._conflicts:
            if conflict.may_apply_to(document):
                message = (
                    f"a patch in {conflict.file} may set this Shoot's extensions, pools or expander, and would then "
                    "undo the import; run `kubectl kustomize FOLDER | autoscaler-priority import -`, and copy the "
                    "changes into your files by hand"
                )
                _refuse(document, (), message)
        self._notes += document.place(placement.check_spelling(document, shoot))
        data, classes = copy.deepcopy(document.data), self._new_classes(document, shoot)
        if ranks:
            for worker in data["spec"]["provider"]["workers"]:
                worker.pop("priority", None)
            settings = _child(_child(data["spec"], "kubernetes", {}), "clusterAutoscaler", {})
            settings["expander"] = autoscaler.chain_with_priority(shoot)
            section = _section(data, shoot)
            section.pop("defaultPriority", None)
            section.update(self._ranking(document, shoot))
        if classes:
            _child(_section(data, shoot), "priorityClasses", []).extend(class_files.as_entries(classes))
        after = Shoot.model_validate(data)
        if after.entry and (errors := planner.plan(after, after.entry.provider_config).fatal_errors):
            _refuse(document, (), f"the result would have an error: {errors[0].with_code}")
        return data

    def _ranking(self, document: Document, shoot: Shoot) -> dict[str, Any]:
        groups = node_groups.predict(shoot)
        result: ranking.Import | None = ranking.from_native(shoot, groups)
        if self._config_map:
            judged = review(self._config_map.data, shoot, groups)
            result = ranking.from_config_map(shoot, judged)
            # Once imported, what was wrong with the ConfigMap is only background.
            findings = [warning(f.code, f.path, f.message, line=f.line) if result else f for f in judged.findings]
            self._notes += document.place(placement.check_technical_id(shoot)) + self._config_map.place(findings)
        if result is None:
            _refuse(document, (), "the ConfigMap cannot be converted for this Shoot; correct its findings first")
        self._notes += document.place(result.changes)
        return result.ranking

    def _new_classes(self, document: Document, shoot: Shoot) -> list[PriorityClass]:
        listed = parse_section(shoot.section).classes
        offered = {entry.name: entry for entry in self._classes}
        for index, own in listed.items():
            entry = offered.pop(own.name, None)
            if entry and not own.external and entry != own.model_copy(update={"allowed_namespaces": []}):
                path = ("spec", "extensions", shoot.entry_index or 0, "providerConfig", "priorityClasses", index)
                _refuse(
                    document,
                    path,
                    f"{quote(own.name)} is defined differently in --priority-classes; remove one of the two",
                )
        return list(offered.values())

    def _advice(self) -> str:
        """Gardener merges pools by name, so a patch that leaves the field out leaves it in the live Shoot."""
        metadata, several = self._were_native[0].metadata, len(self._were_native) > 1
        name, namespace = ("NAME", "NAMESPACE") if several else (metadata.name, metadata.namespace)
        get = ["kubectl", *(["-n", namespace] if namespace else []), "get", "shoot", name or "NAME", "-o", "yaml"]
        flags = [part for flag, path in self._flags.items() if path for part in (flag, "FILE" if path == "-" else path)]
        steps = [get, ["autoscaler-priority", "import", "-", *flags], ["kubectl", "replace", "-f", "-"]]
        return (
            "note: kubectl apply removes workers[].priority only if an earlier apply set it. "
            "To remove it in any case, run:\n  " + printable(" | ".join(map(shlex.join, steps)))
        )


def _check_ready(document: Document, shoot: Shoot, *, ranks: bool) -> None:
    if misplaced := list(placement.check_keys(document.data, shoot)):
        raise InputError(*document.place(misplaced))
    if ranks and not shoot.workers:
        _refuse(document, WORKERS, "the Shoot has no worker pools to rank")
    if (index := shoot.entry_index) is None:
        for miss in placement.check_type(shoot):
            _refuse(document, miss.path, miss.message)
        return
    entry, path = shoot.spec.extensions[index], ("spec", "extensions", index)
    section = parse_section(entry.provider_config)
    if entry.disabled:
        _refuse(document, (*path, "disabled"), "the extension is disabled; enable it or remove the entry first")
    if section.errors:
        _refuse(
            document,
            (*path, "providerConfig"),
            "the section has errors; run `plan` to see them, and correct them first",
        )
    if ranks and section.ranks:
        _refuse(document, (*path, "providerConfig"), "the section already ranks pools; remove that ranking first")


def _section(data: Any, shoot: Shoot) -> Any:
    """Return the section in `data`. A missing one is added."""
    entries = _child(_child(data, "spec", {}), "extensions", [])
    if shoot.entry_index is None and len(entries) == len(shoot.spec.extensions):
        entries.append({"type": EXTENSION_TYPE})
    entry = entries[-1 if shoot.entry_index is None else shoot.entry_index]
    return _child(entry, "providerConfig", {"apiVersion": API_VERSION, "kind": "PriorityConfig"})


def _child(parent: Any, key: str, empty: Any) -> Any:
    """Like dict.setdefault, but also replace a null."""
    if not parent.get(key):
        parent[key] = empty
    return parent[key]


def _refuse(document: Document, path: Path, message: str) -> NoReturn:
    raise document.refusal(Code.CANNOT_IMPORT, path, message)
