"""Words a plan for the Extension's status, the status ConfigMap in the shoot, and Events."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError

from autoscaler_priority.api.events import Event
from autoscaler_priority.api.status import (
    EXPECTED_KEY,
    STATUS_CONFIG_MAP,
    STATUS_KEY,
    ClassStatus,
    FindingStatus,
    PoolStatus,
    PriorityStatus,
)
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.autoscaler import DEFEATING
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import Finding, format_path, listing
from autoscaler_priority.planning.managed_resource import ManagedResource
from autoscaler_priority.planning.result import Plan

_MOST_FINDINGS = 20
# The fields of a status that say what the shoot holds. The others say how it is doing.
_OF_THE_PLAN = (
    "checksum",
    "pools",
    "corrected_pools",
    "priority_classes",
    "workload_rules",
    "findings",
    "from_default",
)


def with_plan(status: PriorityStatus, plan: Plan) -> PriorityStatus:
    ranked = plan.pools if plan.config_map else ()
    fields = {
        "pools": tuple(map(_pool, sorted(ranked, key=lambda pool: (-(pool.priority or 0), pool.name)))),
        "priority_classes": tuple(ClassStatus(name=entry.name, value=entry.value) for entry in plan.classes),
        "workload_rules": len(plan.workloads),
        "findings": findings(plan.findings),
        "from_default": plan.from_default,
    }
    return status.model_copy(update=fields)


def with_plan_of(status: PriorityStatus, earlier: PriorityStatus) -> PriorityStatus:
    """For as long as the shoot still holds the `earlier` plan."""
    return status.model_copy(update={field: getattr(earlier, field) for field in _OF_THE_PLAN})


def as_json(status: PriorityStatus) -> dict[str, Any]:
    """The Extension's providerStatus."""
    only_in_shoot: Any = {"pools": {"__all__": {"maximum"}}, "shoot": True, "machine_types": True}
    return status.model_dump(mode="json", by_alias=True, exclude_none=True, exclude=only_in_shoot)


def from_json(stored: Any) -> PriorityStatus:
    """An Extension's providerStatus. One that is damaged counts as none."""
    try:
        return PriorityStatus.model_validate(stored or {})
    except ValidationError:
        return PriorityStatus()


def published(status: PriorityStatus, plan: Plan) -> ManagedResource:
    """The plan in force, where a shoot's owner can read it."""
    data = {STATUS_KEY: status.model_dump_json(by_alias=True, exclude_none=True, indent=1)}
    if plan.config_map:
        data[EXPECTED_KEY] = plan.config_map["data"][expander.CONFIG_MAP_KEY]
    metadata = {"name": STATUS_CONFIG_MAP, "namespace": expander.CONFIG_MAP_NAMESPACE}
    config_map = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}
    return ManagedResource("status", (config_map,), gates_ready=False)


def findings(found: Iterable[Finding]) -> tuple[FindingStatus, ...]:
    gravest = sorted(found, key=lambda finding: finding.code not in DEFEATING)[:_MOST_FINDINGS]
    return tuple(FindingStatus(code=item.code, path=format_path(item.path), message=item.message) for item in gravest)


def summary(plan: Plan) -> str:
    parts = [f"order of growth {expander.describe_order(plan.pools)}" if plan.config_map else "no ranking"]
    parts.append(
        f"PriorityClasses {listing(entry.name for entry in plan.classes)}" if plan.classes else "no PriorityClasses"
    )
    if plan.workloads:
        parts.append(f"workload rules: {len(plan.workloads)}")
    return "; ".join(parts)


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
