"""The one entry point: a Shoot and its section in, a plan out."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from autoscaler_priority.api import limits
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.api.section import PriorityClass, WorkloadRule
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import autoscaler, classes, manifests, node_groups, ranking, workloads
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import SECTION, Code, Finding, error, warning
from autoscaler_priority.planning.manifests import Manifest
from autoscaler_priority.planning.node_groups import NodeGroups
from autoscaler_priority.planning.parsing import Section, parse_section

# Errors that leave the section's meaning clear. The controller goes on, with a warning.
TOLERATED = frozenset({Code.UNKNOWN_POOL, Code.NATIVE_PRIORITY_CONFLICT})


@dataclass(frozen=True, kw_only=True)
class Plan:
    pools: tuple[RankedPool, ...] = ()
    config_map: Manifest | None = None
    classes: tuple[PriorityClass, ...] = ()
    workloads: Mapping[int, WorkloadRule] = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_error]

    @property
    def blockers(self) -> list[Finding]:
        """The errors that make the section impossible to interpret."""
        return [finding for finding in self.errors if finding.code not in TOLERATED]

    def manifests(self, endpoint: manifests.Endpoint = manifests.PREVIEW_ENDPOINT) -> list[Manifest]:
        return [
            *([self.config_map] if self.config_map else []),
            *map(manifests.priority_class, self.classes),
            *manifests.pod_webhook(self.workloads, endpoint),
        ]


def plan(
    shoot: Shoot,
    raw_section: Any,
    *,
    groups: NodeGroups | None = None,
    machine_types: Mapping[str, MachineType] | None = None,
    default_prices: DefaultPrices | None = None,
) -> Plan:
    """Plan `raw_section` for `shoot`. With a blocker among the findings, the plan holds no objects."""
    section = parse_section(raw_section)
    groups = node_groups.predict(shoot) if groups is None else groups
    declared = classes.declared_classes(section)
    findings = list(section.errors)
    result = replace(without_section(shoot, groups), classes=declared, workloads=section.workloads)

    if section.ranks:
        prices = (default_prices or {}).get(shoot.spec.provider.type, {}).get(shoot.spec.region, {})
        ranked = ranking.rank(section, shoot, groups, machine_types, prices)
        findings += [*ranked.findings, *autoscaler.check_autoscaler(shoot), *autoscaler.check_native_conflict(shoot)]
        if shoot.workers and not shoot.has_native_priorities:
            result = replace(result, pools=ranked.pools, config_map=manifests.config_map(ranked.table))
    else:
        findings += _check_unused_default(section)
    findings += classes.check_classes(section)
    findings += workloads.check_workloads(section, shoot, [entry.name for entry in declared])
    findings += _check_sizes(result)

    result = replace(result, findings=locate(findings, shoot))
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
    index = shoot.entry_index
    entry = () if index is None else ("spec", "extensions", index)
    return tuple(
        replace(finding, path=(*entry, *finding.path)) if finding.path[:1] == SECTION else finding
        for finding in sorted(findings, key=lambda finding: not finding.is_error)
    )


def _check_unused_default(section: Section) -> Iterator[Finding]:
    if section.config.default_priority and not section.errors:
        message = "without priorities or cheapestFirst there is no ranking; add one of them or remove this field"
        yield warning(Code.DEFAULT_PRIORITY_UNUSED, (*SECTION, "defaultPriority"), message)


def _check_sizes(result: Plan) -> Iterator[Finding]:
    # Classes need no check: the limits of their count, names and descriptions keep them small.
    parts = {
        "priorities": result.config_map,
        "workloads": manifests.pod_webhook(result.workloads, manifests.PREVIEW_ENDPOINT),
    }
    for name, objects in parts.items():
        if (size := len(json.dumps(objects))) > limits.MANIFEST_BYTES:
            message = f"the resulting object is {size} bytes; the limit is {limits.MANIFEST_BYTES}"
            yield error(Code.LIMIT_EXCEEDED, (*SECTION, name), message)
