"""Reads from a shoot what `status` and `audit` judge."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypeVar

import typer

from autoscaler_priority.inspection import audit, cluster
from autoscaler_priority.inspection.audit import Workload
from autoscaler_priority.inspection.cluster import Cluster
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError, StartupError
from autoscaler_priority.kube.objects import CONFIG_MAPS, NAMESPACES, NODES, PODS, Json, Resource
from autoscaler_priority.planning.expander import CONFIG_MAP_NAMESPACE
from autoscaler_priority.planning.findings import printable, shorten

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


def visit(kubeconfig: str, read: Callable[[Client], Awaitable[T]]) -> T:
    """Exits with one line if the cluster cannot be reached."""

    async def run() -> T:
        client = await connect("shoot", kubeconfig)
        try:
            return await read(client)
        finally:
            await client.close()

    try:
        return asyncio.run(run())
    except (ApiError, StartupError) as error:
        typer.echo(f"error: {printable(str(error))}", err=True)
        raise typer.Exit(1) from error


async def read_cluster(client: Client) -> Cluster:
    # Every user may read this, so a failure here is the connection's or the login's, and would hit each source.
    version = (await client.get("/version")).get("gitVersion", "")
    refusals: dict[str, str] = {}

    async def attempt(source: str, request: Awaitable[T]) -> T | None:
        try:
            return await request
        except ApiError as error:
            refusals[source] = shorten(str(error).removeprefix(f"{error.request}: "), 300)
            return None

    found = {
        name: await attempt(name, client.find(CONFIG_MAPS.path(CONFIG_MAP_NAMESPACE, name)))
        for name in cluster.CONFIG_MAPS
    }
    nodes = await attempt(cluster.NODES, client.items(NODES.path(), metadata_only=True))
    return Cluster.of(
        version=version,
        config_maps={name: obj for name, obj in found.items() if obj},
        nodes=nodes or (),
        refusals=refusals,
        now=datetime.now(UTC),
    )


async def survey(client: Client, namespaces: Sequence[str]) -> Survey:
    classes = await _if_allowed(client.items(_CLASSES.path()))
    default = next((obj["metadata"]["name"] for obj in classes or () if obj.get("globalDefault")), None)
    workloads = []
    for namespace in namespaces:
        pods = await client.items(PODS.path(namespace))
        for resource in _KINDS:
            listed = await client.items(resource.path(namespace))
            workloads += [audit.judge_workload(resource.kind, obj, pods, default) for obj in listed]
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
