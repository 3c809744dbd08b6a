"""A PriorityClass as it goes into the shoot."""

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.planning.managed_resource import Manifest

# The resource manager deletes and recreates the class if an update is invalid, as one of value or preemptionPolicy is.
# It does so after any other 422 too, such as a refusal by an admission policy.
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
