"""A stand-in for gardenlet: the flows of one Shoot, with the steps that concern us in the real order."""

from collections.abc import Callable
from typing import Protocol

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.gardener.resources import CLUSTERS, MANAGED_RESOURCES, SEEDS, SHOOTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import CONFIG_MAPS, NAMESPACES, Json, Key, timestamp
from hack.sandbox.charts import SEED_NAME
from hack.sandbox.control_plane import Identity
from hack.sandbox.processes import until
from hack.standins import workers
from hack.standins.extension_client import OPERATION, ExtensionClient, ExtensionError, stamp
from hack.standins.garden import enabled_entries

SYSTEM_COMPONENT = CONFIG_MAPS.path("kube-system", "stand-in-system-component")

# CPUs, GiB, GPUs and architecture.
_MACHINE_TYPES = {
    "c6i.xlarge": (4, 8, 0, "amd64"),
    "g5.xlarge": (4, 16, 1, "amd64"),
    "m6i.large": (2, 8, 0, "amd64"),
    "m6i.xlarge": (4, 16, 0, "amd64"),
    "m6i.4xlarge": (16, 64, 0, "amd64"),
    "m7g.xlarge": (4, 16, 0, "arm64"),
}
CLOUD_PROFILE = {
    "apiVersion": "core.gardener.cloud/v1beta1",
    "kind": "CloudProfile",
    "spec": {
        "machineTypes": [
            {"name": name, "cpu": str(cpu), "memory": f"{gib}Gi", "gpu": str(gpu), "architecture": architecture}
            for name, (cpu, gib, gpu, architecture) in _MACHINE_TYPES.items()
        ]
    },
}


class ShootFailedError(Exception):
    """The Shoot is Failed, and nothing has happened that starts a new flow."""


class Switchable(Protocol):
    """A resource manager, the stand-in or the real one."""

    identity: Identity

    async def resync(self) -> None: ...
    async def start(self) -> None: ...
    async def stop(self) -> None: ...
    def pause(self) -> None: ...
    def resume(self) -> None: ...


def technical_id(key: Key) -> str:
    return f"shoot--{key.namespace.removeprefix('garden-')}--{key.name}"


