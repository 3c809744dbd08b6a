"""What a seed and its garden hold for one shoot, made through the API server."""

import yaml

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.gardener.resources import (
    CLUSTERS,
    EXTENSIONS,
    MACHINE_DEPLOYMENTS,
    MACHINES,
    MANAGED_RESOURCES,
    SHOOTS,
)
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import NAMESPACES, Json, Resource, timestamp
from hack.sandbox.charts import ROOT, SEED_NAME
from hack.standins.extension_client import OPERATION, TIMESTAMP, stamp
from hack.standins.resource_manager import with_conditions

SHOOT = yaml.safe_load((ROOT / "examples" / "shoot.yaml").read_text())
SECTION = SHOOT["spec"]["extensions"][0]["providerConfig"]
WORKERS = SHOOT["spec"]["provider"]["workers"]
PROJECT = "garden-dev"
ON_THIS_SEED = f"name.seed.gardener.cloud/{SEED_NAME}"

_OTHER_EXTENSIONS = ("shoot-cert-service", "shoot-dns-service", "shoot-networking-filter")
_FOREIGN_RESOURCES = ("shoot-core-cluster-autoscaler", *(f"shoot-core-component-{number}" for number in range(19)))
_MACHINE_TYPES = [
    {"name": f"m{number}.xlarge", "cpu": "4", "gpu": "0", "memory": "16Gi", "usable": True, "architecture": "amd64"}
    for number in range(410)
]
_HEALTHY = ("True", "Healthy", "All is as it should be.")
_NODE_CONDITIONS = (
    *("Ready", "MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable", "KernelDeadlock"),
    *("ReadonlyFilesystem", "FrequentKubeletRestart", "FrequentContainerdRestart", "ClusterNetworkProblem"),
)


def name(number: int, kind: str = "shoot") -> str:
    """Each `kind` has five letters, so that one stored name can replace another."""
    return f"{kind}{number:05}"


def namespace(shoot: str) -> str:
    return f"shoot--dev--{shoot}"


def manifest(shoot: str, section: Json = SECTION, workers: list[Json] = WORKERS) -> Json:
    others = [{"type": other} for other in _OTHER_EXTENSIONS]
    spec = {
        "extensions": [{"type": EXTENSION_TYPE, "providerConfig": section}, *others],
        "provider": {"type": "aws", "workers": workers},
        "seedName": SEED_NAME,
    }
    metadata = {"name": shoot, "namespace": PROJECT, "labels": {ON_THIS_SEED: "true"}}
    return SHOOT | {"metadata": metadata, "spec": SHOOT["spec"] | spec}


async def create(client: Client, shoot: str, section: Json = SECTION, workers: list[Json] = WORKERS) -> None:
    """A Shoot, its Cluster of about 40 KB, and our Extension, which is due."""
    where = namespace(shoot)
    health = ("APIServerAvailable", "ControlPlaneHealthy", "EveryNodeReady", "SystemComponentsHealthy")
    status = {
        "technicalID": where,
        "seedName": SEED_NAME,
        # Into any other shoot, the controller would look before it writes.
        "lastOperation": {"type": "Create", "state": "Processing", "progress": 50, "lastUpdateTime": timestamp()},
        "constraints": with_conditions({}, HibernationPossible=_HEALTHY)["conditions"],
    } | with_conditions({}, **dict.fromkeys(health, _HEALTHY))
    stored = await _create(client, SHOOTS, PROJECT, manifest(shoot, section, workers), status)
    del stored["metadata"]["managedFields"]
    core = {"apiVersion": SHOOTS.api_version}
    cluster = {
        "shoot": stored,
        "seed": core | {"kind": "Seed", "metadata": {"name": SEED_NAME}},
        "cloudProfile": core | {"kind": "CloudProfile", "spec": {"machineTypes": _MACHINE_TYPES}},
    }
    await client.create(NAMESPACES.path(), NAMESPACES.new({"name": where, "labels": {"gardener.cloud/role": "shoot"}}))
    await client.create(CLUSTERS.path(), CLUSTERS.new({"name": where}, spec=cluster))
    metadata = {"name": EXTENSION_TYPE, "annotations": {OPERATION: "reconcile", TIMESTAMP: stamp()}}
    extension = EXTENSIONS.new(metadata, spec={"type": EXTENSION_TYPE, "providerConfig": section})
    await client.create(EXTENSIONS.path(where), extension)


