"""Connects a command to a cluster."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import typer

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError, StartupError
from autoscaler_priority.planning.findings import printable

T = TypeVar("T")


def read_from(
    kubeconfig: str, read: Callable[[Client], Awaitable[T]], *, kind: str = "shoot", exit_status: int = 1
) -> T:
    """Run `read` with a client of the cluster. If a request fails, print the error and exit."""

    async def run() -> T:
        client = await connect(kind, kubeconfig)
        try:
            return await read(client)
        finally:
            await client.close()

    try:
        return asyncio.run(run())
    except (ApiError, StartupError) as error:
        typer.echo(f"error: {printable(str(error))}", err=True)
        raise typer.Exit(exit_status) from error
