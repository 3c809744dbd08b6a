"""A seed with our controller, on which shoots run side by side, each with its own API server and programs."""

import asyncio
import contextlib
import dataclasses
import itertools
import os
import shutil
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS, MACHINES, SHOOTS
from autoscaler_priority.kube.objects import EVENTS, NODES, Json, Key
from hack.cloud.groups import groups_of
from hack.machines import programs, worker, workloads
from hack.machines.cloud import Behaviour, Cloud
from hack.machines.kubelet import run_kubelets
from hack.machines.timeline import PodLife, Timeline
from hack.sandbox.control_plane import ApiServer, start_etcd
from hack.sandbox.landscape import Landscape, new_site, start_landscape
from hack.sandbox.processes import until
from hack.sandbox.site import Site
from hack.standins.gardenlet import CLOUD_PROFILE, Gardenlet

# A folder that gets each shoot's logs, which otherwise go with the sandbox.
_KEEP_LOGS = os.environ.get("MACHINES_LOGS")
# No node controller runs to lift the taint that this plugin puts on every new Node.
_SHOOT_FLAGS = ["--disable-admission-plugins=TaintNodesByCondition"]
# A start takes both cores for a while, which would distort the times of shoots that run already.
_STARTING = asyncio.Semaphore(2)
_NUMBERS = itertools.count()


@dataclass(frozen=True, kw_only=True)
class Cluster:
    """One shoot that is up. Its Shoot is `gardenlet.shoot`, and `server` is its API server."""

    landscape: Landscape
    server: ApiServer
    gardenlet: Gardenlet
    control_plane: programs.ControlPlane
    cloud: Cloud
    timeline: Timeline

    async def create(self, *objects: Json) -> None:
        for obj in objects:
            path = workloads.KINDS[obj["kind"]].path(obj["metadata"].get("namespace", "default"))
            # A pod is refused until its namespace has a ServiceAccount.
            await until(lambda obj=obj, path=path: self.server.admin.create(path, obj), interval=1)

    async def until(self, check: Callable[[], Any], minutes: float) -> Any:
        """Return the first true result of `check`, which may be async. A program that has died ends the wait."""

        def alive_and_checked() -> Any:
            for name, process in self.control_plane.processes.items():
                if not process.running:
                    raise RuntimeError(f"{name} exited:\n{process.output[-3000:]}")
            return check()

        return await until(alive_and_checked, minutes * 60, interval=0.5)

    def pods(self, app: str) -> list[PodLife]:
        """The workload's pods that exist now."""
        return [life for life in self.timeline.pods_with("app", app) if not life.removed]

    async def ready(self, app: str, count: int = 1, *, minutes: float = 6) -> list[PodLife]:
        """Wait until that many of the workload's pods are Ready."""
        await self.until(lambda: sum(bool(life.ready) for life in self.pods(app)) >= count, minutes)
        return self.pods(app)

    async def roll(self, pool: str) -> None:
        for group in self.cloud.groups.values():
            if group.pool == pool:
                await worker.roll(self.landscape.seed.admin, self.gardenlet.namespace, group)

    async def reclaim(self, pool: str) -> None:
        """Take the pool's nodes away, as a spot market does. They do not count as lost."""
        lives = self.timeline.machines_of(pool)
        for life in lives:
            life.reclaimed = True
            await self.landscape.seed.admin.delete(MACHINES.path(self.gardenlet.namespace, life.name))

        async def gone() -> bool:
            return not any([await self.server.admin.find(NODES.path(name=life.name)) for life in lives])

        await self.until(gone, minutes=3)

    async def events(self, reason: str) -> list[Json]:
        """The Events on the Shoot."""
        key = self.gardenlet.key
        query = {"fieldSelector": f"involvedObject.name={key.name},reason={reason}"}
        return await self.landscape.garden.admin.items(EVENTS.path(key.namespace), query)


