"""Decides which failed Machines get blockers. blocker_pods.py says how those free the pods that wait.

A Machine is blocked:

- in a demoted pool, as soon as it has failed or is late, once the demotion is in the shoot. Any sooner, its pods would
  go to the pool's next zone.
- in a pool that cannot grow, and so is never demoted, once it counts as failing.
- in any pool, once it has been `ResourceExhausted` for the grace. The autoscaler removes such a Machine within seconds
  if it can, but cannot at a group's minimum or during a rolling update.

A shoot is in one of three states:

    idle      nothing is stored        -> blocking, when a Machine is blocked and some other node group can grow
    blocking  extended every 5 minutes -> refused, when the shoot does not take one of the objects
    refused   none are in the shoot    -> blocking, after 10 minutes
    either                             -> idle, when no Machine is blocked

Invariants: a group never has more anchors than failed Machines, nor so many that one must take the seat of a healthy
Machine. A demoted pool never has more than it was expecting nodes when its demotion took effect. Without that limit, a
pod that fits only this pool would be freed again and again, and drive the pool to its maximum.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from autoscaler_priority.api.events import Event
from autoscaler_priority.api.status import Record
from autoscaler_priority.features.fallback import blocker_pods
from autoscaler_priority.features.fallback.blocker_pods import Seats
from autoscaler_priority.features.fallback.health import Pool, failing_from
from autoscaler_priority.features.hooks import Context
from autoscaler_priority.gardener.machines import Machine
from autoscaler_priority.planning.findings import listing, printable, shorten
from autoscaler_priority.planning.managed_resource import ManagedResource
from autoscaler_priority.rollout import messages
from autoscaler_priority.rollout.observed import Observed

BLOCKERS = "blockers"
MOST_MACHINES = 200

_LIFETIME = timedelta(minutes=10)
_RENEWAL = _LIFETIME / 2
# A Job can fail unseen, so it is replaced now and then. Not at each renewal: while the resource manager deletes
# something, Gardener may show the Shoot as progressing.
_OLDEST_JOB = timedelta(minutes=45)
_RETRY = timedelta(minutes=10)
# An error that is no refusal, such as a lost connection or a dead webhook, counts as one after this long.
_LONGEST_ERROR = timedelta(minutes=1)


class Blocking(Record):
    """What is stored while a shoot has blocked Machines."""

    # When each Job was first written, by its key, and when all of them expire.
    started: dict[str, datetime] = {}  # noqa: RUF012
    until: datetime | None = None
    # Since when the resource manager has been failing to apply one of the objects.
    failing_since: datetime | None = None
    # The resource manager's last message about an object that the shoot did not take, and when to try again.
    refusal: str | None = None
    retry_at: datetime | None = None


class Blocked(NamedTuple):
    seats: list[Seats]
    # When the next Machine will be blocked, if nothing changes.
    review_at: datetime | None


@dataclass(frozen=True, kw_only=True)
class Placement:
    """What becomes of the blockers in this reconcile."""

    state: Blocking | None = None
    resource: ManagedResource | None = None
    events: tuple[Event, ...] = ()
    review_at: datetime | None = None


def expected_nodes(context: Context, groups: Collection[str]) -> int:
    """How many nodes the autoscaler still expects of these groups."""
    return sum(max(0, _replicas(context, group) - _joined(context, group)) for group in groups)


def find(
    context: Context, pools: Mapping[str, Pool], machines: Sequence[Machine], limits: Mapping[str, int]
) -> Blocked:
    """Find the seats to block. `limits` has each pool whose demotion is in the shoot, and its most blocked Machines."""
    by_group: dict[str, list[Machine]] = {}
    for machine in machines:
        if not machine.gone:
            by_group.setdefault(machine.group, []).append(machine)

    counts: dict[str, int] = {}
    moments: list[datetime] = []
    for pool in pools.values():
        own = [machine for group in pool.groups for machine in by_group.get(group, ())]
        due = _due(pool, own, demoted=pool.name in limits)
        moments += [moment for moment in due.values() if moment > context.now]
        failed = [machine for machine, moment in due.items() if moment <= context.now]
        counts |= _counts(context, own, failed, limits.get(pool.name))

    wanted = any(counts.values()) and _has_way_out(context, by_group, counts)
    seats = list(_seats(context, by_group, counts)) if wanted else []
    return Blocked(seats, min(moments, default=None))


def place(context: Context, seats: Sequence[Seats], state: Blocking | None) -> Placement:
    """Decide which blockers the shoot should have now."""
    now = context.now
    if not context.machines_are_current:
        # The blockers are withdrawn. Their Machines may have healed, and a blocker too many can cost a node.
        return Placement(state=state.model_copy(update={"started": {}}) if state else None)
    if not seats:
        return Placement()
    events = []
    if state is None:
        state = Blocking()
        events.append(_placed(seats))

    if state.retry_at and now < state.retry_at:
        return Placement(state=state, review_at=state.retry_at)

    current = context.observed.get(BLOCKERS)
    failure = _failure(current)
    failing_since = state.failing_since or now
    if failure and (messages.is_refusal(failure) or now >= failing_since + _LONGEST_ERROR):
        # A failing ManagedResource makes the Shoot unhealthy, so all blockers are withdrawn.
        refused = Blocking(refusal=shorten(printable(failure), 400), retry_at=now + _RETRY)
        if state.refusal is None:
            events.append(_refused(refused))
        return Placement(state=refused, events=tuple(events), review_at=refused.retry_at)

    image = context.desired.plan.pause_image
    jobs = blocker_pods.jobs(seats, image)
    started, until = _renew(state, [job.key for job in jobs], now)
    refusal = None if current and current.was_applied else state.refusal
    renew_at = until - _RENEWAL
    return Placement(
        state=Blocking(started=started, until=until, failing_since=failing_since if failure else None, refusal=refusal),
        resource=ManagedResource(BLOCKERS, blocker_pods.manifests(jobs, image, started, until), gates_ready=False),
        events=tuple(events),
        review_at=min(renew_at, failing_since + _LONGEST_ERROR) if failure else renew_at,
    )


def _renew(state: Blocking, keys: Sequence[str], now: datetime) -> tuple[dict[str, datetime], datetime]:
    """Return each Job's start time, and the time when all expire. A Job that starts now is a new one."""
    if state.until and now < state.until - _RENEWAL:
        return {key: state.started.get(key, now) for key in keys}, state.until
    # A longer deadline does not revive a Job that has expired, and takes a moment to reach the shoot.
    alive = state.started if state.until and now < state.until - _RENEWAL / 2 else {}
    kept = {key: moment for key, moment in alive.items() if now - moment < _OLDEST_JOB}
    return {key: kept.get(key, now) for key in keys}, now + _LIFETIME


