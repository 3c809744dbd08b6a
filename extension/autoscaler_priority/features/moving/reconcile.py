"""Joins the parts: what the operator allows, the move that is under way or the search for one, and the status."""

from dataclasses import replace
from datetime import timedelta

from autoscaler_priority.access.rights import Right
from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.features.hooks import Context, Metric, Result, Sample
from autoscaler_priority.features.moving import back_off, candidates, lines, looks, machine, survey
from autoscaler_priority.features.moving.plan import PATH
from autoscaler_priority.features.moving.state import State
from autoscaler_priority.planning.findings import Code, warning

MOVES = Metric(
    "autoscaler_priority_moves_total",
    "Moves of nodes to a better pool that have ended.",
    ("result",),
    counts=(("MovedBack",), ("MoveAbandoned",)),
)

# Nothing wakes us when the watch on Machines works again.
_BLIND_RETRY = timedelta(seconds=5)


def reconcile(context: Context, state: State) -> Result:
    if context.desired.plan.config.move_back is None and state.move is None:
        return Result(state=State())
    context, config = _as_allowed(context)
    if config and context.machines_are_current and state.move is None:
        state = back_off.review(context, state)

    if state.move:
        result = machine.advance(context, config if config and config.mode == "Move" else None, state)
    elif config and context.machines_are_current and not context.desired.asleep and not context.shoot_is_deleting:
        result = survey.step(context, config, state, candidates.find(context, config, state))
    else:
        result = Result(state=state)
    assert isinstance(result.state, State)
    new = result.state

    if new.move:
        result = machine.with_effects(result, context, config, new.move)
    # A step may make the next one possible without any news from outside.
    moments = [result.review_at, back_off.review_at(new), context.now if new.move != state.move else None]
    if not context.machines_are_current:
        moments.append(context.now + _BLIND_RETRY)
    if config is None or context.desired.asleep:
        new = new.updated(lines=())
    elif context.machines_are_current:
        found = candidates.find(context, config, new)
        new = new.updated(lines=lines.of_nodes(context, config, new, found, {}))
        moments += [it.hold.until or it.hold.review_at for it in found if it.hold]
    return replace(
        result,
        desired=result.desired or context.desired,
        state=new,
        status={"lower_nodes": new.lines if config else None},
        rights=_rights(context, config, new),
        samples=tuple(Sample(MOVES, (event.reason,)) for event in result.events),
        review_at=min((moment for moment in moments if moment and moment >= context.now), default=None),
        store_first=new.move != state.move,
        urgent=new.move is not None,
    )


def _as_allowed(context: Context) -> tuple[Context, MoveBack | None]:
    """Where moving is not allowed, Move counts as Report, and a finding says so."""
    plan = context.desired.plan
    config = plan.config.move_back
    if config is None or config.mode == "Report":
        return context, config
    if plan.from_default:
        cause = "the operator's default cannot evict an owner's pods; give the Shoot a section of its own"
    elif not context.switches.allow_move_back:
        cause = "the operator of this seed does not allow moving; ask them, or set mode to Report"
    else:
        return context, config
    index = context.shoot.entry_index
    path = PATH if index is None else ("spec", "extensions", index, *PATH)
    plan = plan.adding([warning(Code.MOVE_BACK_FORBIDDEN, path, f"nodes are only reported, as {cause}")])
    return replace(context, desired=replace(context.desired, plan=plan)), config.model_copy(update={"mode": "Report"})


def _rights(context: Context, config: MoveBack | None, state: State) -> tuple[Right, ...]:
    if state.move:
        return looks.TO_MOVE
    if config is None or not context.desired.plan.new_nodes:
        return ()
    return looks.TO_MOVE if config.mode == "Move" else looks.TO_LOOK
