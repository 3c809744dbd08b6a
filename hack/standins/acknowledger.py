"""A stand-in for a thousand resource managers: it marks ManagedResources as applied, and applies nothing.

Only for the benchmark. It ignores namespaces that start with `stuck`.
"""

import asyncio
import sys

from autoscaler_priority.gardener.resources import MANAGED_RESOURCES
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key
from autoscaler_priority.kube.queue import WorkQueue
from hack.standins.resource_manager import with_conditions


async def main(kubeconfig: str) -> None:
    client, queue = await connect("seed", kubeconfig), WorkQueue[Key]()

    def unapplied_generation(obj: Json) -> int | None:
        generation = obj["metadata"]["generation"]
        stuck = obj["metadata"]["namespace"].startswith("stuck")
        return None if stuck or obj.get("status", {}).get("observedGeneration") == generation else generation

    async def acknowledge(key: Key) -> None:
        if generation := informer.get(key):
            status = {"observedGeneration": generation} | with_conditions(
                {}, ResourcesApplied=("True", "ApplySucceeded", "-")
            )
            await client.merge(f"{MANAGED_RESOURCES.path(*key)}/status", {"status": status})

    informer = Informer(client, MANAGED_RESOURCES, unapplied_generation, lambda key, old, new: queue.add(key))
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(informer.run())
        await informer.synced.wait()
        print("watching", flush=True)
        await queue.run(acknowledge, 100)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
