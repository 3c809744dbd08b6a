"""A stand-in for every node's kubelet: a bound pod gets Ready, and a deleted one goes."""

import asyncio
import time

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import PODS, Json, Key, timestamp
from autoscaler_priority.kube.queue import WorkQueue

START_SECONDS = 5


def _needs_kubelet(pod: Json) -> tuple[str, bool] | None:
    deleted = "deletionTimestamp" in pod["metadata"]
    if "nodeName" in pod["spec"] and (deleted or pod["status"]["phase"] == "Pending"):
        return pod["metadata"]["uid"], deleted
    return None


async def run_kubelets(shoot: Client) -> None:
    """Run until cancelled."""
    bound_at: dict[str, float] = {}
    queue: WorkQueue[Key] = WorkQueue()
    pods = Informer(shoot, PODS, _needs_kubelet, lambda key, old, new: queue.add(key))

    async def sync(key: Key) -> None:
        if not (found := pods.get(key)):
            return
        uid, deleted = found
        if deleted:
            await shoot.delete(f"{PODS.path(*key)}?gracePeriodSeconds=0")
            return
        await asyncio.sleep(bound_at.setdefault(uid, time.monotonic()) + START_SECONDS - time.monotonic())
        if pods.get(key) == found:
            conditions = [
                {"type": kind, "status": "True", "lastTransitionTime": timestamp()}
                for kind in ("PodScheduled", "Initialized", "ContainersReady", "Ready")
            ]
            status = {"phase": "Running", "startTime": timestamp(), "conditions": conditions}
            await shoot.merge(f"{PODS.path(*key)}/status", {"status": status})

    await asyncio.gather(pods.run(), queue.run(sync, 50))
