"""Deletes objects whose controllers do not run here."""

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError


async def remove(client: Client, path: str) -> None:
    """Delete an object, finalizers or not."""
    try:
        if await client.delete(path):
            await client.merge(path, {"metadata": {"finalizers": None}})
    except ApiError as error:
        if error.status != 404:
            raise
