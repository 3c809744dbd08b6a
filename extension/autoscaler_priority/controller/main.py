"""The controller process. Every replica serves the pod webhook; the leader also reconciles."""

import contextlib
import sys

import structlog

from autoscaler_priority import COMPONENT
from autoscaler_priority.controller.leader import Leader
from autoscaler_priority.controller.settings import Settings
from autoscaler_priority.gardener.resources import CLUSTERS, EXTENSIONS, MANAGED_RESOURCES
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import StartupError
from autoscaler_priority.serving.options import Options
from autoscaler_priority.serving.server import start
from autoscaler_priority.webhooks import pods

log = structlog.get_logger("controller")


async def run(options: Options, settings: Settings) -> None:
    # The event loop gets its turn this soon while a costly section is planned in another thread.
    sys.setswitchinterval(0.0002)
    async with contextlib.AsyncExitStack() as stack:
        server = await start(
            stack, COMPONENT, "seed", options, pods.routes(), needs=(EXTENSIONS, CLUSTERS, MANAGED_RESOURCES)
        )
        garden = await _connect_garden(options)
        if garden:
            stack.push_async_callback(garden.close)
        server.ready = True
        try:
            await server.run(lambda: Leader(server, garden, settings, Clock()).run())
        except* StartupError as errors:
            raise _first(errors) from None


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


async def _connect_garden(options: Options) -> Client | None:
    if not options.garden_kubeconfig:
        log.info("Recording no Events, as GARDEN_KUBECONFIG is not set")
        return None
    try:
        return await connect("garden", options.garden_kubeconfig)
    except StartupError as error:
        log.error("Recording no Events", error=str(error))
        return None
