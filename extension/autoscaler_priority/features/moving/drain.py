"""The second half of a move: pods are evicted into the room that was proved, and the emptied Machines are removed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta

from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.features.hooks import Context, RemoveMachine
from autoscaler_priority.features.moving import groups, marks, obstacles, placement, proof, stand_ins
from autoscaler_priority.features.moving.marks import Role
from autoscaler_priority.features.moving.state import (
    STEP_TIMEOUT,
    Eviction,
    Finished,
    GiveUp,
    Leaving,
    Move,
    Phase,
    Step,
    Waiting,
)
from autoscaler_priority.features.moving.view import Pod, View
from autoscaler_priority.kube.objects import Key

# An eviction relies on what was read before it, so it is sent only within this time. A refused one waits as long.
EVICTION_WINDOW = timedelta(seconds=20)

_MOST_AT_ONCE = 10
# The scheduler tries a replacement again once the old pod is gone, which may be all that it lacked.
_SCHEDULER_RETRY = timedelta(seconds=5)
_REMOVAL_RETRY = timedelta(seconds=5)


def step(context: Context, config: MoveBack, move: Move, seen: View) -> Step:
    """Take a step in the phase Draining or Removing."""
    if move.evictions:
        return _await_replacements(context, move, seen)
    remaining = remaining_nodes(context, move)
    if taken := [entry.node for entry in move.nodes if entry not in remaining and seen.movable(entry.node)]:
        return GiveUp(f"another controller is removing node {taken[0]}")
    if not remaining:
        return Finished(move)

    nodes = [entry.node for entry in remaining]
    reason = proof.obstacle(context, config, move, nodes, seen) or _taint_failure(move, nodes, seen)
    if reason:
        return GiveUp(reason)
    if any(seen.movable(node) for node in nodes):
        return _choose(context, move, nodes, seen)
    if stopping := [pod for node in nodes for pod in seen.residents[node] if not pod.of_node]:
        return Waiting(move, f"{stopping[0]} did not terminate")
    return _remove(context, move, remaining)


def remaining_nodes(context: Context, move: Move) -> list[Leaving]:
    """Return the move's nodes whose Machines nobody has asked to remove yet."""
    staying = groups.staying(context)
    return [entry for entry in move.nodes if entry.node in staying]


def _taint_failure(move: Move, nodes: Sequence[str], seen: View) -> str | None:
    for node in nodes:
        if marks.patch(seen.nodes[node], Role.LEAVING):
            return f"someone removed the taint from node {node}"
        for pod in seen.movable(node):
            if pod.uid not in move.pods:
                return f"{pod} started on node {node} despite the taint"
    return None


def _choose(context: Context, move: Move, nodes: Sequence[str], seen: View) -> Step:
    """Choose the next evictions: one pod of each workload, each with room that is free right now."""
    # A stand-in that a pod displaced would come back, and buy another node.
    if seen.stand_ins or stand_ins.RESOURCE in context.observed:
        return Waiting(move, "the stand-in pods in kube-system were not deleted")
    if move.refused and move.asked_at:
        retry_at = move.asked_at + EVICTION_WINDOW
        if context.now < retry_at or context.now >= move.deadline:
            return Waiting(move, f"the shoot's API server refused to evict {move.refused}", review_at=retry_at)

    staying = groups.staying(context)
    room = placement.Room([node for node in move.receiving if node in staying], seen)
    chosen: dict[str, Eviction] = {}
    spent: Counter[Key] = Counter()
    reasons = []
    for pod in sorted((pod for node in nodes for pod in seen.movable(node)), key=lambda pod: pod.key):
        budgets = seen.budgets_of(pod)
        if reason := obstacles.temporary(pod, seen) or _cannot_be_spared(pod, seen):
            reasons.append(reason)
        elif pod.workload in chosen or any(spent[budget.key] >= budget.allowed for budget in budgets):
            continue
        elif not room.take(placement.needs(pod, seen.nodes[pod.node], seen)):
            return GiveUp(f"the better pool no longer has room for {pod}")
        else:
            spent.update(budget.key for budget in budgets)
            ready = len(_ready(pod.workload, seen))
            namespace, name = pod.key
            chosen[pod.workload] = Eviction(
                namespace=namespace, name=name, uid=pod.uid, workload=pod.workload, ready=ready
            )
    if not chosen:
        return Waiting(move, reasons[0])
    evictions = tuple(chosen.values())[:_MOST_AT_ONCE]
    # Repeating a refused eviction is no progress, so it does not extend the deadline.
    deadline = move.deadline if move.refused else context.now + STEP_TIMEOUT
    return move.updated(phase=Phase.EVICTING, deadline=deadline, evictions=evictions, asked_at=context.now, refused="")


