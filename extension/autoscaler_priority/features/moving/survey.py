"""Surveys the nodes of lower pools: checks the pods of those that are due, starts a move, and words each node's status.

A node's status has no phase and no running clock, because every change of it costs writes.
"""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.api.status import LowerNode
from autoscaler_priority.features.hooks import Context, Result
from autoscaler_priority.features.moving import back_off, candidates, prices, visits
from autoscaler_priority.features.moving.candidates import Candidate
from autoscaler_priority.features.moving.state import Leaving, Move, Phase, State
from autoscaler_priority.kube.objects import timestamp
from autoscaler_priority.planning.findings import listing

_VISIT = "moving-survey"
_INTERVAL_SECONDS = 300
_NODES_AT_ONCE = 10
_MOST_LISTED = 30
_TIME_TO_CHECK = timedelta(minutes=2)
# No watch shows the end of a Shoot operation, or that another shoot has finished its turn.
_AWAIT_OPERATION = timedelta(seconds=30)
_AWAIT_TURN = timedelta(seconds=10)

# For each node that was just checked, the reason why it cannot move, or None if it can.
Verdicts = Mapping[str, str | None]


def step(context: Context, config: MoveBack, state: State) -> Result:
    """Check the nodes that are due, and start a move if one of them can go. No move may be under way."""
    found = candidates.find(context, config, state)
    due = [candidate for candidate in found if candidate.hold is None]
    if not due:
        return Result(state=state)

    number, next_at = _interval(context)
    checked = _batch(due, number)
    # A new tag makes a new visit, so the tag has everything that the verdicts depend on.
    zones = {(node.pool.name, zone.name) for candidate in checked for node in candidate.targets for zone in node.zones}
    visit = visits.survey(checked, config, tag=f"{number} {context.request} {sorted(zones)}")
    answer = context.answer(_VISIT, visit)
    if answer is None:
        return Result(state=state, visits={_VISIT: visit}, review_at=next_at)

    verdicts = answer.value or {candidate.node: visits.UNREACHABLE for candidate in checked}
    state = state.updated(lines=status_lines(context, config, state, found, verdicts))
    result = Result(state=state, visits={_VISIT: visit}, review_at=next_at)
    movable = [candidate for candidate in checked if verdicts[candidate.node] is None]
    if config.mode == "Report" or not movable:
        return result
    if not context.turn_is_free:
        return replace(result, review_at=context.now + _AWAIT_TURN)
    if context.cluster is None:
        return replace(result, needs_cluster=True)
    if context.cluster.operating:
        return replace(result, review_at=context.now + _AWAIT_OPERATION)

    # Nodes that have failed go last. Otherwise one that can never move would keep all the others from moving.
    failed = back_off.failed_nodes(state)
    movable.sort(key=lambda candidate: failed.index(candidate.node) if candidate.node in failed else -1)
    return Result(state=state.updated(move=_new_move(context, candidates.pick(movable, config))))


def _interval(context: Context) -> tuple[int, datetime]:
    """Return the number of the present interval, and its end. An offset keeps the shoots' visits apart."""
    offset = zlib.crc32(context.namespace.encode()) % _INTERVAL_SECONDS
    number = int(context.now.timestamp() + offset) // _INTERVAL_SECONDS
    return number, datetime.fromtimestamp((number + 1) * _INTERVAL_SECONDS - offset, UTC)


def _batch(due: list[Candidate], interval: int) -> list[Candidate]:
    """Return the nodes to check in this interval. If too many are due, they take turns."""
    if len(due) <= _NODES_AT_ONCE:
        return due
    start = interval * _NODES_AT_ONCE % len(due)
    return [*due[start:], *due[:start]][:_NODES_AT_ONCE]


def _new_move(context: Context, picked: Sequence[Candidate]) -> Move:
    return Move(
        phase=Phase.CHECKING,
        started=context.now,
        deadline=context.now + _TIME_TO_CHECK,
        pool=picked[0].pool,
        nodes=tuple(Leaving(node=it.node, machine=it.machine.name, group=it.machine.group) for it in picked),
        targets=tuple(target.pool.name for target in picked[0].targets),
        shoot_size=len(context.machines),
    )


def status_lines(
    context: Context, config: MoveBack, state: State, found: Sequence[Candidate], verdicts: Verdicts
) -> tuple[LowerNode, ...]:
    """Say for each node when it moves, or why it does not. A node without a verdict keeps its last one."""
    return tuple(_line(context, config, state, candidate, verdicts) for candidate in found[:_MOST_LISTED])


def _line(context: Context, config: MoveBack, state: State, candidate: Candidate, verdicts: Verdicts) -> LowerNode:
    node, hold, move = candidate.node, candidate.hold, state.move
    line = partial(LowerNode, name=node, pool=candidate.pool)
    if move and move.phase not in (Phase.CHECKING, Phase.CLEANING) and node in move.node_names:
        return line(state="moving", message=f"the node's pods are moving to pool {listing(move.targets)}")
    if hold:
        return line(state="waiting", message=hold.reason, not_before=timestamp(hold.until) if hold.until else None)
    if obstacle := verdicts.get(node):
        return line(state="kept", message=obstacle)
    if node in verdicts and config.mode == "Report":
        return line(state="wouldMove", message=_would_move(context, candidate))

    earlier = next((it for it in state.lines if it.name == node), None)
    if node not in verdicts and earlier and earlier.state in ("kept", "wouldMove"):
        return earlier
    if config.mode == "Report":
        return line(state="due", message="the node's pods have not been checked yet")
    return line(state="due", message="the node moves once no Shoot operation and no other move is running")


def _would_move(context: Context, candidate: Candidate) -> str:
    message = f"with mode Move, the pods would move to pool {listing(it.pool.name for it in candidate.targets)}"
    best = max(candidate.targets, key=lambda target: target.pool.priority or 0).pool.name
    known, unit = prices.of_pools(context.shoot, context.desired.plan), context.switches.price_unit
    if candidate.pool in known and best in known:
        own, better = prices.in_words(known[candidate.pool], unit), prices.in_words(known[best], unit)
        message += f"; this node costs {own}, and a node of pool {best} costs {better}"
    return message
