"""The planner, which turns a Shoot and its section into a plan."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from autoscaler_priority.api import limits
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.features import FEATURES
from autoscaler_priority.planning import autoscaler, defaults, node_groups
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import SECTION, Finding, Severity, capped
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.managed_resource import TOO_LARGE
from autoscaler_priority.planning.node_groups import NodeGroups
from autoscaler_priority.planning.parsing import parse_section
from autoscaler_priority.planning.result import TOLERATED, Plan

__all__ = ["Plan", "check_default", "locate", "plan", "unranked", "without_section"]


def plan(
    shoot: Shoot,
    raw_section: Any,
    *,
    groups: NodeGroups | None = None,
    machine_types: Mapping[str, MachineType] | None = None,
    landscape: Landscape | None = None,
    accepted: bool = False,
) -> Plan:
    """Plan `raw_section` for `shoot`. With a fatal error among the findings, the plan holds no objects.

    A `raw_section` of None gets the landscape's default, if there is one.

    `accepted` says that the section is already in force in the shoot. It is then planned even if the Shoot has outgrown
    the budget or a check has become stricter, and such errors become warnings.
    """
    landscape = landscape or Landscape()
    plan_section = partial(
        _plan, shoot, node_groups.predict(shoot) if groups is None else groups, machine_types, landscape
    )
    if raw_section is None and landscape.default_config is not None:
        return defaults.plan(shoot, landscape.default_config, plan_section)
    result = plan_section(raw_section, accepted=accepted)
    return replace(result, findings=locate(result.findings, shoot)) if result.findings else result


def check_default(default_config: Any) -> list[Finding]:
    """Return the errors that make a section unfit as the operator's default. Paths start at the section's root."""
    return list(defaults.faults(default_config, partial(_plan, Shoot(), {}, None, Landscape())))


def _plan(
    shoot: Shoot,
    groups: NodeGroups,
    machine_types: Mapping[str, MachineType] | None,
    landscape: Landscape,
    raw_section: Any,
    *,
    accepted: bool = False,
) -> Plan:
    section = parse_section(raw_section, any_cost=accepted)
    inputs = Inputs(shoot=shoot, section=section, groups=groups, machine_types=machine_types, landscape=landscape)
    result = replace(without_section(shoot, groups), config=section.config, findings=section.errors + section.warnings)
    if refusal := section.over_budget(shoot):
        result = result.adding([refusal])
    if accepted or not refusal:
        for feature in FEATURES:
            result = feature.plan(inputs, result)
    # What cannot be parsed has been left out of the plan, and rolling that out would delete it from the shoot.
    if accepted and not section.errors:
        result = replace(result, findings=tuple(map(_as_warning, result.findings)))
    if result.fatal_errors:
        return Plan(pools=unranked(shoot, groups, "the section has errors"), findings=result.findings)
    return result


def _as_warning(finding: Finding) -> Finding:
    """Turn an error into a warning, unless the objects are too large to be delivered at all."""
    return finding if finding.subject == TOO_LARGE else replace(finding, severity=Severity.WARNING)


def without_section(shoot: Shoot, groups: NodeGroups) -> Plan:
    """Return the plan of a Shoot without a section. It has Gardener's own ranking, or none."""
    if shoot.has_native_priorities:
        return Plan(pools=autoscaler.native_ranking(shoot, groups))
    return Plan(pools=unranked(shoot, groups, "no ranking"))


def unranked(shoot: Shoot, groups: NodeGroups, reason: str) -> tuple[RankedPool, ...]:
    return tuple(
        RankedPool(worker=pool, groups=dict.fromkeys(groups[pool.name]), reason=reason) for pool in shoot.workers
    )


def locate(findings: Iterable[Finding], shoot: Shoot) -> tuple[Finding, ...]:
    """Put errors first, and make paths in the section start at the Shoot's root."""
    # Fatal errors come first, so the cap never hides the last of them.
    ordered = sorted(
        findings, key=lambda finding: (not finding.is_error, finding.is_error and finding.code in TOLERATED)
    )
    index = shoot.entry_index
    entry = () if index is None else ("spec", "extensions", index)
    return tuple(
        replace(finding, path=(*entry, *finding.path)) if finding.path[:1] == SECTION else finding
        for finding in capped(ordered, limits.REPORTED_FAULTS)
    )
