"""What a move needs to know of a shoot's objects. A pod's spec stays in memory: it is never stored or logged."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pydantic import ValidationError

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.pod import NodeSelector, PodSpec
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.selector import Selector
from autoscaler_priority.kube.objects import Json, Key
from autoscaler_priority.planning.capacity import Amounts

# The annotations by which owners tell the autoscaler, Karpenter and the machine controller what to leave alone.
SAFE_TO_EVICT = "cluster-autoscaler.kubernetes.io/safe-to-evict"
SAFE_VOLUMES = "cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes"
SCALE_DOWN_DISABLED = "cluster-autoscaler.kubernetes.io/scale-down-disabled"
DISABLED_FOR_ROLLING = "cluster-autoscaler.kubernetes.io/scale-down-disabled-by-mcm"
DO_NOT_DISRUPT = "karpenter.sh/do-not-disrupt"
DO_NOT_EVICT = "karpenter.sh/do-not-evict"
DO_NOT_CONSOLIDATE = "karpenter.sh/do-not-consolidate"
PRESERVE = "node.machine.sapcloud.io/preserve"

_POD_ANNOTATIONS = (SAFE_TO_EVICT, SAFE_VOLUMES, DO_NOT_DISRUPT, DO_NOT_EVICT)
_NODE_ANNOTATIONS = (SCALE_DOWN_DISABLED, DISABLED_FOR_ROLLING, DO_NOT_DISRUPT, DO_NOT_CONSOLIDATE, PRESERVE)
_MIRROR = "kubernetes.io/config.mirror"


@dataclass(frozen=True, kw_only=True)
class Pod:
    """A pod that has not finished."""

    key: Key
    uid: str
    # RFC 3339.
    created: str
    labels: Mapping[str, str]
    annotations: Mapping[str, str]
    # The kind of its controller, empty for a bare pod.
    owner: str
    # A hash that is the same for all pods of one Deployment, StatefulSet or other controller.
    workload: str
    node: str
    ready: bool
    unschedulable: bool
    terminating: bool
    # It is a DaemonSet's pod or a mirror pod, so it is not moved but goes with its node.
    of_node: bool
    # Only the pods in `View.residents` have a spec, and only if it can be parsed.
    spec: PodSpec | None = field(default=None, repr=False)
    host_ports: tuple[tuple[int, str], ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return f"pod {self.key.namespace}/{self.key.name}"


@dataclass(frozen=True, kw_only=True)
class Node:
    name: str
    version: str
    labels: Mapping[str, str]
    annotations: Mapping[str, str]
    # As the API has them, since a patch replaces the whole list.
    taints: tuple[Json, ...]
    allocatable: Amounts
    # It is Ready, and neither cordoned nor being deleted.
    usable: bool


@dataclass(frozen=True, kw_only=True)
class Budget:
    """A PodDisruptionBudget."""

    key: Key
    # None selects no pod.
    selector: Selector | None
    allowed: int

    def covers(self, pod: Pod) -> bool:
        if self.selector is None or pod.key.namespace != self.key.namespace:
            return False
        return self.selector.matches(pod.labels)


@dataclass(frozen=True, kw_only=True)
class Volume:
    """A PersistentVolume that is bound."""

    claim: Key
    # Its data is on one node's disk.
    local: bool
    nodes: NodeSelector | None


def read_pod(obj: Json) -> Pod | None:
    """Read a pod without its spec. Return None if it has finished."""
    metadata, status = obj["metadata"], obj.get("status") or {}
    if status.get("phase") in ("Succeeded", "Failed"):
        return None
    labels, annotations = metadata.get("labels") or {}, metadata.get("annotations") or {}
    owner: Json = next((entry for entry in metadata.get("ownerReferences") or () if entry.get("controller")), {})
    conditions = _conditions(obj)
    return Pod(
        key=Key.of(obj),
        uid=metadata["uid"],
        created=metadata["creationTimestamp"],
        labels=labels,
        annotations={key: annotations[key] for key in _POD_ANNOTATIONS if key in annotations},
        owner=owner.get("kind", ""),
        workload=_workload(metadata["namespace"], owner, labels),
        node=obj["spec"].get("nodeName", ""),
        ready=conditions.get("Ready") == "True",
        unschedulable=conditions.get("PodScheduled") == "False" and not obj["spec"].get("schedulingGates"),
        terminating="deletionTimestamp" in metadata,
        of_node=owner.get("kind") == "DaemonSet" or _MIRROR in annotations,
    )


def read_whole_pod(obj: Json) -> Pod | None:
    if not (pod := read_pod(obj)):
        return None
    try:
        spec = PodSpec.model_validate(obj["spec"])
    except ValidationError:
        return pod
    containers = [*obj["spec"]["containers"], *(obj["spec"].get("initContainers") or ())]
    ports = [port for container in containers for port in container.get("ports") or () if port.get("hostPort")]
    host_ports = tuple(sorted({(port["hostPort"], port.get("protocol", "TCP")) for port in ports}))
    return replace(pod, spec=spec, host_ports=host_ports)


def _workload(namespace: str, owner: Json, labels: Mapping[str, str]) -> str:
    # The ReplicaSets of one Deployment differ only in this suffix.
    name = owner.get("name", "").removesuffix(f"-{labels.get('pod-template-hash', '')}")
    return hashlib.sha256(f"{namespace}/{owner.get('kind')}/{name}".encode()).hexdigest()[:12]


def read_node(obj: Json) -> Node:
    metadata, spec = obj["metadata"], obj.get("spec") or {}
    annotations = metadata.get("annotations") or {}
    closed = spec.get("unschedulable") or "deletionTimestamp" in metadata
    return Node(
        name=metadata["name"],
        version=metadata["resourceVersion"],
        labels=metadata.get("labels") or {},
        annotations={key: annotations[key] for key in _NODE_ANNOTATIONS if key in annotations},
        taints=tuple(spec.get("taints") or ()),
        allocatable={name: parse_quantity(text) for name, text in (dig(obj, "status", "allocatable") or {}).items()},
        usable=_conditions(obj).get("Ready") == "True" and not closed,
    )


def read_budget(obj: Json) -> Budget:
    status = obj.get("status") or {}
    # The API server refuses an eviction while the status is behind the spec.
    is_current = status.get("observedGeneration", 0) >= obj["metadata"].get("generation", 0)
    allowed = status.get("disruptionsAllowed", 0) if is_current else 0
    return Budget(key=Key.of(obj), selector=read_selector(dig(obj, "spec", "selector")), allowed=allowed)


def read_selector(written: Json | None) -> Selector | None:
    """None selects no pod. A selector that cannot be read counts as selecting every pod, which is the safe side."""
    if written is None:
        return None
    try:
        return Selector.model_validate(written)
    except ValidationError:
        return Selector()


def read_volume(obj: Json) -> Volume | None:
    spec = obj["spec"]
    if not (claim := spec.get("claimRef")) or dig(obj, "status", "phase") == "Released":
        return None
    required = dig(spec, "nodeAffinity", "required")
    return Volume(
        claim=Key(claim.get("namespace", ""), claim.get("name", "")),
        local="local" in spec or "hostPath" in spec,
        nodes=NodeSelector.model_validate(required) if required else None,
    )


def _conditions(obj: Json) -> dict[str, str]:
    return {entry["type"]: entry["status"] for entry in dig(obj, "status", "conditions") or ()}


@dataclass(frozen=True, kw_only=True)
class View:
    """What one visit has read from a shoot. A field is empty if the visit did not ask for it."""

    nodes: Mapping[str, Node] = field(default_factory=dict)
    # The pods on some nodes, by the node's name.
    residents: Mapping[str, tuple[Pod, ...]] = field(default_factory=dict)
    # The pods in the namespaces of the moving pods, among which are their replacements.
    neighbours: tuple[Pod, ...] = ()
    stand_ins: tuple[Pod, ...] = ()
    budgets: tuple[Budget, ...] = ()
    volumes: Mapping[Key, Volume] = field(default_factory=dict)

    def movable(self, node: str) -> list[Pod]:
        """Return the node's pods that need room elsewhere."""
        return [pod for pod in self.residents.get(node, ()) if not pod.of_node and not pod.terminating]

    def budgets_of(self, pod: Pod) -> list[Budget]:
        return [budget for budget in self.budgets if budget.covers(pod)]
