"""The parts of a Shoot that shape its nodes and pods, and that no plan depends on."""

from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, Field

from autoscaler_priority.api.base import ForeignModel, empty
from autoscaler_priority.api.cloud_profile import Quantity
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.version import at_least
from autoscaler_priority.planning.capacity import EVICTION_THRESHOLD, RESERVED_CPU, RESERVED_MEMORY, NodeTemplate


def _threshold(text: str) -> str:
    parse_quantity(text.removesuffix("%"))
    return text


class Reserved(ForeignModel):
    """What the kubelet keeps for itself, with Gardener's defaults."""

    cpu: Quantity = RESERVED_CPU
    memory: Quantity = RESERVED_MEMORY


class Eviction(ForeignModel):
    """A quantity or a percentage, which pods cannot request either."""

    memory_available: Annotated[str, AfterValidator(_threshold)] = str(EVICTION_THRESHOLD)


class Kubelet(ForeignModel):
    """A pool's settings replace the Shoot's whole."""

    kube_reserved: Reserved = empty(Reserved)
    eviction_hard: Eviction = empty(Eviction)

    def allocatable(self, resource: str, capacity: Fraction) -> Fraction:
        if resource == "cpu":
            capacity -= self.kube_reserved.cpu
        elif resource == "memory":
            text = self.eviction_hard.memory_available
            threshold = parse_quantity(text.removesuffix("%")) * (capacity / 100 if text.endswith("%") else 1)
            capacity -= self.kube_reserved.memory + threshold
        return max(capacity, Fraction(0))


class Autoscaler(ForeignModel):
    """The autoscaler expects these taints to go, and so disregards them."""

    startup_taints: tuple[str, ...] = ()
    status_taints: tuple[str, ...] = ()
    ignore_taints: tuple[str, ...] = ()


class ApiServer(ForeignModel):
    """The shoot's kube-apiserver."""

    feature_gates: dict[str, bool] = Field(default_factory=dict)


class Kubernetes(ForeignModel):
    """Of the Shoot, or of one pool."""

    version: str = ""
    kubelet: Kubelet | None = None
    cluster_autoscaler: Autoscaler = empty(Autoscaler)
    api_server: ApiServer = empty(ApiServer, alias="kubeAPIServer")

    @property
    def has_pod_level_resources(self) -> bool:
        return self.api_server.feature_gates.get("PodLevelResources", at_least(self.version, 34))


class Runtime(ForeignModel):
    """An additional container runtime, such as gVisor."""

    type: str = ""


class Cri(ForeignModel):
    """A pool's container runtimes."""

    name: str = "containerd"
    container_runtimes: tuple[Runtime, ...] = ()


class ProviderConfig(ForeignModel):
    """A pool's providerConfig."""

    node_template: NodeTemplate = empty(NodeTemplate)


class Allowance(ForeignModel):
    """Whether a pool takes Gardener's own pods."""

    allow: bool = True


class Volume(ForeignModel):
    """A node's root disk."""

    size: Quantity | None = None


class Pool(ForeignModel):
    """An entry of spec.provider.workers."""

    name: str
    cri: Cri = empty(Cri)
    kubernetes: Kubernetes = empty(Kubernetes)
    provider_config: ProviderConfig = empty(ProviderConfig)
    system_components: Allowance = empty(Allowance)
    volume: Volume = empty(Volume)


class Provider(ForeignModel):
    """spec.provider."""

    workers: tuple[Pool, ...] = ()


class Switch(ForeignModel):
    """Something that is off unless enabled."""

    enabled: bool = False


class SystemComponents(ForeignModel):
    """spec.systemComponents."""

    node_local_dns: Switch = empty(Switch, alias="nodeLocalDNS")


class Settings(ForeignModel):
    """A Shoot's spec."""

    kubernetes: Kubernetes = empty(Kubernetes)
    provider: Provider = empty(Provider)
    system_components: SystemComponents = empty(SystemComponents)


class ShootSettings(ForeignModel):
    """A whole Shoot, so that errors carry their full path."""

    spec: Settings = empty(Settings)
