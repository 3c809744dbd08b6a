"""Every request of the client has a deadline, and a cancellation is never taken for it."""

import asyncio
import json
import time
from dataclasses import replace

import pytest

from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError

HEADERS = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(params=[b"", HEADERS], ids=["silent", "only-headers"])
async def stalled(request, tmp_path):
    """Gives a client whose server stops answering, and an event that is set once a request has arrived there."""
    asked = asyncio.Event()

    async def stall(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(request.param)
        asked.set()
        await reader.read()
        writer.close()

    async with await asyncio.start_server(stall, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        kubeconfig = {
            "current-context": "a",
            "contexts": [{"name": "a", "context": {"cluster": "a"}}],
            "clusters": [{"name": "a", "cluster": {"server": url}}],
            "users": [],
        }
        (tmp_path / "kubeconfig").write_text(json.dumps(kubeconfig))
        client = await connect("test", str(tmp_path / "kubeconfig"))
        yield replace(client, timeout=0.3), asked
        await client.close()


async def get(client):
    await client.get("/api")


async def watch(client):
    await anext(client.watch("/api", {}, seconds=0))


@pytest.mark.parametrize("call", [get, watch])
async def test_a_stalled_request_times_out(stalled, call):
    with pytest.raises(ApiError, match="timed out"):
        await call(stalled[0])


@pytest.mark.parametrize("call", [get, watch])
async def test_a_cancellation_in_the_moment_of_the_timeout_still_cancels(stalled, call):
    """A process that was frozen meets its overdue timers and a SIGTERM in one turn of the loop."""
    client, asked = stalled
    task = asyncio.create_task(call(client))
    await asked.wait()
    asyncio.get_running_loop().call_later(0.01, task.cancel)
    time.sleep(client.timeout)  # noqa: ASYNC251
    await asyncio.wait([task])
    assert task.cancelled()
