"""Removes one Machine by name, with the write that Gardener's autoscaler uses for it."""

from datetime import datetime

import structlog

from autoscaler_priority.gardener import machine_deployments, machines
from autoscaler_priority.gardener.machine_deployments import TRIGGER_DELETION
from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS, MACHINES
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import Json, Key, timestamp

log = structlog.get_logger("machines")

_SCALED_AT = "machine.sapcloud.io/last-deployment-replica-change-by-scaler-time"
# Older autoscalers set this to 1 on a Machine before they lower the replicas.
_PRIORITY = "machinepriority.machine.sapcloud.io"


async def remove(seed: Client, group: Key, name: str, minimum: int, now: datetime) -> None:
    """Remove the Machine if that is safe. A call may be repeated, and raises no error: the watches show the result."""
    try:
        # The order of these reads matters. A name leaves the annotation only once its Machine is being deleted. So one
        # of the two objects shows an earlier removal, and the replicas are never lowered twice.
        deployment = await seed.find(MACHINE_DEPLOYMENTS.path(*group))
        machine = await seed.find(MACHINES.path(group.namespace, name))
        if deployment and machine and (patch := _patch(deployment, machine, minimum, now)):
            await seed.merge(MACHINE_DEPLOYMENTS.path(*group), patch)
            log.info("Removing a Machine", namespace=group.namespace, name=name)
    except ApiError as error:
        log.info("Could not remove a Machine", namespace=group.namespace, name=name, error=str(error))


def _patch(deployment: Json, machine: Json, minimum: int, now: datetime) -> Json | None:
    group, running = machine_deployments.read(deployment), machines.read(machine, None)
    if not group or not running or not running.joined or running.group != deployment["metadata"]["name"]:
        return None
    if running.name in group.removing or (machine["metadata"].get("annotations") or {}).get(_PRIORITY) == "1":
        return None
    if group.replicas <= minimum or not _is_settled(deployment):
        return None
    earlier = (deployment["metadata"].get("annotations") or {}).get(TRIGGER_DELETION)
    # The machine controller reads bare names up to v0.61.2, and later releases want a time. Each drops an entry that it
    # cannot read, and would then remove the group's oldest Machine. So both forms are written.
    entries = ",".join(filter(None, [earlier, f"{running.name}~{timestamp(now)}", running.name]))
    return {
        "metadata": {
            "resourceVersion": deployment["metadata"]["resourceVersion"],
            "annotations": {TRIGGER_DELETION: entries, _SCALED_AT: timestamp(now)},
        },
        "spec": {"replicas": group.replicas - 1},
    }


def _is_settled(deployment: Json) -> bool:
    """Whether the group is at rest. A scale-down during a rolling update would remove Machines that nobody named."""
    metadata, spec, status = deployment["metadata"], deployment["spec"], deployment.get("status") or {}
    if "deletionTimestamp" in metadata or spec.get("paused") or "freeze" in (metadata.get("labels") or {}):
        return False
    is_observed = status.get("observedGeneration", 0) >= metadata["generation"]
    return bool(is_observed and status.get("replicas") == status.get("updatedReplicas") == spec["replicas"])
