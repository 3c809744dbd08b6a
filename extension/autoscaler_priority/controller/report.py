"""Words the plan in force, for the Extension's status and the ConfigMap in the shoot. Pure."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence

from pydantic import ValidationError

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import (
    EXPECTED_KEY,
    FAILURES,
    STATUS_CONFIG_MAP,
    STATUS_KEY,
    ClassStatus,
    Demotion,
    FindingStatus,
    PoolStatus,
    PriorityStatus,
)
from autoscaler_priority.features.fallback.health import Verdict
from autoscaler_priority.gardener.events import Event
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.kube.objects import CONFIG_MAPS, Json, timestamp
from autoscaler_priority.planning import expander, node_groups
from autoscaler_priority.planning.autoscaler import DEFEATING
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import Finding, format_path, listing
from autoscaler_priority.planning.managed_resource import ManagedResource
from autoscaler_priority.planning.planner import Plan

_MOST_FINDINGS = 20


def status(plan: Plan, checksum: str, corrected: Iterable[str]) -> PriorityStatus:
    return PriorityStatus(
        checksum=checksum,
        pools=pools(plan),
        corrected_pools=tuple(corrected),
        priority_classes=tuple(ClassStatus(name=entry.name, value=entry.value) for entry in plan.classes),
        workload_rules=len(plan.workloads),
        findings=findings(plan.findings),
        from_default=plan.from_default,
    )


def pools(plan: Plan) -> tuple[PoolStatus, ...]:
    ranked = plan.pools if plan.config_map else ()
    return tuple(map(_pool, sorted(ranked, key=lambda pool: (-(pool.priority or 0), pool.name))))


def reported(extension: Extension) -> PriorityStatus:
    """What the Extension's status says now."""
    with contextlib.suppress(ValidationError):
        return PriorityStatus.model_validate(extension.provider_status or {})
    return PriorityStatus()


def as_json(current: PriorityStatus) -> Json:
    """For the Extension."""
    return current.model_dump(
        mode="json", by_alias=True, exclude_none=True, exclude={"pools": {"__all__": {"maximum"}}}
    )


def demotions(verdicts: Iterable[Verdict], shoot: Shoot) -> tuple[Demotion, ...]:
    zones = {pool.name: pool.zones for pool in shoot.workers}
    return tuple(_demotion(item, shoot, zones[item.pool]) for item in verdicts if item.demoted and item.pool in zones)


def findings(found: Iterable[Finding]) -> tuple[FindingStatus, ...]:
    gravest = sorted(found, key=lambda finding: finding.code not in DEFEATING)[:_MOST_FINDINGS]
    return tuple(FindingStatus(code=item.code, path=format_path(item.path), message=item.message) for item in gravest)


def published(current: PriorityStatus, in_force: Plan) -> ManagedResource:
    """The plan in force, where a shoot's owner can read it."""
    data = {STATUS_KEY: current.model_dump_json(by_alias=True, exclude_none=True, indent=1)}
    if in_force.config_map:
        data[EXPECTED_KEY] = in_force.config_map["data"][expander.CONFIG_MAP_KEY]
    metadata = {"name": STATUS_CONFIG_MAP, "namespace": expander.CONFIG_MAP_NAMESPACE}
    return ManagedResource("status", (CONFIG_MAPS.new(metadata, data=data),), gates_ready=False)


def summary(plan: Plan) -> str:
    parts = [f"order of growth {expander.describe_order(plan.pools)}" if plan.config_map else "no ranking"]
    parts.append(
        f"PriorityClasses {listing(entry.name for entry in plan.classes)}" if plan.classes else "no PriorityClasses"
    )
    if plan.workloads:
        parts.append(f"workload rules: {len(plan.workloads)}")
    return "; ".join(parts)


def describe(demotion: Demotion) -> str:
    """Never the cloud's own text, which can hold account and request IDs."""
    return (
        f"Pool {demotion.pool} is ranked last: in {listing(demotion.zones or demotion.node_groups)} "
        f"{FAILURES[demotion.kind]} ({demotion.kind}). It is retried at {demotion.retry_at}, "
        "or as soon as a node joins there"
    )


def finding_events(found: Iterable[FindingStatus]) -> Iterator[Event]:
    for item in found:
        yield Event(item.code, f"{item.path}: {item.message}" if item.path else item.message, warning=True)


def _pool(pool: RankedPool) -> PoolStatus:
    return PoolStatus(
        name=pool.name,
        priority=pool.priority or 0,
        node_groups=tuple(pool.groups),
        reason=pool.reason,
        maximum=pool.worker.maximum,
        fixed=None if pool.worker.scalable else True,
        unit_price=pool.price.rounded if pool.price else None,
        price_per=pool.price.per if pool.price else None,
        price_origin=pool.price.origin if pool.price else None,
    )


def _demotion(verdict: Verdict, shoot: Shoot, zones: Sequence[str]) -> Demotion:
    # Where the provider has a group for each zone, they come in the same order.
    groups = node_groups.predict(shoot)[verdict.pool]
    by_group = dict(zip(groups, zones, strict=True)) if len(groups) == len(zones) else {}
    return Demotion(
        pool=verdict.pool,
        kind=verdict.kind,
        node_groups=verdict.groups,
        zones=tuple(by_group[group] for group in verdict.groups if group in by_group),
        since=timestamp(verdict.since),
        retry_at=timestamp(verdict.until),
    )
