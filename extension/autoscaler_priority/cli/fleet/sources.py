"""Reads Shoots from a garden, a page at a time, or from files."""

from collections.abc import Sequence

from autoscaler_priority.cli.fleet import rows
from autoscaler_priority.cli.fleet.rows import Row
from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.manifests import files
from autoscaler_priority.manifests.files import InputError, Placed
from autoscaler_priority.planning.findings import quote


async def from_garden(client: Client, namespaces: Sequence[str]) -> tuple[list[Row], Sequence[str]]:
    """The rows, and the namespaces that they come from: none for the whole garden. Raises ApiError."""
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
            f"you may list Shoots neither in the whole garden nor in {quote(client.namespace)}; "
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
        raise ApiError("this cluster has no Shoots; pass the garden's kubeconfig, or try `status` on it") from error
    return found


def from_files(paths: Sequence[str], namespaces: Sequence[str]) -> list[Row]:
    """Of a Shoot that was saved twice, the later copy counts. Raises InputError."""
    faults: list[Placed] = []
    read = [files.read_member(name, in_folder=name not in paths) for name in files.expand(paths, faults)]
    shoots = []
    for file in read:
        found, hiding = file.select("Shoot")
        shoots += [document.data for document in found]
        faults += hiding
    if errors := [placed for placed in faults if placed.finding.is_error]:
        raise InputError(*errors)
    if not shoots:
        raise InputError.of(", ".join(paths), "holds no Shoot; save them with `kubectl get shoots -o yaml`")
    by_key = {(row.namespace, row.name): row for row in filter(None, map(rows.read, shoots))}
    return [row for row in by_key.values() if not namespaces or row.namespace in namespaces]
