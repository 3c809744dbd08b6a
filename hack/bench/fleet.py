"""A running seed, as the benchmark drives and observes it."""

import asyncio
import contextlib
import re
import shutil
import ssl
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import aiohttp

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.constraints import EFFECTIVE
from autoscaler_priority.gardener.constraints import Listed
from autoscaler_priority.gardener.resources import (
    CLUSTERS,
    EXTENSIONS,
    MACHINE_DEPLOYMENTS,
    MACHINES,
    MANAGED_RESOURCES,
    SHOOTS,
)
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import EVENTS, NAMESPACES, SECRETS, Json, Key, Resource
from hack.bench import shoots
from hack.sandbox.control_plane import ApiServer, start_etcd
from hack.sandbox.landscape import new_site
from hack.sandbox.processes import Process, until
from hack.sandbox.site import Site
from hack.standins.extension_client import OPERATION, TIMESTAMP, is_ready, stamp

T = TypeVar("T")

CONCURRENCY = 20

_CUSTOM = (CLUSTERS, EXTENSIONS, MACHINE_DEPLOYMENTS, MACHINES, MANAGED_RESOURCES, SHOOTS)
# Not Leases, and not what the API server asks of itself.
_COUNTED = {resource.plural for resource in (*_CUSTOM, EVENTS, SECRETS)}
_SAMPLE = re.compile(r"^apiserver_request_(total|body_size_bytes_sum)\{(.*)\} (\S+)$", re.MULTILINE)
_LABEL = re.compile(r'(\w+)="([^"]*)"')
_FROM_CACHE = {"resourceVersion": "0"}


async def each(items: Iterable[T], work: Callable[[T], Awaitable[object]]) -> None:
    remaining = iter(items)

    async def worker() -> None:
        for item in remaining:
            await work(item)

    await asyncio.gather(*(worker() for _ in range(CONCURRENCY)))


@dataclass(frozen=True)
class Traffic:
    """What the API server has counted, without watches and without the acknowledger."""

    # By verb, resource and status code.
    requests: Counter[tuple[str, str, str]]
    body_bytes: float

    def __sub__(self, before: "Traffic") -> "Traffic":
        return Traffic(self.requests - before.requests, self.body_bytes - before.body_bytes)

    @property
    def writes(self) -> int:
        return sum(count for (verb, _, _), count in self.requests.items() if verb not in ("GET", "LIST"))

    def accepted(self, kind: str) -> int:
        return sum(
            count
            for (verb, resource, code), count in self.requests.items()
            if resource == kind and verb not in ("GET", "LIST") and code.startswith("2")
        )

    def describe(self, shoot_count: int = 1) -> str:
        return ", ".join(
            f"{round(count / shoot_count, 2):g} {verb} {resource}" + ("" if code.startswith("2") else f" ({code})")
            for (verb, resource, code), count in self.requests.most_common()
        )


