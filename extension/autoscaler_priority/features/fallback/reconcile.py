"""Ranks failing pools last in a running shoot, frees the pods that wait for them, and tells the owner."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Self

from autoscaler_priority.api.constraints import EFFECTIVE, Constraint
from autoscaler_priority.api.events import Event
from autoscaler_priority.api.shoot import Shoot, Worker
from autoscaler_priority.api.status import FAILURES, Demotion, PriorityStatus
from autoscaler_priority.features.fallback import blockers
from autoscaler_priority.features.fallback.demotion import demote
from autoscaler_priority.features.fallback.health import Assessment, Pool, PoolHealth, assess
from autoscaler_priority.features.hooks import Context, FeatureState, Metric, Result, Sample
from autoscaler_priority.features.ranking.rollout import RANKING
from autoscaler_priority.gardener.machines import Machine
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
BLOCKED_MACHINES = Metric(
    "autoscaler_priority_blocked_machines",
    "Failed Machines that have blockers in the shoot, which free the pods that wait for them.",
    ("shoot_namespace", "pool"),
)

# How soon to try again while the watch on Machines is broken.
_WATCH_RETRY = timedelta(seconds=2)


class State(FeatureState):
    # The health of each pool that is demoted or half-open.
    pools: tuple[PoolHealth, ...] = ()
    # When each failed Machine first failed. The time in a Machine's status moves whenever the error's text changes.
    first_failures: dict[str, datetime] = {}  # noqa: RUF012
    # For each pool whose demotion is in the shoot: how many nodes the autoscaler expected of it then.
    blocker_limits: dict[str, int] = {}  # noqa: RUF012
    blocking: blockers.Blocking | None = None

    def after_migration(self) -> Self:
        # A restore creates every Machine anew, so old nodes would pass for proof that a group works again.
        pools = tuple(health.model_copy(update={"proof_from": health.until}) for health in self.pools)
        return type(self)(pools=pools)


def reconcile(context: Context, state: State) -> Result:
    if state == State() and all(machine.joined for machine in context.machines):
        return Result()
    pools = _pools(context)
    machines = _with_first_failures(context.machines, state.first_failures)
    records, review_at = _assess(context, pools, machines, state)
    before, demotions = _demotions(state.pools, context.shoot), _demotions(records, context.shoot)
    plan = demote(context.desired.plan, {demotion.pool for demotion in demotions})
    events = list(_events(before, demotions, records, pools)) if plan.config_map else []

    was_demoted = {demotion.pool for demotion in before}
    samples = [Sample(POOL_DEMOTED, (context.namespace, item.pool, item.kind)) for item in demotions]
    samples += [Sample(DEMOTIONS, (item.kind,)) for item in demotions if item.pool not in was_demoted]

    still_demoted = [pools[item.pool] for item in demotions if item.pool in was_demoted]
    limits = _blocker_limits(context, still_demoted, state.blocker_limits)
    blocked = blockers.find(context, pools, machines, limits)
    placement = blockers.place(context, blocked.seats, state.blocking)
    status: dict[str, object] = {
        "demotions": demotions,
        "blockers_refused": placement.state.refusal if placement.state else None,
    }
    if placement.resource:
        status["blocked_pools"] = tuple(dict.fromkeys(seats.pool.name for seats in blocked.seats))
        plan = plan.adding(managed_resources=[placement.resource])
        samples += [Sample(BLOCKED_MACHINES, (context.namespace, it.pool.name), it.count) for it in blocked.seats]

    state = State(
        pools=records,
        first_failures=_first_failures(pools.values(), machines),
        blocker_limits=limits,
        blocking=placement.state,
    )
    return Result(
        desired=replace(context.desired, plan=plan),
        state=state,
        status=status,
        events=(*events, *placement.events),
        samples=tuple(samples),
        review_at=min(filter(None, (review_at, blocked.review_at, placement.review_at)), default=None),
        urgent=bool(records or state.blocking),
    )


def constraints(status: PriorityStatus) -> Iterator[Constraint]:
    sentences = [_describe(demotion) for demotion in status.demotions]
    if status.blockers_refused:
        sentences.append(f"The shoot refuses the blocker pods, so fallback can be slow: {status.blockers_refused}")
    if sentences:
        reason = "PoolDemoted" if status.demotions else "BlockersRefused"
        yield Constraint(EFFECTIVE, "False", reason, ". ".join(sentences))


def _with_first_failures(machines: Iterable[Machine], stored: Mapping[str, datetime]) -> list[Machine]:
    return [
        machine._replace(failed=min(machine.failed, stored.get(machine.name, machine.failed)))
        if machine.failed
        else machine
        for machine in machines
    ]


def _first_failures(pools: Iterable[Pool], machines: Iterable[Machine]) -> dict[str, datetime]:
    groups = {group for pool in pools for group in pool.groups}
    failed = sorted((it.failed, it.name) for it in machines if it.failed and not it.gone and it.group in groups)
    return {name: moment for moment, name in failed[: blockers.MOST_MACHINES]}


def _blocker_limits(context: Context, demoted: Iterable[Pool], before: Mapping[str, int]) -> dict[str, int]:
    """Return the most Machines to block in each pool whose demotion has reached the shoot.

    The pools in `demoted` were demoted in an earlier round, so an applied ranking includes their demotion.
    """
    ranking = context.observed.get(RANKING)
    limits = {}
    for pool in demoted:
        if pool.name in before:
            limits[pool.name] = before[pool.name]
        elif ranking and ranking.was_applied and context.machines_are_current:
            limits[pool.name] = blockers.expected_nodes(context, pool.groups)
    return limits


def _assess(context: Context, pools: Mapping[str, Pool], machines: Sequence[Machine], state: State) -> Assessment:
    if context.machines_are_current:
        return assess(pools.values(), machines, state.pools, context.now)
    # Without a working watch nothing changes, and we look again soon if anything might.
    kept = tuple(health for health in state.pools if health.pool in pools)
    pending = kept or (pools and not all(machine.joined for machine in context.machines))
    return Assessment(kept, context.now + _WATCH_RETRY if pending else None)


def _pools(context: Context) -> Mapping[str, Pool]:
    plan = context.desired.plan
    config = plan.config.fallback
    # Sleep and deletion remove Machines by design.
    if not plan.config_map or not config.enabled or context.desired.asleep or context.shoot_is_deleting:
        return {}
    deployments = context.machine_deployments
    return {
        pool.name: Pool(
            name=pool.name,
            groups=tuple(pool.groups),
            grace=context.switches.failure_grace,
            after=timedelta(seconds=plan.late_after[pool.name]),
            retry_after=timedelta(seconds=config.retry_after),
            can_grow=pool.worker.scalable,
            spec=_spec(pool.worker),
            machine_classes={name: deployments[name].machine_class for name in pool.groups if name in deployments},
        )
        for pool in plan.pools
    }


def _spec(worker: Worker) -> str:
    settings = [worker.machine.type, worker.zones, worker.provider_config]
    return hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()[:8]


def _demotions(records: Iterable[PoolHealth], shoot: Shoot) -> tuple[Demotion, ...]:
    workers = {pool.name: pool for pool in shoot.workers}
    demoted = (health for health in records if health.demoted and health.pool in workers)
    return tuple(_demotion(health, shoot, workers[health.pool]) for health in demoted)


def _demotion(health: PoolHealth, shoot: Shoot, worker: Worker) -> Demotion:
    return Demotion(
        pool=health.pool,
        kind=health.kind,
        node_groups=health.groups,
        zones=node_groups.zones_of(shoot, worker, health.groups),
        since=timestamp(health.since),
        retry_at=timestamp(health.until),
    )


def _events(
    before: Iterable[Demotion], now: Iterable[Demotion], records: Iterable[PoolHealth], pools: Mapping[str, Pool]
) -> Iterator[Event]:
    ended = {demotion.pool: demotion for demotion in before}
    for demotion in now:
        old = ended.pop(demotion.pool, None)
        if old is None or old.retry_at != demotion.retry_at:
            yield Event("PoolDemoted", _describe(demotion), warning=True, pool=demotion.pool)
    half_open = {health.pool: health for health in records}
    for pool, demotion in ended.items():
        if pool not in pools:
            why = "fallback is off, or the shoot is being hibernated or deleted"
        elif pool not in half_open:
            why = "its minimum equals its maximum"
        elif half_open[pool].edited:
            why = "its settings have changed"
        elif half_open[pool].consecutive_failures:
            why = "its retry time has come"
        else:
            why = f"a node has joined in {listing(demotion.zones or demotion.node_groups)}"
        yield Event("PoolRestored", f"Pool {pool} has its priority back, because {why}", pool=pool)


def _describe(demotion: Demotion) -> str:
    """The message never quotes the cloud's own error, which can hold account and request IDs."""
    return (
        f"Pool {demotion.pool} is ranked last, because {FAILURES[demotion.kind]} ({demotion.kind} in "
        f"{listing(demotion.zones or demotion.node_groups)}). It is tried again at {demotion.retry_at}, "
        "or as soon as a node joins there"
    )
