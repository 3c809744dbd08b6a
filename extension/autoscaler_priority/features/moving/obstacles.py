"""What keeps a node from being moved. A reason names a pod, and says nothing else that is in its spec."""

from collections.abc import Iterator, Sequence

from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.api.pod import PodSpec
from autoscaler_priority.features.moving import marks, placement, view
from autoscaler_priority.features.moving.view import Node, Pod, View
from autoscaler_priority.planning.nodes import NewNode

# These replace an evicted pod. Of any other controller, only the pod's owner can say so.
_REPLACING = ("ReplicaSet", "ReplicationController", "StatefulSet")


def before_a_move(name: str, seen: View, targets: Sequence[NewNode], config: MoveBack) -> str | None:
    if reason := lasting(name, seen, targets, config):
        return reason
    if not seen.movable(name):
        return "it has no pod to move, so the autoscaler decides when it goes"
    return next(filter(None, (passing(pod, seen) for pod in seen.movable(name))), None)


def lasting(name: str, seen: View, targets: Sequence[NewNode], config: MoveBack) -> str | None:
    """The first reason that waiting does not cure."""
    if name not in seen.nodes:
        return "the shoot has no such node"
    node = seen.nodes[name]
    if reason := _of_node(node):
        return reason
    for pod in sorted(seen.residents[name], key=lambda pod: pod.key):
        if not pod.terminating and (reason := next(_of_pod(pod, node, seen, targets, config), None)):
            return f"{pod} {reason}"
    return None


def passing(pod: Pod, seen: View) -> str | None:
    """Why the pod cannot be evicted just now."""
    if not pod.ready:
        return f"{pod} is not Ready"
    for budget in seen.budgets_of(pod):
        if budget.allowed < 1:
            return f"the PodDisruptionBudget {budget.key.name} allows no eviction of {pod}"
    return None


def _of_node(node: Node) -> str | None:
    if not node.usable:
        return "it is cordoned or not Ready"
    for key, value in node.annotations.items():
        if value.lower() not in ("false", "when-failed"):
            return f"it has the annotation {key}"
    return None


def _of_pod(pod: Pod, node: Node, seen: View, targets: Sequence[NewNode], config: MoveBack) -> Iterator[str]:
    yield from _opt_outs(pod)
    if pod.of_node:
        return
    is_safe = pod.annotations.get(view.SAFE_TO_EVICT) == "true"
    if not pod.owner:
        yield "has no controller that would replace it"
    if pod.owner == "Job":
        yield "belongs to a Job"
    if pod.owner not in _REPLACING and not is_safe:
        yield f"has a controller that may not replace it, and lacks the annotation {view.SAFE_TO_EVICT}=true"
    if len(seen.budgets_of(pod)) > 1:
        yield "has more than one PodDisruptionBudget, so it cannot be evicted"
    if pod.spec is None:
        yield "has a spec that the extension cannot read"
        return
    if _has_local_storage(pod, pod.spec) and not is_safe and not config.evict_local_storage:
        yield "has local storage, and evictLocalStorage is off"
    yield from _of_placement(pod, pod.spec, seen)
    if not placement.pools_for(placement.needs(pod, node, seen), targets):
        yield "cannot run on a better pool that has room"


def _opt_outs(pod: Pod) -> Iterator[str]:
    # Beside "false" there is GKE's "on-completion", and Karpenter also takes a duration.
    if pod.annotations.get(view.SAFE_TO_EVICT, "true") != "true":
        yield f"opts out with the annotation {view.SAFE_TO_EVICT}"
    for key in (view.DO_NOT_DISRUPT, view.DO_NOT_EVICT):
        if pod.annotations.get(key, "false") != "false":
            yield f"opts out with the annotation {key}"


def _has_local_storage(pod: Pod, spec: PodSpec) -> bool:
    """As the autoscaler counts it."""
    expendable = pod.annotations.get(view.SAFE_VOLUMES, "").split(",")
    for volume in spec.volumes:
        on_disk = "emptyDir" in volume and volume["emptyDir"].get("medium") != "Memory"
        if (on_disk or "hostPath" in volume) and volume["name"] not in expendable:
            return True
    return False


def _of_placement(pod: Pod, spec: PodSpec, seen: View) -> Iterator[str]:
    """What no stand-in can prove."""
    if any(toleration.tolerates(marks.LEAVING_TAINT) for toleration in spec.tolerations):
        yield "tolerates every taint, so its replacement could return to this node"
    if spec.affinity.pod_affinity.required:
        yield "must run beside other pods"
    if spec.scheduler_name not in ("", *placement.SCHEDULERS):
        yield "has a scheduler of its own"
    if spec.resource_claims:
        yield "has a resource claim"
    for claim in placement.claims(pod, spec):
        if claim not in seen.volumes:
            yield "has a claim whose volume is not known"
        elif seen.volumes[claim].local:
            yield "has a persistent volume on this node's disk"
