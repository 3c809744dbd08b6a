"""Serves node groups to the upstream autoscaler over gRPC, and answers as Gardener's fork would."""

import contextlib
from collections.abc import AsyncIterator, Mapping
from typing import Protocol

import grpc

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import NODES
from hack.cloud import messages as wire
from hack.cloud.groups import Group, provider_id
from hack.cloud.machines import EXHAUSTED_CODE, Machine
from hack.sandbox.processes import free_port

_SERVICE = "clusterautoscaler.cloudprovider.v1.externalgrpc.CloudProvider"
_GPU_LABEL = "gardener.cloud/accelerator"
_MAGIC = b"k8s\0"


class NodeGroups(Protocol):
    """Where the Machines are: in the fake cloud, or with the real machine controller."""

    groups: dict[str, Group]
    machines: Mapping[str, Machine]

    def size(self, group: str) -> int: ...
    async def grow(self, group: str, by: int) -> None: ...
    async def shrink(self, group: str, names: list[str]) -> None: ...


class Provider:
    """With `delivers` off, requests are noted and add no Machine, so that each finds the cluster as the last did."""

    def __init__(self, cloud: NodeGroups) -> None:
        self.delivers = True
        # Each group that the autoscaler has asked to grow, in order.
        self.requests: list[Group] = []
        self.scans = 0
        self._cloud = cloud
        self._templates: dict[str, bytes] = {}

    @contextlib.asynccontextmanager
    async def serving(self, shoot: Client) -> AsyncIterator[str]:
        """Yields the address, which is on loopback."""
        self._templates = {name: await _encode_template(shoot, group) for name, group in self._cloud.groups.items()}
        calls = {
            "Refresh": (self._refresh, wire.Empty),
            "GPULabel": (self._gpu_label, wire.Empty),
            "GetAvailableGPUTypes": (self._nothing, wire.Empty),
            "Cleanup": (self._nothing, wire.Empty),
            "NodeGroups": (self._groups, wire.Empty),
            "NodeGroupForNode": (self._group_of, wire.Nodes),
            "NodeGroupTargetSize": (self._size, wire.Text),
            "NodeGroupIncreaseSize": (self._grow, wire.Resize),
            "NodeGroupDeleteNodes": (self._shrink, wire.Nodes),
            # The fork has this repair of target sizes switched off.
            "NodeGroupDecreaseTargetSize": (self._nothing, wire.Empty),
            "NodeGroupNodes": (self._instances, wire.Text),
            "NodeGroupTemplateNodeInfo": (self._template, wire.Text),
            # No options, which leaves each group with the autoscaler's own.
            "NodeGroupGetOptions": (self._nothing, wire.Empty),
        }
        handlers = {
            name: grpc.unary_unary_rpc_method_handler(call, kind.FromString, lambda answer: answer.SerializeToString())
            for name, (call, kind) in calls.items()
        }
        server = grpc.aio.server(handlers=[grpc.method_handlers_generic_handler(_SERVICE, handlers)])
        server.add_insecure_port(address := f"127.0.0.1:{free_port()}")
        await server.start()
        try:
            yield address
        finally:
            await server.stop(None)

    async def _nothing(self, question, context):
        return wire.Empty()

    async def _refresh(self, question, context):
        self.scans += 1
        return wire.Empty()

    async def _gpu_label(self, question, context):
        return wire.Text(text=_GPU_LABEL)

    async def _groups(self, question, context):
        return wire.Groups(groups=map(_group, self._cloud.groups.values()))

    async def _group_of(self, question, context):
        return wire.Groups(groups=[_group(machine.group) for machine in self._machines(question)])

    async def _size(self, question, context):
        return wire.Number(number=self._cloud.size(question.text))

    async def _grow(self, question, context):
        group = self._cloud.groups[question.group]
        if self._cloud.size(group.name) + question.by > group.maximum:
            await context.abort(grpc.StatusCode.OUT_OF_RANGE, "the group would pass its maximum")
        self.requests.append(group)
        if self.delivers:
            await self._cloud.grow(group.name, question.by)
        return wire.Empty()

    async def _shrink(self, question, context):
        if self._cloud.size(question.group) <= self._cloud.groups[question.group].minimum:
            await context.abort(grpc.StatusCode.FAILED_PRECONDITION, "the group is at its minimum")
        await self._cloud.shrink(question.group, [machine.name for machine in self._machines(question)])
        return wire.Empty()

    async def _instances(self, question, context):
        machines = [machine for machine in self._cloud.machines.values() if machine.group.name == question.text]
        return wire.Instances(instances=map(_instance, machines))

    async def _template(self, question, context):
        return wire.Wrapped(content=self._templates[question.text])

    def _machines(self, question) -> list[Machine]:
        names = [node.provider_id.rpartition("/")[2] for node in question.nodes]
        return [self._cloud.machines[name] for name in names if name in self._cloud.machines]


def _group(group: Group):
    return wire.Group(name=group.name, minimum=group.minimum, maximum=group.maximum)


def _instance(machine: Machine):
    if machine.phase == "Running":
        return wire.Instance(provider_id=provider_id(machine.name), status=wire.Status(state=wire.RUNNING))
    status = wire.Status(state=wire.CREATING)
    # The fork passes on no other error.
    if machine.error_code == EXHAUSTED_CODE:
        status.error.CopyFrom(wire.Error(code=EXHAUSTED_CODE, text="out of capacity", kind=wire.OUT_OF_RESOURCES))
    return wire.Instance(provider_id=f"requested://{machine.name}", status=status)


async def _encode_template(shoot: Client, group: Group) -> bytes:
    """A dry run makes the API server turn the Node into Kubernetes' protobuf."""
    headers = {
        "Accept": "application/vnd.kubernetes.protobuf",
        "Content-Type": "application/json",
        "Authorization": await shoot.configuration.get_api_key_with_prefix("BearerToken"),
    }
    url = f"{shoot.configuration.host}{NODES.path()}?dryRun=All"
    response = await shoot.transport.request(
        "POST", url, headers=headers, body=group.template(), _preload_content=False
    )
    async with response:
        body = await response.read()
    if not response.ok:
        raise RuntimeError(f"the API server refused the Node of {group.name}: {body!r}")
    return wire.Wrapped.FromString(body.removeprefix(_MAGIC)).content
