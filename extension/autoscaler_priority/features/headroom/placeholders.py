"""Placeholders as they go into the shoot."""

from autoscaler_priority import API_GROUP, COMPONENT, EXTENSION_TYPE
from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.features.classes.plan import AUTOSCALER_CUTOFF
from autoscaler_priority.planning.managed_resource import Manifest

# A shoot's resource manager cannot read, and so cannot write, in a namespace of our own.
NAMESPACE = "kube-system"
# No section can declare, name or keep a class that starts with gardener-.
CLASS_NAME = f"{COMPONENT}-headroom"
# The lowest priority that still causes a scale-up.
PRIORITY = AUTOSCALER_CUTOFF
LABEL = f"{API_GROUP}/headroom"

_PAUSE_USER = 65535


def priority_class() -> Manifest:
    return {
        "apiVersion": "scheduling.k8s.io/v1",
        "kind": "PriorityClass",
        "metadata": {"name": CLASS_NAME},
        "value": PRIORITY,
        "preemptionPolicy": "Never",
        "description": "Placeholders that keep room free, and yield it to other pods.",
    }


def deployment(entry: Headroom, pool: Worker | None, image: str) -> Manifest:
    selector = {LABEL: entry.name}
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {
            "name": f"{EXTENSION_TYPE}-headroom-{entry.name}",
            "namespace": NAMESPACE,
            # Else Gardener ties the pods to the zones of the pools for system components.
            "labels": selector | {"high-availability-config.resources.gardener.cloud/skip": "true"},
            # Placeholders are often pending, which must not make the Shoot unhealthy.
            "annotations": {"resources.gardener.cloud/skip-health-check": "true"},
        },
        "spec": {
            "replicas": entry.replicas,
            "revisionHistoryLimit": 0,
            # A rolling update would buy nodes for its surge.
            "strategy": {"type": "Recreate"},
            "selector": {"matchLabels": selector},
            "template": {
                "metadata": {
                    # Else Gardener ties the pods to those pools, and lets them tolerate their taints.
                    "labels": selector | {"system-components-config.resources.gardener.cloud/skip": "true"},
                    "annotations": {"cluster-autoscaler.kubernetes.io/safe-to-evict": "true"},
                },
                "spec": _pod_spec(entry, image) | (_placement(pool) if pool else {}),
            },
        },
    }


def _pod_spec(entry: Headroom, image: str) -> Manifest:
    requests = dict(sorted(entry.requests.items()))
    # Kubernetes wants a limit for whatever cannot be overcommitted.
    limits = {name: amount for name, amount in requests.items() if "/" in name or name.startswith("hugepages-")}
    container = {
        "name": "pause",
        "image": image,
        "imagePullPolicy": "IfNotPresent",
        "resources": {"requests": requests} | ({"limits": limits} if limits else {}),
        "securityContext": {
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
        },
    }
    return {
        "priorityClassName": CLASS_NAME,
        "terminationGracePeriodSeconds": 0,
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
        "securityContext": {
            "runAsNonRoot": True,
            "runAsUser": _PAUSE_USER,
            "runAsGroup": _PAUSE_USER,
            "seccompProfile": {"type": "RuntimeDefault"},
        },
        "containers": [container],
    }


def _placement(pool: Worker) -> Manifest:
    tolerations = [{"key": taint.key, "operator": "Exists", "effect": taint.effect} for taint in pool.taints]
    return {"nodeSelector": {POOL_LABEL: pool.name}, "tolerations": tolerations}
