"""The feature's `reconcile` hook: advances the move that is under way or looks for one, and reports the status."""

from dataclasses import replace
from datetime import timedelta

from autoscaler_priority.access.rights import Right
from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.features.hooks import Context, Metric, Result, Sample
from autoscaler_priority.features.moving import back_off, candidates, state_machine, survey, visits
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
        # Most shoots end here. One that has just switched moving off forgets its moves.
        return Result(state=State()) if state.lines or state.back_off or state.last_move else Result()
    context, config = _as_allowed(context)
    if config and context.machines_are_current and state.move is None:
        state = back_off.review(context, state)

    if state.move:
        may_move = config is not None and config.mode == "Move"
        result = state_machine.advance(context, config if may_move else None, state)
    elif config and context.machines_are_current and not context.desired.asleep and not context.shoot_is_deleting:
        result = survey.step(context, config, state)
    else:
        result = Result(state=state)
    assert isinstance(result.state, State)
    new = result.state

    if new.move:
        result = state_machine.with_effects(result, context, new.move)
    moments = [result.review_at, back_off.review_at(new)]
    if new.move != state.move:
        # The next step may need no news from a watch or a visit.
        moments.append(context.now)
    if not context.machines_are_current:
        moments.append(context.now + _BLIND_RETRY)
    if config is None or context.desired.asleep:
        new = new.updated(lines=())
    elif context.machines_are_current:
        found = candidates.find(context, config, new)
        new = new.updated(lines=survey.status_lines(context, config, new, found, verdicts={}))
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
    """Turn the mode Move into Report where moving is not allowed, and add a finding that says so."""
    plan = context.desired.plan
    config = plan.config.move_back
    if config is None or config.mode == "Report":
        return context, config
    if plan.from_default:
        cause = "the operator's default may not evict your pods; add a section with moveBack to the Shoot"
    elif not context.switches.allow_move_back:
        cause = "the seed's operator has switched moving off; ask the operator, or set mode to Report"
    else:
        return context, config
    index = context.shoot.entry_index
    path = PATH if index is None else ("spec", "extensions", index, *PATH)
    plan = plan.adding([warning(Code.MOVE_BACK_FORBIDDEN, path, f"no node is moved, because {cause}")])
    return replace(context, desired=replace(context.desired, plan=plan)), config.model_copy(update={"mode": "Report"})


def _rights(context: Context, config: MoveBack | None, state: State) -> tuple[Right, ...]:
    if state.move:
        return visits.TO_MOVE
    if config is None or not context.desired.plan.new_nodes:
        return ()
    return visits.TO_MOVE if config.mode == "Move" else visits.TO_LOOK
