"""Each lower node's line in the status. A line has no time or phase that moves on, as each change costs writes."""

from collections.abc import Mapping, Sequence
from functools import partial

from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.api.status import LowerNode
from autoscaler_priority.features.hooks import Context
from autoscaler_priority.features.moving import prices
from autoscaler_priority.features.moving.candidates import Candidate
from autoscaler_priority.features.moving.state import Phase, State
from autoscaler_priority.kube.objects import timestamp
from autoscaler_priority.planning.findings import listing
from autoscaler_priority.planning.unit_price import rounded

_MOST_LISTED = 30


def of_nodes(
    context: Context, config: MoveBack, state: State, found: Sequence[Candidate], verdicts: Mapping[str, str | None]
) -> tuple[LowerNode, ...]:
    """`verdicts` has what keeps each node that was just looked at, or None."""
    return tuple(_line(context, config, state, candidate, verdicts) for candidate in found[:_MOST_LISTED])


def _line(
    context: Context, config: MoveBack, state: State, candidate: Candidate, verdicts: Mapping[str, str | None]
) -> LowerNode:
    node, hold, move = candidate.node, candidate.hold, state.move
    line = partial(LowerNode, name=node, pool=candidate.pool)
    if move and move.phase not in (Phase.CHECKING, Phase.CLEANING) and node in [entry.node for entry in move.nodes]:
        return line(state="moving", message=f"its pods are moving to pool {listing(move.targets)}")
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
        return line(state="due", message="its pods have yet to be checked")
    return line(state="due", message="it moves when no Shoot operation and no other move is in the way")


def _would_move(context: Context, candidate: Candidate) -> str:
    best = max(candidate.targets, key=lambda target: target.pool.priority or 0).pool.name
    message = f"nothing keeps it from moving to pool {listing(target.pool.name for target in candidate.targets)}"
    known = prices.of_pools(context.shoot, context.desired.plan)
    if candidate.pool in known and best in known:
        unit = f" {context.switches.price_unit}".rstrip()
        message += f"; it costs {rounded(known[candidate.pool])}{unit}, and a node of {best} {rounded(known[best])}"
    return message
