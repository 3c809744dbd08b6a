"""One move, as a state machine. Each state is stored before anything is done for it.

    Checking  looks at the nodes once more    -> Proving, if they are still due; otherwise it ends, unannounced
    Proving   stand-ins ask for the room      -> Tainting, when all are bound and the move saves enough
    Tainting  the nodes get their marks       -> Draining, when a look shows the taint and a stand-in for every pod
    Draining  stand-ins and pods go           -> Evicting, when every earlier replacement is Ready
                                              -> Removing, when only the nodes' own pods are left
    Evicting  one pod of each workload        -> Draining, when the evictions were sent, or are too old to send
    Removing  the Machines are named          -> Cleaning, with MovedBack, when they are going
    Cleaning  every mark is lifted            it ends when a look shows none

From Proving to Removing, an obstacle, an interruption or the deadline leads to Cleaning, with MoveAbandoned.

Invariants:

- A pod is evicted only after a stand-in has proved its room, and while a look shows that room free.
- A workload loses one pod at a time, and only through the eviction API.
- A Machine is removed only while a look shows its node tainted and empty.
- Nothing is marked without a stored move, and a move ends only when no mark is left.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from autoscaler_priority.api.events import Event
from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.features.hooks import Context, Result
from autoscaler_priority.features.moving import (
    back_off,
    candidates,
    drain,
    groups,
    looks,
    marks,
    obstacles,
    proof,
    stand_ins,
)
from autoscaler_priority.features.moving.marks import Role
from autoscaler_priority.features.moving.state import LastMove, Leaving, Move, Phase, State
from autoscaler_priority.features.moving.steps import PATIENCE, Finished, GiveUp, Step, Waiting
from autoscaler_priority.features.moving.view import View
from autoscaler_priority.kube.objects import Json, timestamp
from autoscaler_priority.planning.findings import listing

_LOOK, _WRITE = "moving-look", "moving-write"
_WITH_STAND_INS = (Phase.PROVING, Phase.TAINTING)


def advance(context: Context, config: MoveBack | None, state: State) -> Result:
    """Take one step. `config` is None if no move may go on. The result has only what the step itself gives."""
    move = state.move
    assert move is not None
    if move.phase is Phase.CLEANING:
        return _clean(context, state, move)
    if move.phase is Phase.CHECKING:
        return _check(context, config, state, move)

    step = _step(context, config, move)
    if isinstance(step, Waiting) and context.now >= step.move.deadline:
        step = GiveUp(step.reason, step.pools)
    match step:
        case Finished():
            return _finish(context, state, step.move)
        case GiveUp():
            return _give_up(context, config, state, move, step)
        case Waiting():
            moments = (moment for moment in (step.review_at, step.move.deadline) if moment and moment > context.now)
            return Result(state=state.updated(move=step.move), actions=step.removals, review_at=min(moments))
        case Move():
            return Result(state=state.updated(move=step))


def _check(context: Context, config: MoveBack | None, state: State, move: Move) -> Result:
    dropped = Result(state=state.updated(move=None))
    if config is None or context.now >= move.deadline or _interruption(context, move):
        return dropped
    seen = _seen(context, move)
    if seen is None or not context.machines_are_current or context.cluster is None:
        return Result(state=state, review_at=move.deadline, needs_cluster=seen is not None)
    due = {it.node: it for it in candidates.find(context, config, state) if it.hold is None}
    for entry in move.nodes:
        if entry.node not in due or obstacles.before_a_move(entry.node, seen, due[entry.node].targets, config):
            return dropped
    if context.cluster.operating:
        return dropped
    return Result(state=state.updated(move=proof.begin(context, move, seen)))


def _step(context: Context, config: MoveBack | None, move: Move) -> Step:
    if move.phase is Phase.REMOVING and len(_removed(context, move)) == len(move.nodes):
        return Finished(move)
    if config is None:
        return GiveUp("moving was switched off")
    if reason := _interruption(context, move):
        return GiveUp(reason)
    if move.phase is Phase.EVICTING:
        assert move.asked_at is not None
        if context.answer(_WRITE, looks.evicting(move.evictions)) or context.now >= move.asked_at + drain.FRESH:
            return move.updated(phase=Phase.DRAINING)
        return Waiting(move, "the shoot does not answer", review_at=move.asked_at + drain.FRESH)

    if not context.machines_are_current:
        return Waiting(move, "the extension cannot watch Machines")
    if (seen := _seen(context, move)) is None:
        return Waiting(move, "the extension cannot look into the shoot")
    if move.phase in _WITH_STAND_INS:
        if len(_remaining(context, move)) < len(move.nodes):
            return GiveUp("something else is removing a node of the move")
        return proof.step(context, config, move, seen)
    return drain.step(context, config, move, seen)


def _interruption(context: Context, move: Move) -> str | None:
    if context.now >= move.deadline and not context.turn_is_free:
        return "it stood still for so long that other shoots have taken its turn"
    if _is_migrating(context, move):
        return "the control plane has moved to another seed"
    if context.desired.asleep or context.shoot_is_deleting:
        return "the shoot is going to sleep, or is being deleted"
    planned = {node.pool.name: node for node in context.desired.plan.new_nodes}
    if not planned.keys() >= {move.pool, *move.targets}:
        return "its pools have changed"
    if not all(groups.outranks(planned[target], planned[move.pool].pool) for target in move.targets):
        return "the ranking has changed"
    if any(it.rolling for it in context.machine_deployments.values() if it.pool in (move.pool, *move.targets)):
        return "a rolling update has begun"
    limits = groups.limits(context, planned[move.pool].pool)
    for group, count in Counter(entry.group for entry in _remaining(context, move)).items():
        if group not in limits or context.machine_deployments[group].replicas - count < limits[group].minimum:
            return "its node group would fall below its minimum"
    return None


def _remaining(context: Context, move: Move) -> list[Leaving]:
    staying = groups.staying(context)
    return [entry for entry in move.nodes if entry.node in staying]


def _is_migrating(context: Context, move: Move) -> bool:
    return move.migrated or (context.cluster is not None and context.cluster.migrating)


def _removed(context: Context, move: Move) -> list[str]:
    """The nodes that the move has removed. In a migration every Machine vanishes, although its node keeps running."""
    if move.phase is not Phase.REMOVING or not context.machines_are_current or _is_migrating(context, move):
        return []
    staying = groups.staying(context)
    return [node for node in move.node_names if node not in staying]


def _finish(context: Context, state: State, move: Move) -> Result:
    event = _moved_back(context, move, move.node_names, move.saving)
    last_move = LastMove(pool=move.pool, ended=context.now)
    cleaning = _cleaning(context, move, removed=move.node_names)
    return Result(state=state.updated(move=cleaning, last_move=last_move), events=(event,))


def _give_up(context: Context, config: MoveBack | None, state: State, move: Move, step: GiveUp) -> Result:
    removed = _removed(context, move)
    events = [_moved_back(context, move, removed, saving="")] if removed else []
    cleaning = _cleaning(context, move, removed)
    nodes = cleaning.node_names
    state = back_off.after_failure(context, state, step.reason, pools=step.pools, nodes=nodes)
    assert state.back_off is not None
    message = f"The move of node {listing(nodes)} of pool {move.pool} is undone, as {step.reason}"
    if config:
        message += f". The next try is at {timestamp(state.back_off.until)}"
    events.append(Event("MoveAbandoned", message, warning=True, pool=move.pool))
    return Result(state=state.updated(move=cleaning), events=tuple(events))


def _moved_back(context: Context, move: Move, nodes: list[str], saving: str) -> Event:
    machines, deployments = groups.staying(context), context.machine_deployments
    places = [
        f"{node} (pool {deployments[machines[node].group].pool})" if node in machines else node for node in move.arrived
    ]
    message = f"Removed node {listing(nodes)} of pool {move.pool}"
    if places:
        message += f". Its pods run on {listing(places)}"
    if saving:
        message += f". This saves {saving}"
    return Event("MovedBack", message, pool=move.pool)


def _cleaning(context: Context, move: Move, removed: list[str]) -> Move:
    return Move(
        phase=Phase.CLEANING,
        started=move.started,
        deadline=context.now + PATIENCE,
        pool=move.pool,
        nodes=tuple(entry for entry in move.nodes if entry.node not in removed),
        targets=move.targets,
        shoot_size=move.shoot_size,
    )


def _clean(context: Context, state: State, move: Move) -> Result:
    """This has no end but success, unless it holds up the extension's removal."""
    ended = Result(state=state.updated(move=None))
    if context.shoot_is_deleting:
        return ended
    if context.desired.asleep:
        # The marks go with the nodes. If the shoot wakes up before those have gone, they are lifted then.
        no_nodes = context.machines_are_current and not context.machines
        return ended if no_nodes or context.desired.leaving else Result(state=state)
    seen = _seen(context, move)
    is_clean = seen is not None and not _patches(context, move, seen, {}) and stand_ins.RESOURCE not in context.observed
    if is_clean and context.machines_are_current:
        return ended
    if not context.desired.leaving:
        return Result(state=state)
    if not move.holds_removal:
        move = move.updated(holds_removal=True, deadline=context.now + PATIENCE)
    if context.now < move.deadline:
        waiting = "Waiting to lift the taints and annotations of a move"
        return Result(state=state.updated(move=move), waiting=waiting, review_at=move.deadline)
    message = f"The marks of a move could not be lifted. Look at the nodes that have the label {marks.LABEL}"
    return replace(ended, events=(Event("MoveAbandoned", message, warning=True, pool=move.pool),))


