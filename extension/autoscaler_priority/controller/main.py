"""The controller process. Every replica serves the pod webhook; the leader also reconciles."""

import asyncio
import contextlib

import structlog

from autoscaler_priority import COMPONENT
from autoscaler_priority.controller.term import Settings, Term
from autoscaler_priority.gardener.events import Recorder
from autoscaler_priority.gardener.resources import CLUSTERS, EXTENSIONS, MANAGED_RESOURCES
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import StartupError
from autoscaler_priority.serving.options import Options
from autoscaler_priority.serving.server import Server, start
from autoscaler_priority.webhooks import pods

log = structlog.get_logger("controller")


async def run(options: Options, settings: Settings) -> None:
    async with contextlib.AsyncExitStack() as stack:
        server = await start(
            stack, COMPONENT, "seed", options, pods.routes(), needs=(EXTENSIONS, CLUSTERS, MANAGED_RESOURCES)
        )
        garden = await _connect_garden(options)
        if garden:
            stack.push_async_callback(garden.close)
        server.ready = True
        await server.run(lambda: _lead(server, garden, settings))


async def _lead(server: Server, garden: Client | None, settings: Settings) -> None:
    events = Recorder(garden)
    sending = asyncio.create_task(events.run())
    try:
        await Term(server, garden, events, settings).run()
    finally:
        await events.flush(1)
        sending.cancel()


async def _connect_garden(options: Options) -> Client | None:
    if not options.garden_kubeconfig:
        log.info("Recording no Events, as GARDEN_KUBECONFIG is not set")
        return None
    try:
        return await connect("garden", options.garden_kubeconfig)
    except StartupError as error:
        log.error("Recording no Events", error=str(error))
        return None
