"""What the cloud looks like from outside: Nodes in the shoot, Machines and MachineDeployments in the seed."""

from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import NODES, Json, timestamp
from hack.cloud.groups import POOL_LABEL, provider_id
from hack.cloud.machines import Machine
from hack.sandbox.crds import MACHINES


class ShootNodes:
    """Registers a ready Node for each Machine that runs."""

    def __init__(self, shoot: Client) -> None:
        self._shoot = shoot

    async def created(self, machine: Machine) -> None:
        pass

    async def changed(self, machine: Machine) -> None:
        if machine.phase == "Running":
            node = machine.group.node(machine.name)
            stored = await self._shoot.create(NODES.path(), node)
            # The API server may taint a new node as not ready, and no node controller runs to lift that.
            if stored["spec"].get("taints", []) != node["spec"]["taints"]:
                await self._shoot.merge(NODES.path(name=machine.name), {"spec": node["spec"]})

    async def removed(self, machine: Machine) -> None:
        if machine.phase == "Running":
            await self._shoot.delete(NODES.path(name=machine.name))


class SeedMachines:
    """Writes what the machine controller would. It keeps no MachineSets."""

    def __init__(self, seed: Client, namespace: str) -> None:
        self._seed = seed
        self._namespace = namespace
        self._written: dict[str, Machine] = {}

    async def created(self, machine: Machine) -> None:
        self._written[machine.name] = machine
        await self._seed.merge(self._deployment(machine), {"spec": {"replicas": len(self._siblings(machine))}})
        spec = {"nodeTemplate": {"metadata": {"labels": {POOL_LABEL: machine.group.pool}}}}
        metadata = {"name": machine.name, "labels": {"name": machine.group.name}}
        await self._seed.create(MACHINES.path(self._namespace), MACHINES.new(metadata, spec=spec))

    async def changed(self, machine: Machine) -> None:
        path = MACHINES.path(self._namespace, machine.name)
        if machine.has_vm and not self._written[machine.name].has_vm:
            vm = {"metadata": {"labels": {"node": machine.name}}, "spec": {"providerID": provider_id(machine.name)}}
            await self._seed.merge(path, vm)
        self._written[machine.name] = machine
        await self._seed.merge(f"{path}/status", _status(machine.phase, _last_operation(machine)))
        await self._summarize(machine)

    async def removed(self, machine: Machine) -> None:
        del self._written[machine.name]
        path = MACHINES.path(self._namespace, machine.name)
        await self._seed.merge(self._deployment(machine), {"spec": {"replicas": len(self._siblings(machine))}})
        # This overwrites a failed create.
        deleting = {"type": "Delete", "state": "Processing", "description": "Deleting", "lastUpdateTime": timestamp()}
        await self._seed.merge(f"{path}/status", _status("Terminating", deleting))
        await self._seed.delete(path)
        await self._summarize(machine)

    def _deployment(self, machine: Machine) -> str:
        return MACHINE_DEPLOYMENTS.path(self._namespace, machine.group.name)

    def _siblings(self, machine: Machine) -> list[Machine]:
        return [other for other in self._written.values() if other.group.name == machine.group.name]

    async def _summarize(self, machine: Machine) -> None:
        machines = self._siblings(machine)
        failed = [other for other in machines if other.phase == "CrashLoopBackOff"]
        status = {
            "replicas": len(machines),
            "readyReplicas": sum(other.phase == "Running" for other in machines),
            "failedMachines": [{"name": other.name, "lastOperation": _last_operation(other)} for other in failed],
        }
        await self._seed.merge(f"{self._deployment(machine)}/status", {"status": status})


def _status(phase: str, operation: Json) -> Json:
    current = {"phase": phase, "lastUpdateTime": operation["lastUpdateTime"]}
    return {"status": {"currentStatus": current, "lastOperation": {"errorCode": None} | operation}}


def _last_operation(machine: Machine) -> Json:
    operation = {"type": "Create", "lastUpdateTime": machine.since}
    if machine.error_code:
        description = "Cloud provider message - no instance"
        return operation | {"state": "Failed", "errorCode": machine.error_code, "description": description}
    state, description = {
        "Pending": ("Processing", "Creating the machine"),
        "Running": ("Successful", "The machine has joined the cluster"),
    }[machine.phase]
    return operation | {"state": state, "description": description}