def with_effects(result: Result, context: Context, config: MoveBack | None, move: Move) -> Result:
    """Add what must hold for as long as the move is in its phase: visits, stand-ins, and its turn on the seed."""
    if move.phase is not Phase.CLEANING:
        result = replace(result, turn_until=move.deadline)
    if context.desired.asleep:
        return result
    if move.phase is Phase.EVICTING:
        # Without a look, so that the next one is from after the evictions.
        return replace(result, visits={_WRITE: looks.evicting(move.evictions)}, needs_cluster=True)

    visits, seen, patches = {_LOOK: looks.during(move)}, _seen(context, move), {}
    if not context.machines_are_current:
        seen = None
    if move.phase is Phase.CLEANING and seen is not None:
        patches = _patches(context, move, seen, {})
    elif move.phase in _WITH_STAND_INS and config and seen is not None:
        patches = _patches(context, move, seen, proof.roles(context, move, seen))
        resource = proof.needed(context, move, seen).resource(proof.time_allowed(context, move) + PATIENCE)
        plan = context.desired.plan.adding(managed_resources=[resource])
        result = replace(result, desired=replace(context.desired, plan=plan))
    elif move.phase in _WITH_STAND_INS:
        # They derive from the pods, and so stay as they are until those can be seen again.
        result = replace(result, desired=replace(context.desired, held=context.desired.held | {stand_ins.RESOURCE}))
    if patches:
        visits[_WRITE] = looks.marking(patches)
    return replace(result, visits=visits, needs_cluster=result.needs_cluster or bool(patches))


def _patches(context: Context, move: Move, seen: View, roles: Mapping[str, Role]) -> dict[str, Json]:
    """A node that a move has removed keeps its taint, so that no pod lands there while it goes."""
    staying = {*groups.staying(context), *move.node_names}
    patches = {}
    for name in [*(name for name in seen.nodes if name not in roles), *roles]:
        if not (node := seen.nodes.get(name)):
            continue
        is_going = name not in staying and node.labels.get(marks.LABEL) == Role.LEAVING
        if not is_going and (patch := marks.patch(node, roles.get(name))):
            patches[name] = patch
    return patches


def _seen(context: Context, move: Move) -> View | None:
    answer = context.answer(_LOOK, looks.during(move))
    return answer.value if answer else None