def _cannot_be_spared(pod: Pod, seen: View) -> str | None:
    """Return why the workload cannot lose this pod now. Without a budget, all its other pods must be Ready."""
    siblings = list(_of_workload(pod.workload, seen))
    if all(sibling.uid != pod.uid or not sibling.ready for sibling in siblings):
        return f"{pod} is not Ready"
    has_budget = bool(seen.budgets_of(pod))
    for sibling in siblings:
        if not sibling.node or (not sibling.ready and not has_budget):
            return f"{sibling} is not Ready, so its workload cannot spare another pod"
    return None


def _await_replacements(context: Context, move: Move, seen: View) -> Step:
    """Drop each eviction that was refused or whose replacement is Ready. `seen` was read after they were sent."""
    residents = {pod.uid: pod for entry in move.nodes for pod in seen.residents[entry.node]}
    waiting = []
    for eviction in move.evictions:
        old = residents.get(eviction.uid)
        ready = [pod for pod in _ready(eviction.workload, seen) if pod.uid != eviction.uid]
        if old and not old.terminating:
            move = move.updated(refused=str(eviction))
        elif len(ready) >= eviction.ready:
            arrived = sorted({*move.arrived, max(ready, key=lambda pod: pod.created).node})
            move = move.updated(arrived=tuple(arrived), deadline=context.now + STEP_TIMEOUT)
        else:
            is_stuck = old is None and any(pod.unschedulable for pod in _of_workload(eviction.workload, seen))
            stuck_since = (eviction.stuck_since or context.now) if is_stuck else None
            waiting.append(eviction.model_copy(update={"stuck_since": stuck_since}))
            assert move.asked_at is not None
            move = move.updated(deadline=max(move.deadline, move.asked_at + STEP_TIMEOUT))
    move = move.updated(evictions=tuple(waiting))
    if not waiting:
        return move

    stuck = {eviction.stuck_since + _SCHEDULER_RETRY: eviction for eviction in waiting if eviction.stuck_since}
    if stuck and context.now >= min(stuck):
        # Once the taint is removed, the replacement can run on the old node. That is quicker than a new node.
        return GiveUp(f"the replacement of {stuck[min(stuck)]} could not be scheduled")
    return Waiting(move, f"the replacement of {waiting[0]} did not become Ready", review_at=min(stuck, default=None))


def _of_workload(workload: str, seen: View) -> Iterator[Pod]:
    return (pod for pod in seen.neighbours if pod.workload == workload and not pod.terminating)


def _ready(workload: str, seen: View) -> list[Pod]:
    return [pod for pod in _of_workload(workload, seen) if pod.ready]


def _remove(context: Context, move: Move, remaining: Sequence[Leaving]) -> Step:
    reason = f"the MachineDeployment of node {remaining[0].node} could not be scaled down"
    if move.phase is Phase.REMOVING and move.asked_at and context.now < move.asked_at + _REMOVAL_RETRY:
        return Waiting(move, reason, review_at=move.asked_at + _REMOVAL_RETRY)
    pool = next(node.pool for node in context.desired.plan.new_nodes if node.pool.name == move.pool)
    limits = groups.limits(context, pool)
    removals = tuple(RemoveMachine(entry.group, entry.machine, limits[entry.group].minimum) for entry in remaining)
    move = move.updated(phase=Phase.REMOVING, asked_at=context.now)
    return Waiting(move, reason, review_at=context.now + _REMOVAL_RETRY, removals=removals)
