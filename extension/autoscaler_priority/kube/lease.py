"""Leader election on a Lease.

The leader stops at two thirds of the Lease's duration after its last renewal was sent. A candidate
waits the whole duration after it last saw a change. Neither compares clocks with the other.
"""

import asyncio
import contextlib
import math
import socket
import time
import uuid
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any

import structlog
from prometheus_client import Gauge

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import LEASES, Json, Key, micro_timestamp

log = structlog.get_logger("leader-election")

LEADER = Gauge("autoscaler_priority_leader", "1 while this replica leads.")

_STOP_SECONDS = 10

Work = Callable[[], Coroutine[Any, Any, None]]


class Election:
    def __init__(self, client: Client, key: Key, duration: float) -> None:
        self._client = replace(client, timeout=duration / 3)
        self._key = key
        self._duration = duration
        self._identity = f"{socket.gethostname()}_{uuid.uuid4()}"
        self._valid_until = 0.0
        self._pause = duration / 8
        self._seen_version = ""
        self._taken_until = 0.0

    def leads(self) -> bool:
        return time.monotonic() < self._valid_until

    async def run(self, work: Work) -> None:
        """Run `work` during each term. When cancelled, stop it and then release the Lease."""
        try:
            while True:
                await self._try_to_hold()
                if self.leads():
                    await self._lead(work)
                else:
                    await asyncio.sleep(self._pause)
        finally:
            with contextlib.suppress(ApiError):
                await self._release()

    async def _lead(self, work: Work) -> None:
        log.info("Started leading", identity=self._identity)
        task = asyncio.create_task(work())
        try:
            with LEADER.track_inprogress(), contextlib.suppress(TimeoutError):
                while self.leads() and not task.done():
                    async with asyncio.timeout(self._valid_until - time.monotonic()):
                        await asyncio.wait([task], timeout=self._pause)
                        await self._try_to_hold()
        finally:
            self._valid_until = 0
            task.cancel()
            await asyncio.wait([task], timeout=_STOP_SECONDS)
            if not task.done():
                # Waiting on would leave a replica that passes its probes, and neither leads nor stands by.
                raise RuntimeError(f"the leader's work did not stop within {_STOP_SECONDS} s")
            log.info("Stopped leading", identity=self._identity)
        if not task.cancelled():
            task.result()

    async def _try_to_hold(self) -> None:
        sent = time.monotonic()
        self._pause = self._duration / 8
        try:
            lease = await self._client.find(LEASES.path(*self._key))
            if self._taken(lease):
                self._valid_until = 0
                return
            await self._write(lease)
            self._valid_until = sent + self._duration * 2 / 3
        except ApiError as error:
            self._pause = max(self._pause, error.retry_after)
            if error.status != 409:
                log.error("Cannot hold the Lease", lease=self._key.name, error=str(error))

    def _taken(self, lease: Json | None) -> bool:
        # A deleted Lease is still taken for as long as it would have been: its holder may not know yet.
        if lease:
            spec, version = lease.get("spec", {}), lease["metadata"]["resourceVersion"]
            if spec.get("holderIdentity") in (None, "", self._identity):
                self._taken_until = 0
            elif version != self._seen_version:
                self._taken_until = time.monotonic() + spec.get("leaseDurationSeconds", self._duration)
            self._seen_version = version
        return time.monotonic() < self._taken_until

    async def _write(self, lease: Json | None) -> None:
        spec, now = (lease or {}).get("spec", {}), micro_timestamp()
        if spec.get("holderIdentity") != self._identity:
            transitions = spec.get("leaseTransitions", -1) + 1
            spec = {"holderIdentity": self._identity, "acquireTime": now, "leaseTransitions": transitions}
        spec |= {"renewTime": now, "leaseDurationSeconds": math.ceil(self._duration)}
        if lease:
            await self._client.update(LEASES.path(*self._key), lease | {"spec": spec})
        else:
            await self._client.create(LEASES.path(self._key.namespace), LEASES.new({"name": self._key.name}, spec=spec))

    async def _release(self) -> None:
        lease = await self._client.find(LEASES.path(*self._key))
        if lease and lease["spec"].get("holderIdentity") == self._identity:
            lease["spec"]["holderIdentity"] = ""
            await self._client.update(LEASES.path(*self._key), lease)
