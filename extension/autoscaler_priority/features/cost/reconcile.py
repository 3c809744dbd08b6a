"""Notices outages and fallback nodes in a running shoot, prices them, and keeps the history."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import Any, Self

from autoscaler_priority.api.events import Event
from autoscaler_priority.api.status import FallbackStatus, HistoryEntry, NodePrice, OutageStatus
from autoscaler_priority.features.cost import figures, metrics, nodes, outages
from autoscaler_priority.features.cost.constraint import describe_outage
from autoscaler_priority.features.cost.nodes import Bought, Tally
from autoscaler_priority.features.cost.outages import Outage
from autoscaler_priority.features.hooks import Context, FeatureState, Result, Sample
from autoscaler_priority.kube.objects import timestamp, whole_seconds
from autoscaler_priority.planning import node_groups
from autoscaler_priority.planning.findings import shorten
from autoscaler_priority.planning.pool_costs import PoolCost
from autoscaler_priority.planning.unit_price import rounded

HISTORY_ENTRIES = 20
_MESSAGE_LENGTH = 300
_BLIND_RETRY = timedelta(seconds=5)
_MIGRATION_RETRY = timedelta(minutes=5)


class State(FeatureState):
    outages: tuple[Outage, ...] = ()
    bought: tuple[Bought, ...] = ()
    judged_until: datetime | None = None
    # Oldest first.
    history: tuple[HistoryEntry, ...] = ()
    # The state has come from another seed, and the Machines have yet to follow.
    awaits_machines: bool = False

    def after_migration(self) -> Self:
        return self.updated(awaits_machines=bool(self.bought or self.outages))


def reconcile(context: Context, state: State) -> Result:
    if context.desired.leaving:
        return Result()
    plan, unit, sizes = context.desired.plan, context.switches.price_unit, _sizes(context)
    fields = _lasting_fields(context, state)
    samples = list(metrics.of_nodes(plan, sizes, unit))
    if not _has_trouble(context, state):
        # Most shoots end here.
        return Result(status=fields, samples=tuple(samples))

    before, review_at = state, None
    events: list[Event] = []
    if not context.machines_are_current:
        pending = state.outages or state.bought or any(machine.failure for machine in context.machines)
        review_at = context.now + _BLIND_RETRY if pending else None
    elif _machines_are_moving(context, state):
        state = _during_migration(context, state)
        # No watch shows the end of a migration.
        review_at = context.now + _MIGRATION_RETRY if state.outages or state.bought else None
    else:
        state, events = _observe(context, state)
        review_at = min((outage.until for outage in state.outages if outage.until), default=None)
    state = state.updated(history=_history(state.history, [*context.events, *events], context.now))

    current = tuple(_outage(context, outage) for outage in state.outages if outage.pool in plan.pool_costs)
    fallback = _fallback(state, plan.pool_costs, sizes)
    fields |= {"outages": current or None, "fallback": fallback, "history": state.history or None}
    if context.status.demotions:
        fields["planned_priorities"] = {name: pool.pool.priority or 0 for name, pool in plan.pool_costs.items()}
    begun = {outage.pool for outage in state.outages} - {outage.pool for outage in before.outages}
    samples += [Sample(metrics.OUTAGES) for _ in begun]
    samples += metrics.of_fallback(context.namespace, current, fallback, unit)
    return Result(state=state, status=fields, events=tuple(events), samples=tuple(samples), review_at=review_at)


def _has_trouble(context: Context, state: State) -> bool:
    """Whether there is anything to follow, to count or to add to the history."""
    if state.outages or state.bought or state.judged_until or state.awaits_machines:
        return True
    return bool(context.events or context.status.demotions or any(machine.failure for machine in context.machines))


def _ranked(context: Context) -> Mapping[str, PoolCost]:
    """Return the pools to follow. There are none in hibernation or deletion, which remove Machines on purpose."""
    plan = context.desired.plan
    if not plan.config_map or context.desired.asleep or context.shoot_is_deleting:
        return {}
    return plan.pool_costs


def _machines_are_moving(context: Context, state: State) -> bool:
    """A migration deletes the Machines in one seed, and creates them under the same names in the other."""
    migrating = context.cluster is not None and context.cluster.migrating
    return bool(_ranked(context)) and (migrating or (state.awaits_machines and not context.machines))


def _during_migration(context: Context, state: State) -> State:
    """A restored Machine is neither a new fallback node, nor proof that its pool has capacity."""
    if not context.machines or not (state.outages or context.status.demotions):
        return state
    latest = max(machine.created for machine in context.machines)
    held = (it.model_copy(update={"attempts": dict.fromkeys(it.attempts, latest)}) for it in state.outages)
    return state.updated(judged_until=latest, outages=tuple(held))


def _observe(context: Context, state: State) -> tuple[State, list[Event]]:
    pools, before = _ranked(context), {outage.pool: outage for outage in state.outages}
    troubles = {it.pool: whole_seconds(it.since) for it in context.status.demotions if it.pool in pools}
    current, events = [], []
    suspects = {machine.group for machine in context.machines if machine.failure == "exhausted"}
    for name, pool in pools.items():
        if name not in before and suspects.isdisjoint(pool.pool.groups):
            continue
        machines = [machine for machine in context.machines if machine.group in pool.pool.groups]
        outage = outages.follow(name, before.get(name), machines, context.now)
        if outage is None:
            continue
        if outages.is_over(outage, context.now):
            events.append(_ended(outage))
            continue
        current.append(outage)
        troubles[name] = min(outage.since, troubles.get(name, outage.since))
        if name not in before:
            events.append(Event("PoolExhausted", describe_outage(_outage(context, outage)), warning=True, pool=name))

    tally = Tally((), None)
    if troubles or state.bought:
        tally = nodes.count(Tally(state.bought, state.judged_until), pools, troubles, context.machines)
    changed = State(outages=tuple(current), bought=tally.bought, judged_until=tally.judged_until, history=state.history)
    return changed, events


def _ended(outage: Outage) -> Event:
    if outage.groups:
        why = f"none of its Machines has failed for {outages.QUIET // timedelta(minutes=1)} minutes"
    else:
        why = "it has delivered a node"
    message = f"Pool {outage.pool} no longer counts as out of capacity, because {why}"
    return Event("OutageEnded", message, pool=outage.pool)


def _history(before: Iterable[HistoryEntry], events: Iterable[Event], now: datetime) -> tuple[HistoryEntry, ...]:
    new = (
        HistoryEntry(time=timestamp(now), reason=it.reason, pool=it.pool, message=shorten(it.message, _MESSAGE_LENGTH))
        for it in events
        if it.pool
    )
    return (*before, *new)[-HISTORY_ENTRIES:]


def _sizes(context: Context) -> Counter[str]:
    """Return the number of nodes of each pool that has any."""
    if not context.machines:
        return Counter()
    pool_of = {group: pool.name for pool in context.desired.plan.pools for group in pool.groups}
    return Counter(pool_of[it.group] for it in context.machines if it.joined and it.group in pool_of)


def _lasting_fields(context: Context, state: State) -> dict[str, Any]:
    """Return the status fields that a shoot has even without trouble.

    The total cost is not among them, or every node that comes or goes would cause writes in seed and shoot.
    """
    fields: dict[str, Any] = {}
    if prices := context.desired.plan.node_prices:
        fields["node_prices"] = tuple(
            NodePrice(pool=pool, price=price.rounded, origin=price.origin) for pool, price in prices.items()
        )
        fields["price_unit"] = context.switches.price_unit or None
    if state.history:
        fields["history"] = state.history
    return fields


def _fallback(state: State, pools: Mapping[str, PoolCost], sizes: Mapping[str, int]) -> FallbackStatus | None:
    counted = nodes.by_pool(state.bought, pools) if state.bought else ()
    if not counted:
        return None
    extra = figures.extra_cost(counted, pools, sizes)
    return FallbackStatus(
        nodes=sum(entry.nodes for entry in counted),
        pools=counted,
        extra_cost=None if extra is None else rounded(extra),
        unpriced_pools=figures.unpriced(counted, pools),
    )


def _outage(context: Context, outage: Outage) -> OutageStatus:
    pools = context.desired.plan.pool_costs
    pool = pools[outage.pool]
    return OutageStatus(
        pool=outage.pool,
        node_groups=tuple(outage.groups),
        zones=node_groups.zones_of(context.shoot, pool.pool.worker, outage.groups),
        since=timestamp(outage.since),
        preferred=any(pool.outranks(other) for other in pools.values()),
    )
