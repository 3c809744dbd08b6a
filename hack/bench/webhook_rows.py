"""The latency of each webhook against an empty aiohttp handler, over TLS at a fixed rate."""

import asyncio
import json
import statistics
import sys
import time

import aiohttp

from autoscaler_priority.kube.objects import Json
from hack.bench import contenders, fleet
from hack.sandbox import crds
from hack.sandbox.processes import free_port

RATE = 200
SECONDS = 10

_EMPTY_SERVER = """
import ssl, sys
from aiohttp import web
async def empty(request):
    await request.read()
    return web.json_response({"response": {"allowed": True}})
tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
tls.load_cert_chain(sys.argv[2], sys.argv[3])
app = web.Application()
app.router.add_post("/", empty)
web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), ssl_context=tls, access_log=None)
"""
_POD = {
    "metadata": {"generateName": "web-", "labels": {"app": "web", "pod-template-hash": "5d8f7"}},
    "spec": {
        "priority": 0,
        "preemptionPolicy": "PreemptLowerPriority",
        "containers": [
            {"name": name, "image": name, "resources": {"requests": {"cpu": "1"}, "limits": {"cpu": "2"}}}
            for name in "ab"
        ],
    },
}


async def p99_ratios() -> dict[str, tuple[float, float]]:
    """Each webhook's p99 and the empty handler's, in seconds; medians of three."""
    async with fleet.seed_from(None) as seed:
        await seed.server.install(crds.for_seed())
        port = free_port()
        seed.site.start("empty", [sys.executable, "-c", _EMPTY_SERVER, port, seed.site.certificate, seed.site.key])
        controller = await contenders.start_ours(seed).ready()
        admission = await contenders.start_ours(seed, "admission").ready()
        # An update in which the spec changes, so that each webhook does its whole work.
        old = fleet.SHOOT | {"spec": fleet.SHOOT["spec"] | {"purpose": "testing"}}
        update = {"operation": "UPDATE", "object": fleet.SHOOT, "oldObject": old}
        unmutated = update | {
            "object": fleet.SHOOT | {"spec": fleet.SHOOT["spec"] | {"kubernetes": {"version": "1.34.3"}}}
        }
        targets = {
            "pod": (
                f"{controller.webhook_port}/pods/v1/class=high/spread/control-plane/cpu=10m",
                {"operation": "CREATE", "object": _POD},
            ),
            "Shoot mutation": (f"{admission.webhook_port}/webhooks/mutate", unmutated),
            "Shoot validation": (f"{admission.webhook_port}/webhooks/validate", update),
        }
        results = {}
        for name, (target, request) in targets.items():
            rounds = [
                [await _p99(f"https://127.0.0.1:{where}", request) for where in (target, f"{port}/")] for _ in range(3)
            ]
            ours, empty = map(statistics.median, zip(*rounds, strict=True))
            results[name] = ours, empty
        return results


async def _p99(url: str, request: Json) -> float:
    """Calls go out on schedule whether or not earlier ones have returned."""
    body = json.dumps({"request": request | {"uid": "u"}}).encode()
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=False), raise_for_status=True) as session:

        async def call() -> float:
            started = time.perf_counter()
            async with session.post(url, data=body) as response:
                if not (await response.json())["response"]["allowed"]:
                    raise RuntimeError(f"{url} refused the request")
            return time.perf_counter() - started

        await asyncio.gather(*(call() for _ in range(20)))
        calls, start = [], time.monotonic()
        for number in range(RATE * SECONDS):
            await asyncio.sleep(start + number / RATE - time.monotonic())
            calls.append(asyncio.create_task(call()))
        return statistics.quantiles(await asyncio.gather(*calls), n=100)[98]
