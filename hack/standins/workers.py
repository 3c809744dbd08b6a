"""Stand-ins for what follows us in a flow: the provider's MachineDeployments, and Gardener's autoscaler objects."""

import hashlib
import json
from base64 import b64encode

import yaml

from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS, MANAGED_RESOURCES
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import CONFIG_MAPS, SECRETS, Json

NATIVE = "shoot-core-cluster-autoscaler"


def node_groups(shoot: Json) -> dict[str, Json]:
    """Each group's pool. The provider `invented` names groups unlike any real one; the rest as AWS does."""
    provider, technical_id = shoot["spec"]["provider"], shoot["status"]["technicalID"]
    form = "md{zone}.{pool}" if provider["type"] == "invented" else technical_id + "-{pool}-z{zone}"
    return {
        form.format(pool=pool["name"], zone=zone): pool
        for pool in provider.get("workers", ())
        for zone in range(1, len(pool.get("zones", [""])) + 1)
    }


async def deploy_machine_deployments(seed: Client, namespace: str, groups: dict[str, Json]) -> None:
    existing = {obj["metadata"]["name"] for obj in await seed.items(MACHINE_DEPLOYMENTS.path(namespace))}
    for name in groups.keys() - existing:
        metadata = {"name": name, "labels": {"worker.gardener.cloud/pool": groups[name]["name"]}}
        await seed.create(MACHINE_DEPLOYMENTS.path(namespace), MACHINE_DEPLOYMENTS.new(metadata, spec={"template": {}}))
    for name in existing - groups.keys():
        await seed.delete(MACHINE_DEPLOYMENTS.path(namespace, name))


async def deploy_autoscaler(seed: Client, namespace: str, groups: dict[str, Json]) -> None:
    if not any(pool["maximum"] > pool["minimum"] for pool in groups.values()):
        await seed.delete(MANAGED_RESOURCES.path(namespace, NATIVE))
        return
    objects = [CONFIG_MAPS.new({"namespace": "kube-system", "name": "stand-in-for-autoscaler-rbac"})]
    if any("priority" in pool for pool in groups.values()):
        table: dict[int, list[str]] = {}
        for name, pool in groups.items():
            table.setdefault(pool.get("priority", 0), []).append(name)
        metadata = {"namespace": "kube-system", "name": "cluster-autoscaler-priority-expander"}
        objects.append(CONFIG_MAPS.new(metadata, data={"priorities": yaml.safe_dump(table)}))
    data = {f"{index}.json": b64encode(json.dumps(obj).encode()).decode() for index, obj in enumerate(objects)}
    secret = f"managedresource-{NATIVE}-{hashlib.sha256(json.dumps(data).encode()).hexdigest()[:8]}"
    await seed.apply(SECRETS.path(namespace, secret), SECRETS.new({"name": secret}, data=data))
    resource = MANAGED_RESOURCES.new(
        {"name": NATIVE, "labels": {"origin": "gardener"}}, spec={"secretRefs": [{"name": secret}]}
    )
    await seed.apply(MANAGED_RESOURCES.path(namespace, NATIVE), resource)