def _due(pool: Pool, machines: Sequence[Machine], *, demoted: bool) -> dict[Machine, datetime]:
    """From when each Machine is to be blocked, if nothing changes."""
    exhausted = {machine: machine.failed for machine in machines if machine.failed and machine.failure == "exhausted"}
    # Once the autoscaler has left one such Machine in a pool, the next ones need not prove the same.
    first_stuck = min((failed + pool.grace for failed in exhausted.values()), default=None)
    due = {}
    for machine in machines:
        if machine.joined:
            continue
        if demoted:
            due[machine] = machine.created if machine.failed else machine.created + pool.after
        elif first_stuck and machine in exhausted:
            due[machine] = first_stuck
        elif not pool.can_grow and (failing := failing_from(machine, pool)):
            due[machine] = failing[0]
    return due


def _counts(context: Context, machines: Sequence[Machine], failed: list[Machine], limit: int | None) -> dict[str, int]:
    """The number of anchors for each group of one pool."""
    # The autoscaler expects as many nodes as the replicas exceed the real ones, so none for a surge Machine.
    room = {machine.group: _replicas(context, machine.group) for machine in failed}
    for healthy in set(machines) - set(failed):
        if healthy.group in room:
            room[healthy.group] -= 1

    counts = dict.fromkeys(room, 0)
    left = len(failed) if limit is None else limit
    for machine in sorted(failed, key=lambda machine: (machine.created, machine.name)):
        # The autoscaler backs off from an exhausted group by itself, so no pod can drive that to its maximum at once.
        limited = machine.failure != "exhausted"
        if counts[machine.group] >= room[machine.group] or (limited and left == 0):
            continue
        counts[machine.group] += 1
        if limited:
            left -= 1
    return counts


def _seats(context: Context, by_group: Mapping[str, list[Machine]], counts: Mapping[str, int]) -> Iterator[Seats]:
    plan, left = context.desired.plan, MOST_MACHINES
    for ranked in plan.pools:
        # Without a label for the zone, a pool's groups cannot be told apart. Its anchors then take any of its seats.
        alike: dict[tuple[tuple[str, str], ...], list[str]] = {}
        for group in ranked.groups:
            if group in context.machine_deployments:
                alike.setdefault(context.machine_deployments[group].zone_labels, []).append(group)
        for zone_labels, groups in sorted(alike.items()):
            count = min(left, sum(counts.get(group, 0) for group in groups))
            if count == 0:
                continue
            left -= count
            nodes = sorted(machine.node for group in groups for machine in by_group.get(group, ()) if machine.node)
            cpus = plan.node_cpus.get(ranked.name)
            yield Seats(pool=ranked.worker, zone_labels=zone_labels, count=count, nodes=tuple(nodes), cpus=cpus)


def _has_way_out(context: Context, by_group: Mapping[str, list[Machine]], counts: Mapping[str, int]) -> bool:
    """Whether a freed pod could get a node anywhere. If not, it would only add to the failed Machines."""
    failing = {group for group, machines in by_group.items() if counts.get(group) or any(it.failed for it in machines)}
    for pool in context.desired.plan.pools:
        size = sum(_replicas(context, group) for group in pool.groups)
        has_working_group = any(group not in failing for group in pool.groups)
        if has_working_group and pool.worker.scalable and size < pool.worker.maximum:
            return True
    return False


def _replicas(context: Context, group: str) -> int:
    deployment = context.machine_deployments.get(group)
    return deployment.replicas if deployment else 0


def _joined(context: Context, group: str) -> int:
    return sum(machine.joined for machine in context.machines if machine.group == group)


def _failure(current: Observed | None) -> str | None:
    """The resource manager's message, if it could not apply one of the blockers' objects."""
    if current is None or current.deleting:
        return None
    if not any(messages.failed_at(current.failure, ref) for ref in current.record.objects):
        return None
    return current.failure


def _placed(seats: Sequence[Seats]) -> Event:
    pools = listing(dict.fromkeys(entry.pool.name for entry in seats))
    return Event(
        "BlockersPlaced",
        f"Machines of {pools} are not becoming nodes, but the autoscaler still waits for them. The extension has "
        "created blocker pods in kube-system, so that the autoscaler scales up elsewhere for your pending pods. "
        "The blockers stay pending, and are removed automatically",
    )


def _refused(state: Blocking) -> Event:
    return Event(
        "BlockersRefused",
        "The shoot refuses the extension's blocker pods. Without them, pods that wait for a failed machine stay "
        "pending until the autoscaler gives up on it. A demoted pool stays ranked last. Allow these pods in "
        f"kube-system; the extension tries again every 10 minutes. The error was: {state.refusal}",
        warning=True,
    )
