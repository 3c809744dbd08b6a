"""One shoot, made through the API server and reconciled by the controller. Fleets and contenders copy it."""

import functools
import itertools
import json
import shutil
import signal
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.gardener.resources import EXTENSIONS, MANAGED_RESOURCES
from autoscaler_priority.kube.objects import Json
from hack.bench import etcd, fleet, programs, shoots
from hack.bench.etcd import Entry
from hack.sandbox import crds
from hack.sandbox.control_plane import start_etcd
from hack.sandbox.landscape import new_site
from hack.sandbox.proxy import Call, Proxy
from hack.sandbox.removal import remove
from hack.sandbox.site import Site

ORIGINAL = shoots.name(0)

_MACHINE = "5d8f7-00000"


@dataclass(frozen=True, kw_only=True)
class Pattern:
    """Entries of etcd from before the controller ran, and what it then wrote."""

    cluster_wide: list[Entry]
    shoot: list[Entry]
    machine: list[Entry]
    # Each has a kind, such as `extensions/status`, a method, a path, a contentType and a body.
    writes: list[Json]
    status: Json

    def writes_to(self, kind: str) -> int:
        return sum(write["kind"] == kind for write in self.writes)

    @property
    def bundles(self) -> int:
        return self.writes_to(MANAGED_RESOURCES.plural)

    def shoots(self, names: Iterable[str]) -> Iterator[Entry]:
        for name in names:
            yield from etcd.renamed(self.shoot, ORIGINAL, name)

    def machines(self, count: int, shoot_count: int) -> Iterator[Entry]:
        for number in range(count):
            numbered = etcd.renamed(self.machine, _MACHINE, f"5d8f7-{number // shoot_count:05}")
            yield from etcd.renamed(numbered, ORIGINAL, shoots.name(number % shoot_count))

    async def snapshot(self, count: int, into: Path) -> Path:
        """Make etcd's folder for a seed of `count` new shoots."""
        async with new_site() as site:
            process, url = await start_etcd(site)
            await etcd.put(url, itertools.chain(self.cluster_wide, self.shoots(map(shoots.name, range(count)))))
            await process.stop(signal.SIGTERM)
            return shutil.move(site.folder / "etcd", into)


class _Recorder(Proxy):
    def __init__(self, site: Site, target: str) -> None:
        super().__init__(site, target)
        self.writes: list[Json] = []

    async def _forward(self, request: web.Request, call: Call, *, answer: bool) -> web.StreamResponse | None:
        if call.is_write and ORIGINAL in request.path + (text := await request.text()):
            resource, *rest = request.path.partition("/namespaces/")[2].split("/")[1:]
            write = {"kind": "/".join([resource, *rest[1:]]), "method": call.method, "path": request.raw_path}
            self.writes.append(write | {"contentType": request.content_type, "body": _unlocked(text)})
        return await super()._forward(request, call, answer=answer)


def _unlocked(text: str) -> str:
    """A resourceVersion holds for the original alone."""
    body = json.loads(text)
    if isinstance(body, list):
        body = [operation for operation in body if operation["path"] != "/metadata/resourceVersion"]
    else:
        body.get("metadata", {}).pop("resourceVersion", None)
    return json.dumps(body, separators=(",", ":"))


def _necessary(writes: list[Json]) -> list[Json]:
    """The status goes out twice: while waiting, and at the end. Further writes depend on timing, and are folded in."""
    _, *later = (write for write in writes if write["kind"] == "extensions/status")
    body = json.dumps(functools.reduce(_merged, (json.loads(write["body"]) for write in later)), separators=(",", ":"))
    return [write | {"body": body} if write is later[-1] else write for write in writes if write not in later[:-1]]


def _merged(first: object, second: object) -> object:
    """The merge patch that does what both do."""
    if not isinstance(first, dict) or not isinstance(second, dict):
        return second
    return first | {key: _merged(first.get(key), value) for key, value in second.items()}


async def record() -> Pattern:
    async with fleet.seed_from(None) as seed:
        await seed.server.install([*crds.for_seed(), *crds.for_garden()])
        await seed.server.namespace(shoots.PROJECT)
        await shoots.create(seed.client, ORIGINAL)
        await shoots.create_neighbours(seed.client, ORIGINAL)
        machine = await shoots.create_machine(seed.client, ORIGINAL, _MACHINE, running=True)
        groups: dict[str, list[Entry]] = {"machine": [], "shoot": [], "cluster_wide": []}
        for key, value in await etcd.dump(seed.etcd_url):
            group = "machine" if _MACHINE.encode() in key else "shoot" if ORIGINAL.encode() in key else "cluster_wide"
            groups[group].append((key, value))
        # As gardenlet does, so that a running controller finds the Cluster.
        groups["shoot"].sort(key=lambda entry: entry[0].endswith(f"/{EXTENSION_TYPE}".encode()))

        # The Machine is only a template. A new shoot has no node, or the controller would look into it first.
        await remove(seed.client, machine)
        await seed.follow()
        recorder = _Recorder(seed.site, seed.server.url)
        kubeconfig = seed.site.kubeconfig("recorded", (await recorder.start()).url, seed.token)
        process = programs.start_ours(seed, kubeconfig=kubeconfig).process
        path = EXTENSIONS.path(shoots.namespace(ORIGINAL), EXTENSION_TYPE)

        async def is_waiting() -> bool:
            return "lastOperation" in (await seed.client.get(path)).get("status", {})

        # No real resource manager answers before then.
        await process.until(is_waiting)
        await seed.start_acknowledger(0)
        await seed.all_done(1, process)
        await programs.quiet(process, 0.2)
        return Pattern(**groups, writes=_necessary(recorder.writes), status=(await seed.client.get(path))["status"])