class Lab:
    """All its shoots share one controller. A case that stops the controller needs a lab of its own."""

    def __init__(self, landscape: Landscape, etcd: str) -> None:
        self.landscape = landscape
        self._etcd = etcd

    @contextlib.asynccontextmanager
    async def cluster(
        self, shoot: Json, *, behaviours: Mapping[str, Behaviour] | None = None, upstream: bool = False
    ) -> AsyncIterator[Cluster]:
        """Bring a Shoot up, under a name of its own, with Gardener's autoscaler or the `upstream` one.

        `behaviours` is how the cloud treats pools from the start, so also the Machines of their minimum.
        """
        name = f"{shoot['metadata']['name']}{next(_NUMBERS)}"
        shoot = shoot | {"metadata": shoot["metadata"] | {"name": name}}
        async with contextlib.AsyncExitStack() as stack:
            site = Site(self.landscape.site.folder / name, stack)
            if _KEEP_LOGS:
                stack.callback(_keep_logs, site, name)
            async with _STARTING:
                cluster = await self._start(site, shoot, behaviours or {})
            await self._start_autoscaler(cluster, upstream)
            yield cluster

    async def _start(self, site: Site, shoot: Json, behaviours: Mapping[str, Behaviour]) -> Cluster:
        key, seed = Key.of(shoot), self.landscape.seed
        server = ApiServer(site, key.name, self._etcd, _SHOOT_FLAGS)
        await server.start()
        account = await server.cluster_admin("kube-system", "gardener-resource-manager")
        landscape = dataclasses.replace(self.landscape, site=site, shoot=server, manager_account=account)
        gardenlet, groups = landscape.gardenlet(key), groups_of(shoot, CLOUD_PROFILE)
        cluster = Cluster(
            landscape=landscape,
            server=server,
            gardenlet=gardenlet,
            control_plane=programs.ControlPlane(site, seed, server, gardenlet.namespace),
            cloud=Cloud(groups, server.admin),
            timeline=Timeline(groups=groups),
        )
        for pool, behaviour in behaviours.items():
            cluster.cloud.set(pool, behaviour)
        await cluster.control_plane.start_kubernetes()
        _in_background(site, run_kubelets(server.admin))
        _in_background(site, cluster.timeline.record(seed.admin, gardenlet.namespace, server.admin))

        await landscape.garden.admin.create(SHOOTS.path(key.namespace), shoot)
        await gardenlet.request()
        await worker.deploy(seed.admin, gardenlet.namespace, groups)
        await gardenlet.finish()
        # Every real cluster has DaemonSets, and the autoscaler counts their pods on each node that it expects.
        await server.namespace("monitoring")
        await cluster.create(
            workloads.daemon_set("kube-system", "network", "250m"), workloads.daemon_set("monitoring", "logs", "50m")
        )
        cloud_url = await site.stack.enter_async_context(cluster.cloud.serving())
        await cluster.control_plane.start_machine_controller(cloud_url)
        return cluster

    async def _start_autoscaler(self, cluster: Cluster, upstream: bool) -> None:
        async def all_seen() -> bool:
            listed = await self.landscape.seed.admin.items(MACHINE_DEPLOYMENTS.path(cluster.gardenlet.namespace))
            return all(obj.get("status", {}).get("conditions") for obj in listed)

        await cluster.until(all_seen, minutes=5)
        control_plane = cluster.control_plane
        start = control_plane.start_upstream_autoscaler if upstream else control_plane.start_autoscaler
        await start(cluster.gardenlet.shoot, cluster.cloud.groups)


@contextlib.asynccontextmanager
async def new_lab(values: Json | None = None) -> AsyncIterator[Lab]:
    """Start a garden, a seed and the controller, with these chart values."""
    await asyncio.to_thread(programs.driver)
    async with new_site() as site:
        if _KEEP_LOGS:
            site.stack.callback(_keep_logs, site, f"seed{next(_NUMBERS)}")
        async with _STARTING:
            landscape = await start_landscape(site, values)
            await landscape.seed.install(worker.further_crds())
            await landscape.controller.launch().ready()
            _, etcd = await start_etcd(Site(site.folder / "shoots", site.stack))
        yield Lab(landscape, etcd)
        for replica in landscape.controller.replicas:
            if "Traceback" in replica.process.output:
                raise RuntimeError(f"the controller logged a traceback:\n{replica.process.output[-3000:]}")


def _in_background(site: Site, work: Coroutine[Any, Any, None]) -> None:
    site.stack.callback(asyncio.create_task(work).cancel)


def _keep_logs(site: Site, name: str) -> None:
    target = Path(_KEEP_LOGS) / name
    target.mkdir(parents=True, exist_ok=True)
    for log in site.folder.glob("*.log"):
        shutil.copy(log, target)
