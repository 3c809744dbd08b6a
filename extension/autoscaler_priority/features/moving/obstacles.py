"""The reasons why a node cannot move. A reason may name a pod, but never quotes anything from its spec."""

from collections.abc import Iterator, Sequence

from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.api.pod import PodSpec
from autoscaler_priority.features.moving import marks, placement, view
from autoscaler_priority.features.moving.view import Node, Pod, View
from autoscaler_priority.planning.nodes import NewNode

# These controllers are known to replace an evicted pod. For any other, the pod must say that it is safe to evict.
_REPLACING = ("ReplicaSet", "ReplicationController", "StatefulSet")


def before_a_move(name: str, seen: View, targets: Sequence[NewNode], config: MoveBack) -> str | None:
    """Return the first reason, lasting or temporary, not to start moving this node."""
    if reason := lasting(name, seen, targets, config):
        return reason
    if not seen.movable(name):
        return "the node has no pod to move, so it is left to the autoscaler"
    return next(filter(None, (temporary(pod, seen) for pod in seen.movable(name))), None)


def lasting(name: str, seen: View, targets: Sequence[NewNode], config: MoveBack) -> str | None:
    """Return the first reason that a move under way should not wait out."""
    if name not in seen.nodes:
        return "the Node object does not exist"
    node = seen.nodes[name]
    if reason := _of_node(node):
        return reason
    for pod in sorted(seen.residents[name], key=lambda pod: pod.key):
        if not pod.terminating and (reason := next(_of_pod(pod, node, seen, targets, config), None)):
            return f"{pod} {reason}"
    return None


def temporary(pod: Pod, seen: View) -> str | None:
    """Return why the pod cannot be evicted right now, if it cannot."""
    if not pod.ready:
        return f"{pod} is not Ready"
    for budget in seen.budgets_of(pod):
        if budget.allowed < 1:
            return f"the PodDisruptionBudget {budget.key.name} allows no eviction of {pod}"
    return None


def _of_node(node: Node) -> str | None:
    if not node.usable:
        return "the node is cordoned or not Ready"
    for key, value in node.annotations.items():
        # The value "when-failed" preserves a Machine only once it has failed.
        if value.lower() not in ("false", "when-failed"):
            return f"the node opts out with the annotation {key}"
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
        yield f"has a controller that might not replace it; if it does, annotate the pod {view.SAFE_TO_EVICT}=true"
    if len(seen.budgets_of(pod)) > 1:
        yield "is selected by more than one PodDisruptionBudget, so Kubernetes refuses to evict it"
    if pod.spec is None:
        yield "has a spec that the extension cannot read"
        return
    if _has_local_storage(pod, pod.spec) and not is_safe and not config.evict_local_storage:
        yield "has local storage; set moveBack.evictLocalStorage if its emptyDir or hostPath data may be lost"
    yield from _of_placement(pod, pod.spec, seen)
    if not placement.pools_for(placement.needs(pod, node, seen), targets):
        yield "cannot run on a better pool that can grow; check its requests, node selector, tolerations and volumes"


def _opt_outs(pod: Pod) -> Iterator[str]:
    # Beside "false" there is GKE's "on-completion", and Karpenter also takes a duration.
    if pod.annotations.get(view.SAFE_TO_EVICT, "true") != "true":
        yield f"opts out with the annotation {view.SAFE_TO_EVICT}"
    for key in (view.DO_NOT_DISRUPT, view.DO_NOT_EVICT):
        if pod.annotations.get(key, "false") != "false":
            yield f"opts out with the annotation {key}"


def _has_local_storage(pod: Pod, spec: PodSpec) -> bool:
    """Whether the pod has local storage by the autoscaler's rules."""
    expendable = pod.annotations.get(view.SAFE_VOLUMES, "").split(",")
    for volume in spec.volumes:
        on_disk = "emptyDir" in volume and volume["emptyDir"].get("medium") != "Memory"
        if (on_disk or "hostPath" in volume) and volume["name"] not in expendable:
            return True
    return False


def _of_placement(pod: Pod, spec: PodSpec, seen: View) -> Iterator[str]:
    """Yield the scheduling needs for which no stand-in can prove that there is room."""
    if any(toleration.tolerates(marks.LEAVING_TAINT) for toleration in spec.tolerations):
        yield "tolerates every taint, so its replacement could return to this node"
    if spec.affinity.pod_affinity.required:
        yield "has a required pod affinity"
    if spec.scheduler_name not in ("", *placement.SCHEDULERS):
        yield "uses a custom scheduler"
    if spec.resource_claims:
        yield "uses a ResourceClaim"
    for claim in placement.claims(pod, spec):
        if claim not in seen.volumes:
            yield "has a PersistentVolumeClaim whose volume was not found"
        elif seen.volumes[claim].local:
            yield "has a PersistentVolume on this node's disk"
