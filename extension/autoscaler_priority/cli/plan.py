"""`plan`: which pool grows first, and why."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

import typer

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.cloud_profile import CloudProfile, MachineType
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli import inputs, plan_output
from autoscaler_priority.cli.files import Document, InputError, Placed, read_file
from autoscaler_priority.cli.output import print_findings
from autoscaler_priority.cli.plan_output import Result
from autoscaler_priority.planning import autoscaler, node_groups, planner
from autoscaler_priority.planning.findings import Code, warning


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    YAML = "yaml"


@dataclass(frozen=True, kw_only=True)
class _Context:
    config_map: Document | None
    profiles: Mapping[object, CloudProfile]
    prices: DefaultPrices

    def machine_types(self, shoot: Shoot) -> Mapping[str, MachineType] | None:
        only = next(iter(self.profiles.values())) if len(self.profiles) == 1 else None
        profile = self.profiles.get(shoot.spec.cloud_profile.name or shoot.spec.cloud_profile_name, only)
        return profile.machine_types if profile else None


def command(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Files with Shoots; - is standard input.")],
    output: Annotated[Format, typer.Option("--output", "-o", help="yaml prints the manifests.")] = Format.TABLE,
    config_map: inputs.ConfigMapFile = None,
    cloud_profile: Annotated[
        str | None, typer.Option(metavar="FILE", help="A CloudProfile, for machine sizes.")
    ] = None,
    default_prices: inputs.DefaultPricesFile = None,
    strict: Annotated[bool, typer.Option("--strict", help="Exit 1 on warnings too.")] = False,
) -> None:
    """Show which worker pool grows first, and why. Needs no cluster."""
    inputs.one_standard_input(*files, config_map, cloud_profile, default_prices)
    results: list[Result] = []
    faults: list[Placed] = []
    try:
        profiles = read_file(cloud_profile).objects("CloudProfile", "NamespacedCloudProfile") if cloud_profile else []
        context = _Context(
            config_map=inputs.read_config_map(config_map) if config_map else None,
            profiles={document.name: document.validate(CloudProfile) for document in profiles},
            prices=inputs.read_default_prices(default_prices),
        )
        for document in _shoots(files, faults):
            try:
                results.append(_plan(document, context))
            except InputError as invalid:
                faults += invalid.faults
    except InputError as invalid:
        faults += invalid.faults

    if output is Format.JSON:
        plan_output.print_json(results, faults)
    elif output is Format.YAML:
        plan_output.print_yaml(results)
    else:
        plan_output.print_tables(results)
    print_findings(faults)
    if faults or any(strict or placed.finding.is_error for result in results for placed in result.findings):
        raise typer.Exit(1)


def _shoots(paths: list[str], faults: list[Placed]) -> Iterator[Document]:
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


def _plan(document: Document, context: _Context) -> Result:
    shoot = document.validate(Shoot)
    groups = node_groups.predict(shoot)
    placed = document.place([*inputs.check_spelling(document, shoot), *inputs.check_technical_id(shoot)])
    if context.config_map:
        from autoscaler_priority.planning.handmade.review import review

        judged = review(context.config_map.data, shoot, groups)
        placed += context.config_map.place(judged.findings) + document.place(autoscaler.check_autoscaler(shoot))
        return Result(shoot, planner.Plan(pools=judged.pools), placed)
    if shoot.entry is None:
        index = shoot.entry_index
        cause = "is not listed; add it" if index is None else "is disabled; remove `disabled`"
        path = ("spec", "extensions") if index is None else ("spec", "extensions", index, "disabled")
        placed += document.place(
            [warning(Code.SECTION_INACTIVE, path, f"the extension {EXTENSION_TYPE} {cause} to use it")]
        )
        return Result(shoot, planner.without_section(shoot, groups), placed)
    plan = planner.plan(
        shoot,
        shoot.entry.provider_config,
        groups=groups,
        machine_types=context.machine_types(shoot),
        default_prices=context.prices,
    )
    return Result(shoot, plan, document.place(plan.findings) + placed)
