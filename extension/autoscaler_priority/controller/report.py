"""Words what happened, for the Extension's status, the ConfigMap in the shoot and the Shoot's Events. Pure."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence

from pydantic import ValidationError

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import (
    EXPECTED_KEY,
    STATUS_CONFIG_MAP,
    STATUS_KEY,
    ClassStatus,
    Demotion,
    FindingStatus,
    PoolStatus,
    PriorityStatus,
)
from autoscaler_priority.controller.plans import Planned
from autoscaler_priority.controller.state import Basis
from autoscaler_priority.gardener.actuator import (
    CONFIGURATION_PROBLEM,
    RETRYABLE_CONFIGURATION_PROBLEM,
    Failed,
    Waiting,
)
from autoscaler_priority.gardener.events import Event
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.gardener.managed_resource import PREFIX, is_refusal
from autoscaler_priority.kube.objects import CONFIG_MAPS, timestamp
from autoscaler_priority.planning.bundle import Bundle
from autoscaler_priority.planning.fallback.verdicts import Verdict
from autoscaler_priority.planning.findings import Code, Finding, format_path, listing, printable, shorten, summarize
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.ranking import expander, node_groups
from autoscaler_priority.planning.ranking.expander import RankedPool
from autoscaler_priority.planning.steps import Wait

# With one of these, the autoscaler does not go by the section.
INEFFECTIVE = (
    Code.LIMIT_EXCEEDED,
    Code.NATIVE_PRIORITY_CONFLICT,
    Code.DEFAULT_NOT_APPLIED,
    Code.NO_SCALABLE_POOL,
    Code.EXPANDER_INVALID,
    Code.EXPANDER_NOT_ENABLED,
    Code.EXPANDER_NOT_FIRST,
)

_MOST_FINDINGS = 20
_FAILURES = {
    "CreateFailed": "the cloud fails to create its machines",
    "ResourceExhausted": "the cloud is out of capacity or quota, and slow to say so",
    "NodeLate": "its machines do not become nodes in time",
}


def status(planned: Planned, in_force: Plan, demoted: Iterable[Verdict]) -> PriorityStatus:
    plan = planned.plan
    pools = sorted(in_force.pools if plan.config_map else (), key=lambda pool: (-(pool.priority or 0), pool.name))
    return PriorityStatus(
        checksum=planned.checksum,
        pools=tuple(map(_pool, pools)),
        corrected_pools=planned.corrected,
        priority_classes=tuple(ClassStatus(name=entry.name, value=entry.value) for entry in plan.classes),
        workload_rules=len(plan.workloads),
        findings=findings(plan.findings),
        demotions=demotions(demoted, planned.shoot),
        from_default=plan.from_default,
    )


def reported(extension: Extension) -> PriorityStatus:
    """What the Extension's status says now."""
    with contextlib.suppress(ValidationError):
        return PriorityStatus.model_validate(extension.provider_status or {})
    return PriorityStatus()


def demotions(verdicts: Iterable[Verdict], shoot: Shoot) -> tuple[Demotion, ...]:
    pools = {pool.name: pool for pool in shoot.workers}
    return tuple(
        _demotion(item, shoot, pools[item.pool].zones) for item in verdicts if item.demoted and item.pool in pools
    )


def findings(found: Iterable[Finding]) -> tuple[FindingStatus, ...]:
    gravest = sorted(found, key=lambda finding: finding.code not in INEFFECTIVE)[:_MOST_FINDINGS]
    return tuple(FindingStatus(code=item.code, path=format_path(item.path), message=item.message) for item in gravest)


def published(current: PriorityStatus, in_force: Plan) -> Bundle:
    """The plan in force, where a shoot's owner can read it."""
    data = {STATUS_KEY: current.model_dump_json(by_alias=True, exclude_none=True, indent=1)}
    if in_force.config_map:
        data[EXPECTED_KEY] = in_force.config_map["data"][expander.CONFIG_MAP_KEY]
    metadata = {"name": STATUS_CONFIG_MAP, "namespace": expander.CONFIG_MAP_NAMESPACE}
    return Bundle("status", (CONFIG_MAPS.new(metadata, data=data),), gates_ready=False)


def summary(plan: Plan) -> str:
    parts = [f"order of growth {expander.describe_order(plan.pools)}" if plan.config_map else "no ranking"]
    parts.append(
        f"PriorityClasses {listing(entry.name for entry in plan.classes)}" if plan.classes else "no PriorityClasses"
    )
    if plan.workloads:
        parts.append(f"workload rules: {len(plan.workloads)}")
    return "; ".join(parts)


