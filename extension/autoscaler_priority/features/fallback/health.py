"""Assesses pools by their Machines. This is a circuit breaker, and each pool is in one of three states:

    healthy    nothing is stored          -> demoted, when a Machine is failing
    demoted    ranked last until `until`  -> half-open, when that time has come, its groups have delivered, or
                                             it was edited
                                          -> demoted for twice as long, if a Machine is failing then
    half-open  it has its place back      -> demoted for twice as long, when a Machine is failing
                                          -> healthy, after hours without a failure

A delivered node and an edit also end the doubling. Invariants: no pool is restored while one of its Machines is
failing, and none because its failed Machines have merely gone, which is how every failure ends. A pool that cannot grow
is never demoted, as its rank means nothing.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from autoscaler_priority.api.status import FailureKind, Record
from autoscaler_priority.gardener.machines import Machine

_MOST_DOUBLINGS = 3
# As long as the autoscaler remembers a failure.
_HALF_OPEN = timedelta(hours=3)
_REMEMBERED_MACHINES = 30
# ResourceExhausted demotes a pool only if the cloud takes this many times the grace period to report it.
_SLOW_EXHAUSTION = 1.5


@dataclass(frozen=True, kw_only=True)
class Pool:
    """A pool, with the times that it is assessed by."""

    name: str
    groups: Sequence[str]
    # How long a create must stay failed, and how late a node may be.
    grace: timedelta
    after: timedelta
    retry_after: timedelta
    can_grow: bool = True
    # A digest of the settings that decide whether the cloud can make its Machines.
    spec: str = ""
    # The MachineClass of each group that exists. It stands for the other settings, such as the image and the volumes.
    machine_classes: Mapping[str, str] = field(default_factory=dict)


class PoolHealth(Record):
    """What is stored about a pool that has failed."""

    pool: str
    demoted: bool
    kind: FailureKind
    groups: tuple[str, ...]
    # When `demoted` last changed, and when it is to be reviewed.
    since: datetime
    until: datetime
    # Demotions in a row, with no node delivered in between.
    consecutive_failures: int
    # A node proves that its group works again if its Machine is one of `failed_machines`, or was created at or after
    # `proof_from`. Creation times have whole seconds, so `no_proof` lists those of that second that had joined already.
    failed_machines: tuple[str, ...] = ()
    proof_from: datetime
    no_proof: tuple[str, ...] = ()
    # The pool's settings as we last saw them.
    spec: str = ""
    machine_classes: dict[str, str] = {}  # noqa: RUF012
    # When they changed. It is cleared once a Machine that was created after the change fails too.
    edited: datetime | None = None


class Assessment(NamedTuple):
    records: tuple[PoolHealth, ...]
    # When the records may change, even if no Machine does.
    review_at: datetime | None


def assess(
    pools: Iterable[Pool], machines: Iterable[Machine], before: Iterable[PoolHealth], now: datetime
) -> Assessment:
    by_group: dict[str, list[Machine]] = {}
    for machine in machines:
        by_group.setdefault(machine.group, []).append(machine)
    previous = {health.pool: health for health in before}
    records, moments = [], []
    for pool in pools:
        if not pool.can_grow:
            continue
        own = [machine for group in pool.groups for machine in by_group.get(group, ())]
        due = {machine: found for machine in own if (found := failing_from(machine, pool))}
        failing = {machine: kind for machine, (moment, kind) in due.items() if moment <= now}
        moments += [moment for moment, _ in due.values()]
        if health := _next(pool, previous.get(pool.name), own, failing, now):
            records.append(health)
            moments.append(health.until)
    return Assessment(tuple(records), min((moment for moment in moments if moment > now), default=None))


def failing_from(machine: Machine, pool: Pool) -> tuple[datetime, FailureKind] | None:
    """Return when the Machine will count as failing if nothing changes, and with which kind of failure."""
    if machine.joined:
        return None
    if machine.failed and machine.failure == "exhausted":
        # After a prompt answer the autoscaler tries the pool's next zone within seconds, which is cheaper.
        slow = machine.failed - machine.created >= pool.grace * _SLOW_EXHAUSTION
        return (machine.created, "ResourceExhausted") if slow else None
    if machine.failed and machine.failure == "timeout":
        return machine.failed, "NodeLate"
    if machine.gone:
        return None
    if machine.failed:
        return min(machine.failed + pool.grace, machine.created + pool.after), "CreateFailed"
    return machine.created + pool.after, "NodeLate"


def _next(
    pool: Pool,
    health: PoolHealth | None,
    machines: list[Machine],
    failing: Mapping[Machine, FailureKind],
    now: datetime,
) -> PoolHealth | None:
    if health:
        # A deleted Machine that failed before the last transition has been counted already.
        failing = {
            machine: kind
            for machine, kind in failing.items()
            if not machine.gone or (machine.failed or now) > health.since
        }
        health = _after_edits(pool, health, failing, now)
    if health and health.demoted:
        return _review(pool, health, machines, failing, now)
    if health and now >= health.until:
        health = None
    if health and health.consecutive_failures and (health.edited or _delivered(health, machines)):
        health = health.model_copy(update={"consecutive_failures": 0})
    if not failing:
        return health
    return _demote(pool, health.consecutive_failures if health else 0, machines, failing, now)


def _after_edits(pool: Pool, health: PoolHealth, failing: Iterable[Machine], now: datetime) -> PoolHealth:
    """Record an edit of the pool's settings, and apply a shorter retryAfter."""
    edited, until = health.edited, health.until
    # A group that is missing is no edit: in a migration, the groups reach the new seed after the Extension.
    classes = {group: name for group, name in health.machine_classes.items() if group in pool.groups}
    has_new_class = any(pool.machine_classes.get(group, name) != name for group, name in classes.items())
    # Release 0.2 stored no spec.
    if health.spec not in ("", pool.spec) or has_new_class:
        edited = now
    elif edited and any(machine.created > edited for machine in failing):
        edited = None
    if health.demoted:
        # A shorter retryAfter counts at once. The present wait began no later than this.
        began = min(health.proof_from + timedelta(seconds=1), now)
        until = min(until, began + _wait(pool, health.consecutive_failures - 1))
    classes |= pool.machine_classes
    return health.model_copy(update={"spec": pool.spec, "machine_classes": classes, "edited": edited, "until": until})


