"""Judges pools by their Machines. Each pool is in one of three states:

    sound     no verdict                 -> demoted, when a Machine is failing
    demoted   ranked last until `until`  -> on trial, when that time has come or its groups have delivered
                                         -> demoted for twice as long, if a Machine is failing then
    on trial  it has its place back      -> demoted for twice as long, when a Machine is failing
                                         -> sound, after hours without a failure

A delivered node also ends the doubling. Invariants: no pool is restored while one of its Machines is
failing, and none because its failed Machines have merely gone, which is how every failure ends.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from autoscaler_priority.api.status import FailureKind, Record

_MOST_DOUBLINGS = 3
# As long as the autoscaler remembers a failure.
_TRIAL = timedelta(hours=3)
_REMEMBERED_MACHINES = 30
# An exhausted zone that takes longer than this many graces to say so is no longer cheap to try.
_SLOW_EXHAUSTION = 1.5


class Machine(NamedTuple):
    """A Machine that has joined or is still expected to."""

    name: str
    group: str
    created: datetime
    joined: bool = False
    # How its create has failed, and since when.
    failure: Literal["error", "exhausted", "timeout"] | None = None
    failed: datetime | None = None
    # It was deleted a moment ago. Some failures show for seconds only.
    gone: bool = False


@dataclass(frozen=True, kw_only=True)
class Pool:
    """A pool, with the times that it is judged by."""

    name: str
    groups: Sequence[str]
    # How long a create must stay failed, and how late a node may be.
    grace: timedelta
    after: timedelta
    retry_after: timedelta


class Verdict(Record):
    """What is stored about a pool that has failed."""

    pool: str
    demoted: bool
    kind: FailureKind
    groups: tuple[str, ...]
    # When `demoted` last changed, and when it is to be reviewed.
    since: datetime
    until: datetime
    # Demotions in a row, with no node delivered in between.
    strikes: int
    # A node proves that its group works again if its Machine had failed, or was created from
    # `proof_from` on and is not one that had joined by then.
    failed_machines: tuple[str, ...] = ()
    proof_from: datetime
    no_proof: tuple[str, ...] = ()


class Judgement(NamedTuple):
    verdicts: tuple[Verdict, ...]
    # When time alone may change them.
    review_at: datetime | None


def judge(pools: Iterable[Pool], machines: Iterable[Machine], before: Iterable[Verdict], now: datetime) -> Judgement:
    by_group: dict[str, list[Machine]] = {}
    for machine in machines:
        by_group.setdefault(machine.group, []).append(machine)
    previous = {verdict.pool: verdict for verdict in before}
    verdicts, moments = [], []
    for pool in pools:
        own = [machine for group in pool.groups for machine in by_group.get(group, ())]
        due = {machine: found for machine in own if (found := failing_from(machine, pool))}
        failing = {machine: kind for machine, (moment, kind) in due.items() if moment <= now}
        moments += [moment for moment, _ in due.values()]
        if verdict := _next(pool, previous.get(pool.name), own, failing, now):
            verdicts.append(verdict)
            moments.append(verdict.until)
    return Judgement(tuple(verdicts), min((moment for moment in moments if moment > now), default=None))


def failing_from(machine: Machine, pool: Pool) -> tuple[datetime, FailureKind] | None:
    """From when, and as what, the Machine counts as failing if nothing changes."""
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
    pool: Pool, verdict: Verdict | None, machines: list[Machine], failing: Mapping[Machine, FailureKind], now: datetime
) -> Verdict | None:
    if verdict:
        # What went before the last change has been judged.
        failing = {
            machine: kind
            for machine, kind in failing.items()
            if not machine.gone or (machine.failed or now) > verdict.since
        }
    if verdict and verdict.demoted:
        return _review(pool, verdict, machines, failing, now)
    if verdict and now >= verdict.until:
        verdict = None
    if verdict and verdict.strikes and _delivered(verdict, machines):
        verdict = verdict.model_copy(update={"strikes": 0})
    return _demote(pool, verdict.strikes if verdict else 0, machines, failing, now) if failing else verdict


def _demote(
    pool: Pool, strikes: int, machines: list[Machine], failing: Mapping[Machine, FailureKind], now: datetime
) -> Verdict:
    # A Machine's creation time has whole seconds.
    second = now.replace(microsecond=0)
    return Verdict(
        pool=pool.name,
        demoted=True,
        kind=failing[min(failing, key=lambda machine: (machine.created, machine.name))],
        groups=tuple(sorted({machine.group for machine in failing})),
        since=now,
        until=now + pool.retry_after * 2 ** min(strikes, _MOST_DOUBLINGS),
        strikes=strikes + 1,
        failed_machines=_names(failing),
        proof_from=second,
        no_proof=_names(machine for machine in machines if machine.joined and machine.created >= second),
    )


def _review(
    pool: Pool, verdict: Verdict, machines: list[Machine], failing: Mapping[Machine, FailureKind], now: datetime
) -> Verdict:
    verdict = verdict.model_copy(
        update={
            "groups": tuple(sorted({*verdict.groups, *(machine.group for machine in failing)})),
            "failed_machines": _names(failing, verdict.failed_machines),
            "proof_from": max([verdict.proof_from, *(machine.created for machine in failing)]),
        }
    )
    if any(not machine.gone for machine in failing):
        if now < verdict.until:
            return verdict
        longer = _demote(pool, verdict.strikes, machines, failing, now)
        return longer.model_copy(update={"since": verdict.since})
    delivered = _delivered(verdict, machines)
    if now < verdict.until and not delivered:
        return verdict
    until = now + max(_TRIAL, pool.retry_after)
    return verdict.model_copy(
        update={"demoted": False, "since": now, "until": until, "strikes": 0 if delivered else verdict.strikes}
    )


def _delivered(verdict: Verdict, machines: Iterable[Machine]) -> bool:
    """Whether every group that failed has brought a node since."""
    return set(verdict.groups) <= {
        machine.group
        for machine in machines
        if machine.joined
        and machine.name not in verdict.no_proof
        and (machine.name in verdict.failed_machines or machine.created >= verdict.proof_from)
    }


def _names(machines: Iterable[Machine], known: Iterable[str] = ()) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*known, *sorted(machine.name for machine in machines)]))[:_REMEMBERED_MACHINES]
