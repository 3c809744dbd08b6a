"""A stand-in for gardenlet: the flows of one Shoot, with the steps that concern us in the real order."""

from collections.abc import Callable
from typing import Protocol

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.gardener.resources import CLUSTERS, MANAGED_RESOURCES, SHOOTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import CONFIG_MAPS, NAMESPACES, Json, Key, timestamp
from hack.sandbox.processes import until
from hack.standins import workers
from hack.standins.extension_client import OPERATION, ExtensionClient, ExtensionError, stamp

SYSTEM_COMPONENT = CONFIG_MAPS.path("kube-system", "stand-in-system-component")

_SIZES = {
    "c6i.xlarge": (4, 8),
    "m6i.large": (2, 8),
    "m6i.xlarge": (4, 16),
    "m6i.4xlarge": (16, 64),
    "m7g.xlarge": (4, 16),
}
CLOUD_PROFILE = {
    "apiVersion": "core.gardener.cloud/v1beta1",
    "kind": "CloudProfile",
    "spec": {
        "machineTypes": [{"name": name, "cpu": str(cpu), "memory": f"{gib}Gi"} for name, (cpu, gib) in _SIZES.items()]
    },
}


class Switchable(Protocol):
    async def start(self) -> None: ...
    async def stop(self) -> None: ...
    def pause(self) -> None: ...
    def resume(self) -> None: ...


def technical_id(key: Key) -> str:
    return f"shoot--{key.namespace.removeprefix('garden-')}--{key.name}"


class Gardenlet:
    def __init__(
        self, garden: Client, seed: Client, shoot: Client, key: Key, namespace: str, resource_manager: Switchable
    ) -> None:
        self.key = key
        self.namespace = namespace
        self.resource_manager = resource_manager
        self.extension = ExtensionClient(seed, namespace)
        self.on_step: Callable[[str], None] = lambda step: None
        # The Shoot as of the start of the current flow.
        self.shoot: Json = {}
        self._garden = garden
        self._seed = seed
        self._shoot_api = shoot
        self._hibernated = False

    @property
    def entry(self) -> Json | None:
        entries = self.shoot["spec"].get("extensions", ())
        return next((entry for entry in entries if entry["type"] == EXTENSION_TYPE and not entry.get("disabled")), None)

    @property
    def _hibernating(self) -> bool:
        return bool(self.shoot["spec"].get("hibernation", {}).get("enabled"))

    async def reconcile(self, *, restore: bool = False) -> None:
        await self.request(restore=restore)
        await self.finish()

    async def request(self, *, restore: bool = False) -> None:
        """The first half of a reconcile, up to the point where gardenlet starts to wait for us."""
        await self.begin()
        if not self._hibernating:
            await self.resource_manager.start()
        self.on_step("control plane ready")
        if self.entry is None:
            await self.extension.destroy()
        elif restore:
            await self.extension.deploy(self.entry.get("providerConfig"), "wait-for-state")
            await self.extension.annotate({OPERATION: "restore"})
        else:
            await self.extension.deploy(self.entry.get("providerConfig"))

    async def finish(self) -> None:
        if self.entry:
            try:
                await self.extension.wait_ready()
            except ExtensionError as error:
                await self.sync("Failed" if "ERR_CONFIGURATION_PROBLEM" in error.codes else "Error")
                raise
            self.on_step("Extension ready")
        elif not self._hibernating:
            await self.extension.wait_gone()
        groups = workers.node_groups(self.shoot)
        if not self._hibernating:
            name = SYSTEM_COMPONENT.rpartition("/")[2]
            await self._shoot_api.apply(SYSTEM_COMPONENT, CONFIG_MAPS.new({"name": name}, data={"deployed": stamp()}))
            self.on_step("system components deployed")
        await workers.deploy_machine_deployments(self._seed, self.namespace, groups)
        if self._hibernating:
            await self.resource_manager.stop()
        else:
            await workers.deploy_autoscaler(self._seed, self.namespace, groups)
            self.on_step("workers and autoscaler deployed")
        self._hibernated = self._hibernating
        await self.sync("Succeeded")

    async def request_deletion(self, *, force: bool = False) -> None:
        annotations = {"confirmation.gardener.cloud/force-deletion": "true"} if force else {}
        await self.begin(deletionTimestamp=timestamp(), annotations=annotations)
        if not force:
            await self.resource_manager.start()
            await self._remove_own_resources(keep_objects=False)
        await self.extension.destroy()

    async def delete(self) -> None:
        await self.request_deletion()
        await self.extension.wait_gone()

    async def request_migration(self) -> None:
        await self.begin()
        await self.resource_manager.start()
        await self._remove_own_resources(keep_objects=True)
        await self.extension.annotate({OPERATION: "migrate"})

    async def migrate(self) -> None:
        await self.request_migration()
        await self.extension.wait_migrated()
        await self.extension.destroy()
        await self.extension.wait_gone()
        await self.resource_manager.stop()

    async def begin(self, **metadata: object) -> None:
        self.shoot = await self._garden.find(SHOOTS.path(*self.key)) or self.shoot
        self.shoot["metadata"] |= metadata
        self.shoot["metadata"].pop("managedFields", None)
        await self._seed.apply(NAMESPACES.path(name=self.namespace), NAMESPACES.new({"name": self.namespace}))
        await self.sync("Processing")

    async def sync(self, state: str) -> None:
        """Write the Cluster."""
        self.shoot["status"] = {
            "technicalID": technical_id(self.key),
            "hibernated": self._hibernated,
            "lastOperation": {"type": "Reconcile", "state": state},
        }
        cluster = CLUSTERS.new({"name": self.namespace}, spec={"shoot": self.shoot, "cloudProfile": CLOUD_PROFILE})
        await self._seed.apply(CLUSTERS.path(name=self.namespace), cluster)

    async def _remove_own_resources(self, *, keep_objects: bool) -> None:
        query = {"labelSelector": "origin=gardener"}
        for resource in await self._seed.items(MANAGED_RESOURCES.path(self.namespace), query):
            await self._seed.merge(MANAGED_RESOURCES.path(*Key.of(resource)), {"spec": {"keepObjects": keep_objects}})
            await self._seed.delete(MANAGED_RESOURCES.path(*Key.of(resource)))

        async def gone() -> bool:
            return not await self._seed.items(MANAGED_RESOURCES.path(self.namespace), query)

        await until(gone)
