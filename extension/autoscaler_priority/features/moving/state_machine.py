"""One move, as a state machine. Each state is stored before anything is done for it.

    Checking  the nodes are checked again     -> Proving, if they are still due; otherwise it ends without an Event
    Proving   stand-ins ask for the room      -> Tainting, when all are bound and the move saves enough
    Tainting  the nodes get their marks       -> Draining, when a visit shows the taint and a stand-in for every pod
    Draining  stand-ins and pods go           -> Evicting, when every earlier replacement is Ready
                                              -> Removing, when only DaemonSet and mirror pods are left
    Evicting  one pod of each workload        -> Draining, when the evictions were sent, or are too old to send
    Removing  the Machines are removed        -> Cleaning, with MovedBack, when the watches show it
    Cleaning  every mark is removed           it ends when a visit finds none

From Proving to Removing, an obstacle, an interruption or the deadline leads to Cleaning, with MoveAbandoned.

Invariants:

- A pod is evicted only after a stand-in has proved its room, and while a visit shows that room free.
- A workload loses one pod at a time, and only through the eviction API.
- A Machine is removed only while a visit shows its node tainted and empty.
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
    marks,
    obstacles,
    proof,
    stand_ins,
    visits,
)
from autoscaler_priority.features.moving.marks import Role
from autoscaler_priority.features.moving.state import (
    STEP_TIMEOUT,
    Finished,
    GiveUp,
    LastMove,
    Move,
    Phase,
    State,
    Step,
    Waiting,
)
from autoscaler_priority.features.moving.view import SCALE_DOWN_DISABLED, View
from autoscaler_priority.kube.objects import Json, timestamp
from autoscaler_priority.planning.findings import listing

_READ, _WRITE = "moving-read", "moving-write"
_WITH_STAND_INS = (Phase.PROVING, Phase.TAINTING)


def advance(context: Context, config: MoveBack | None, state: State) -> Result:
    """Take one step of the move. `config` is None if moving is switched off. `with_effects` completes the result."""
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
        return GiveUp("moveBack was switched off or set to Report")
    if reason := _interruption(context, move):
        return GiveUp(reason)
    if move.phase is Phase.EVICTING:
        assert move.asked_at is not None
        too_late = move.asked_at + drain.EVICTION_WINDOW
        if context.answer(_WRITE, visits.evicting(move.evictions)) or context.now >= too_late:
            return move.updated(phase=Phase.DRAINING)
        return Waiting(move, "the shoot's API server did not answer", review_at=too_late)

    if not context.machines_are_current:
        return Waiting(move, "the extension cannot watch the seed's Machines")
    if (seen := _seen(context, move)) is None:
        return Waiting(move, visits.UNREACHABLE)
    if move.phase in _WITH_STAND_INS:
        if len(drain.remaining_nodes(context, move)) < len(move.nodes):
            return GiveUp("another controller is removing one of the nodes")
        return proof.step(context, config, move, seen)
    return drain.step(context, config, move, seen)


def _interruption(context: Context, move: Move) -> str | None:
    """Return what has changed in the Shoot or the seed so that the move must not go on."""
    if context.now >= move.deadline and not context.turn_is_free:
        return "the move timed out, and the seed's limit of concurrent moves is reached"
    if _is_migrating(context, move):
        return "the control plane is being migrated to another seed"
    if context.desired.asleep or context.shoot_is_deleting:
        return "the shoot is being hibernated or deleted"
    planned = {node.pool.name: node for node in context.desired.plan.new_nodes}
    if not planned.keys() >= {move.pool, *move.targets}:
        return "one of the pools was removed, or is no longer ranked or autoscaled"
    if not all(groups.outranks(planned[target], planned[move.pool].pool) for target in move.targets):
        return "the ranking of the pools has changed"
    if any(it.rolling for it in context.machine_deployments.values() if it.pool in (move.pool, *move.targets)):
        return "a rolling update has begun"
    limits = groups.limits(context, planned[move.pool].pool)
    for group, count in Counter(entry.group for entry in drain.remaining_nodes(context, move)).items():
        if group not in limits or context.machine_deployments[group].replicas - count < limits[group].minimum:
            return "the pool would fall below its minimum"
    return None


def _is_migrating(context: Context, move: Move) -> bool:
    return move.migrated or (context.cluster is not None and context.cluster.migrating)


def _removed(context: Context, move: Move) -> list[str]:
    """Return the nodes that the move has removed. In a migration every Machine vanishes, but its node keeps running."""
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
    message = f"Stopped moving pods off node {listing(nodes)} of pool {move.pool}, because {step.reason}"
    if config:
        message += f". The next attempt is planned for {timestamp(state.back_off.until)}"
    events.append(Event("MoveAbandoned", message, warning=True, pool=move.pool))
    return Result(state=state.updated(move=cleaning), events=tuple(events))


def _moved_back(context: Context, move: Move, nodes: list[str], saving: str) -> Event:
    machines, deployments = groups.staying(context), context.machine_deployments
    places = [
        f"{node} (pool {deployments[machines[node].group].pool})" if node in machines else node for node in move.arrived
    ]
    message = f"Removed node {listing(nodes)} of pool {move.pool}"
    if places:
        message += f". The pods now run on {listing(places)}"
    if saving:
        message += f". This saves {saving}"
    return Event("MovedBack", message, pool=move.pool)


def _cleaning(context: Context, move: Move, removed: list[str]) -> Move:
    return Move(
        phase=Phase.CLEANING,
        started=move.started,
        deadline=context.now + STEP_TIMEOUT,
        pool=move.pool,
        nodes=tuple(entry for entry in move.nodes if entry.node not in removed),
        targets=move.targets,
        shoot_size=move.shoot_size,
    )


def _clean(context: Context, state: State, move: Move) -> Result:
    """Wait until no mark and no stand-in is left. This times out only if it holds up the Extension's deletion."""
    ended = Result(state=state.updated(move=None))
    if context.shoot_is_deleting:
        return ended
    if context.desired.asleep:
        # The marks go with the nodes. If the shoot wakes up before those have gone, they are removed then.
        no_nodes = context.machines_are_current and not context.machines
        return ended if no_nodes or context.desired.leaving else Result(state=state)
    seen = _seen(context, move)
    is_clean = (
        seen is not None and not _patches(context, move, seen, roles={}) and stand_ins.RESOURCE not in context.observed
    )
    if is_clean and context.machines_are_current:
        return ended
    if not context.desired.leaving:
        return Result(state=state)
    if not move.holds_removal:
        move = move.updated(holds_removal=True, deadline=context.now + STEP_TIMEOUT)
    if context.now < move.deadline:
        waiting = "Waiting to remove a move's taints and annotations from the shoot's nodes"
        return Result(state=state.updated(move=move), waiting=waiting, review_at=move.deadline)
    message = (
        f"Could not clean up the nodes of a move. On the nodes with the label {marks.LABEL}, remove the taint "
        f"{marks.TAINT}. Where the label is '{Role.RECEIVING}', remove the annotation {SCALE_DOWN_DISABLED}. "
        "Then remove the label"
    )
    return replace(ended, events=(Event("MoveAbandoned", message, warning=True, pool=move.pool),))


