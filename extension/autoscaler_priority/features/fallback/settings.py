"""The durations that decide when a pool counts as failing."""

from collections.abc import Mapping

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.duration import parse_duration
from autoscaler_priority.api.fallback import Fallback
from autoscaler_priority.api.shoot import Shoot, Worker

# Gardener's default for both maxNodeProvisionTime and machineCreationTimeout.
_DEFAULT_SECONDS = 20 * 60


def provision_time(shoot: Shoot, pool: Worker) -> float:
    """How long the autoscaler lets pods wait for a node."""
    own = pool.cluster_autoscaler.max_node_provision_time if pool.cluster_autoscaler else ""
    return parse_duration(own or shoot.spec.kubernetes.cluster_autoscaler.max_node_provision_time) or _DEFAULT_SECONDS


def creation_timeout(pool: Worker, machine_types: Mapping[str, MachineType] | None) -> float:
    """How long the machine controller waits before it replaces a Machine."""
    own = pool.machine_controller_manager.machine_creation_timeout if pool.machine_controller_manager else ""
    kind = (machine_types or {}).get(pool.machine.type)
    return (
        parse_duration(own or (kind and kind.machine_controller_manager.machine_creation_timeout)) or _DEFAULT_SECONDS
    )


def late_after(config: Fallback, shoot: Shoot, pool: Worker) -> float:
    """Short of the provision time, since a demotion must be in force when the autoscaler gives up."""
    return config.after or provision_time(shoot, pool) * 3 / 4
