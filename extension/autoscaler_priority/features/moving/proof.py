"""The first half of a move: stand-ins prove the room, and the nodes are marked. Nothing has been evicted yet."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from fractions import Fraction

from autoscaler_priority.api.duration import parse_duration
from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.features.hooks import Context
from autoscaler_priority.features.moving import groups, marks, obstacles, placement, prices, stand_ins
from autoscaler_priority.features.moving.marks import Role
from autoscaler_priority.features.moving.stand_ins import StandIns
from autoscaler_priority.features.moving.state import STEP_TIMEOUT, GiveUp, Move, Phase, Step, Waiting
from autoscaler_priority.features.moving.view import View
from autoscaler_priority.planning.findings import listing
from autoscaler_priority.planning.nodes import NewNode

# Time for the autoscaler's next scans, and for a first attempt in each zone.
_BEFORE_THE_BOOT = timedelta(minutes=3)
# Each avoided node costs two writes in every move. A pod that lands on an unmarked lower node moves again later.
_MOST_AVOIDED = 50


def targets(context: Context, move: Move) -> list[NewNode]:
    return [node for node in context.desired.plan.new_nodes if node.pool.name in move.targets]


def time_allowed(context: Context, move: Move) -> timedelta:
    """Return how long the stand-ins may wait for a node: until a node of the slowest target pool counts as late."""
    late = max(context.desired.plan.late_after[pool] for pool in move.targets)
    delay = parse_duration(context.shoot.spec.kubernetes.cluster_autoscaler.new_pod_scale_up_delay) or 0
    return timedelta(seconds=delay + late) + _BEFORE_THE_BOOT


def obstacle(context: Context, config: MoveBack, move: Move, nodes: Iterable[str], seen: View) -> str | None:
    for node in nodes:
        if reason := obstacles.lasting(node, seen, targets(context, move), config):
            return f"node {node} can no longer move: {reason}"
    return None


def needed(context: Context, move: Move, seen: View) -> StandIns:
    """Return the stand-ins for the pods that the nodes have now. Pods may come and go until the taint is set."""
    return stand_ins.for_nodes(move.node_names, seen, move.targets, context.desired.plan.pause_image, move.started)


def begin(context: Context, move: Move, seen: View) -> Move:
    pods = [pod for entry in move.nodes for pod in seen.movable(entry.node)]
    has_claims = any(pod.spec and any(placement.claims(pod, pod.spec)) for pod in pods)
    return move.updated(phase=Phase.PROVING, deadline=context.now + time_allowed(context, move), has_claims=has_claims)


def step(context: Context, config: MoveBack, move: Move, seen: View) -> Step:
    """Take a step in the phase Proving or Tainting."""
    if reason := obstacle(context, config, move, move.node_names, seen):
        return GiveUp(reason)
    wanted = needed(context, move, seen)
    receiving = sorted({pod.node for pod in wanted.bound(seen)})
    if not wanted.are_bound(seen) or not groups.staying(context).keys() >= set(receiving):
        return _without_room(context, move)

    before, after = _prices(context, move, receiving)
    if not prices.saves_enough(before, after, config):
        return GiveUp(f"the new nodes would save less than {config.min_saving_percent:g}% (moveBack.minSavingPercent)")
    if move.phase is Phase.PROVING:
        return move.updated(phase=Phase.TAINTING, deadline=max(move.deadline, context.now + _BEFORE_THE_BOOT))

    essential = {node: role for node, role in roles(context, move, seen).items() if role is not Role.AVOIDED}
    if any(node not in seen.nodes or marks.patch(seen.nodes[node], role) for node, role in essential.items()):
        return Waiting(move, "the shoot's API server refused to taint or annotate a node")
    pods = [pod for entry in move.nodes for pod in seen.movable(entry.node)]
    return move.updated(
        phase=Phase.DRAINING,
        deadline=context.now + STEP_TIMEOUT,
        receiving=tuple(receiving),
        pods=tuple(pod.uid for pod in pods),
        namespaces=tuple(sorted({pod.key.namespace for pod in pods})),
        saving=_saving(before, after, context.switches.price_unit),
    )


def roles(context: Context, move: Move, seen: View) -> dict[str, Role]:
    """Return each node's role, in the order of the patches. A taint then shows that the others were sent."""
    receiving = dict.fromkeys(sorted(pod.node for pod in needed(context, move, seen).bound(seen)), Role.RECEIVING)
    if move.phase is Phase.PROVING:
        return receiving
    ranks = {node.pool.name: node.pool.priority or 0 for node in context.desired.plan.new_nodes}
    lower = {pool for pool, rank in ranks.items() if rank <= ranks[move.pool]}
    leaving = dict.fromkeys(move.node_names, Role.LEAVING)
    others = [name for name, node in seen.nodes.items() if node.labels.get(POOL_LABEL) in lower and name not in leaving]
    return dict.fromkeys(sorted(others)[:_MOST_AVOIDED], Role.AVOIDED) | receiving | leaving


def _without_room(context: Context, move: Move) -> Step:
    """Wait for a node. Once every new Machine has failed, the autoscaler gets a moment to try another zone or pool."""
    reason = f"pool {listing(move.targets)} delivered no node for the pods"
    machines = [machine for machine in groups.machines_of(context, move.targets) if not machine.joined]
    failures = [machine.failed for machine in machines if machine.failed]
    last_failure = max(filter(None, [move.last_failure, *failures]), default=None)
    move = move.updated(last_failure=last_failure)
    if last_failure is None or any(not machine.failure for machine in machines):
        return Waiting(move, reason, pools=move.targets)
    if context.now < last_failure + context.switches.failure_grace:
        return Waiting(move, reason, pools=move.targets, review_at=last_failure + context.switches.failure_grace)
    return GiveUp(reason, pools=move.targets)


def _prices(context: Context, move: Move, receiving: Sequence[str]) -> tuple[Fraction | None, Fraction | None]:
    """Return the price of the nodes that go, and the price of the nodes that were bought for their pods."""
    known, machines = prices.of_pools(context.shoot, context.desired.plan), groups.staying(context)
    # A Machine's time has whole seconds.
    bought = [machines[node] for node in receiving if machines[node].created >= move.started.replace(microsecond=0)]
    pools = [context.machine_deployments[machine.group].pool for machine in bought]
    return prices.total(known, [move.pool] * len(move.nodes)), prices.total(known, pools)


def _saving(before: Fraction | None, after: Fraction | None, unit: str) -> str:
    if not before or after is None:
        return ""
    return f"{prices.in_words(before - after, unit)} ({round((before - after) / before * 100)}%)"
