"""The durations that decide when a pool counts as failing."""

from collections.abc import Mapping

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.duration import parse_duration
from autoscaler_priority.api.fallback import Fallback
from autoscaler_priority.api.shoot import Shoot, Worker

# Gardener's default for both maxNodeProvisionTime and machineCreationTimeout.
_DEFAULT_SECONDS = 20 * 60
_DEFAULT_SCAN_SECONDS = 10
# At the default interval, 18 scans are the 3 minutes that tests/machines allows until the next pool is asked.
_SCANS = 18
# For this long the autoscaler expects a registered node to get ready. No setting changes it.
_NODE_STARTUP_SECONDS = 15 * 60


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


def late_after(config: Fallback, shoot: Shoot, pool: Worker, machine_types: Mapping[str, MachineType] | None) -> float:
    """How long a Machine may take to join. The default ends well before the Machine would be removed or replaced."""
    return config.after or min(provision_time(shoot, pool), creation_timeout(pool, machine_types)) * 3 / 4


def longest_wait(shoot: Shoot, after: float) -> float:
    """How long a pod waits at most until another pool is asked. `after` is the failing pool's `late_after`."""
    autoscaler = shoot.spec.kubernetes.cluster_autoscaler
    scan = max(parse_duration(autoscaler.scan_interval) or 0, _DEFAULT_SCAN_SECONDS)
    # The autoscaler may have given up a node that never got ready, and asked the same pool for another.
    until_blocked = after if after <= _NODE_STARTUP_SECONDS else 2 * after
    return (parse_duration(autoscaler.new_pod_scale_up_delay) or 0) + until_blocked + _SCANS * scan
