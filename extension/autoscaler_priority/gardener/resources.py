"""Gardener's resources."""

from autoscaler_priority.kube.objects import Resource

CLUSTERS = Resource("extensions.gardener.cloud/v1alpha1", "Cluster", "clusters")
EXTENSIONS = Resource("extensions.gardener.cloud/v1alpha1", "Extension", "extensions")
MACHINE_DEPLOYMENTS = Resource("machine.sapcloud.io/v1alpha1", "MachineDeployment", "machinedeployments")
MACHINES = Resource("machine.sapcloud.io/v1alpha1", "Machine", "machines")
MANAGED_RESOURCES = Resource("resources.gardener.cloud/v1alpha1", "ManagedResource", "managedresources")
SHOOTS = Resource("core.gardener.cloud/v1beta1", "Shoot", "shoots")

OPERATION_ANNOTATION = "gardener.cloud/operation"
POOL_LABEL = "worker.gardener.cloud/pool"


def is_true(value: str | None) -> bool:
    """Read an annotation as Go's strconv.ParseBool does."""
    return value in ("1", "t", "T", "true", "True", "TRUE")
