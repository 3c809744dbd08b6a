"""Finds the Shoots in files and plans them, for every command that takes Shoots."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import typer

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.options import Files
from autoscaler_priority.cli.output import track
from autoscaler_priority.manifests import files, inputs, overlays, placement, price_file
from autoscaler_priority.manifests.files import Document, File, InputError, Placed
from autoscaler_priority.manifests.profiles import Profiles
from autoscaler_priority.planning import autoscaler, defaults, node_groups, planner
from autoscaler_priority.planning.findings import Severity, listing, printable, quote, suggest
from autoscaler_priority.planning.parsing import parse_section
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.result import TOLERATED

# With this many files, Shoots or bytes, the work takes long enough for a progress bar.
_MANY = 200
_MANY_BYTES = 2**21


@dataclass(frozen=True)
class Result:
    """One Shoot of a file, with its plan."""

    shoot: Shoot
    plan: Plan
    findings: list[Placed]
    # Whether `shoot` has another expander than its file.
    admission_sets_expander: bool = False

    @property
    def fatal_errors(self) -> list[Placed]:
        """The errors that stop a rollout. The controller tolerates the others."""
        return [p for p in self.findings if p.finding.is_error and p.finding.code not in TOLERATED]

    @property
    def title(self) -> str:
        metadata = self.shoot.metadata
        return printable(f"Shoot {metadata.namespace}/{metadata.name}".replace(" /", " ", 1))


@dataclass(frozen=True, kw_only=True)
class Context:
    """The content of the files that flags name."""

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
    """A file that holds Shoots, patches for them, or faults that may hide some."""

    file: File
    shoots: list[Document]
    faults: list[Placed]
    in_folder: bool
    # The documents of kind Shoot that are only parts of one.
    fragments: list[Document]


def plan_files(paths: Sequence[str], flags: Files) -> tuple[list[Result], list[Placed]]:
    """Plan every Shoot in `paths`. The second list has the errors and warnings about what was not planned."""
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


def find_shoots(paths: Sequence[str], faults: list[Placed]) -> list[Source]:
    """Find the Shoots in `paths`. Whatever is skipped is added to `faults`: as a warning if a Shoot is found.

    A file without a Shoot is a fault only if no file has one, so that `plan *.yaml` works.
    """
    names = files.expand(paths, faults)
    why_none = {path: File(path, b"", []).why_none("Shoot") for path in paths}
    fragments = overlays.Fragments()
    sources: list[Source] = []
    passed_over: list[Placed] = []
    for name in track(names, "Reading", slow=len(names) >= _MANY or files.size_of(names) >= _MANY_BYTES):
        file = files.read_member(name, in_folder=name not in why_none)
        found, hiding = file.select("Shoot")
        source = Source(file, [], hiding, in_folder=name not in why_none, fragments=[])
        for document in found:
            warnings = fragments.check(replace(document, shoot=document.full_name))
            if warnings:
                source.fragments.append(document)
            else:
                source.shoots.append(document)
            passed_over += warnings
        in_others = overlays.check_others(file)
        passed_over += in_others
        if found or hiding or in_others:
            sources.append(source)
        elif name in why_none:
            why_none[name] = file.why_none("Shoot")

    if any(source.shoots or source.faults for source in sources):
        faults += passed_over
    elif passed_over:
        faults += [replace(p, finding=replace(p.finding, severity=Severity.ERROR)) for p in passed_over]
    else:
        faults += [fault for listed in why_none.values() for fault in listed]
    if sum(len(source.shoots) for source in sources) > 1:
        for source in sources:
            source.shoots[:] = [replace(document, shoot=document.full_name) for document in source.shoots]
    return sources


def plan_document(document: Document, context: Context) -> Result:
    """Raises InputError if the document is no Shoot that can be read."""
    shoot = document.validate(Shoot)
    groups = node_groups.predict(shoot)
    misplaced = document.place(placement.check_keys(document.data, shoot))
    placed = document.place([*placement.check_spelling(document, shoot), *placement.check_technical_id(shoot)])
    if context.config_map:
        from autoscaler_priority.manifests.handmade.review import review

        judged = review(context.config_map.data, shoot, groups)
        placed += replace(context.config_map, shoot=document.shoot).place(judged.findings)
        placed += document.place(autoscaler.check_autoscaler(shoot))
        return Result(shoot, planner.Plan(pools=judged.pools), misplaced + placed)
    by_default = shoot.entry_index is None and context.landscape.default_config is not None
    if not misplaced:
        placed += document.place(placement.check_listed(shoot, by_default=by_default))
    if shoot.entry is None and not by_default:
        return Result(shoot, planner.without_section(shoot, groups), misplaced + placed)
    written, shoot = shoot, _as_admitted(shoot, context.landscape)
    plan = planner.plan(
        shoot,
        shoot.section,
        groups=groups,
        machine_types=context.profiles.machine_types(shoot),
        landscape=context.landscape,
    )
    findings = misplaced + document.place([*plan.findings, *context.profiles.check(shoot)]) + placed
    return Result(shoot, plan, findings, admission_sets_expander=shoot.expanders != written.expanders)


def _as_admitted(shoot: Shoot, landscape: Landscape) -> Shoot:
    """Return the Shoot with the expander that admission gives it for a ranking, which is what the controller plans."""
    marks = {}
    if shoot.section is not None:
        # A Shoot from the garden has been through admission, if that runs there.
        gets_expander = not shoot.is_stored and parse_section(shoot.section).ranks
    else:
        # A stored Shoot gets it with its next reconcile.
        can_be_ranked = not shoot.has_native_priorities and not defaults.may_be_handmade(shoot)
        gets_expander = can_be_ranked and defaults.ranks(landscape.default_config)
        marks = {defaults.MARK: "true"}
    # A misspelt expander stays an error. Admission repairs some slips, but Gardener alone refuses them all.
    if not gets_expander or not shoot.workers or not set(shoot.expanders) <= set(autoscaler.EXPANDERS):
        return shoot
    chain = autoscaler.chain_with_priority(shoot)
    if chain == ",".join(shoot.expanders):
        return shoot
    data = shoot.model_dump(by_alias=True)
    data["spec"]["kubernetes"]["clusterAutoscaler"]["expander"] = chain
    data["metadata"]["annotations"] |= marks
    return Shoot.model_validate(data)


def choose_shoot(path: str, wanted: str | None) -> tuple[Document, list[Placed]]:
    """Return the only Shoot or the one that `--shoot` names, and warnings about the input. Raises InputError."""
    faults: list[Placed] = []
    sources = find_shoots([path], faults)
    faults += [fault for source in sources for fault in source.faults]
    if files.has_errors(faults):
        raise InputError(*faults)
    found = [document for source in sources for document in source.shoots]
    chosen = [document for document in found if wanted in (None, document.full_name, document.name)]
    if len(chosen) > 1:
        names = listing(quote(document.full_name) for document in chosen)
        raise typer.BadParameter(f"there are {len(chosen)} Shoots; choose one of {names}", param_hint="--shoot")
    if not chosen:
        advice = suggest(wanted or "", (str(document.name) for document in found))
        raise typer.BadParameter(f"there is no Shoot {quote(wanted or '')}; {advice}", param_hint="--shoot")
    return chosen[0], faults
