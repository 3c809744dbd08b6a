"""Reads Shoots from a garden, a page at a time."""

from collections.abc import Sequence

from autoscaler_priority.cli.fleet import rows
from autoscaler_priority.cli.fleet.rows import Row
from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.planning.findings import quote


async def read(client: Client, namespaces: Sequence[str]) -> tuple[list[Row], Sequence[str]]:
    """Return the rows, and their namespaces unless the whole garden was listed. Raises ApiError."""
    if namespaces:
        return [row for namespace in namespaces for row in await _list(client, namespace)], namespaces
    try:
        return await _list(client, ""), ()
    except ApiError as error:
        if error.status != 403:
            raise
    # A project's member may list only its namespace, which the dashboard and gardenctl put into the kubeconfig.
    try:
        return await _list(client, client.namespace), (client.namespace,)
    except ApiError as error:
        if error.status != 403:
            raise
        raise ApiError(
            f"you are not allowed to list Shoots in all namespaces, or in {quote(client.namespace)}; "
            "name your project's namespace with -n"
        ) from error


async def _list(client: Client, namespace: str) -> list[Row]:
    found: list[Row] = []
    try:
        async for page in client.pages(SHOOTS.path(namespace)):
            found += filter(None, map(rows.read, page["items"]))
    except ApiError as error:
        if error.status != 404:
            raise
        raise ApiError(
            "this cluster is not a garden; pass the garden's kubeconfig, or use `status` for one shoot"
        ) from error
    return found
