"""Lets the upstream autoscaler drive the real machine controller, which only Gardener's fork can by itself."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS, MACHINES
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key
from hack.cloud.groups import Group
from hack.cloud.machines import Machine


class SeedGroups:
    """One shoot's MachineDeployments and Machines, as `hack.cloud.provider` wants them."""

    def __init__(self, seed: Client, namespace: str, groups: dict[str, Group]) -> None:
        self.groups = groups
        self._seed = seed
        self._namespace = namespace
        query = {"fieldSelector": f"metadata.namespace={namespace}"}
        self._machines = Informer(seed, MACHINES, self._machine, lambda *change: None, query=query)
        self._sizes = Informer(seed, MACHINE_DEPLOYMENTS, _replicas, lambda *change: None, query=query)

    @contextlib.asynccontextmanager
    async def watching(self) -> AsyncIterator["SeedGroups"]:
        watches = asyncio.gather(self._machines.run(), self._sizes.run(), return_exceptions=True)
        try:
            await self._machines.synced.wait()
            await self._sizes.synced.wait()
            yield self
        finally:
            watches.cancel()

    @property
    def machines(self) -> dict[str, Machine]:
        return self._machines.in_namespace(self._namespace)

    def size(self, group: str) -> int:
        return self._sizes.get(Key(self._namespace, group))

    async def grow(self, group: str, by: int) -> None:
        path = MACHINE_DEPLOYMENTS.path(self._namespace, group)
        self._sizes.store(await self._seed.merge(path, {"spec": {"replicas": self.size(group) + by}}))

    async def shrink(self, group: str, names: list[str]) -> None:
        first_to_go = {"metadata": {"annotations": {"machinepriority.machine.sapcloud.io": "1"}}}
        for name in names:
            await self._seed.merge(MACHINES.path(self._namespace, name), first_to_go)
        await self.grow(group, -len(names))

    def _machine(self, obj: Json) -> Machine | None:
        metadata, status = obj["metadata"], obj.get("status", {})
        if "deletionTimestamp" in metadata:
            return None
        return Machine(
            name=metadata["name"],
            group=self.groups[metadata["labels"]["name"]],
            phase=status.get("currentStatus", {}).get("phase", ""),
            error_code=status.get("lastOperation", {}).get("errorCode", ""),
        )


def _replicas(obj: Json) -> int:
    return obj["spec"].get("replicas", 0)
