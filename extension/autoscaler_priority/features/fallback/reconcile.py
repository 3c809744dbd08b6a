"""Ranks failing pools last in a running shoot, and tells its owner."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Self

from autoscaler_priority.api.constraints import EFFECTIVE, Constraint
from autoscaler_priority.api.events import Event
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import FAILURES, Demotion, PriorityStatus
from autoscaler_priority.features.fallback.demotion import demote
from autoscaler_priority.features.fallback.health import Assessment, Pool, PoolHealth, assess
from autoscaler_priority.features.fallback.settings import late_after
from autoscaler_priority.features.hooks import Context, FeatureState, Metric, Result, Sample
from autoscaler_priority.kube.objects import timestamp
from autoscaler_priority.planning import node_groups
from autoscaler_priority.planning.findings import listing

POOL_DEMOTED = Metric(
    "autoscaler_priority_pool_demoted",
    "1 for each pool that is ranked last because it delivers no nodes.",
    ("shoot_namespace", "pool", "kind"),
)
DEMOTIONS = Metric(
    "autoscaler_priority_demotions_total",
    "Pools that were ranked last.",
    ("kind",),
    counts=tuple((kind,) for kind in FAILURES),
)

_BLIND_RETRY = timedelta(seconds=2)


class State(FeatureState):
    # Of the pools that are demoted or half-open.
    pools: tuple[PoolHealth, ...] = ()

    def after_migration(self) -> Self:
        # A restore creates every Machine anew, so old nodes would pass for proof that a group works again.
        pools = tuple(health.model_copy(update={"proof_from": health.until}) for health in self.pools)
        return self.model_copy(update={"pools": pools})


def reconcile(context: Context, state: State) -> Result:
    if not context.machines and not state.pools:
        return Result()
    records, review_at = _assess(context, state)
    before, demotions = _demotions(state.pools, context.shoot), _demotions(records, context.shoot)
    was_demoted = {demotion.pool for demotion in before}
    samples = [Sample(POOL_DEMOTED, (context.namespace, item.pool, item.kind)) for item in demotions]
    samples += [Sample(DEMOTIONS, (item.kind,)) for item in demotions if item.pool not in was_demoted]
    plan = demote(context.desired.plan, {demotion.pool for demotion in demotions})
    return Result(
        desired=replace(context.desired, plan=plan),
        state=State(pools=records),
        status={"demotions": demotions},
        events=tuple(_events(before, demotions, records)) if plan.config_map else (),
        samples=tuple(samples),
        review_at=review_at,
        urgent=bool(records),
    )


def constraints(status: PriorityStatus) -> Iterator[Constraint]:
    if status.demotions:
        yield Constraint(EFFECTIVE, "False", "PoolDemoted", ". ".join(map(_describe, status.demotions)))


def _assess(context: Context, state: State) -> Assessment:
    pools = _pools(context)
    if context.machines_are_current:
        return assess(pools.values(), context.machines, state.pools, context.now)
    # Without a working watch nothing changes, and we look again soon if anything might.
    kept = tuple(health for health in state.pools if health.pool in pools)
    pending = kept or (pools and not all(machine.joined for machine in context.machines))
    return Assessment(kept, context.now + _BLIND_RETRY if pending else None)


def _pools(context: Context) -> Mapping[str, Pool]:
    plan = context.desired.plan
    config = plan.config.fallback
    # Sleep and deletion remove Machines by design.
    if not plan.config_map or not config.enabled or context.desired.asleep or context.shoot_is_deleting:
        return {}
    return {
        pool.name: Pool(
            name=pool.name,
            groups=tuple(pool.groups),
            grace=context.switches.failure_grace,
            after=timedelta(seconds=late_after(config, context.shoot, pool.worker)),
            retry_after=timedelta(seconds=config.retry_after),
        )
        for pool in plan.pools
    }


def _demotions(records: Iterable[PoolHealth], shoot: Shoot) -> tuple[Demotion, ...]:
    zones = {pool.name: pool.zones for pool in shoot.workers}
    return tuple(
        _demotion(health, shoot, zones[health.pool]) for health in records if health.demoted and health.pool in zones
    )


def _demotion(health: PoolHealth, shoot: Shoot, zones: Sequence[str]) -> Demotion:
    # Where the provider has a group for each zone, they come in the same order.
    groups = node_groups.predict(shoot)[health.pool]
    zone_of = dict(zip(groups, zones, strict=True)) if len(groups) == len(zones) else {}
    return Demotion(
        pool=health.pool,
        kind=health.kind,
        node_groups=health.groups,
        zones=tuple(zone_of[group] for group in health.groups if group in zone_of),
        since=timestamp(health.since),
        retry_at=timestamp(health.until),
    )


def _events(before: Iterable[Demotion], now: Iterable[Demotion], records: Iterable[PoolHealth]) -> Iterator[Event]:
    ended = {demotion.pool: demotion for demotion in before}
    for demotion in now:
        old = ended.pop(demotion.pool, None)
        if old is None or old.retry_at != demotion.retry_at:
            yield Event("PoolDemoted", _describe(demotion), warning=True)
    half_open = {health.pool: health for health in records}
    for pool, demotion in ended.items():
        if pool not in half_open:
            why = "fallback is off, or the shoot is going to sleep"
        elif half_open[pool].consecutive_failures:
            why = "it is time to try it again"
        else:
            why = f"a node has joined in {listing(demotion.zones or demotion.node_groups)}"
        yield Event("PoolRestored", f"Pool {pool} has its place back, as {why}")


def _describe(demotion: Demotion) -> str:
    """This never has the cloud's own text, which can hold account and request IDs."""
    return (
        f"Pool {demotion.pool} is ranked last: in {listing(demotion.zones or demotion.node_groups)} "
        f"{FAILURES[demotion.kind]} ({demotion.kind}). It is retried at {demotion.retry_at}, "
        "or as soon as a node joins there"
    )
