"""The parts of a Shoot that we read."""

import re
from typing import Any

from pydantic import Field

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.base import ForeignModel, empty
from autoscaler_priority.api.quantity import Quantity


class Metadata(ForeignModel):
    name: str = ""
    namespace: str = ""
    uid: str = ""
    annotations: dict[str, Any] = Field(default_factory=dict)
    deletion_timestamp: str | None = None


class Machine(ForeignModel):
    type: str = ""
    architecture: str | None = None


class Taint(ForeignModel):
    key: str = ""
    value: str = ""
    effect: str = ""


class MachineControllerManager(ForeignModel):
    machine_creation_timeout: str = ""


class PoolAutoscaler(ForeignModel):
    """A pool's own settings, which win over the Shoot's."""

    max_node_provision_time: str = ""


class Volume(ForeignModel):
    name: str = ""
    size: Quantity | None = None


class Reserved(ForeignModel):
    """What the kubelet keeps for itself. What is not set has Gardener's default."""

    cpu: Quantity | None = None
    memory: Quantity | None = None
    ephemeral_storage: Quantity | None = None


class Eviction(ForeignModel):
    """Each threshold is a quantity or a percentage, which pods cannot request."""

    memory_available: str = ""
    node_fs_available: str = Field(default="", alias="nodeFSAvailable")


class Kubelet(ForeignModel):
    kube_reserved: Reserved = empty(Reserved)
    eviction_hard: Eviction = empty(Eviction)


class PoolKubernetes(ForeignModel):
    version: str = ""
    # If set, this replaces all of the Shoot's kubelet settings.
    kubelet: Kubelet | None = None


class ContainerRuntime(ForeignModel):
    type: str = ""


class Cri(ForeignModel):
    name: str = "containerd"
    container_runtimes: tuple[ContainerRuntime, ...] = ()


class PoolSystemComponents(ForeignModel):
    allow: bool = True


class Worker(ForeignModel):
    """A worker pool."""

    name: str
    machine: Machine = empty(Machine)
    minimum: int = 0
    maximum: int = 0
    zones: tuple[str, ...] = ()
    labels: dict[str, str] = Field(default_factory=dict)
    priority: int | None = None
    control_plane: Any = None
    taints: tuple[Taint, ...] = ()
    provider_config: Any = None
    cluster_autoscaler: PoolAutoscaler | None = None
    machine_controller_manager: MachineControllerManager | None = None
    kubernetes: PoolKubernetes = empty(PoolKubernetes)
    cri: Cri = empty(Cri)
    system_components: PoolSystemComponents = empty(PoolSystemComponents)
    volume: Volume = empty(Volume)
    data_volumes: tuple[Volume, ...] = ()
    kubelet_data_volume_name: str = ""

    @property
    def scalable(self) -> bool:
        return self.maximum > self.minimum

    @property
    def hard_taints(self) -> tuple[Taint, ...]:
        """The taints that keep out a pod which does not tolerate them."""
        return tuple(taint for taint in self.taints if taint.effect != "PreferNoSchedule")


class Provider(ForeignModel):
    type: str = ""
    workers: tuple[Worker, ...] = ()


class ClusterAutoscaler(ForeignModel):
    expander: str = ""
    max_node_provision_time: str = ""
    new_pod_scale_up_delay: str = ""
    scale_down_delay_after_add: str = ""
    scan_interval: str = ""
    # The autoscaler expects these taints to go, and so disregards them.
    startup_taints: tuple[str, ...] = ()
    status_taints: tuple[str, ...] = ()
    ignore_taints: tuple[str, ...] = ()


class VerticalPodAutoscaler(ForeignModel):
    enabled: bool = False


class AdmissionPlugin(ForeignModel):
    name: str = ""
    disabled: bool = False


class KubeApiServer(ForeignModel):
    admission_plugins: tuple[AdmissionPlugin, ...] = ()
    feature_gates: dict[str, bool] = Field(default_factory=dict)