def causes(old: Basis | None, new: Basis) -> Iterator[str]:
    """Why a plan from `new` may differ from the one before."""
    if old is None:
        yield "the operator's default section" if new.default_config is not None else "an edit of the section"
        return
    spec, old_spec = new.shoot.get("spec", {}), old.shoot.get("spec", {})
    edited = any(spec.get(field) != old_spec.get(field) for field in ("provider", "kubernetes"))
    if new.section != old.section:
        yield "an edit of the section"
    elif new.default_config != old.default_config:
        yield "the operator's default section"
    if edited:
        yield "an edit of the Shoot"
    # An edit can bring prices into play, or out of it.
    same_use = not edited and new.effective_section == old.effective_section
    compared = {*new.prices, *old.prices} if same_use else new.prices.keys() & old.prices.keys()
    if any(new.prices.get(name) != old.prices.get(name) for name in compared):
        yield "new prices from the operator"
    if (new.machine_types != old.machine_types and not edited) or new.pause_image != old.pause_image:
        yield "a change in the landscape"


def outcome_events(
    before: PriorityStatus, now: PriorityStatus, description: str, known_causes: Sequence[str]
) -> Iterator[Event]:
    """For a plan that differs from the last one that was reported."""
    corrected = [pool for pool in now.pools if pool.name in now.corrected_pools]
    old_groups = {pool.name: pool.node_groups for pool in before.pools}
    if any(pool.node_groups != old_groups.get(pool.name) for pool in corrected):
        known_causes = [*known_causes, "a correction of node group names"]
        actual = listing(group for pool in corrected for group in pool.node_groups)
        message = f"The node groups of {listing(now.corrected_pools)} have unforeseen names; now ranking {actual}"
        yield Event("NodeGroupsCorrected", message)
    # What is left is a change in the MachineDeployments, or in what this release makes of the same section.
    other = "the shoot caught up" if before.checksum == now.checksum else "a correction by the extension"
    # The cause must survive the cut at an Event's length.
    message = f"{shorten(description, 800)}. Cause: {', '.join(known_causes or [other])}"
    yield Event("Applied", message) if now.applied else Event("Deferred", message)


def fallback_events(before: Iterable[Demotion], now: PriorityStatus, verdicts: Iterable[Verdict]) -> Iterator[Event]:
    was = {demotion.pool: demotion for demotion in before}
    for demotion in now.demotions:
        old = was.pop(demotion.pool, None)
        if old is None or old.retry_at != demotion.retry_at:
            yield Event("PoolDemoted", describe(demotion), warning=True)
    on_trial = {verdict.pool: verdict for verdict in verdicts}
    for pool in was.keys() & {pool.name for pool in now.pools}:
        if pool not in on_trial:
            why = "fallback is off, or the shoot is going to sleep"
        elif on_trial[pool].strikes:
            why = "it is time to try it again"
        else:
            why = f"a node has joined in {listing(was[pool].zones or was[pool].node_groups)}"
        yield Event("PoolRestored", f"Pool {pool} has its place back, as {why}")


def describe(demotion: Demotion) -> str:
    """Never the cloud's own text, which can hold account and request IDs."""
    return (
        f"Pool {demotion.pool} is ranked last: in {listing(demotion.zones or demotion.node_groups)} "
        f"{_FAILURES[demotion.kind]} ({demotion.kind}). It is retried at {demotion.retry_at}, "
        "or as soon as a node joins there"
    )


def finding_events(found: Iterable[FindingStatus]) -> Iterator[Event]:
    for item in found:
        yield Event(item.code, f"{item.path}: {item.message}" if item.path else item.message, warning=True)


def invalid(plan: Plan) -> Failed:
    return Failed(
        reason="SectionInvalid",
        description="The autoscaler-priority section cannot be interpreted, so what was applied before stays: "
        + summarize(plan.errors),
        code=CONFIGURATION_PROBLEM,
    )


def unfinished(waits: Iterable[Wait], verb: str) -> Waiting | Failed | None:
    gating = [wait for wait in waits if wait.gates_ready]
    if failed := [wait for wait in gating if wait.failure]:
        # A shoot that cannot be reached, or whose webhooks are down, is not its owner's configuration.
        refused = any(is_refusal(wait.failure or "") for wait in failed)
        return Failed(
            reason="ApplyFailed",
            description=_could_not(verb, failed),
            code=RETRYABLE_CONFIGURATION_PROBLEM if refused else None,
        )
    if gating:
        return Waiting(
            description=f"Waiting for the resource manager to {verb} the objects",
            overdue=f"The resource manager is overdue to {verb} ManagedResource "
            f"{', '.join(PREFIX + wait.name for wait in gating)}; check gardener-resource-manager in this namespace",
        )
    return None


def harmless_failures(waits: Iterable[Wait]) -> Iterator[Event]:
    for wait in waits:
        if wait.failure and not wait.gates_ready:
            yield Event("ApplyFailed", f"{_could_not('apply', [wait])}. This does not hold up the Shoot", warning=True)


def _could_not(verb: str, waits: Iterable[Wait]) -> str:
    failures = (f"{PREFIX}{wait.name}: {shorten(printable(wait.failure or ''), 800)}" for wait in waits)
    return f"The resource manager could not {verb} ManagedResource {' | '.join(failures)}"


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
