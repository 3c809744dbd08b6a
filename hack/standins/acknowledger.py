"""A stand-in for a thousand resource managers: it marks our ManagedResources as applied, and applies nothing.

Only for the benchmark. It ignores shoots whose names start with `stuck`.
"""

import asyncio
import sys

from autoscaler_priority import COMPONENT
from autoscaler_priority.gardener.resources import MANAGED_RESOURCES
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key
from autoscaler_priority.kube.queue import WorkQueue
from hack.standins.resource_manager import with_conditions

_LONGEST_HOLD = 2


async def main(kubeconfig: str, together: int) -> None:
    """A shoot's first ManagedResources wait until it has `together`: no real answer overtakes the next write."""
    client, queue = await connect("seed", kubeconfig), WorkQueue[Key]()

    def unapplied(obj: Json) -> Json:
        applied = obj.get("status", {}).get("observedGeneration") == obj["metadata"]["generation"]
        return {} if applied or "--stuck" in obj["metadata"]["namespace"] else obj

    def on_change(key: Key, old: Json | None, new: Json | None) -> None:
        if not new:
            return
        if old is not None:
            queue.add(key)
        elif len(siblings := informer.in_namespace(key.namespace)) < together:
            asyncio.get_running_loop().call_later(_LONGEST_HOLD, queue.add, key)
        else:
            for name in siblings:
                queue.add(Key(key.namespace, name))

    async def acknowledge(key: Key) -> None:
        if obj := informer.get(key):
            conditions = with_conditions({}, ResourcesApplied=("True", "ApplySucceeded", "-"))
            status = {"observedGeneration": obj["metadata"]["generation"]} | conditions
            informer.store(await client.update(f"{MANAGED_RESOURCES.path(*key)}/status", obj | {"status": status}))

    query = {"labelSelector": f"origin={COMPONENT}", "resourceVersion": "0"}
    informer = Informer(client, MANAGED_RESOURCES, unapplied, on_change, query=query, watch_seconds=3600)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(informer.run())
        await informer.synced.wait()
        print("watching", flush=True)
        await queue.run(acknowledge, 100)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2])))
