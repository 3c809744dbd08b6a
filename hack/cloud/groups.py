"""A Shoot's node groups, and the Nodes that Gardener and the kubelet would make of them.

Worked out without the planner, so that the planner can be judged by it.
"""

from dataclasses import dataclass

from autoscaler_priority.api.quantity import format_quantity, parse_quantity
from autoscaler_priority.kube.objects import NODES, Json, Key, timestamp
from hack.standins import workers
from hack.standins.gardenlet import technical_id

POOL_LABEL = "worker.gardener.cloud/pool"
_KUBE_RESERVED = {"cpu": "80m", "memory": "1Gi"}
_EVICTION_THRESHOLD = "100Mi"
# The labels of the architecture, the operating system, the machine type, the region and the zone, with their old names.
_WELL_KNOWN = (
    ("kubernetes.io/arch", "beta.kubernetes.io/arch"),
    ("kubernetes.io/os", "beta.kubernetes.io/os"),
    ("node.kubernetes.io/instance-type", "beta.kubernetes.io/instance-type"),
    ("topology.kubernetes.io/region", "failure-domain.beta.kubernetes.io/region"),
    ("topology.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/zone"),
)
_FROM_THE_NODE = {name for names in _WELL_KNOWN for name in names}


@dataclass(frozen=True, kw_only=True)
class Group:
    """One zone of a pool, which is one MachineDeployment. `worker` is the pool's entry in the Shoot."""

    name: str
    worker: Json
    zone: str
    minimum: int
    maximum: int
    labels: dict[str, str]
    capacity: dict[str, str]
    allocatable: dict[str, str]

    @property
    def pool(self) -> str:
        return self.worker["name"]

    @property
    def template_labels(self) -> dict[str, str]:
        """The labels that the MachineDeployment gives. The kubelet and the cloud's controller add the others."""
        return {key: value for key, value in self.labels.items() if key not in _FROM_THE_NODE}

    def node(self, name: str) -> Json:
        ready = {"type": "Ready", "status": "True", "reason": "KubeletReady", "lastTransitionTime": timestamp()}
        return NODES.new(
            {"name": name, "labels": self.labels | {"kubernetes.io/hostname": name}},
            spec={"providerID": provider_id(name), "taints": self.worker.get("taints", [])},
            status={"capacity": self.capacity, "allocatable": self.allocatable, "conditions": [ready]},
        )

    def template(self) -> Json:
        """What the autoscaler expects of an empty group. Gardener's fork reserves nothing for the kubelet here."""
        node = self.node(f"template-{self.name}"[:63].rstrip("-."))
        node["status"]["allocatable"] = self.capacity
        return node


def provider_id(machine: str) -> str:
    return f"fake:///{machine}"


def groups_of(shoot: Json, cloud_profile: Json) -> dict[str, Group]:
    spec, types = shoot["spec"], {entry["name"]: entry for entry in cloud_profile["spec"]["machineTypes"]}
    named = workers.node_groups({"status": {"technicalID": technical_id(Key.of(shoot))}} | shoot)
    groups = {}
    for worker in spec["provider"].get("workers", ()):
        names = [name for name, pool in named.items() if pool["name"] == worker["name"]]
        machine_type = types[worker["machine"]["type"]]
        # A pool's own kubelet settings replace the Shoot's whole.
        kubelet = worker.get("kubernetes", {}).get("kubelet") or spec["kubernetes"].get("kubelet", {})
        capacity = _capacity(machine_type, kubelet)
        for index, (name, zone) in enumerate(zip(names, worker.get("zones") or [""], strict=True)):
            groups[name] = Group(
                name=name,
                worker=worker,
                zone=zone,
                minimum=_share(worker["minimum"], index, len(names)),
                maximum=_share(worker["maximum"], index, len(names)),
                labels=_labels(spec, worker, machine_type, zone),
                capacity=capacity,
                allocatable=_allocatable(capacity, kubelet),
            )
    return groups


def _share(total: int, index: int, zones: int) -> int:
    """The first zones get the remainder."""
    return total // zones + (index < total % zones)


def _labels(spec: Json, worker: Json, machine_type: Json, zone: str) -> dict[str, str]:
    local_dns = spec.get("systemComponents", {}).get("nodeLocalDNS", {}).get("enabled", False)
    cri = worker.get("cri", {})
    labels = worker.get("labels", {}) | {
        POOL_LABEL: worker["name"],
        "worker.garden.sapcloud.io/group": worker["name"],
        "worker.gardener.cloud/cri-name": cri.get("name", "containerd"),
        "worker.gardener.cloud/kubernetes-version": worker.get("kubernetes", {}).get("version")
        or spec["kubernetes"]["version"],
        "networking.gardener.cloud/node-local-dns-enabled": str(local_dns).lower(),
        "node.kubernetes.io/role": "node",
    }
    for runtime in cri.get("containerRuntimes", ()):
        labels[f"containerruntime.worker.gardener.cloud/{runtime['type']}"] = "true"
    if worker.get("systemComponents", {}).get("allow", True):
        labels["worker.gardener.cloud/system-components"] = "true"
    architecture = worker["machine"].get("architecture") or machine_type.get("architecture", "amd64")
    values = (architecture, "linux", machine_type["name"], spec["region"], zone)
    for names, value in zip(_WELL_KNOWN, values, strict=True):
        if value:
            labels |= dict.fromkeys(names, value)
    if zone and spec["provider"]["type"] == "aws":
        labels["topology.ebs.csi.aws.com/zone"] = zone
    return labels


def _capacity(machine_type: Json, kubelet: Json) -> dict[str, str]:
    gpu = {"nvidia.com/gpu": str(machine_type["gpu"])} if parse_quantity(machine_type.get("gpu", 0)) else {}
    return {
        "cpu": str(machine_type["cpu"]),
        "memory": machine_type["memory"],
        "pods": str(kubelet.get("maxPods", 110)),
    } | gpu


def _allocatable(capacity: dict[str, str], kubelet: Json) -> dict[str, str]:
    reserved = _KUBE_RESERVED | kubelet.get("kubeReserved", {})
    left = {name: parse_quantity(capacity[name]) - parse_quantity(reserved[name]) for name in _KUBE_RESERVED}
    threshold = kubelet.get("evictionHard", {}).get("memoryAvailable", _EVICTION_THRESHOLD)
    if threshold.endswith("%"):
        left["memory"] -= parse_quantity(capacity["memory"]) * parse_quantity(threshold[:-1]) // 100
    else:
        left["memory"] -= parse_quantity(threshold)
    return capacity | {name: format_quantity(amount) for name, amount in left.items()}
