"""The latency of each webhook against an empty aiohttp handler, over TLS at a fixed rate."""

import asyncio
import gc
import itertools
import json
import statistics
import sys
import time
from collections.abc import Callable, Sequence

import aiohttp

from autoscaler_priority.kube.objects import Json
from autoscaler_priority.webhooks.shoots import MUTATE_PATH, VALIDATE_PATH
from hack.bench import programs, shoots
from hack.bench.rows import Bench, Row, milliseconds, progress, ratio
from hack.sandbox.processes import free_port

POD_PATH = "/pods/v1/class=high/spread/control-plane/cpu=10m"

_RATE = 200
_WARM_UP = 20
_NUMBERS = itertools.count()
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


def pod(_: int) -> Json:
    return {"operation": "CREATE", "object": _POD}


def _edit(number: int) -> Json:
    """No two have the same Shoot or section, so that no cache can flatter the result."""
    old, new = (
        shoots.manifest(shoots.name(number), shoots.SECTION | {"defaultPriority": 101 + 2 * number + step})
        for step in (0, 1)
    )
    return {"operation": "UPDATE", "namespace": shoots.PROJECT, "object": new, "oldObject": old}


def _edit_without_expander(number: int) -> Json:
    request = _edit(number)
    request["object"]["spec"]["kubernetes"] = {"version": "1.34.3"}
    return request


async def webhooks(bench: Bench) -> list[Row]:
    async with bench.seed(0) as seed:
        progress("calling the webhooks")
        empty = free_port()
        seed.site.start("empty", [sys.executable, "-c", _EMPTY_SERVER, empty, seed.site.certificate, seed.site.key])
        controller = await programs.start_ours(seed).ready()
        admission = await programs.start_ours(seed, "admission", profile=bench.profile_of("admission")).ready()
        targets = {
            "the pod webhook": (controller.webhook_port, POD_PATH, pod),
            "Shoot mutation": (admission.webhook_port, MUTATE_PATH, _edit_without_expander),
            "Shoot validation": (admission.webhook_port, VALIDATE_PATH, _edit),
        }
        rows = []
        for name, (port, path, request) in targets.items():
            pairs = []
            for _ in range(bench.repeats):
                sent = bodies(request, bench.seconds)
                pairs.append([p99(await latencies(*where, sent)) for where in ((port, path), (empty, "/"))])
            detail = milliseconds(*map(statistics.median, zip(*pairs, strict=True)))
            rows.append(ratio(f"p99 of {name}, against an empty handler", pairs, 2, detail=detail))
        return rows


def encode(request: Json) -> bytes:
    return json.dumps({"request": request | {"uid": "u"}}).encode()


def bodies(request: Callable[[int], Json], seconds: float) -> list[bytes]:
    return [encode(request(next(_NUMBERS))) for _ in range(_WARM_UP + int(_RATE * seconds))]


def session(port: int) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(ssl=False)
    return aiohttp.ClientSession(f"https://127.0.0.1:{port}", connector=connector, raise_for_status=True)


async def call(client: aiohttp.ClientSession, path: str, body: bytes) -> Json:
    async with client.post(path, data=body) as response:
        return (await response.json())["response"]


async def latencies(port: int, path: str, sent: Sequence[bytes]) -> list[float]:
    """Calls go out on schedule whether or not earlier ones have returned."""
    # A full collection here would count as the server's time.
    gc.freeze()
    async with session(port) as client:

        async def timed(body: bytes) -> float:
            started = time.perf_counter()
            if not (answer := await call(client, path, body))["allowed"]:
                raise RuntimeError(f"{path} refused the request: {answer}")
            return time.perf_counter() - started

        await asyncio.gather(*map(timed, sent[:_WARM_UP]))
        calls, start = [], time.monotonic()
        for number, body in enumerate(sent[_WARM_UP:]):
            await asyncio.sleep(start + number / _RATE - time.monotonic())
            calls.append(asyncio.create_task(timed(body)))
        return await asyncio.gather(*calls)


def p99(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[98]
