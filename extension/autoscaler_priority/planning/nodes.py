"""A new node of each pool, as Gardener, the kubelet and the provider make it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.names import CONTROL_PLANE, POOL_LABEL
from autoscaler_priority.api.shoot import Shoot, Taint, Worker
from autoscaler_priority.planning import capacity, providers
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.selectors import Pools

ARCHITECTURE = "kubernetes.io/arch"
ARCHITECTURE_LABELS = (ARCHITECTURE, f"beta.{ARCHITECTURE}")
# Stands for a new node's name, which no pod can select.
NEW_NAME = "(a new name)"

_WORKER = "node-role.kubernetes.io/worker"
_VERSION = "worker.gardener.cloud/kubernetes-version"
# The node sets these itself, so the autoscaler sees them only on one that runs.
LATE_LABELS = {CONTROL_PLANE, _WORKER, _VERSION}

_LEGACY_LABELS = {
    ARCHITECTURE: "beta.kubernetes.io/arch",
    "kubernetes.io/os": "beta.kubernetes.io/os",
    "node.kubernetes.io/instance-type": "beta.kubernetes.io/instance-type",
    "topology.kubernetes.io/region": "failure-domain.beta.kubernetes.io/region",
    "topology.kubernetes.io/zone": "failure-domain.beta.kubernetes.io/zone",
}
# The autoscaler ignores taints with these prefixes, and also those that the Shoot's clusterAutoscaler lists.
_IGNORED_TAINTS = (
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
    # Why it cannot grow right now, in a running shoot.
    hindrance: str = ""


@dataclass(frozen=True, kw_only=True)
class NewNode:
    """What a pool offers to a pod."""

    pool: RankedPool
    zones: tuple[Zone, ...]
    # Only the taints that keep pods out.
    taints: tuple[Taint, ...]
    offer: capacity.Offer
    # None if neither the pool nor the CloudProfile says. The labels then lack it.
    architecture: str | None


def new_nodes(shoot: Shoot, pools: Iterable[RankedPool], machine_types: Mapping[str, MachineType]) -> list[NewNode]:
    known = Pools(shoot, machine_types)
    nodes = []
    for pool in pools:
        worker, machine_type = pool.worker, known.machine_type(pool.worker)
        labels = _labels(shoot, worker)
        if worker.machine.architecture or machine_type:
            labels[ARCHITECTURE] = known.architecture(worker)
        node = NewNode(
            pool=pool,
            zones=tuple(_zones(shoot, pool, labels)),
            taints=_taints(shoot, worker),
            offer=capacity.offer(shoot, worker, machine_type),
            architecture=labels.get(ARCHITECTURE),
        )
        nodes.append(node)
    return nodes


def _labels(shoot: Shoot, worker: Worker) -> dict[str, str]:
    local_dns = shoot.spec.system_components.node_local_dns.enabled
    labels = worker.labels | {
        "kubernetes.io/hostname": NEW_NAME,
        "kubernetes.io/os": "linux",
        "networking.gardener.cloud/node-local-dns-enabled": str(local_dns).lower(),
        "node.kubernetes.io/instance-type": worker.machine.type,
        "node.kubernetes.io/role": "node",
        "topology.kubernetes.io/region": shoot.spec.region,
        "worker.garden.sapcloud.io/group": worker.name,
        "worker.gardener.cloud/cri-name": worker.cri.name,
        _VERSION: worker.kubernetes.version or shoot.spec.kubernetes.version,
        POOL_LABEL: worker.name,
    }
    labels |= {
        f"containerruntime.worker.gardener.cloud/{entry.type}": "true" for entry in worker.cri.container_runtimes
    }
    if worker.system_components.allow:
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
            labels |= dict.fromkeys(["topology.kubernetes.io/zone", *providers.of(shoot).csi_zone_labels], value)
        # The first zones get the remainder, so a later one can be left without room.
        least, most = (size // len(names) + (index < size % len(names)) for size in (worker.minimum, worker.maximum))
        yield Zone(
            name=name,
            labels=labels | {old: labels[key] for key, old in _LEGACY_LABELS.items() if key in labels},
            priority=priorities[index] if split else pool.priority,
            can_grow=most > least if split else worker.scalable,
        )


def _taints(shoot: Shoot, worker: Worker) -> tuple[Taint, ...]:
    taints = list(worker.hard_taints)
    if worker.control_plane is not None and all(taint.key != CONTROL_PLANE for taint in worker.taints):
        taints.append(Taint(key=CONTROL_PLANE, effect="NoSchedule"))
    autoscaler = shoot.spec.kubernetes.cluster_autoscaler
    ignored = {*autoscaler.startup_taints, *autoscaler.status_taints, *autoscaler.ignore_taints}
    return tuple(taint for taint in taints if taint.key not in ignored and not taint.key.startswith(_IGNORED_TAINTS))
