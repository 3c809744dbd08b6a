"""Reads from a shoot what `audit` judges."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from autoscaler_priority.cli.audit.workloads import Pods, Workload, judge_workload
from autoscaler_priority.cli.status.cluster import Cluster
from autoscaler_priority.cli.status.survey import read_cluster
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import NAMESPACES, PODS, Json, Resource

T = TypeVar("T")

_KINDS = [Resource("apps/v1", kind, f"{kind.lower()}s") for kind in ("Deployment", "StatefulSet", "DaemonSet")]
_CLASSES = Resource("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses")


@dataclass(frozen=True, kw_only=True)
class Survey:
    """What `audit` reads. Someone who may read only their own namespaces gets None for the last two."""

    cluster: Cluster
    workloads: list[Workload]
    classes: list[Json] | None
    namespaces: list[str] | None


async def survey(client: Client, namespaces: Sequence[str]) -> Survey:
    classes = await _if_allowed(client.items(_CLASSES.path()))
    default = next((obj["metadata"]["name"] for obj in classes or () if obj.get("globalDefault")), None)
    workloads = []
    for namespace in namespaces:
        pods = Pods(await client.items(PODS.path(namespace)))
        for resource in _KINDS:
            listed = await client.items(resource.path(namespace))
            workloads += [judge_workload(resource.kind, obj, pods, default) for obj in listed]
    existing = await _if_allowed(client.items(NAMESPACES.path(), metadata_only=True))
    return Survey(
        cluster=await read_cluster(client),
        workloads=workloads,
        classes=classes,
        namespaces=None if existing is None else [obj["metadata"]["name"] for obj in existing],
    )


async def _if_allowed(request: Awaitable[T]) -> T | None:
    try:
        return await request
    except ApiError as error:
        if error.status != 403:
            raise
        return None
