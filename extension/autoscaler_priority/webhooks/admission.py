"""The admission process. Every replica answers; the leader also registers the webhooks."""

import asyncio
import contextlib

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError, StartupError
from autoscaler_priority.serving.options import Options
from autoscaler_priority.serving.server import Server, start
from autoscaler_priority.webhooks import shoots
from autoscaler_priority.webhooks.registration import Registration

_NAME = f"gardener-extension-admission-{EXTENSION_TYPE}"


async def run(options: Options, default_prices: DefaultPrices, owner_namespace: str | None) -> None:
    async with contextlib.AsyncExitStack() as stack:
        server = await start(stack, _NAME, "runtime", options, shoots.routes(default_prices))
        if server.webhook is None:
            raise StartupError("pass --webhook-url: the garden's API server needs it to reach this server")
        garden = server.client
        if options.garden_kubeconfig:
            garden = await connect("garden", options.garden_kubeconfig)
            stack.push_async_callback(garden.close)
        registration = Registration(garden.fenced(server.leads), server.webhook, owner_namespace)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_ready_once_registered(server, registration))
            await server.run(registration.run)


async def _ready_once_registered(server: Server, registration: Registration) -> None:
    while not server.ready:
        await asyncio.sleep(0.5)
        with contextlib.suppress(ApiError):
            server.ready = await registration.is_trusted()