class Kubernetes(ForeignModel):
    version: str = ""
    cluster_autoscaler: ClusterAutoscaler = empty(ClusterAutoscaler)
    kubelet: Kubelet = empty(Kubelet)
    vertical_pod_autoscaler: VerticalPodAutoscaler | None = None
    kube_api_server: KubeApiServer | None = Field(default=None, alias="kubeAPIServer")


class CoreDnsAutoscaling(ForeignModel):
    mode: str = ""


class CoreDns(ForeignModel):
    autoscaling: CoreDnsAutoscaling = empty(CoreDnsAutoscaling)


class NodeLocalDns(ForeignModel):
    enabled: bool = False


class SystemComponents(ForeignModel):
    core_dns: CoreDns = empty(CoreDns, alias="coreDNS")
    node_local_dns: NodeLocalDns = empty(NodeLocalDns, alias="nodeLocalDNS")


class ExtensionEntry(ForeignModel):
    """An entry of spec.extensions."""

    type: str = ""
    disabled: bool = False
    provider_config: Any = None


class Hibernation(ForeignModel):
    enabled: bool = False


class CloudProfileReference(ForeignModel):
    kind: str = ""
    name: str = ""


class Spec(ForeignModel):
    provider: Provider = empty(Provider)
    region: str = ""
    kubernetes: Kubernetes = empty(Kubernetes)
    system_components: SystemComponents = empty(SystemComponents)
    extensions: tuple[ExtensionEntry, ...] = ()
    hibernation: Hibernation = empty(Hibernation)
    cloud_profile: CloudProfileReference = empty(CloudProfileReference)
    cloud_profile_name: str = ""


class Status(ForeignModel):
    technical_id: str = Field(default="", alias="technicalID")


class Shoot(ForeignModel):
    """A Shoot, from a file, an admission review or a Cluster."""

    metadata: Metadata = empty(Metadata)
    spec: Spec = empty(Spec)
    status: Status = empty(Status)

    @property
    def workers(self) -> tuple[Worker, ...]:
        return self.spec.provider.workers

    @property
    def entry_index(self) -> int | None:
        """The index of our entry in `spec.extensions`, whether or not it is disabled."""
        return next((i for i, entry in enumerate(self.spec.extensions) if entry.type == EXTENSION_TYPE), None)

    @property
    def entry(self) -> ExtensionEntry | None:
        """Our entry of `spec.extensions`, unless it is absent or disabled."""
        index = self.entry_index
        return None if index is None or self.spec.extensions[index].disabled else self.spec.extensions[index]

    @property
    def section(self) -> Any:
        """The Shoot's own section, as JSON. None if it has none, or the entry is disabled."""
        return entry.provider_config if (entry := self.entry) else None

    @property
    def written_section(self) -> Any:
        """The Shoot's own section as JSON, even if its entry is disabled."""
        index = self.entry_index
        return None if index is None else self.spec.extensions[index].provider_config

    @property
    def project(self) -> str | None:
        """The project's name, if the namespace has the usual form garden-<project>."""
        namespace = self.metadata.namespace
        return namespace.removeprefix("garden-") if re.fullmatch("garden(-.+)?", namespace) else None

    @property
    def technical_id(self) -> str:
        project = self.project or self.metadata.namespace or "project"
        return self.status.technical_id or f"shoot--{project}--{self.metadata.name}"

    @property
    def is_stored(self) -> bool:
        """Whether the garden has stored this Shoot. A manifest that has yet to be applied is not stored."""
        return bool(self.metadata.uid or self.status.technical_id)

    @property
    def self_hosted(self) -> bool:
        return any(worker.control_plane is not None for worker in self.workers)

    @property
    def control_plane_namespace(self) -> str:
        return "kube-system" if self.self_hosted else self.technical_id

    @property
    def has_autoscaler(self) -> bool:
        return any(worker.scalable for worker in self.workers)

    @property
    def has_native_priorities(self) -> bool:
        return any(worker.priority is not None for worker in self.workers)

    @property
    def expanders(self) -> list[str]:
        return (self.spec.kubernetes.cluster_autoscaler.expander or "least-waste").split(",")
