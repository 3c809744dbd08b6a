"""A PriorityClass as it goes into the shoot."""

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.planning.managed_resource import Manifest

# value and preemptionPolicy are immutable. Any other 422, such as a policy's, deletes the class too.
RECREATE = {"resources.gardener.cloud/delete-on-invalid-update": "true"}
# The resource manager neither applies nor deletes the class, and forgets it.
RELEASE = {"resources.gardener.cloud/mode": "Ignore"}


def priority_class(entry: PriorityClass, annotations: dict[str, str] | None = None) -> Manifest:
    return {
        "apiVersion": "scheduling.k8s.io/v1",
        "kind": "PriorityClass",
        "metadata": {"name": entry.name} | ({"annotations": annotations} if annotations else {}),
        "value": entry.value,
        "preemptionPolicy": entry.preemption_policy,
        "globalDefault": entry.global_default,
        "description": entry.description,
    }
