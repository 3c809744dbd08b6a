"""A stand-in for the namespace controller, without which a resource manager could never delete a Namespace."""

import asyncio

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import NAMESPACES, Key
from autoscaler_priority.kube.queue import WorkQueue
from hack.standins.shoot_objects import MANAGED_BY


async def finalize_managed(shoot: Client) -> None:
    """Runs until cancelled. Unlike the original, it leaves what the Namespace holds."""

    async def finalize(key: Key) -> None:
        path = NAMESPACES.path(name=key.name)
        if (namespace := await shoot.find(path)) and "deletionTimestamp" in namespace["metadata"]:
            await shoot.update(f"{path}/finalize", namespace | {"spec": {}})

    queue: WorkQueue[Key] = WorkQueue()
    deleting = Informer(
        shoot,
        NAMESPACES,
        lambda obj: obj["metadata"].get("deletionTimestamp"),
        lambda key, old, new: queue.add(key),
        query={"labelSelector": ",".join(MANAGED_BY)},
    )
    await asyncio.gather(deleting.run(), queue.run(finalize, 1))
