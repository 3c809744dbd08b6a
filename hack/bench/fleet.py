"""The benchmark's seed: many shoots, each with a Cluster of about 40 KB and an Extension that is due."""

import asyncio
import contextlib
import shutil
import signal
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import replace
from pathlib import Path

import yaml

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.gardener.resources import CLUSTERS, EXTENSIONS
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import NAMESPACES, Json, Key
from hack.sandbox import crds
from hack.sandbox.charts import ROOT
from hack.sandbox.control_plane import ApiServer, start_etcd
from hack.sandbox.landscape import new_site
from hack.sandbox.processes import Process, until
from hack.sandbox.site import Site
from hack.standins.extension_client import OPERATION, TIMESTAMP, is_ready, stamp

CONCURRENCY = 20
SHOOT = yaml.safe_load((ROOT / "examples" / "shoot.yaml").read_text())
SECTION = SHOOT["spec"]["extensions"][0]["providerConfig"]

_MACHINE_TYPES = [
    {"name": f"m{number}.xlarge", "cpu": "4", "gpu": "0", "memory": "16Gi", "usable": True, "architecture": "amd64"}
    for number in range(410)
]


def namespace(number: int) -> str:
    return f"shoot--dev--s{number}"


async def each(numbers: Iterable[int], work: Callable[[int], Awaitable[object]]) -> None:
    remaining = iter(numbers)

    async def worker() -> None:
        for number in remaining:
            await work(number)

    await asyncio.gather(*(worker() for _ in range(CONCURRENCY)))


class Seed:
    """One API server, which also takes the Events in place of a garden."""

    def __init__(self, site: Site, etcd: Process, server: ApiServer) -> None:
        self.site = site
        self.etcd = etcd
        self.server = server
        self.client = replace(server.admin, timeout=120)
        # The timestamp of the request that each Ready Extension has answered.
        self._answered: dict[str, str] = {}
        self._changed = asyncio.Event()

    async def follow(self) -> None:
        """Start a watch of our own on Extensions, and the stand-in that applies ManagedResources."""

        def project(obj: Json) -> str | None:
            written = obj["metadata"]["annotations"][TIMESTAMP]
            return written if is_ready(obj, written) else None

        def on_change(key: Key, old: str | None, new: str | None) -> None:
            if new:
                self._answered[key.namespace] = new
                self._changed.set()

        informer = Informer(self.client, EXTENSIONS, project, on_change)
        self.site.stack.callback(asyncio.create_task(informer.run()).cancel)
        process = self.site.start(
            "acknowledger", [sys.executable, "-m", "hack.standins.acknowledger", self.server.kubeconfig]
        )
        await informer.synced.wait()
        await process.until(lambda: "watching" in process.output)

    async def add(self, number: int, name: str = "") -> None:
        name = name or namespace(number)
        shoot = SHOOT | {
            "metadata": {"name": f"s{number}", "namespace": "garden-dev", "uid": f"uid-{number}"},
            "status": {"technicalID": name},
        }
        profile = {"spec": {"machineTypes": _MACHINE_TYPES}}
        metadata = {"name": EXTENSION_TYPE, "annotations": {OPERATION: "reconcile", TIMESTAMP: stamp()}}
        await self.client.create(NAMESPACES.path(), NAMESPACES.new({"name": name}))
        await self.client.create(
            CLUSTERS.path(), CLUSTERS.new({"name": name}, spec={"shoot": shoot, "cloudProfile": profile})
        )
        await self.client.create(
            EXTENSIONS.path(name), EXTENSIONS.new(metadata, spec={"type": EXTENSION_TYPE, "providerConfig": SECTION})
        )

    async def all_ready(self, count: int) -> None:
        await self._wait(lambda: len(self._answered) >= count)

    async def reconcile(self, number: int, default_priority: int | None = None) -> float:
        """Ask as gardenlet does, and return the seconds until Ready."""
        started, written = time.monotonic(), stamp()
        patch = {
            "metadata": {"annotations": {OPERATION: "reconcile", TIMESTAMP: written}},
            "spec": {} if default_priority is None else {"providerConfig": {"defaultPriority": default_priority}},
        }
        await self.client.merge(EXTENSIONS.path(namespace(number), EXTENSION_TYPE), patch)
        await self._wait(lambda: self._answered.get(namespace(number)) == written)
        return time.monotonic() - started

    async def _wait(self, reached: Callable[[], bool]) -> None:
        async with asyncio.timeout(900):
            while not reached():
                self._changed.clear()
                await self._changed.wait()


@contextlib.asynccontextmanager
async def seed_from(snapshot: Path | None) -> AsyncIterator[Seed]:
    """A freshly started server, so that no contender inherits another's garbage."""
    async with new_site() as site:
        if snapshot:
            shutil.copytree(snapshot, site.folder / "etcd")
        etcd, url = await start_etcd(site)
        server = ApiServer(site, "seed", url)
        await server.start()
        seed = Seed(site, etcd, server)
        if snapshot:
            # Fills the server's caches before anyone is timed.
            for resource in (CLUSTERS, EXTENSIONS):
                await until(
                    lambda resource=resource: seed.client.get(
                        resource.path(), {"resourceVersion": "0", "fieldSelector": "metadata.name=none"}
                    ),
                    120,
                )
            await seed.follow()
        yield seed


async def make_snapshot(count: int, into: Path) -> Path:
    async with seed_from(None) as seed:
        await seed.server.install(crds.for_seed())
        await seed.server.namespace("garden-dev")
        await each(range(count), seed.add)
        await seed.server.process.stop()
        await seed.etcd.stop(signal.SIGTERM)
        return shutil.copytree(seed.site.folder / "etcd", into)
