"""The one entry point: a Shoot and its section in, a plan out."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from autoscaler_priority.api import limits
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import defaults
from autoscaler_priority.planning.classes import feature as classes
from autoscaler_priority.planning.fallback import feature as fallback
from autoscaler_priority.planning.findings import BUDGET, SECTION, Code, Finding, capped, error
from autoscaler_priority.planning.headroom import feature as headroom
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.parsing import parse_section
from autoscaler_priority.planning.protection import feature as protection
from autoscaler_priority.planning.ranking import autoscaler, node_groups
from autoscaler_priority.planning.ranking import feature as ranking
from autoscaler_priority.planning.ranking.expander import RankedPool
from autoscaler_priority.planning.ranking.node_groups import NodeGroups
from autoscaler_priority.planning.result import TOLERATED, Feature, Plan
from autoscaler_priority.planning.workloads import feature as workloads
from autoscaler_priority.planning.workloads.webhook import PREVIEW_ENDPOINT, pod_webhook

__all__ = ["TOLERATED", "Plan", "check_default", "locate", "plan", "unranked", "without_section"]

_FEATURES: tuple[Feature, ...] = (
    ranking.plan,
    fallback.plan,
    classes.plan,
    workloads.plan,
    headroom.plan,
    protection.plan,
)


def plan(
    shoot: Shoot,
    raw_section: Any,
    *,
    groups: NodeGroups | None = None,
    machine_types: Mapping[str, MachineType] | None = None,
    default_prices: DefaultPrices | None = None,
    landscape: Landscape | None = None,
) -> Plan:
    """Plan `raw_section` for `shoot`. With a blocker among the findings, the plan holds no objects.

    A `raw_section` of None gets the landscape's default, if there is one. `default_prices` is short for a
    `landscape` that has only those.
    """
    landscape = landscape or Landscape(default_prices=default_prices or {})
    plan_section = partial(
        _plan, shoot, node_groups.predict(shoot) if groups is None else groups, machine_types, landscape
    )
    if raw_section is None and landscape.default_config is not None:
        return defaults.plan(shoot, landscape.default_config, plan_section)
    result = plan_section(raw_section)
    return replace(result, findings=locate(result.findings, shoot)) if result.findings else result


def check_default(default_config: Any) -> list[Finding]:
    """The errors that make a section unfit as a landscape's default. Paths start at the section's root."""
    return list(defaults.faults(default_config, partial(_plan, Shoot(), {}, None, Landscape())))


def _plan(
    shoot: Shoot,
    groups: NodeGroups,
    machine_types: Mapping[str, MachineType] | None,
    landscape: Landscape,
    raw_section: Any,
) -> Plan:
    section = parse_section(raw_section)
    inputs = Inputs(shoot=shoot, section=section, groups=groups, machine_types=machine_types, landscape=landscape)
    result = replace(without_section(shoot, groups), config=section.config, findings=section.errors)
    for feature in _FEATURES:
        result = feature(inputs, result)
        if any(finding.code is Code.LIMIT_EXCEEDED and finding.subject == BUDGET for finding in result.findings):
            break
    result = result.adding(_check_sizes(result))
    if result.blockers:
        return Plan(pools=unranked(shoot, groups, "the section has errors"), findings=result.findings)
    return result


def without_section(shoot: Shoot, groups: NodeGroups) -> Plan:
    """What holds when we rank nothing: Gardener's own ranking, or none."""
    if shoot.has_native_priorities:
        return Plan(pools=autoscaler.native_ranking(shoot, groups))
    return Plan(pools=unranked(shoot, groups, "no ranking"))


def unranked(shoot: Shoot, groups: NodeGroups, reason: str) -> tuple[RankedPool, ...]:
    return tuple(
        RankedPool(worker=pool, groups=dict.fromkeys(groups[pool.name]), reason=reason) for pool in shoot.workers
    )


def locate(findings: Iterable[Finding], shoot: Shoot) -> tuple[Finding, ...]:
    """Put errors first, and make paths in the section start at the Shoot's root."""
    # Blockers come first, so the cap never hides the last of them.
    ordered = sorted(
        findings, key=lambda finding: (not finding.is_error, finding.is_error and finding.code in TOLERATED)
    )
    index = shoot.entry_index
    entry = () if index is None else ("spec", "extensions", index)
    return tuple(
        replace(finding, path=(*entry, *finding.path)) if finding.path[:1] == SECTION else finding
        for finding in capped(ordered, limits.REPORTED_FAULTS)
    )


def _check_sizes(result: Plan) -> Iterator[Finding]:
    # Classes need no check: the limits of their count, names and descriptions keep them small.
    parts = {
        "priorities": result.config_map,
        "workloads": pod_webhook(result.workloads, PREVIEW_ENDPOINT),
    }
    for name, objects in parts.items():
        if (size := len(json.dumps(objects))) > limits.MANIFEST_BYTES:
            message = f"the resulting object is {size} bytes; the limit is {limits.MANIFEST_BYTES}"
            yield error(Code.LIMIT_EXCEEDED, (*SECTION, name), message)
