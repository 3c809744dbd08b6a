"""Makes a shoot wait after a failed move, so that its attempts neither block scale-down nor flap."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from autoscaler_priority.api.duration import parse_duration
from autoscaler_priority.features.hooks import Context
from autoscaler_priority.features.moving.groups import machines_of
from autoscaler_priority.features.moving.state import BackOff, State

_DEFAULT_DELAY_SECONDS = 3600
_SHORTEST = timedelta(minutes=10)
_MOST_DOUBLINGS = 3
_REMEMBERED_NODES = 30
# How long a pool must not grow again for a move out of it to count as a success.
_PROBATION = timedelta(hours=1)
# A failure within this time after a wait doubles the next wait.
_MEMORY = timedelta(hours=24)


def after_failure(
    context: Context, state: State, reason: str, *, pools: tuple[str, ...] = (), nodes: Sequence[str] = ()
) -> State:
    """Start a wait of twice the autoscaler's scaleDownDelayAfterAdd, doubled for each earlier failure.

    Each request for a node stops all scale-down for that delay, even if it fails. The wait leaves the autoscaler as
    much time again in which it can scale down.
    """
    delay = parse_duration(context.shoot.spec.kubernetes.cluster_autoscaler.scale_down_delay_after_add)
    wait = max(2 * timedelta(seconds=_DEFAULT_DELAY_SECONDS if delay is None else delay), _SHORTEST)
    earlier = state.back_off.failures if state.back_off else 0
    until = context.now + wait * 2 ** min(earlier, _MOST_DOUBLINGS)
    others = [node for node in failed_nodes(state) if node not in nodes]
    failed = (*others, *nodes)[-_REMEMBERED_NODES:]
    back_off = BackOff(since=context.now, until=until, failures=earlier + 1, reason=reason, pools=pools, nodes=failed)
    return state.updated(back_off=back_off, last_move=None)


def failed_nodes(state: State) -> tuple[str, ...]:
    return state.back_off.nodes if state.back_off else ()


def review(context: Context, state: State) -> State:
    """Judge the last move by whether its pool has grown again, and end or forget a wait that is no longer needed."""
    now, last, back_off = context.now, state.last_move, state.back_off
    if last:
        grown = [machine.created for machine in machines_of(context, [last.pool]) if machine.created > last.ended]
        if grown and min(grown) < last.ended + _PROBATION:
            return after_failure(context, state, f"pool {last.pool} grew again within an hour")
        if now >= last.ended + _PROBATION:
            return state.updated(last_move=None, back_off=None)
    if back_off and now >= back_off.until + _MEMORY:
        return state.updated(back_off=None)
    if back_off and now < back_off.until:
        machines = machines_of(context, back_off.pools)
        if any(machine.joined and machine.created > back_off.since for machine in machines):
            return state.updated(back_off=back_off.model_copy(update={"until": now}))
    return state


def review_at(state: State) -> datetime | None:
    if state.last_move:
        return state.last_move.ended + _PROBATION
    return state.back_off.until + _MEMORY if state.back_off else None