def with_effects(result: Result, context: Context, move: Move) -> Result:
    """Add what the move needs for as long as it is in its phase: visits, stand-ins, and its turn on the seed."""
    if move.phase is not Phase.CLEANING:
        result = replace(result, turn_until=move.deadline)
    if context.desired.asleep:
        return result
    if move.phase is Phase.EVICTING:
        # The visit that reads ends here, so that its next answer is from after the evictions.
        return replace(result, visits={_WRITE: visits.evicting(move.evictions)}, needs_cluster=True)

    result = replace(result, visits={_READ: visits.during(move)})
    seen = _seen(context, move) if context.machines_are_current else None
    if move.phase is Phase.CLEANING and seen is not None:
        return _with_patches(result, _patches(context, move, seen, roles={}))
    if move.phase not in _WITH_STAND_INS:
        return result
    if seen is None:
        # The stand-ins derive from the pods, so they stay as they are until the pods can be read again.
        return replace(result, desired=replace(context.desired, held=context.desired.held | {stand_ins.RESOURCE}))
    resource = proof.needed(context, move, seen).resource(proof.time_allowed(context, move) + STEP_TIMEOUT)
    plan = context.desired.plan.adding(managed_resources=[resource])
    result = replace(result, desired=replace(context.desired, plan=plan))
    return _with_patches(result, _patches(context, move, seen, proof.roles(context, move, seen)))


def _with_patches(result: Result, patches: Mapping[str, Json]) -> Result:
    if not patches:
        return result
    return replace(result, visits={**result.visits, _WRITE: visits.marking(patches)}, needs_cluster=True)


def _patches(context: Context, move: Move, seen: View, roles: Mapping[str, Role]) -> dict[str, Json]:
    """Return the patches that give these nodes their roles, and remove the marks from all others.

    A node that a move has removed keeps its taint, so that no pod lands there while it shuts down.
    """
    not_removed = {*groups.staying(context), *move.node_names}
    without_role = [name for name in seen.nodes if name not in roles]
    patches = {}
    for name in [*without_role, *roles]:
        node = seen.nodes.get(name)
        if node is None or (name not in not_removed and node.labels.get(marks.LABEL) == Role.LEAVING):
            continue
        if patch := marks.patch(node, roles.get(name)):
            patches[name] = patch
    return patches


def _seen(context: Context, move: Move) -> View | None:
    """Return what the latest visit has read, or None if it has not answered yet or has failed."""
    answer = context.answer(_READ, visits.during(move))
    return answer.value if answer else None
