"""Takes steps: those that the rollouts give, and those of a seed that lets go of a shoot or gets a new CA."""

from collections.abc import Iterable, Mapping

import structlog

from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.managed_resource import ManagedResource
from autoscaler_priority.rollout.delivery import Delivery
from autoscaler_priority.rollout.observed import Observed
from autoscaler_priority.rollout.order import Rollout
from autoscaler_priority.rollout.steps import Apply, Remove, Wait, Write

log = structlog.get_logger("rollout")


async def take(
    delivery: Delivery, namespace: str, steps: Iterable[Write], observed: Mapping[str, Observed]
) -> dict[str, Wait]:
    """Return the ManagedResources that the seed refuses to store, if Ready does not need them."""
    unwritten = {}
    for step in steps:
        log.debug("Taking a step", namespace=namespace, step=type(step).__name__, managedResource=step.name)
        try:
            await delivery.write(namespace, step, observed.get(step.name))
        except ApiError as error:
            if error.transient or not isinstance(step, Apply) or step.resource.gates_ready:
                raise
            unwritten[step.name] = Wait(step.name, str(error), gates_ready=False)
    return unwritten


async def leave(delivery: Delivery, namespace: str, *, also_deleting: bool) -> list[Wait]:
    """Delete every ManagedResource and no object, for a migration or for a shoot that is going anyway."""
    for name, current in delivery.observed(namespace).items():
        if not current.deleting or (also_deleting and not current.keeps_objects):
            await delivery.write(namespace, Remove(name, keep_objects=True), current)
    await delivery.prune(namespace)
    return [Wait(name, current.failure) for name, current in delivery.observed(namespace).items()]


async def renew_endpoint(delivery: Delivery, namespace: str, rollouts: Iterable[Rollout], endpoint: Endpoint) -> None:
    """Put our URL and CA into the stored objects that call us, and change nothing else."""
    for rollout in rollouts:
        current = delivery.observed(namespace).get(rollout.name)
        if not rollout.with_endpoint or not current or current.deleting or not current.digest:
            continue
        stored = await delivery.stored_objects(namespace, rollout.name, current.digest)
        resource = ManagedResource(rollout.name, tuple(rollout.with_endpoint(stored, endpoint)))
        if stored and resource.digest != current.digest:
            await delivery.write(namespace, Apply(resource, current.record), current)
            await delivery.prune(namespace)
