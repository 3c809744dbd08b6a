"""From files to planned Shoots, for every command that takes Shoots."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.cloud_profile import CloudProfile, MachineType
from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli import inputs
from autoscaler_priority.cli.files import Document, InputError, Placed, read_file
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.findings import Code, printable, warning
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.ranking import autoscaler, node_groups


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
    profiles: Mapping[object, CloudProfile]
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
        profiles = read_file(cloud_profile).objects("CloudProfile", "NamespacedCloudProfile") if cloud_profile else []
        return cls(
            config_map=inputs.read_config_map(config_map) if config_map else None,
            profiles={document.name: document.validate(CloudProfile) for document in profiles},
            landscape=Landscape(
                default_prices=inputs.read_default_prices(default_prices),
                default_config=inputs.read_default_config(default_config),
            ),
        )

    def machine_types(self, shoot: Shoot) -> Mapping[str, MachineType] | None:
        only = next(iter(self.profiles.values())) if len(self.profiles) == 1 else None
        profile = self.profiles.get(shoot.spec.cloud_profile.name or shoot.spec.cloud_profile_name, only)
        return profile.machine_types if profile else None


def plan_files(paths: Sequence[str], context: Context) -> tuple[list[Result], list[Placed]]:
    """Plan every Shoot in `paths`. The second list has the faults of what could not be planned."""
    results: list[Result] = []
    faults: list[Placed] = []
    for document in _shoots(paths, faults):
        try:
            results.append(_plan(document, context))
        except InputError as invalid:
            faults += invalid.faults
    return results, faults


def _shoots(paths: Sequence[str], faults: list[Placed]) -> Iterator[Document]:
    """A file without a Shoot is a fault only if no file has one, so that `plan *.yaml` works."""
    without: list[Placed] = []
    for path in paths:
        try:
            file = read_file(path)
        except InputError as invalid:
            faults += invalid.faults
            continue
        try:
            yield from file.objects("Shoot")
        except InputError as none:
            without += none.faults
    if len(without) == len(paths):
        faults += without


def _plan(document: Document, context: Context) -> Result:
    shoot = document.validate(Shoot)
    groups = node_groups.predict(shoot)
    placed = document.place([*inputs.check_spelling(document, shoot), *inputs.check_technical_id(shoot)])
    if context.config_map:
        from autoscaler_priority.inspection.handmade.review import review

        judged = review(context.config_map.data, shoot, groups)
        placed += context.config_map.place(judged.findings) + document.place(autoscaler.check_autoscaler(shoot))
        return Result(shoot, planner.Plan(pools=judged.pools), placed)
    if shoot.entry is None and (shoot.entry_index is not None or context.landscape.default_config is None):
        index = shoot.entry_index
        cause = "is not listed; add it" if index is None else "is disabled; remove `disabled`"
        path = ("spec", "extensions") if index is None else ("spec", "extensions", index, "disabled")
        placed += document.place(
            [warning(Code.SECTION_INACTIVE, path, f"the extension {EXTENSION_TYPE} {cause} to use it")]
        )
        return Result(shoot, planner.without_section(shoot, groups), placed)
    plan = planner.plan(
        shoot,
        shoot.entry.provider_config if shoot.entry else None,
        groups=groups,
        machine_types=context.machine_types(shoot),
        landscape=context.landscape,
    )
    return Result(shoot, plan, document.place(plan.findings) + placed)
