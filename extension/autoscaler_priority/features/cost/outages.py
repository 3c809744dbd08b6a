"""Follows the pools that the cloud says are out of capacity. A pool is in one of three states:

    available  nothing is stored                  -> exhausted, when a Machine fails with ResourceExhausted
    exhausted  such a Machine exists              -> quiet, when the autoscaler has removed the last one
    quiet      it counts as out until `until`     -> exhausted, when the next attempt fails too
                                                  -> available, when that time has come

From both other states a pool is available again once each node group that failed has delivered a node.

Invariant: the autoscaler's retries belong to one outage, however many Machines they make.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from autoscaler_priority.api.status import Record
from autoscaler_priority.gardener.machines import Machine

# While pods wait, the autoscaler tries a group again after 30 minutes at most.
QUIET = timedelta(minutes=35)
_REMEMBERED_MACHINES = 30


class Outage(Record):
    """What is stored about a pool that is out of capacity."""

    pool: str
    since: datetime
    # None while an exhausted Machine exists.
    until: datetime | None = None
    # For each node group that has failed, when its latest exhausted Machine was created.
    attempts: dict[str, datetime]
    # The exhausted Machines that exist. One of them may yet become a node.
    waiting: tuple[str, ...] = ()
    # The groups that have delivered a node since their latest attempt failed.
    delivered: tuple[str, ...] = ()

    @property
    def groups(self) -> list[str]:
        """The node groups that are out of capacity now."""
        return sorted(group for group in self.attempts if group not in self.delivered)


def follow(pool: str, before: Outage | None, machines: Sequence[Machine], now: datetime) -> Outage | None:
    """Bring the pool's outage up to date with its `machines`. `is_over` says whether the result has ended."""
    exhausted = [machine for machine in machines if machine.failure == "exhausted"]
    if before is None:
        # A deleted Machine is remembered for a moment, and must not begin again an outage that has just ended.
        exhausted = [it for it in exhausted if not it.gone or not _delivered(it.group, it.created, (), machines)]
        if not exhausted:
            return None
        before = Outage(pool=pool, since=min(machine.created for machine in exhausted), attempts={})

    attempts = dict(before.attempts)
    for machine in exhausted:
        attempts[machine.group] = max(machine.created, attempts.get(machine.group, machine.created))
    waiting = [machine for machine in exhausted if not machine.gone]

    delivered = []
    for group, attempt in sorted(attempts.items()):
        known = group in before.delivered and attempt == before.attempts[group]
        fails = any(machine.group == group for machine in waiting)
        if not fails and (known or _delivered(group, attempt, before.waiting, machines)):
            delivered.append(group)

    until = before.until
    if waiting:
        until = None
    elif until is None or attempts != before.attempts:
        until = now + QUIET
    # An exhausted Machine that gets its VM is neither failed nor joined while it boots.
    booting = (it.name for it in machines if it.name in before.waiting and not it.joined and not it.gone)
    names = sorted({*booting, *(machine.name for machine in waiting)})[:_REMEMBERED_MACHINES]
    return Outage(
        pool=pool, since=before.since, until=until, attempts=attempts, waiting=tuple(names), delivered=tuple(delivered)
    )


def is_over(outage: Outage, now: datetime) -> bool:
    return not outage.groups or (outage.until is not None and outage.until <= now)


def _delivered(group: str, attempt: datetime, waited: Sequence[str], machines: Iterable[Machine]) -> bool:
    """Whether the group has got a node since the attempt. One from the same scale-up may have been the cloud's last."""
    return any(it.group == group and it.joined and (it.created > attempt or it.name in waited) for it in machines)