async def create_neighbours(client: Client, shoot: str) -> None:
    """What others keep in the shoot's namespace: Extensions, ManagedResources and MachineDeployments."""
    where = namespace(shoot)
    done = {"type": "Reconcile", "state": "Succeeded", "progress": 100, "description": "Reconciled"}
    for other in _OTHER_EXTENSIONS:
        extension = EXTENSIONS.new({"name": other, "annotations": {TIMESTAMP: stamp()}}, spec={"type": other})
        status = {"observedGeneration": 1, "lastOperation": done | {"lastUpdateTime": timestamp()}}
        await _create(client, EXTENSIONS, where, extension, status)
    for foreign in _FOREIGN_RESOURCES:
        spec = {"secretRefs": [{"name": f"managedresource-{foreign}-0a1b2c3d"}], "keepObjects": False}
        resource = MANAGED_RESOURCES.new({"name": foreign, "labels": {"origin": "gardener"}}, spec=spec)
        kinds = ("ConfigMap", "Service", "ServiceAccount")
        listed = [{"apiVersion": "v1", "kind": kind, "namespace": "kube-system", "name": foreign} for kind in kinds]
        conditions = with_conditions({}, ResourcesApplied=_HEALTHY, ResourcesHealthy=_HEALTHY)
        await _create(
            client, MANAGED_RESOURCES, where, resource, {"observedGeneration": 1, "resources": listed} | conditions
        )
    for pool in WORKERS:
        for zone in range(len(pool["zones"])):
            group = f"{where}-{pool['name']}-z{zone + 1}"
            template = {"metadata": {"labels": {"name": group}}, "spec": _machine_spec(group, pool["name"])}
            spec = {"replicas": 2, "selector": {"matchLabels": {"name": group}}, "template": template}
            deployment = MACHINE_DEPLOYMENTS.new({"name": group, "labels": {POOL_LABEL: pool["name"]}}, spec=spec)
            await _create(client, MACHINE_DEPLOYMENTS, where, deployment, {"replicas": 2, "updatedReplicas": 2})


async def create_machine(client: Client, shoot: str, suffix: str, *, running: bool) -> str:
    """Return its path. A running one is about 5 KB, most of it its node's conditions."""
    where, pool, now = namespace(shoot), WORKERS[0]["name"], timestamp()
    group = f"{where}-{pool}-z1"
    metadata = {
        "name": f"{group}-{suffix}",
        "labels": {"name": group, "node": f"ip-{suffix}.eu-west-1.compute.internal", "machine-template-hash": "5d8f7"},
        "annotations": {"machinepriority.machine.sapcloud.io": "3"},
        "finalizers": ["machine.sapcloud.io/machine-controller-manager"],
    }
    spec = _machine_spec(group, pool) | {"providerID": f"aws:///eu-west-1/i-0123456789{suffix}"}
    times = {"lastHeartbeatTime": now, "lastTransitionTime": now}
    status = {
        "currentStatus": {"phase": "Running", "lastUpdateTime": now},
        "lastOperation": {"type": "Create", "state": "Successful", "description": "Joined", "lastUpdateTime": now},
        "conditions": [
            {"type": kind, "status": str(kind == "Ready"), "reason": f"No{kind}", "message": f"{kind} is checked"}
            | times
            for kind in _NODE_CONDITIONS
        ],
    }
    machine = MACHINES.new(metadata, spec=spec)
    await (
        _create(client, MACHINES, where, machine, status) if running else client.create(MACHINES.path(where), machine)
    )
    return MACHINES.path(where, metadata["name"])


def _machine_spec(group: str, pool: str) -> Json:
    labels = {POOL_LABEL: pool} | {f"node.example.org/label-{number}": "eu-west-1a" for number in range(10)}
    return {
        "class": {"kind": "MachineClass", "name": f"{group}-5d8f7"},
        "nodeTemplate": {"metadata": {"labels": labels}},
    }


async def _create(client: Client, resource: Resource, where: str, obj: Json, status: Json) -> Json:
    await client.create(resource.path(where), obj)
    return await client.merge(f"{resource.path(where, obj['metadata']['name'])}/status", {"status": status})
