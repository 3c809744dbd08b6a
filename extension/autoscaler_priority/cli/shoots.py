"""From files to planned Shoots, for every command that takes Shoots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import typer

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.options import Files
from autoscaler_priority.cli.output import track
from autoscaler_priority.manifests import files, inputs, placement, price_file
from autoscaler_priority.manifests.files import Document, File, InputError, Placed
from autoscaler_priority.manifests.profiles import Profiles
from autoscaler_priority.planning import autoscaler, node_groups, planner
from autoscaler_priority.planning.findings import listing, printable, quote, suggest
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.result import TOLERATED

# From here on, reading or planning takes long enough for a progress bar.
_MANY = 200
_MANY_BYTES = 2**21


@dataclass(frozen=True)
class Result:
    """One Shoot of a file, with its plan."""

    shoot: Shoot
    plan: Plan
    findings: list[Placed]

    @property
    def blockers(self) -> list[Placed]:
        """The errors, but for those that leave the meaning clear."""
        return [p for p in self.findings if p.finding.is_error and p.finding.code not in TOLERATED]

    @property
    def title(self) -> str:
        metadata = self.shoot.metadata
        return printable(f"Shoot {metadata.namespace}/{metadata.name}".replace(" /", " ", 1))


@dataclass(frozen=True, kw_only=True)
class Context:
    """What the flags add to the Shoots."""

    config_map: Document | None
    profiles: Profiles
    landscape: Landscape

    @classmethod
    def read(cls, flags: Files) -> Self:
        """Raises InputError."""
        return cls(
            config_map=inputs.read_config_map(flags.config_map) if flags.config_map else None,
            profiles=Profiles(flags.cloud_profile),
            landscape=Landscape(
                default_prices=price_file.read(flags.default_prices) if flags.default_prices else {},
                default_config=inputs.read_default_config(flags.default_config),
            ),
        )


@dataclass(frozen=True)
class Source:
    """A file that holds Shoots, or faults that may hide some."""

    file: File
    shoots: list[Document]
    faults: list[Placed]
    in_folder: bool


def plan_files(paths: Sequence[str], flags: Files) -> tuple[list[Result], list[Placed]]:
    """Plan every Shoot in `paths`. The second list has the faults of what could not be planned."""
    try:
        context = Context.read(flags)
    except InputError as invalid:
        return [], list(invalid.faults)
    results: list[Result] = []
    faults: list[Placed] = []
    documents: list[Document] = []
    for source in find_shoots(paths, faults):
        documents += source.shoots
        faults += source.faults
    for document in track(documents, "Planning", slow=len(documents) >= _MANY):
        try:
            results.append(plan_document(document, context))
        except InputError as invalid:
            faults += invalid.faults
    return results, faults


def find_shoots(paths: Sequence[str], faults: list[Placed]) -> Iterator[Source]:
    """A file without a Shoot is a fault only if no file has one, so that `plan *.yaml` works."""
    names = files.expand(paths, faults)
    without = {path: File(path, b"", []).why_none("Shoot") for path in paths}
    for name in track(names, "Reading", slow=len(names) >= _MANY or files.size_of(names) >= _MANY_BYTES):
        file = files.read_member(name, in_folder=name not in paths)
        shoots, hiding = file.select("Shoot")
        if shoots or hiding:
            without.clear()
            yield Source(file, shoots, hiding, in_folder=name not in paths)
        elif name in without:
            without[name] = file.why_none("Shoot")
    faults += [fault for listed in without.values() for fault in listed]


def plan_document(document: Document, context: Context) -> Result:
    """Raises InputError if the document is no Shoot that can be read."""
    shoot = document.validate(Shoot)
    groups = node_groups.predict(shoot)
    misplaced = document.place(placement.check_keys(document.data, shoot))
    placed = document.place([*placement.check_spelling(document, shoot), *placement.check_technical_id(shoot)])
    if context.config_map:
        from autoscaler_priority.manifests.handmade.review import review

        judged = review(context.config_map.data, shoot, groups)
        placed += context.config_map.place(judged.findings) + document.place(autoscaler.check_autoscaler(shoot))
        return Result(shoot, planner.Plan(pools=judged.pools), misplaced + placed)
    by_default = shoot.entry_index is None and context.landscape.default_config is not None
    if not misplaced:
        placed += document.place(placement.check_listed(shoot, by_default=by_default))
    if shoot.entry is None and not by_default:
        return Result(shoot, planner.without_section(shoot, groups), misplaced + placed)
    plan = planner.plan(
        shoot,
        shoot.section,
        groups=groups,
        machine_types=context.profiles.machine_types(shoot),
        landscape=context.landscape,
    )
    return Result(shoot, plan, misplaced + document.place([*plan.findings, *context.profiles.check(shoot)]) + placed)


def choose_shoot(path: str, wanted: str | None) -> Document:
    """The only Shoot, or the one that `--shoot` names. Raises InputError."""
    faults: list[Placed] = []
    sources = list(find_shoots([path], faults))
    if faults := faults + [fault for source in sources for fault in source.faults]:
        raise InputError(*faults)
    found = [(_full_name(document), document) for source in sources for document in source.shoots]
    chosen = [(name, document) for name, document in found if wanted in (None, name, document.name)]
    if len(chosen) > 1:
        names = listing(quote(name) for name, _ in chosen)
        raise typer.BadParameter(f"there are {len(chosen)} Shoots; choose one of {names}", param_hint="--shoot")
    if not chosen:
        advice = suggest(wanted or "", (str(document.name) for _, document in found))
        raise typer.BadParameter(f"there is no Shoot {quote(wanted or '')}; {advice}", param_hint="--shoot")
    return chosen[0][1]


def _full_name(document: Document) -> str:
    namespace = document.data["metadata"].get("namespace") if document.name else None
    return f"{namespace}/{document.name}" if namespace else str(document.name)