class Gardenlet:
    """Runs a flow when a test asks for one, and never unasked."""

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
        # Whether our registration has `autoEnable`. The garden's labeller has a switch of its own.
        self.auto_enable = False
        # These reach the Cluster with its next sync.
        self.seed_annotations: dict[str, str] = {}
        # What a migration took from the Extension for the restore, unless `loses_state` is set.
        self.shoot_state: Json = {}
        self.loses_state = False
        # Until a flow has succeeded, each is a Create, in which the shoot holds nothing of its owner's.
        self.created = False
        self._operation = "Reconcile"
        self._garden = garden
        self._seed = seed
        self._shoot_api = shoot
        self._hibernated = False

    @property
    def entry(self) -> Json | None:
        return enabled_entries(self.shoot, auto_enable=self.auto_enable).get(EXTENSION_TYPE)

    @property
    def failed(self) -> bool:
        return self.shoot.get("status", {}).get("lastOperation", {}).get("state") == "Failed"

    @property
    def _hibernating(self) -> bool:
        return _hibernation(self.shoot)

    async def reconcile(self, *, restore: bool = False, retry: bool = False) -> None:
        await self.request(restore=restore, retry=retry)
        await self.finish()

    async def on_schedule(self, *, hibernate: bool) -> None:
        """What a hibernation schedule does when its time comes. It skips a Failed Shoot."""
        if not self.failed:
            await self._garden.merge(SHOOTS.path(*self.key), {"spec": {"hibernation": {"enabled": hibernate}}})
            await self.reconcile()

    async def request(self, *, restore: bool = False, retry: bool = False) -> None:
        """The first half of a reconcile, up to the point where gardenlet starts to wait for us."""
        if self.failed and not retry and not _starts_flow(self.shoot, await self._read()):
            await self.mirror()
            raise ShootFailedError(f"{self.key.name} is Failed, and needs the operation retry")
        usual = "Reconcile" if self.created else "Create"
        await self.begin("Restore" if restore else usual)
        if not self._hibernating:
            await self.resource_manager.start()
        self.on_step("control plane ready")
        if self.entry is None:
            await self.extension.destroy()
        elif restore:
            await self.extension.restore(self.entry.get("providerConfig"), {} if self.loses_state else self.shoot_state)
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
        self._hibernated, self.created = self._hibernating, True
        await self.sync("Succeeded")

    async def request_deletion(self, *, force: bool = False) -> None:
        annotations = {"confirmation.gardener.cloud/force-deletion": "true"} if force else {}
        await self.begin("Delete", deletionTimestamp=timestamp(), annotations=annotations)
        if not force:
            await self.resource_manager.start()
            await self._remove_own_resources(keep_objects=False)
        await self.extension.destroy()

    async def delete(self) -> None:
        await self.request_deletion()
        await self.extension.wait_gone()
        await self._wait_for_all_resources()

    async def request_migration(self) -> None:
        await self.begin("Migrate")
        await self.resource_manager.start()
        await self._remove_own_resources(keep_objects=True)
        # The original writes the ShootState without waiting for our migration, so what we add then can be lost.
        self.shoot_state = await self.extension.state()
        await self.extension.annotate({OPERATION: "migrate"})

    async def migrate(self) -> None:
        await self.request_migration()
        await self.extension.wait_migrated()
        await self.extension.destroy()
        await self.extension.wait_gone()
        await self._wait_for_all_resources()
        await self.resource_manager.stop()

    async def begin(self, operation: str = "Reconcile", *, annotations: Json | None = None, **metadata: object) -> None:
        self.shoot, self._operation = await self._read(), operation
        self.shoot["metadata"] |= metadata
        if annotations:
            self.shoot["metadata"]["annotations"] = self.shoot["metadata"].get("annotations", {}) | annotations
        await self._seed.apply(NAMESPACES.path(name=self.namespace), NAMESPACES.new({"name": self.namespace}))
        if "technicalID" not in self.shoot.get("status", {}):
            status = {"status": {"technicalID": technical_id(self.key)}}
            await self._garden.merge(f"{SHOOTS.path(*self.key)}/status", status)
        await self.sync("Processing")

    async def sync(self, state: str) -> None:
        """Write the Cluster."""
        self.shoot["status"] = {
            "technicalID": technical_id(self.key),
            "hibernated": self._hibernated,
            "observedGeneration": self.shoot["metadata"].get("generation"),
            "lastOperation": {"type": self._operation, "state": state, "lastUpdateTime": timestamp()},
        }
        await self._write_cluster(self.shoot)

    async def recover(self) -> None:
        """Learn from the seed where an earlier gardenlet left off."""
        self.shoot = (await self._seed.get(CLUSTERS.path(name=self.namespace)))["spec"]["shoot"]
        self._hibernated, self.created = self.shoot["status"]["hibernated"], True

    async def mirror(self) -> None:
        """Bring the Cluster up to date and run no flow, as for a Shoot that is Failed or ignored."""
        await self._write_cluster(await self._read() | {"status": self.shoot["status"]})

    async def _read(self) -> Json:
        shoot = await self._garden.find(SHOOTS.path(*self.key)) or self.shoot
        shoot["metadata"].pop("managedFields", None)
        return shoot

    async def _write_cluster(self, shoot: Json) -> None:
        spec = {"shoot": shoot, "cloudProfile": CLOUD_PROFILE}
        # A self-hosted shoot has no Seed.
        if not any("controlPlane" in pool for pool in shoot["spec"]["provider"].get("workers") or ()):
            annotations = {"annotations": self.seed_annotations} if self.seed_annotations else {}
            spec["seed"] = SEEDS.new({"name": SEED_NAME} | annotations)
        await self._seed.apply(CLUSTERS.path(name=self.namespace), CLUSTERS.new({"name": self.namespace}, spec=spec))

    async def _wait_for_all_resources(self) -> None:
        """The shoot's API server stays for as long as anyone's ManagedResource is meant for it."""

        async def left() -> list[str]:
            listed = await self._seed.items(MANAGED_RESOURCES.path(self.namespace))
            return [obj["metadata"]["name"] for obj in listed if not obj["spec"].get("class")]

        async def gone() -> bool:
            return not await left()

        try:
            await until(gone, self.extension.timeout)
        except TimeoutError:
            raise TimeoutError(f"shoot managed resources still exist: {await left()}") from None

    async def _remove_own_resources(self, *, keep_objects: bool) -> None:
        query = {"labelSelector": "origin=gardener"}
        for resource in await self._seed.items(MANAGED_RESOURCES.path(self.namespace), query):
            await self._seed.merge(MANAGED_RESOURCES.path(*Key.of(resource)), {"spec": {"keepObjects": keep_objects}})
            await self._seed.delete(MANAGED_RESOURCES.path(*Key.of(resource)))

        async def gone() -> bool:
            return not await self._seed.items(MANAGED_RESOURCES.path(self.namespace), query)

        await until(gone)


def _hibernation(shoot: Json) -> bool:
    return bool(shoot["spec"].get("hibernation", {}).get("enabled"))


def _starts_flow(old: Json, new: Json) -> bool:
    """Whether Gardener raises the Shoot's generation for this edit."""
    if new["spec"].get("maintenance", {}).get("confineSpecUpdateRollout"):
        return _hibernation(old) != _hibernation(new)
    return old["spec"] != new["spec"]
