"""What the stand-ins for scheduler and kubelet write to a pod."""

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import PODS, Json, Key, timestamp

NODE = "stand-in"


def is_deleting(pod: Json) -> bool:
    return "deletionTimestamp" in pod["metadata"]


def is_ready(pod: Json) -> bool:
    return any(entry["type"] == "Ready" and entry["status"] == "True" for entry in pod["status"].get("conditions", ()))


async def report(client: Client, pod: Json, *, ready: bool) -> None:
    """Bind the pod, and report it as running."""
    path = PODS.path(*Key.of(pod))
    if "nodeName" not in pod["spec"]:
        await client.create(f"{path}/binding", {"metadata": {"name": Key.of(pod).name}, "target": {"name": NODE}})
    if is_ready(pod) != ready:
        condition = {"type": "Ready", "status": str(ready), "lastTransitionTime": timestamp()}
        await client.merge(f"{path}/status", {"status": {"phase": "Running", "conditions": [condition]}})


async def remove(client: Client, pod: Json) -> None:
    await client.delete(f"{PODS.path(*Key.of(pod))}?gracePeriodSeconds=0")
