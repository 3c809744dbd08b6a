"""The HTTP listeners: probes, metrics and webhooks."""

import ssl
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack

import prometheus_client
from aiohttp import web

from autoscaler_priority.kube.errors import StartupError
from autoscaler_priority.serving.options import Address, Options

# An API server takes objects of up to 3 MiB, and a review holds the old one and the new.
_BODY_BYTES = 7 * 2**20


async def listen(
    stack: AsyncExitStack, address: Address, routes: Iterable[web.RouteDef], tls: ssl.SSLContext | None = None
) -> None:
    app = web.Application(client_max_size=_BODY_BYTES)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3, auto_decompress=False)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, address.host or None, address.port, ssl_context=tls).start()
    except OSError as error:
        raise StartupError(f"cannot listen on {address.host}:{address.port}: {error.strerror}") from error


async def serve_probes(stack: AsyncExitStack, options: Options, ready: Callable[[], bool]) -> None:
    async def healthz(request: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def readyz(request: web.Request) -> web.Response:
        return web.Response(text="ok\n") if ready() else web.Response(status=503, text="starting\n")

    async def metrics(request: web.Request) -> web.Response:
        headers = {"Content-Type": prometheus_client.CONTENT_TYPE_LATEST}
        return web.Response(body=prometheus_client.generate_latest(), headers=headers)

    routes: defaultdict[Address | None, list[web.RouteDef]] = defaultdict(list)
    routes[options.health_address] += [web.get("/healthz", healthz), web.get("/readyz", readyz)]
    routes[options.metrics_address] += [web.get("/metrics", metrics)]
    for address in filter(None, routes):
        await listen(stack, address, routes[address])
