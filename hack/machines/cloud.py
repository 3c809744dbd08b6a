"""A stand-in for a cloud, which the test driver calls. Its VMs register as Nodes, as their kubelets would."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from enum import Enum, auto

from aiohttp import web

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import NODES, Json
from hack.cloud.groups import Group, provider_id
from hack.machines.worker import group_of_class
from hack.sandbox.processes import free_port, until

# Stands for what a cloud's own text can hold, and what must therefore reach no Event.
ACCOUNT = "account 123456789012"
_CALL_SECONDS = 2


class Boot(Enum):
    READY = auto()
    NEVER_JOINS = auto()
    NEVER_READY = auto()


@dataclass(frozen=True, kw_only=True)
class Behaviour:
    """How the cloud answers a create call. `error` is a code of the machine controller, such as Internal."""

    error: str = ""
    boot: Boot = Boot.READY
    boot_seconds: float = 20


HEALTHY = Behaviour()


class Cloud:
    """Every node group is healthy at first."""

    def __init__(self, groups: dict[str, Group], shoot: Client) -> None:
        self.groups = groups
        # The pool of each VM that was ever made, by the name of its Machine.
        self.bought: dict[str, str] = {}
        self._shoot = shoot
        self._behaviours: dict[str, Behaviour] = {}
        self._vms: dict[str, asyncio.Task[None]] = {}

    def set(self, pool: str, behaviour: Behaviour, *, zone: str | None = None) -> None:
        """Change the answer to the pool's create calls, including the retries of Machines that have failed."""
        names = [name for name, group in self.groups.items() if group.pool == pool and zone in (None, group.zone)]
        if not names:
            raise KeyError(f"there is no pool {pool!r} with the zone {zone!r}")
        self._behaviours |= dict.fromkeys(names, behaviour)

    @contextlib.asynccontextmanager
    async def serving(self) -> AsyncIterator[str]:
        """Serve the driver on loopback, and yield the URL."""
        app = web.Application()
        app.router.add_post("/create", self._create)
        app.router.add_post("/status", self._status)
        app.router.add_post("/delete", self._delete)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        port = free_port()
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
            yield f"http://127.0.0.1:{port}"
        finally:
            await runner.cleanup()
            for vm in self._vms.values():
                vm.cancel()

    async def _create(self, request: web.Request) -> web.Response:
        question = await request.json()
        name, group = question["machine"], self.groups[group_of_class(question["class"])]
        behaviour = self._behaviours.get(group.name, HEALTHY)
        await asyncio.sleep(_CALL_SECONDS)
        if behaviour.error:
            return web.json_response({"code": behaviour.error, "message": f"no instance for {ACCOUNT}"})
        self.bought[name] = group.pool
        self._vms[name] = asyncio.create_task(self._boot(group.node(name), behaviour))
        return web.json_response({"providerID": provider_id(name)})

    async def _status(self, request: web.Request) -> web.Response:
        name = (await request.json())["machine"]
        if name not in self._vms:
            return web.json_response({"code": "NotFound", "message": "there is no such VM"})
        return web.json_response({"providerID": provider_id(name)})

    async def _delete(self, request: web.Request) -> web.Response:
        name = (await request.json())["machine"]
        if name in self._vms:
            self._vms.pop(name).cancel()
        return web.json_response({})

    async def _boot(self, node: Json, behaviour: Behaviour) -> None:
        if behaviour.boot is Boot.NEVER_JOINS:
            return
        await asyncio.sleep(behaviour.boot_seconds)
        if behaviour.boot is Boot.NEVER_READY:
            node["status"]["conditions"][0] |= {"status": "False", "reason": "KubeletNotReady"}
            node["spec"]["taints"] = [{"key": "node.kubernetes.io/not-ready", "effect": "NoSchedule"}]
        await until(lambda: self._shoot.create(NODES.path(), node), interval=1)