class Seed:
    """One API server, which is the garden too."""

    def __init__(self, site: Site, etcd: Process, etcd_url: str, server: ApiServer) -> None:
        self.site = site
        self.etcd = etcd
        self.etcd_url = etcd_url
        self.server = server
        self.client = replace(server.admin, timeout=120)
        self.token = (site.folder / "seed.token").read_text()
        # By namespace: the timestamp of the request that our Extension has answered, and whether it is Ready.
        self._answers: dict[str, tuple[str, bool]] = {}
        self._ready: set[str] = set()
        self._told: set[str] = set()
        self._constrained: set[str] = set()
        self._changed = asyncio.Event()

    async def follow(self) -> None:
        """Start watches of our own, which tell when a shoot is done."""

        def on_answer(key: Key, answer: tuple[str, bool]) -> None:
            self._answers[key.namespace] = answer
            if answer[1]:
                self._ready.add(key.namespace)

        await asyncio.gather(
            self._watch(EXTENSIONS, _answer, on_answer),
            self._watch(EVENTS, lambda obj: obj["involvedObject"]["name"], lambda _, shoot: self._told.add(shoot)),
            self._watch(SHOOTS, _effective, lambda key, _: self._constrained.add(key.name)),
        )

    async def start_acknowledger(self, together: int) -> None:
        command = [sys.executable, "-m", "hack.standins.acknowledger", self.server.kubeconfig, together]
        process = self.site.start("acknowledger", command)
        await process.until(lambda: "watching" in process.output)

    async def all_done(self, count: int, contender: Process) -> None:
        """Wait until each shoot is Ready and has its Event and its constraint."""

        def progress() -> list[int]:
            return [len(self._ready), len(self._told), len(self._constrained)]

        while min(before := progress()) < count:
            with contextlib.suppress(TimeoutError):
                await self._wait(lambda: min(progress()) >= count or not contender.running, 120)
            if progress() == before or not contender.running:
                raise RuntimeError(f"Ready, Events, constraints: {progress()} of {count}\n{contender.output[-3000:]}")

    async def ask(self, shoot: str, default_priority: int | None = None) -> str:
        """Ask as gardenlet does, with a changed ranking or with no change. Return the request's timestamp."""
        written = stamp()
        patch = {
            "metadata": {"annotations": {OPERATION: "reconcile", TIMESTAMP: written}},
            "spec": {} if default_priority is None else {"providerConfig": {"defaultPriority": default_priority}},
        }
        await self.client.merge(EXTENSIONS.path(shoots.namespace(shoot), EXTENSION_TYPE), patch)
        return written

    async def answer(self, shoot: str, written: str | None = None) -> bool:
        """Wait for the answer to that request, or to any, and return whether it is Ready rather than an error."""
        where = shoots.namespace(shoot)
        await self._wait(lambda: where in self._answers and written in (None, self._answers[where][0]), 300)
        return self._answers[where][1]

    async def reconcile(self, shoot: str, default_priority: int | None = None) -> float:
        """The seconds from asking until Ready."""
        started = time.monotonic()
        if not await self.answer(shoot, await self.ask(shoot, default_priority)):
            raise RuntimeError(f"the Extension of {shoot} is in error")
        return time.monotonic() - started

    async def traffic(self) -> Traffic:
        tls, headers = ssl.create_default_context(cafile=self.site.ca), {"Authorization": f"Bearer {self.token}"}
        async with (
            aiohttp.ClientSession(headers=headers, raise_for_status=True) as session,
            session.get(f"{self.server.url}/metrics", ssl=tls) as response,
        ):
            text = await response.text()
        requests, body_bytes = Counter(), 0.0
        for metric, listed, value in _SAMPLE.findall(text):
            labels = dict(_LABEL.findall(listed))
            verb, resource = labels["verb"], labels["resource"].partition(".")[0]
            # No contender replaces a ManagedResource.
            acknowledges = resource == MANAGED_RESOURCES.plural and verb in ("PUT", "update")
            if resource not in _COUNTED or verb == "WATCH" or acknowledges:
                continue
            if metric == "total":
                requests[verb, f"{resource}/{labels['subresource']}".rstrip("/"), labels["code"]] += int(float(value))
            else:
                body_bytes += float(value)
        return Traffic(requests, body_bytes)

    async def warm(self) -> None:
        """Have the server fill its caches before anyone is timed."""
        query = _FROM_CACHE | {"fieldSelector": "metadata.name=none", "watch": "true", "timeoutSeconds": "1"}

        async def is_cached(resource: Resource) -> bool:
            # A list could be answered from etcd. A watch is refused until the cache is full.
            async for _ in self.client.watch(resource.path(), query, seconds=1):
                pass
            return True

        await asyncio.gather(
            *(until(lambda resource=resource: is_cached(resource), 300, 0.2) for resource in (*_CUSTOM, NAMESPACES))
        )

    async def _watch(
        self, resource: Resource, project: Callable[[Json], T | None], note: Callable[[Key, T], object]
    ) -> None:
        def on_change(key: Key, old: T | None, new: T | None) -> None:
            if new:
                note(key, new)
                self._changed.set()

        where = {"fieldSelector": f"metadata.namespace={shoots.PROJECT}"} if resource is EVENTS else {}
        informer = Informer(self.client, resource, project, on_change, query=_FROM_CACHE | where, watch_seconds=3600)
        self.site.stack.callback(asyncio.create_task(informer.run()).cancel)
        await informer.synced.wait()

    async def _wait(self, reached: Callable[[], bool], timeout: float) -> None:
        async with asyncio.timeout(timeout):
            while not reached():
                self._changed.clear()
                await self._changed.wait()


def _answer(extension: Json) -> tuple[str, bool] | None:
    if extension["spec"]["type"] != EXTENSION_TYPE:
        return None
    metadata, status = extension["metadata"], extension.get("status", {})
    written = metadata["annotations"][TIMESTAMP]
    if is_ready(extension, written):
        return written, True
    current = status.get("observedGeneration") == metadata["generation"] and OPERATION not in metadata["annotations"]
    return (written, False) if current and "lastError" in status else None


def _effective(shoot: Json) -> bool:
    return any((it.type, it.status) == (EFFECTIVE, "True") for it in Listed.of(shoot).constraints)


@contextlib.asynccontextmanager
async def seed_from(snapshot: Path | None) -> AsyncIterator[Seed]:
    """A freshly started server, so that no contender inherits another's garbage."""
    async with new_site() as site:
        if snapshot:
            shutil.copytree(snapshot, site.folder / "etcd")
        etcd, url = await start_etcd(site)
        server = ApiServer(site, "seed", url)
        await server.start()
        seed = Seed(site, etcd, url, server)
        if snapshot:
            await seed.warm()
            await seed.follow()
        yield seed
