"""Builds the blockers' manifests.

The autoscaler expects a node for every Machine that it has asked for, even for one whose create keeps failing. In each
scan it seats the pending pods on the expected nodes, highest priority first, and asks for nothing for a pod that has a
seat. Blockers are pending pods that take those seats first. The real pods are left over, and get a node elsewhere.

For each failed Machine there is:

- One anchor. Its anti-affinity keeps the pods of Deployments, StatefulSets and Jobs off the expected node. It cannot
  name all pods, as it would then find no seat beside the DaemonSets' pods, which the autoscaler expects there too.
- A ladder of fillers, which follow an anchor and request a half, a quarter and so on of the node's CPUs. Those that
  fit leave no room for the pods of other owners, however much the DaemonSets take.
- One last filler, whose anti-affinity keeps off the pods that have none of a DaemonSet's usual labels.

They come from Jobs with a deadline, so they go by themselves if the controller does not extend it.
"""

import hashlib
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from functools import cached_property

from autoscaler_priority import API_GROUP, COMPONENT, EXTENSION_TYPE
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.kube.objects import timestamp
from autoscaler_priority.planning import pause_pods
from autoscaler_priority.planning.managed_resource import Manifest

# Its value is the pool.
LABEL = f"{API_GROUP}/blocker"
ROLE_LABEL = f"{API_GROUP}/blocker-role"

_NAME = f"{EXTENSION_TYPE}-blocker"
_SPREAD_LABEL = f"{API_GROUP}/blocker-one-per-node"
# The highest that a class can have without being one of Kubernetes' own two.
_PRIORITY = 1_000_000_000
_RUNGS = 7
# With more failed Machines than this, only anchors are placed.
_MOST_LADDERS = 50
# No node offers this, so a blocker can neither bind nor preempt. The autoscaler drops every request with this prefix
# before it looks for seats. A version that does not finds no seat for a blocker, and ignores it.
_UNOBTAINABLE = {"cloud-tpus.google.com/none": "1"}
_WORKLOAD_LABELS = ("pod-template-hash", "statefulset.kubernetes.io/pod-name", "batch.kubernetes.io/job-name")
_DAEMON_SET_LABELS = ("pod-template-generation", "app", "app.kubernetes.io/name", "k8s-app", "name")
_EXPLANATION = (
    "This blocker pod is meant to stay pending. It never runs and costs nothing. A machine in a worker pool has failed "
    "to become a node, but the cluster autoscaler still expects that node. Blockers fill it in the autoscaler's "
    "simulation, so that the autoscaler scales up another pool for your pending pods. You do not need to do anything: "
    f"the {EXTENSION_TYPE} extension removes the blockers when the machine joins or is deleted."
)
_ANNOTATIONS = {"kubernetes.io/description": _EXPLANATION}
# A pending pod, or a Job that has expired, must not make the Shoot unhealthy.
_SKIP_HEALTH_CHECK = {"resources.gardener.cloud/skip-health-check": "true"}


@dataclass(frozen=True, kw_only=True)
class Seats:
    """A number of nodes that the autoscaler expects in vain, and that one node selector matches."""

    pool: Worker
    zone_labels: tuple[tuple[str, str], ...]
    count: int
    # The real nodes that the selector matches. An anchor that sat on one of them would leave its seat free.
    nodes: tuple[str, ...]
    # The CPUs of one node. None if the CloudProfile does not say.
    cpus: Fraction | None


@dataclass(frozen=True)
class Job:
    """A number of blockers with the same pod template."""

    pool: str
    count: int
    pod: Manifest

    @cached_property
    def key(self) -> str:
        """Identifies the template. A Job's template is immutable, so a new template needs a new Job."""
        return _digest(self.pod)


def jobs(seats: Sequence[Seats], image: str) -> list[Job]:
    wanted = [Job(entry.pool.name, entry.count, _anchor(entry, image)) for entry in seats]
    if sum(entry.count for entry in seats) <= _MOST_LADDERS:
        # Fillers follow the anchors into any zone, so one set serves a whole pool.
        by_pool = {entry.pool.name: entry for entry in seats}
        for name, entry in by_pool.items():
            count = sum(other.count for other in seats if other.pool.name == name)
            wanted += [Job(name, count, pod) for pod in _fillers(entry.pool, entry.cpus, image)]
    return wanted


def manifests(
    wanted: Sequence[Job], image: str, started: Mapping[str, datetime], until: datetime
) -> tuple[Manifest, ...]:
    """`started` has the start time of each Job, by key. A new time makes a new Job. All Jobs expire at `until`."""
    made = [_job(job, started[job.key], until) for job in wanted]
    return (*map(_priority_class, range(_RUNGS + 1)), _canary(image), *made)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:10]


def _class_name(rank: int) -> str:
    return f"{COMPONENT}-blocker-{rank}"


def _priority_class(rank: int) -> Manifest:
    return {
        "apiVersion": "scheduling.k8s.io/v1",
        "kind": "PriorityClass",
        "metadata": {"name": _class_name(rank)},
        "value": _PRIORITY - rank,
        "preemptionPolicy": "Never",
        "description": "For blocker pods, which never run. They stop the autoscaler from waiting for a failed machine.",
    }


