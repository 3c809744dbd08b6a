"""Pauses headroom that is pinned to a pool which delivers no nodes.

The autoscaler removes no node, in any pool, for `scaleDownDelayAfterAdd` after it has asked for one, even in vain. A
pending placeholder makes it ask again sooner than that, so it would stop the shoot's scale-down for as long as the
pool is out. Each pool that headroom is pinned to is in one of three states:

    working  nothing is stored      -> failing, when the autoscaler has asked for a Machine that failed or is late
    failing  its headroom runs      -> paused, when that has gone on for five grace periods
                                    -> working, when it delivers a node, or has not failed for as long as a pause lasts
    paused   its headroom is at 0   -> working, when it delivers a node, or the pause is over and no Machine is failing
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from autoscaler_priority.api.duration import parse_duration
from autoscaler_priority.api.events import Event
from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.api.status import Record
from autoscaler_priority.features.hooks import Context
from autoscaler_priority.gardener.machines import Machine
from autoscaler_priority.kube.objects import timestamp

# Long enough for the autoscaler to try every zone of the pool.
_GRACES = 5
_DEFAULT_DELAY_SECONDS = 3600


class Outage(Record):
    """What is stored about a pool that is failing or paused."""

    pool: str
    # When the first Machine that failed was asked for, and when the latest failure showed.
    since: datetime
    last_failure: datetime
    paused_until: datetime | None = None


@dataclass(frozen=True, kw_only=True)
class Pauses:
    outages: tuple[Outage, ...] = ()
    events: tuple[Event, ...] = ()
    # When the outages may change, even if no Machine does.
    review_at: datetime | None = None


def review(context: Context, before: Sequence[Outage]) -> Pauses:
    pinned = {entry.pool for entry in context.desired.plan.config.headroom if entry.pool and entry.most_replicas}
    # Sleep and deletion remove Machines by design.
    if not pinned or context.desired.asleep or context.shoot_is_deleting:
        return Pauses()
    previous = {outage.pool: outage for outage in before if outage.pool in pinned}
    if not context.machines_are_current:
        return Pauses(outages=tuple(previous.values()), review_at=context.now + _patience(context))

    outages: list[Outage] = []
    events: list[Event] = []
    moments: list[datetime] = []
    for pool in context.shoot.workers:
        if pool.name not in pinned:
            continue
        machines = _machines_of(context, pool)
        failures = dict(_failures(context, pool, machines))
        outage = _next(context, pool, previous.get(pool.name), machines, failures)
        events += _events(pool, previous.get(pool.name), outage)
        moments += failures.values()
        if outage:
            outages.append(outage)
            moments += [outage.since + _patience(context), outage.paused_until or outage.last_failure + _pause(context)]
    review_at = min((moment for moment in moments if moment > context.now), default=None)
    return Pauses(outages=tuple(outages), events=tuple(events), review_at=review_at)


def _machines_of(context: Context, pool: Worker) -> list[Machine]:
    groups = {name for name, deployment in context.machine_deployments.items() if deployment.pool == pool.name}
    return [machine for machine in context.machines if machine.group in groups]


def _failures(context: Context, pool: Worker, machines: Sequence[Machine]) -> Iterator[tuple[Machine, datetime]]:
    """Yield each Machine that was added for a pod since the pool's latest node, with the time when it is failing."""
    joined = [machine.created for machine in machines if machine.joined]
    size = sum(
        deployment.replicas for deployment in context.machine_deployments.values() if deployment.pool == pool.name
    )
    # No pod has asked for the Machines of the minimum, nor for those of a rolling update.
    has_grown = size > max(pool.minimum, len(joined))
    late = timedelta(seconds=context.desired.plan.late_after[pool.name])
    for machine in machines:
        if machine.joined or (joined and machine.created < max(joined)):
            continue
        if machine.gone or has_grown:
            yield machine, machine.failed or machine.created + late


def _next(
    context: Context, pool: Worker, outage: Outage | None, machines: Sequence[Machine], due: dict[Machine, datetime]
) -> Outage | None:
    now = context.now
    failures = {machine: moment for machine, moment in due.items() if moment <= now}
    still_failing = any(not machine.gone for machine in failures)
    if outage and _is_over(context, outage, machines, still_failing=still_failing):
        outage = None
    if not failures:
        return outage

    since = outage.since if outage else min(machine.created for machine in failures)
    last = max(*failures.values(), outage.last_failure if outage else since)
    paused_until = outage.paused_until if outage else None
    end = now if still_failing else last
    if end - since >= _patience(context) and (paused_until is None or paused_until <= now):
        paused_until = now + _pause(context)
    return Outage(pool=pool.name, since=since, last_failure=last, paused_until=paused_until)


def _is_over(context: Context, outage: Outage, machines: Sequence[Machine], *, still_failing: bool) -> bool:
    delivered = [machine.created for machine in machines if machine.joined and machine.created >= outage.since]
    if still_failing:
        # A node from the same scale-up as the failed Machines does not show that the pool has recovered.
        return any(created > outage.since for created in delivered)
    return bool(delivered) or context.now >= (outage.paused_until or outage.last_failure + _pause(context))


def _patience(context: Context) -> timedelta:
    """How long a pool must have been failing before its headroom is paused."""
    return context.switches.failure_grace * _GRACES


def _pause(context: Context) -> timedelta:
    """How long a pause lasts: the autoscaler's scaleDownDelayAfterAdd, and as long again for it to remove nodes."""
    delay = parse_duration(context.shoot.spec.kubernetes.cluster_autoscaler.scale_down_delay_after_add)
    return max(2 * timedelta(seconds=_DEFAULT_DELAY_SECONDS if delay is None else delay), _patience(context))


def _events(pool: Worker, old: Outage | None, new: Outage | None) -> Iterator[Event]:
    was_paused = old is not None and old.paused_until is not None
    if new and new.paused_until and not was_paused:
        yield Event(
            "HeadroomPaused",
            f"The headroom in pool {pool.name} is scaled to 0, because the pool delivers no nodes. Repeated failed "
            "scale-ups would block scale-down in all pools. The headroom is tried again at "
            f"{timestamp(new.paused_until)}, or as soon as a node joins the pool",
            warning=True,
        )
    elif was_paused and not (new and new.paused_until):
        yield Event("HeadroomResumed", f"The headroom in pool {pool.name} is no longer paused")
