"""A new node of each pool, as Gardener, the kubelet and the provider make it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.names import CONTROL_PLANE, POOL_LABEL
from autoscaler_priority.api.shoot import Shoot, Taint, Worker
from autoscaler_priority.cli.explain.settings import Kubelet, Pool, Settings
from autoscaler_priority.planning.capacity import of_node
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.selectors import Pools

ARCHITECTURE = "kubernetes.io/arch"
STORAGE = "ephemeral-storage"
# No pod can name a node that is yet to be made.
NEW_NAME = "(a new name)"

_WORKER = "node-role.kubernetes.io/worker"
_VERSION = "worker.gardener.cloud/kubernetes-version"
# The node sets these itself, so the autoscaler sees them only on one that runs.
LATE_LABELS = {CONTROL_PLANE, _WORKER, _VERSION}

_CSI_ZONE_LABELS = {
    "aws": ["topology.ebs.csi.aws.com/zone"],
    "azure": ["topology.disk.csi.azure.com/zone"],
    "gcp": ["topology.gke.io/zone"],
    "openstack": ["topology.cinder.csi.openstack.org/zone", "topology.manila.csi.openstack.org/zone"],
}
_SAME_LABELS = {
    ARCHITECTURE: "beta.kubernetes.io/arch",
    "kubernetes.io/os": "beta.kubernetes.io/os",
    "node.kubernetes.io/instance-type": "beta.kubernetes.io/instance-type",
    "topology.kubernetes.io/region": "failure-domain.beta.kubernetes.io/region",
    "topology.kubernetes.io/zone": "failure-domain.beta.kubernetes.io/zone",
}
# The autoscaler takes these off a template, as it does those that the Shoot lists.
_PASSING_TAINTS = (
    "node.gardener.cloud/critical-components-not-ready",
    "ignore-taint.cluster-autoscaler.kubernetes.io/",
    "startup-taint.cluster-autoscaler.kubernetes.io/",
    "status-taint.cluster-autoscaler.kubernetes.io/",
)


@dataclass(frozen=True, kw_only=True)
class Zone:
    """One node group of a pool."""

    name: str
    labels: Mapping[str, str]
    priority: int | None
    can_grow: bool


@dataclass(frozen=True, kw_only=True)
class NewNode:
    """What a pool offers to a pod."""

    pool: RankedPool
    zones: tuple[Zone, ...]
    # Those that keep pods out.
    taints: tuple[Taint, ...]
    # Lacks CPU, memory and GPUs if the machine type is unknown.
    capacity: Mapping[str, Fraction]
    # What is left of it for pods.
    allocatable: Mapping[str, Fraction]
    disk: Fraction | None


def new_nodes(
    shoot: Shoot, settings: Settings, pools: tuple[RankedPool, ...], machine_types: Mapping[str, MachineType]
) -> Iterator[NewNode]:
    details = {pool.name: pool for pool in settings.provider.workers}
    known = Pools(shoot, machine_types)
    for pool in pools:
        worker, own = pool.worker, details[pool.name]
        machine_type = machine_types.get(worker.machine.type)
        capacity = of_node(machine_type, known.provider.gpus(worker, machine_type), own.provider_config.node_template)
        kubelet = own.kubernetes.kubelet or settings.kubernetes.kubelet or Kubelet()
        yield NewNode(
            pool=pool,
            zones=tuple(_zones(shoot, pool, _labels(shoot, settings, worker, own, known.architecture(worker)))),
            taints=_taints(worker, settings),
            capacity=capacity,
            allocatable={name: kubelet.allocatable(name, amount) for name, amount in capacity.items()},
            disk=own.volume.size,
        )


def _labels(shoot: Shoot, settings: Settings, worker: Worker, own: Pool, architecture: str) -> dict[str, str]:
    local_dns = settings.system_components.node_local_dns.enabled
    labels = worker.labels | {
        ARCHITECTURE: architecture,
        "kubernetes.io/hostname": NEW_NAME,
        "kubernetes.io/os": "linux",
        "networking.gardener.cloud/node-local-dns-enabled": str(local_dns).lower(),
        "node.kubernetes.io/instance-type": worker.machine.type,
        "node.kubernetes.io/role": "node",
        "topology.kubernetes.io/region": shoot.spec.region,
        "worker.garden.sapcloud.io/group": worker.name,
        "worker.gardener.cloud/cri-name": own.cri.name,
        _VERSION: own.kubernetes.version or settings.kubernetes.version,
        POOL_LABEL: worker.name,
    }
    labels |= {f"containerruntime.worker.gardener.cloud/{entry.type}": "true" for entry in own.cri.container_runtimes}
    if own.system_components.allow:
        labels["worker.gardener.cloud/system-components"] = "true"
    labels[_WORKER if worker.control_plane is None else CONTROL_PLANE] = ""
    return labels


def _zones(shoot: Shoot, pool: RankedPool, common: Mapping[str, str]) -> Iterator[Zone]:
    worker, provider = pool.worker, shoot.spec.provider.type
    names = worker.zones or ("",)
    priorities = list(pool.groups.values())
    # Some providers make one group of all zones.
    split = len(priorities) == len(names)
    for index, name in enumerate(names):
        labels = dict(common)
        if name:
            value = f"{shoot.spec.region}-{name}" if provider == "azure" else name
            labels |= dict.fromkeys(["topology.kubernetes.io/zone", *_CSI_ZONE_LABELS.get(provider, ())], value)
        # The first zones get the remainder, so a later one can be left without room.
        least, most = (size // len(names) + (index < size % len(names)) for size in (worker.minimum, worker.maximum))
        yield Zone(
            name=name,
            labels=labels | {old: labels[key] for key, old in _SAME_LABELS.items() if key in labels},
            priority=priorities[index] if split else pool.priority,
            can_grow=most > least if split else worker.scalable,
        )


def _taints(worker: Worker, settings: Settings) -> tuple[Taint, ...]:
    taints = list(worker.hard_taints)
    if worker.control_plane is not None and all(taint.key != CONTROL_PLANE for taint in worker.taints):
        taints.append(Taint(key=CONTROL_PLANE, effect="NoSchedule"))
    autoscaler = settings.kubernetes.cluster_autoscaler
    passing = {*autoscaler.startup_taints, *autoscaler.status_taints, *autoscaler.ignore_taints}
    return tuple(taint for taint in taints if taint.key not in passing and not taint.key.startswith(_PASSING_TAINTS))
