"""From files to planned Shoots, for every command that takes Shoots."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli import files, inputs, placement
from autoscaler_priority.cli.files import Document, File, InputError, Placed
from autoscaler_priority.cli.output import track
from autoscaler_priority.cli.profiles import Profiles
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.findings import printable
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.ranking import autoscaler, node_groups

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
    def read(
        cls,
        *,
        cloud_profile: str | None = None,
        default_prices: str | None = None,
        default_config: str | None = None,
        config_map: str | None = None,
    ) -> Self:
        """Raises InputError."""
        return cls(
            config_map=inputs.read_config_map(config_map) if config_map else None,
            profiles=Profiles(cloud_profile),
            landscape=Landscape(
                default_prices=inputs.read_default_prices(default_prices),
                default_config=inputs.read_default_config(default_config),
            ),
        )

    def machine_types(self, shoot: Shoot) -> Mapping[str, MachineType] | None:
        return self.profiles.machine_types(shoot)


@dataclass(frozen=True)
class Source:
    """A file that holds Shoots, or faults that may hide some."""

    file: File
    shoots: list[Document]
    faults: list[Placed]
    in_folder: bool


def plan_files(paths: Sequence[str], context: Context) -> tuple[list[Result], list[Placed]]:
    """Plan every Shoot in `paths`. The second list has the faults of what could not be planned."""
    results: list[Result] = []
    faults: list[Placed] = []
    documents: list[Document] = []
    for source in find_shoots(paths, faults):
        documents += source.shoots
        faults += source.faults
    for document in track(documents, "Planning", slow=len(documents) >= _MANY):
        try:
            results.append(_plan(document, context))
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


def _plan(document: Document, context: Context) -> Result:
    shoot = document.validate(Shoot)
    groups = node_groups.predict(shoot)
    misplaced = document.place(placement.check_keys(document.data, shoot))
    placed = document.place([*inputs.check_spelling(document, shoot), *inputs.check_technical_id(shoot)])
    if context.config_map:
        from autoscaler_priority.inspection.handmade.review import review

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
        shoot.entry.provider_config if shoot.entry else None,
        groups=groups,
        machine_types=context.machine_types(shoot),
        landscape=context.landscape,
    )
    return Result(shoot, plan, misplaced + document.place([*plan.findings, *context.profiles.check(shoot)]) + placed)
