"""A stand-in for a provider's worker controller, with objects that are whole enough for the machine controller."""

from base64 import b64encode

from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import SECRETS, Json, Resource
from hack.cloud.groups import POOL_LABEL, Group
from hack.sandbox.control_plane import CRDS

MACHINE_SETS = Resource("machine.sapcloud.io/v1alpha1", "MachineSet", "machinesets")
MACHINE_CLASSES = Resource("machine.sapcloud.io/v1alpha1", "MachineClass", "machineclasses")

_SECRET = "machine-user-data"


def further_crds() -> list[Json]:
    """The kinds that only the machine controller needs. They accept any field."""
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    version = {"name": "v1alpha1", "served": True, "storage": True, "schema": schema, "subresources": {"status": {}}}
    return [
        CRDS.new(
            {"name": f"{resource.plural}.machine.sapcloud.io"},
            spec={
                "group": "machine.sapcloud.io",
                "scope": "Namespaced",
                "names": {"plural": resource.plural, "kind": resource.kind},
                "versions": [version],
            },
        )
        for resource in (MACHINE_SETS, MACHINE_CLASSES)
    ]


def group_of_class(name: str) -> str:
    return name.rpartition("-")[0]


async def deploy(seed: Client, namespace: str, groups: dict[str, Group]) -> None:
    """Create each node group at its minimum."""
    user_data = {"userData": b64encode(b"#!/bin/sh").decode()}
    await seed.create(SECRETS.path(namespace), SECRETS.new({"name": _SECRET}, data=user_data))
    for group in groups.values():
        await seed.create(MACHINE_CLASSES.path(namespace), _machine_class(namespace, group, f"{group.name}-old"))
        await seed.create(MACHINE_DEPLOYMENTS.path(namespace), _machine_deployment(group, f"{group.name}-old"))


async def roll(seed: Client, namespace: str, group: Group) -> None:
    """Start a rolling update, as a new machine image does."""
    name = f"{group.name}-new"
    await seed.create(MACHINE_CLASSES.path(namespace), _machine_class(namespace, group, name))
    template = {"spec": {"class": {"name": name}}}
    await seed.merge(MACHINE_DEPLOYMENTS.path(namespace, group.name), {"spec": {"template": template}})


def _machine_class(namespace: str, group: Group, name: str) -> Json:
    template = {
        "capacity": {
            "cpu": group.capacity["cpu"],
            "memory": group.capacity["memory"],
            "gpu": group.capacity.get("nvidia.com/gpu", "0"),
        },
        "instanceType": group.labels["node.kubernetes.io/instance-type"],
        "region": group.labels["topology.kubernetes.io/region"],
        "zone": group.zone,
        "architecture": group.labels["kubernetes.io/arch"],
    }
    secret = {"namespace": namespace, "name": _SECRET}
    return MACHINE_CLASSES.new(
        {"name": name}, provider="test", providerSpec={}, secretRef=secret, nodeTemplate=template
    )


def _machine_deployment(group: Group, machine_class: str) -> Json:
    machine = {
        "class": {"kind": "MachineClass", "name": machine_class},
        "nodeTemplate": {
            "metadata": {"labels": group.template_labels},
            "spec": {"taints": group.worker.get("taints", [])},
        },
    }
    spec = {
        "replicas": group.minimum,
        "revisionHistoryLimit": 0,
        # Gardener's 500 s would only make a healthy rolling update take that long for each node.
        "minReadySeconds": 10,
        "strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}},
        "selector": {"matchLabels": {"name": group.name}},
        "template": {"metadata": {"labels": {"name": group.name}}, "spec": machine},
    }
    return MACHINE_DEPLOYMENTS.new({"name": group.name, "labels": {POOL_LABEL: group.pool}}, spec=spec)
