"""A stand-in for the extensions of provider, network, operating system and DNS. It builds nothing."""

import functools

from autoscaler_priority.gardener.resources import CLUSTERS, MACHINE_DEPLOYMENTS, OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import SECRETS, Json, Key, Resource, timestamp
from hack.gardenlet import loops
from hack.gardenlet.nodes import Nodes
from hack.sandbox.site import Site

_GROUP = "extensions.gardener.cloud/v1alpha1"
_RESOURCES = (
    Resource(_GROUP, "BackupBucket", "backupbuckets"),
    Resource(_GROUP, "BackupEntry", "backupentries"),
    Resource(_GROUP, "ControlPlane", "controlplanes"),
    Resource(_GROUP, "DNSRecord", "dnsrecords"),
    Resource(_GROUP, "Infrastructure", "infrastructures"),
    Resource(_GROUP, "Network", "networks"),
    Resource(_GROUP, "OperatingSystemConfig", "operatingsystemconfigs"),
    Resource(_GROUP, "Worker", "workers"),
)
_OPERATIONS = {"reconcile": "Reconcile", "migrate": "Migrate", "restore": "Restore"}


class Provider:
    def __init__(self, site: Site, seed: Client, nodes: Nodes) -> None:
        # The control-plane namespaces whose credentials the cloud refuses.
        self.locked_out: set[str] = set()
        self._site = site
        self._seed = seed
        self._nodes = nodes

    def start(self) -> None:
        for resource in _RESOURCES:
            answer = functools.partial(self._answer, resource)
            loops.spawn(self._site, loops.for_each(self._site, self._seed, resource, answer))

    async def _answer(self, resource: Resource, obj: Json) -> None:
        metadata, path = obj["metadata"], resource.path(*Key.of(obj))
        operation = _OPERATIONS.get(metadata.get("annotations", {}).get(OPERATION_ANNOTATION))
        if not operation:
            return
        last = {"type": operation, "state": "Succeeded", "progress": 100, "description": "Nothing to build"}
        status = {"observedGeneration": metadata["generation"], "lastError": None}
        if metadata.get("namespace") in self.locked_out:
            last["state"] = "Error"
            status["lastError"] = {"description": "The cloud said no", "codes": ["ERR_INFRA_UNAUTHENTICATED"]}
        elif operation != "Migrate":
            status |= await self._reconcile(resource, obj)
        status["lastOperation"] = last | {"lastUpdateTime": timestamp()}
        # gardenlet heeds the result of a reconcile only without the annotation, and any other only with it.
        answered = {"annotations": {OPERATION_ANNOTATION: None}}
        lock = {"resourceVersion": metadata["resourceVersion"]}
        if operation == "Reconcile":
            await self._seed.merge(path, {"metadata": answered | lock})
            await self._seed.merge(f"{path}/status", {"status": status})
        else:
            await self._seed.merge(f"{path}/status", {"metadata": lock, "status": status})
            await self._seed.merge(path, {"metadata": answered})

    async def _reconcile(self, resource: Resource, obj: Json) -> Json:
        """Make what gardenlet needs of this kind, and return the fields for its status."""
        match resource.kind:
            case "BackupEntry":
                # Its name is [source-]<control-plane namespace>--<UID>.
                name = obj["metadata"]["name"]
                prefix = "source-" if name.startswith("source-") else ""
                key = Key(name.removeprefix(prefix).rpartition("--")[0], f"{prefix}etcd-backup")
                await self._put_secret(key, bucketName=obj["spec"]["bucketName"])
                return {}
            case "Infrastructure":
                # Without it, gardenlet takes a shorter way through a deletion.
                return {"providerStatus": {"kind": "InfrastructureStatus"}}
            case "OperatingSystemConfig":
                key = Key(obj["metadata"]["namespace"], f"osc-result-{obj['metadata']['name']}")
                await self._put_secret(key, cloud_config="none")
                return {"cloudConfig": {"secretRef": key._asdict()}}
            case "Worker":
                await self._scale(obj["metadata"]["namespace"])
                groups = await self._deploy_node_groups(obj)
                return {"machineDeployments": groups, "machineDeploymentsLastUpdateTime": timestamp()}
            case _:
                return {}

    async def _put_secret(self, key: Key, **data: str) -> None:
        await self._seed.apply(SECRETS.path(*key), SECRETS.new({"name": key.name}, stringData=data))

    async def _scale(self, namespace: str) -> None:
        shoot = (await self._seed.get(CLUSTERS.path(name=namespace)))["spec"]["shoot"]
        if not shoot["spec"].get("hibernation", {}).get("enabled"):
            await self._nodes.join(namespace)
        elif not shoot["status"].get("hibernated"):
            await self._nodes.leave(namespace)

    async def _deploy_node_groups(self, worker: Json) -> list[Json]:
        """Name them as the provider for AWS does. Every pool here has one zone."""
        namespace, groups = worker["metadata"]["namespace"], []
        for pool in worker["spec"]["pools"]:
            name = f"{namespace}-{pool['name']}-z1"
            metadata = {"name": name, "labels": {"worker.gardener.cloud/pool": pool["name"]}}
            deployment = MACHINE_DEPLOYMENTS.new(metadata, spec={"template": {}})
            await self._seed.apply(MACHINE_DEPLOYMENTS.path(namespace, name), deployment)
            groups.append({"name": name, "minimum": pool["minimum"], "maximum": pool["maximum"]})
        return groups
