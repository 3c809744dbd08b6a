"""A PriorityClass as it goes into the shoot."""

from autoscaler_priority.api.section import PriorityClass
from autoscaler_priority.planning.bundle import Manifest


def priority_class(entry: PriorityClass) -> Manifest:
    return {
        "apiVersion": "scheduling.k8s.io/v1",
        "kind": "PriorityClass",
        "metadata": {
            "name": entry.name,
            # value and preemptionPolicy are immutable.
            "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"},
        },
        "value": entry.value,
        "preemptionPolicy": entry.preemption_policy,
        "globalDefault": entry.global_default,
        "description": entry.description,
    }