def _wait(pool: Pool, earlier_failures: int) -> timedelta:
    factor: int = 2 ** min(max(earlier_failures, 0), _MOST_DOUBLINGS)
    # Each wait ends in writes to the shoot and the garden, so a tiny retryAfter would make a loop of them.
    return max(pool.retry_after, pool.grace) * factor


def _demote(
    pool: Pool,
    consecutive_failures: int,
    machines: list[Machine],
    failing: Mapping[Machine, FailureKind],
    now: datetime,
) -> PoolHealth:
    # A Machine's creation time has whole seconds.
    second = now.replace(microsecond=0)
    return PoolHealth(
        pool=pool.name,
        demoted=True,
        kind=failing[min(failing, key=lambda machine: (machine.created, machine.name))],
        groups=tuple(sorted({machine.group for machine in failing})),
        since=now,
        until=now + _wait(pool, consecutive_failures),
        consecutive_failures=consecutive_failures + 1,
        failed_machines=_names(failing),
        proof_from=second,
        no_proof=_names(machine for machine in machines if machine.joined and machine.created >= second),
        spec=pool.spec,
        machine_classes=dict(pool.machine_classes),
    )


def _review(
    pool: Pool, health: PoolHealth, machines: list[Machine], failing: Mapping[Machine, FailureKind], now: datetime
) -> PoolHealth:
    """Keep a demoted pool demoted, extend its demotion, or make it half-open."""
    health = health.model_copy(
        update={
            "groups": tuple(sorted({*health.groups, *(machine.group for machine in failing)})),
            "failed_machines": _names(failing, health.failed_machines),
            "proof_from": max([health.proof_from, *(machine.created for machine in failing)]),
        }
    )
    if any(not machine.gone for machine in failing):
        if now < health.until:
            return health
        longer = _demote(pool, health.consecutive_failures, machines, failing, now)
        return longer.model_copy(update={"since": health.since, "edited": health.edited})
    mended = health.edited is not None or _delivered(health, machines)
    if now < health.until and not mended:
        return health
    until = now + max(_HALF_OPEN, pool.retry_after)
    return health.model_copy(
        update={
            "demoted": False,
            "since": now,
            "until": until,
            "consecutive_failures": 0 if mended else health.consecutive_failures,
        }
    )


def _delivered(health: PoolHealth, machines: Iterable[Machine]) -> bool:
    """Whether every group that failed has delivered a node since."""
    return set(health.groups) <= {
        machine.group
        for machine in machines
        if machine.joined
        and machine.name not in health.no_proof
        and (machine.name in health.failed_machines or machine.created >= health.proof_from)
    }


def _names(machines: Iterable[Machine], known: Iterable[str] = ()) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*known, *sorted(machine.name for machine in machines)]))[:_REMEMBERED_MACHINES]
