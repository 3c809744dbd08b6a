"""Stand-ins: pods that do nothing, and ask a better pool for the room that a node's pods need.

They come from Jobs with a deadline, so they go by themselves if the controller dies.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from autoscaler_priority import API_GROUP, COMPONENT, EXTENSION_TYPE
from autoscaler_priority.api.base import Model
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.api.pod import PodSpec
from autoscaler_priority.api.quantity import format_quantity
from autoscaler_priority.features.classes.plan import AUTOSCALER_CUTOFF
from autoscaler_priority.features.moving import placement
from autoscaler_priority.features.moving.view import Pod, View, read_selector
from autoscaler_priority.kube.objects import timestamp
from autoscaler_priority.planning import fitting, pause_pods
from autoscaler_priority.planning.managed_resource import ManagedResource, Manifest

RESOURCE = "stand-ins"
# Its value is the stand-in's kind: a hash that is the same for stand-ins with the same spec.
LABEL = f"{API_GROUP}/stand-in"

CLASS_NAME = f"{COMPONENT}-stand-in"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_ANNOTATIONS = {
    "kubernetes.io/description": (
        "This pod proves that a better worker pool has room for a pod of a lower one. "
        f"The {EXTENSION_TYPE} extension removes it before it moves that pod."
    )
}


@dataclass(frozen=True)
class StandIns:
    """The stand-ins that a move needs: for each kind, their number and their pod spec."""

    counts: Counter[str]
    specs: dict[str, Manifest]

    def bound(self, seen: View) -> list[Pod]:
        return [pod for pod in seen.stand_ins if pod.node and not pod.terminating and pod.labels[LABEL] in self.counts]

    def are_bound(self, seen: View) -> bool:
        return Counter(pod.labels[LABEL] for pod in self.bound(seen)) >= self.counts

    def resource(self, lifetime: timedelta) -> ManagedResource:
        jobs = [_job(kind, count, self.specs[kind], lifetime) for kind, count in sorted(self.counts.items())]
        return ManagedResource(RESOURCE, (_priority_class(), *jobs), gates_ready=False)


def for_nodes(nodes: Iterable[str], seen: View, pools: Sequence[str], image: str, started: datetime) -> StandIns:
    """Return a stand-in for each pod that must move. The nodes must have no lasting obstacle."""
    counts: Counter[str] = Counter()
    specs = {}
    for name in nodes:
        for pod in seen.movable(name):
            needs = placement.needs(pod, seen.nodes[name], seen)
            spec = _spec(pod, placement.narrowed(needs, [placement.requiring(POOL_LABEL, pools)]), image)
            # With the start time in the hash, stand-ins that are left from an earlier move prove nothing.
            kind = hashlib.sha256(json.dumps([spec, timestamp(started)]).encode()).hexdigest()[:10]
            if _avoids_its_own_kind(pod, needs):
                alike = {"labelSelector": {"matchLabels": {LABEL: kind}}, "topologyKey": placement.HOSTNAME}
                spec["affinity"]["podAntiAffinity"][_REQUIRED].append(alike)
            counts[kind] += 1
            specs[kind] = spec
    return StandIns(counts, specs)


def _spec(pod: Pod, needs: PodSpec, image: str) -> Manifest:
    """Only what the scheduler reads is copied. A stand-in never mounts a volume."""
    requests = {name: format_quantity(amount) for name, amount in fitting.pod_requests(needs).items()}
    spec = pause_pods.spec(image, requests)
    if pod.host_ports:
        ports = [{"containerPort": port, "hostPort": port, "protocol": protocol} for port, protocol in pod.host_ports]
        spec["containers"][0]["ports"] = ports
    assert needs.affinity.node_affinity.required is not None
    affinity: Manifest = {"nodeAffinity": {_REQUIRED: _dump(needs.affinity.node_affinity.required)}}
    if terms := list(_kept_apart(pod, needs)):
        affinity["podAntiAffinity"] = {_REQUIRED: terms}
    return spec | {
        "priorityClassName": CLASS_NAME,
        "restartPolicy": "Never",
        "nodeSelector": dict(sorted(needs.node_selector.items())),
        "affinity": affinity,
        "tolerations": [_dump(toleration) for toleration in needs.tolerations],
    }


def _kept_apart(pod: Pod, needs: PodSpec) -> Iterator[Manifest]:
    """Yield anti-affinity terms for the pods that the replacement must not share a node with.

    A spread over nodes counts too, because only a node without such pods is sure to satisfy it.
    """
    for rule in (*needs.affinity.pod_anti_affinity.required, *placement.hard_spreads(needs)):
        if rule["topologyKey"] == placement.HOSTNAME:
            term = {key: rule[key] for key in ("labelSelector", "namespaces", "namespaceSelector") if key in rule}
            if not term.get("namespaces") and "namespaceSelector" not in term:
                term["namespaces"] = [pod.key.namespace]
            yield term | {"topologyKey": placement.HOSTNAME}


def _avoids_its_own_kind(pod: Pod, needs: PodSpec) -> bool:
    """Whether two such pods must not share a node. Their stand-ins lack their labels, and need a rule of their own."""
    selectors = (read_selector(term.get("labelSelector")) for term in _kept_apart(pod, needs))
    return any(selector is not None and selector.matches(pod.labels) for selector in selectors)


def _dump(model: Model) -> Manifest:
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _priority_class() -> Manifest:
    return {
        "apiVersion": "scheduling.k8s.io/v1",
        "kind": "PriorityClass",
        "metadata": {"name": CLASS_NAME},
        # This is the lowest priority that causes a scale-up.
        "value": AUTOSCALER_CUTOFF,
        "preemptionPolicy": "Never",
        "description": "Pods that prove a better worker pool has room, and yield it to other pods.",
    }


def _job(kind: str, count: int, spec: Manifest, lifetime: timedelta) -> Manifest:
    return {
        "apiVersion": "batch/v1",
        "kind": "Job",
        "metadata": {
            "name": f"{EXTENSION_TYPE}-stand-in-{kind}",
            "namespace": pause_pods.NAMESPACE,
            "labels": {LABEL: kind},
            # A pending pod, or a Job that has expired, must not make the Shoot unhealthy.
            "annotations": {"resources.gardener.cloud/skip-health-check": "true"},
        },
        "spec": {
            "parallelism": count,
            "activeDeadlineSeconds": int(lifetime.total_seconds()),
            "template": {
                "metadata": {"labels": {LABEL: kind} | pause_pods.LABELS, "annotations": _ANNOTATIONS},
                "spec": spec,
            },
        },
    }
