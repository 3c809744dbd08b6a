"""Builds the placeholders' manifests."""

from autoscaler_priority import API_GROUP, COMPONENT, EXTENSION_TYPE
from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.features.classes.plan import AUTOSCALER_CUTOFF
from autoscaler_priority.planning import pause_pods
from autoscaler_priority.planning.managed_resource import Manifest

NAMESPACE = pause_pods.NAMESPACE
# No section can declare, name or keep a class that starts with gardener-.
CLASS_NAME = f"{COMPONENT}-headroom"
# The lowest priority that still causes a scale-up.
PRIORITY = AUTOSCALER_CUTOFF
LABEL = f"{API_GROUP}/headroom"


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
    spec = {"priorityClassName": CLASS_NAME} | pause_pods.spec(image, entry.requests)
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {
            "name": f"{EXTENSION_TYPE}-headroom-{entry.name}",
            "namespace": NAMESPACE,
            # Otherwise Gardener ties the pods to the zones of the pools for system components.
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
                    "labels": selector | pause_pods.LABELS,
                    "annotations": {"cluster-autoscaler.kubernetes.io/safe-to-evict": "true"},
                },
                "spec": spec | (pause_pods.placement(pool) if pool else {}),
            },
        },
    }
