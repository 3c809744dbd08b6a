"""Serves the fake cloud to the real autoscaler over gRPC, and answers as Gardener's fork would from the seed."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

import grpc

from autoscaler_priority.api.duration import parse_duration
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import NODES
from hack.cloud import messages as wire
from hack.cloud.groups import Group, provider_id
from hack.cloud.machines import EXHAUSTED_CODE, Cloud, Machine
from hack.cloud.mirrors import SeedMachines, own_provision_time
from hack.sandbox.processes import free_port

_SERVICE = "clusterautoscaler.cloudprovider.v1.externalgrpc.CloudProvider"
_GPU_LABEL = "gardener.cloud/accelerator"
_MAGIC = b"k8s\0"


@dataclass(frozen=True, kw_only=True)
class Request:
    """The autoscaler asked a group to grow, `at` simulated seconds."""

    at: float
    group: Group
    nodes: int


class Provider:
    """With `delivers` off, requests are noted and add no Machine, so that each finds the cluster as the last did."""

    def __init__(self, cloud: Cloud, seed: SeedMachines | None) -> None:
        self.delivers = True
        self.requests: list[Request] = []
        # When each scan began.
        self.scans: list[float] = []
        self._cloud = cloud
        self._seed = seed
        self._templates: dict[str, bytes] = {}
        self._provision_times = {name: parse_duration(own_provision_time(g)) for name, g in cloud.groups.items()}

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
            "NodeGroupGetOptions": (self._options, wire.OptionsQuestion),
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
        if self._seed:
            self._provision_times = await self._seed.provision_times()
        self.scans.append(self._cloud.clock.now())
        return wire.Empty()

    async def _gpu_label(self, question, context):
        return wire.Text(text=_GPU_LABEL)

    async def _groups(self, question, context):
        return wire.Groups(groups=map(_group, self._cloud.groups.values()))

    async def _group_of(self, question, context):
        return wire.Groups(groups=[_group(machine.group) for machine in self._machines(question)])

    async def _size(self, question, context):
        return wire.Number(number=len(self._cloud.machines_in(question.text)))

    async def _grow(self, question, context):
        group = self._cloud.groups[question.group]
        if len(self._cloud.machines_in(group.name)) + question.by > group.maximum:
            await context.abort(grpc.StatusCode.OUT_OF_RANGE, "the group would pass its maximum")
        self.requests.append(Request(at=self._cloud.clock.now(), group=group, nodes=question.by))
        for _ in range(question.by if self.delivers else 0):
            self._cloud.request(group.name)
        return wire.Empty()

    async def _shrink(self, question, context):
        if len(self._cloud.machines_in(question.group)) <= self._cloud.groups[question.group].minimum:
            await context.abort(grpc.StatusCode.FAILED_PRECONDITION, "the group is at its minimum")
        for machine in self._machines(question):
            self._cloud.remove(machine.name)
        return wire.Empty()

    async def _instances(self, question, context):
        return wire.Instances(instances=map(_instance, self._cloud.machines_in(question.text)))

    async def _template(self, question, context):
        return wire.Wrapped(content=self._templates[question.text])

    async def _options(self, question, context):
        if not (seconds := self._provision_times.get(question.group)):
            # No options, which leaves the group with the autoscaler's own.
            return wire.OptionsAnswer()
        question.defaults.provision_time.CopyFrom(wire.Duration(seconds=int(seconds), nanos=int(seconds % 1 * 1e9)))
        return wire.OptionsAnswer(options=question.defaults)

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
