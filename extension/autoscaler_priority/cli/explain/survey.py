"""Reads from a shoot what `explain --kubeconfig` needs."""

from collections.abc import Sequence

from autoscaler_priority.api.base import dig
from autoscaler_priority.cli.explain.live import Live
from autoscaler_priority.cli.status.survey import read_cluster
from autoscaler_priority.features.fallback.blocker_pods import ROLE_LABEL
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import NODES, PODS, Resource

_DAEMON_SETS = Resource("apps/v1", "DaemonSet", "daemonsets")
_UNBOUND = {"fieldSelector": "status.phase=Pending,spec.nodeName="}


async def survey(client: Client, namespace: str | None, names: Sequence[str]) -> Live:
    """Without `names`, it takes every pod that waits for a node. Raises ApiError."""
    cluster = await read_cluster(client)
    if names:
        pods = [await client.get(PODS.path(namespace or client.namespace, name.removeprefix("pod/"))) for name in names]
    else:
        # Blockers are meant to be pending.
        listed = await client.items(PODS.path(namespace or ""), _UNBOUND)
        pods = [pod for pod in listed if dig(pod, "metadata", "labels", ROLE_LABEL) is None]
    return Live(
        cluster=cluster,
        nodes=await client.items(NODES.path()),
        daemon_sets=await client.items(_DAEMON_SETS.path()),
        pods=pods,
    )