def _canary(image: str) -> Manifest:
    """A pod that shows whether the shoot refuses blockers. It is gated, so the scheduler and the autoscaler ignore it.

    When a policy or a quota refuses a Job's pods, only the Job's Events say so. The resource manager creates this pod
    itself, and so reports a refusal to us.
    """
    # Admission adds to a pod's spec, which cannot be changed back, so the resource manager must only create it.
    annotations = _ANNOTATIONS | _SKIP_HEALTH_CHECK | {"resources.gardener.cloud/ignore": "true"}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {
            "name": f"{_NAME}-canary",
            "namespace": pause_pods.NAMESPACE,
            "labels": {LABEL: "", ROLE_LABEL: "canary"} | pause_pods.LABELS,
            "annotations": annotations,
        },
        "spec": pause_pods.spec(image, _UNOBTAINABLE) | {"schedulingGates": [{"name": LABEL}]},
    }


def _job(job: Job, started: datetime, until: datetime) -> Manifest:
    deadline = int((until - started).total_seconds())
    return {
        "apiVersion": "batch/v1",
        "kind": "Job",
        "metadata": {
            "name": f"{_NAME}-{job.pool[:20]}-{_digest([job.key, timestamp(started)])}",
            "namespace": pause_pods.NAMESPACE,
            "labels": {LABEL: job.pool},
            "annotations": _ANNOTATIONS | _SKIP_HEALTH_CHECK,
        },
        "spec": {"parallelism": job.count, "activeDeadlineSeconds": deadline, "template": job.pod},
    }


def _anchor(seats: Seats, image: str) -> Manifest:
    # Fillers and anchors are pods of Jobs too. So each expected node takes one anchor, and its fillers are let in.
    no_filler = {"key": ROLE_LABEL, "operator": "NotIn", "values": ["filler"]}
    terms = [_on_same_node([{"key": key, "operator": "Exists"}, no_filler]) for key in _WORKLOAD_LABELS]
    affinity = {"podAntiAffinity": _required(terms)}
    if seats.nodes:
        # A requirement on a field takes exactly one value.
        others = [{"key": "metadata.name", "operator": "NotIn", "values": [name]} for name in seats.nodes]
        affinity["nodeAffinity"] = _required({"nodeSelectorTerms": [{"matchFields": others}]})
    pod = _pod(seats.pool, "anchor", image, rank=0, affinity=affinity)
    pod["spec"]["nodeSelector"] = {POOL_LABEL: seats.pool.name, **dict(seats.zone_labels)}
    return pod


def _fillers(pool: Worker, cpus: Fraction | None, image: str) -> Iterator[Manifest]:
    anchor = _on_same_node([{"key": ROLE_LABEL, "operator": "In", "values": ["anchor"]}])
    follow = {"podAffinity": _required([anchor])}
    if cpus:
        # Each rung is more than half of what the one before it can leave, so no node takes the same rung twice.
        millicores = int(cpus * 1000) // 2 + 1
        for rank in range(1, _RUNGS + 1):
            yield _pod(pool, "filler", image, rank=rank, affinity=follow, cpu=f"{millicores}m")
            millicores = math.ceil(millicores / 2)

    # If a DaemonSet's pod matches all the same, only this filler finds no seat.
    unlabelled = _on_same_node([{"key": key, "operator": "DoesNotExist"} for key in _DAEMON_SET_LABELS])
    outside = {"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": [pause_pods.NAMESPACE]}
    unlabelled["namespaceSelector"] = {"matchExpressions": [outside]}
    # It requests no CPU, so all of its kind would otherwise fit on one node.
    twin = _on_same_node([{"key": _SPREAD_LABEL, "operator": "Exists"}])
    pod = _pod(pool, "filler", image, rank=_RUNGS, affinity=follow | {"podAntiAffinity": _required([unlabelled, twin])})
    pod["metadata"]["labels"][_SPREAD_LABEL] = "true"
    yield pod


def _pod(pool: Worker, role: str, image: str, *, rank: int, affinity: Manifest, cpu: str | None = None) -> Manifest:
    requests = _UNOBTAINABLE | ({"cpu": cpu} if cpu else {})
    # A blocker that finds no seat must not be given a node of its own.
    never_scale_up = {"cluster-autoscaler.kubernetes.io/pod-scale-up-delay": "8760h"}
    return {
        "metadata": {
            "labels": {LABEL: pool.name, ROLE_LABEL: role} | pause_pods.LABELS,
            "annotations": _ANNOTATIONS | never_scale_up,
        },
        "spec": {
            "priorityClassName": _class_name(rank),
            "restartPolicy": "Never",
            "affinity": affinity,
            **pause_pods.spec(image, requests),
            **pause_pods.placement(pool),
        },
    }


def _on_same_node(expressions: list[Manifest]) -> Manifest:
    """A term that matches pods in any namespace."""
    return {
        "topologyKey": "kubernetes.io/hostname",
        "namespaceSelector": {},
        "labelSelector": {"matchExpressions": expressions},
    }


def _required(terms: object) -> Manifest:
    return {"requiredDuringSchedulingIgnoredDuringExecution": terms}
