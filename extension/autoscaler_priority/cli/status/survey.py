"""Reads from a shoot its ConfigMaps and Nodes, for `status` and `audit`."""

from collections.abc import Awaitable
from datetime import UTC, datetime
from typing import TypeVar

from autoscaler_priority.api.status import STATUS_CONFIG_MAP
from autoscaler_priority.cli.status import cluster
from autoscaler_priority.cli.status.cluster import Cluster
from autoscaler_priority.features.headroom import placeholders
from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError, StartupError
from autoscaler_priority.kube.objects import CONFIG_MAPS, NODES, Json, Resource
from autoscaler_priority.planning.expander import CONFIG_MAP_NAMESPACE
from autoscaler_priority.planning.findings import shorten

T = TypeVar("T")

_DEPLOYMENTS = Resource("apps/v1", "Deployment", "deployments")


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
    if not nodes and not any(found.values()) and await _is_garden(client):
        raise StartupError(
            "this kubeconfig is a garden's; run `autoscaler-priority fleet` with it, or pass a shoot's kubeconfig"
        )
    return Cluster.of(
        server=str(client.configuration.host),
        headroom=await _headroom(client) if found[STATUS_CONFIG_MAP] else [],
        version=version,
        config_maps={name: obj for name, obj in found.items() if obj},
        nodes=nodes or (),
        refusals=refusals,
        now=datetime.now(UTC),
    )


async def _is_garden(client: Client) -> bool:
    """Every user may read which APIs a server has."""
    try:
        return await client.find(f"/apis/{SHOOTS.api_version}") is not None
    except ApiError:
        return False


async def _headroom(client: Client) -> list[Json] | None:
    try:
        return await client.items(_DEPLOYMENTS.path(placeholders.NAMESPACE), {"labelSelector": placeholders.LABEL})
    except ApiError:
        return None
