"""Gardener's resources."""

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.kube.objects import Resource

CLUSTERS = Resource("extensions.gardener.cloud/v1alpha1", "Cluster", "clusters")
EXTENSIONS = Resource("extensions.gardener.cloud/v1alpha1", "Extension", "extensions")
MACHINE_DEPLOYMENTS = Resource("machine.sapcloud.io/v1alpha1", "MachineDeployment", "machinedeployments")
MACHINES = Resource("machine.sapcloud.io/v1alpha1", "Machine", "machines")
MANAGED_RESOURCES = Resource("resources.gardener.cloud/v1alpha1", "ManagedResource", "managedresources")
SEEDS = Resource("core.gardener.cloud/v1beta1", "Seed", "seeds")
SHOOTS = Resource("core.gardener.cloud/v1beta1", "Shoot", "shoots")

EMERGENCY_STOP = "shoot.gardener.cloud/emergency-stop-reconciliations"
# On a Shoot that lists the extension or gets it by autoEnable. Gardener sets it before it calls a webhook.
ENABLED_LABEL = f"extensions.extensions.gardener.cloud/{EXTENSION_TYPE}"
# Gardener's ManagedResource for the autoscaler, which holds the ConfigMap of workers[].priority.
GARDENERS_AUTOSCALER = "shoot-core-cluster-autoscaler"
OPERATION_ANNOTATION = "gardener.cloud/operation"


def of_seed(name: str) -> dict[str, str]:
    """The seed authorizer allows a list or watch in the garden only with this query."""
    return {"labelSelector": f"name.seed.gardener.cloud/{name}=true"}


def is_true(value: str | None) -> bool:
    """Read an annotation as Go's strconv.ParseBool does."""
    return value in ("1", "t", "T", "true", "True", "TRUE")
