"""While no move is under way: looks at the nodes that are due, and starts a move for the first that can go."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.features.hooks import Context, Result
from autoscaler_priority.features.moving import back_off, candidates, lines, looks
from autoscaler_priority.features.moving.candidates import Candidate
from autoscaler_priority.features.moving.state import Leaving, Move, Phase, State

_VISIT = "moving-survey"
_INTERVAL_SECONDS = 300
_NODES_AT_ONCE = 10
_TIME_TO_CHECK = timedelta(minutes=2)
# No watch shows the end of a Shoot operation, and nothing wakes us for a free turn.
_AWAIT_OPERATION = timedelta(seconds=30)
_AWAIT_TURN = timedelta(seconds=10)


def step(context: Context, config: MoveBack, state: State, found: Sequence[Candidate]) -> Result:
    due = [candidate for candidate in found if candidate.hold is None]
    if not due:
        return Result(state=state)

    number, next_at = _interval(context)
    start = number * _NODES_AT_ONCE % len(due) if len(due) > _NODES_AT_ONCE else 0
    asked = [*due[start:], *due[:start]][:_NODES_AT_ONCE]
    # The verdicts depend on all of this, so a change of it calls for new ones.
    zones = [(node.pool.name, zone.name) for candidate in asked for node in candidate.targets for zone in node.zones]
    visit = looks.survey(asked, config, tag=f"{number} {context.request} {sorted(set(zones))}")
    answer = context.answer(_VISIT, visit)
    if answer is None:
        return Result(state=state, visits={_VISIT: visit}, review_at=next_at)

    verdicts = answer.value or {candidate.node: "the extension cannot look into the shoot" for candidate in asked}
    state = state.updated(lines=lines.of_nodes(context, config, state, found, verdicts))
    result = Result(state=state, visits={_VISIT: visit}, review_at=next_at)
    movable = [candidate for candidate in asked if not verdicts[candidate.node]]
    if config.mode == "Report" or not movable:
        return result
    # Otherwise one node that can never move would keep all the others from moving.
    failed = back_off.failed_nodes(state)
    movable.sort(key=lambda candidate: failed.index(candidate.node) if candidate.node in failed else -1)
    if not context.turn_is_free:
        return replace(result, review_at=context.now + _AWAIT_TURN)
    if context.cluster is None:
        return replace(result, needs_cluster=True)
    if context.cluster.operating:
        return replace(result, review_at=context.now + _AWAIT_OPERATION)
    return Result(state=state.updated(move=_new_move(context, candidates.pick(movable, config))))


def _interval(context: Context) -> tuple[int, datetime]:
    """The present interval's number, and its end. Each shoot has an offset, so that they do not all look at once."""
    offset = zlib.crc32(context.namespace.encode()) % _INTERVAL_SECONDS
    number = int(context.now.timestamp() + offset) // _INTERVAL_SECONDS
    return number, datetime.fromtimestamp((number + 1) * _INTERVAL_SECONDS - offset, UTC)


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
