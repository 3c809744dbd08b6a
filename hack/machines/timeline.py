"""Records what becomes of one shoot's Machines, pods and ranking. Times are seconds on the monotonic clock."""

import asyncio
import time
from dataclasses import dataclass, field

import re2
import yaml

from autoscaler_priority.gardener.resources import MACHINES
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import CONFIG_MAPS, PODS, Json, Key
from hack.cloud.groups import Group

_EXPANDER = "cluster-autoscaler-priority-expander"


@dataclass(kw_only=True)
class MachineLife:
    """`phase` is the present one, and is empty during the first create call. The Machine's node has its name."""

    name: str
    group: Group
    requested: float
    phase: str = ""
    failed: float | None = None
    running: float | None = None
    removed: float | None = None
    # The case itself has deleted it.
    reclaimed: bool = False


@dataclass(kw_only=True)
class PodLife:
    key: Key
    labels: dict[str, str]
    created: float
    node: str | None = None
    bound: float | None = None
    ready: float | None = None
    removed: float | None = None


@dataclass(kw_only=True)
class Timeline:
    """`machines` are by name and `pods` by UID. `rankings` has each order of the pools in the shoot, best first."""

    groups: dict[str, Group]
    machines: dict[str, MachineLife] = field(default_factory=dict)
    pods: dict[str, PodLife] = field(default_factory=dict)
    rankings: list[tuple[float, list[str]]] = field(default_factory=list)

    def machines_of(self, pool: str) -> list[MachineLife]:
        return [life for life in self.machines.values() if life.group.pool == pool]

    def pods_with(self, label: str, value: str | None = None) -> list[PodLife]:
        """All pods that ever had this label, with this value if one is given."""
        labelled = [life for life in self.pods.values() if label in life.labels]
        return [life for life in labelled if value in (None, life.labels[label])]

    def pods_in(self, namespace: str) -> list[PodLife]:
        return [life for life in self.pods.values() if life.key.namespace == namespace]

    def lost_nodes(self) -> list[str]:
        return [life.name for life in self.machines.values() if life.running and life.removed and not life.reclaimed]

    async def record(self, seed: Client, namespace: str, shoot: Client) -> None:
        """Run until cancelled."""
        machines = {"fieldSelector": f"metadata.namespace={namespace}"}
        expander = {"fieldSelector": f"metadata.name={_EXPANDER}"}
        await asyncio.gather(
            Informer(seed, MACHINES, lambda obj: obj, self._on_machine, query=machines).run(),
            Informer(shoot, PODS, lambda obj: obj, self._on_pod).run(),
            Informer(shoot, CONFIG_MAPS, self._order, self._on_order, query=expander).run(),
        )

    def _on_machine(self, key: Key, old: Json | None, new: Json | None) -> None:
        now, machine = time.monotonic(), new or old
        group = self.groups[machine["metadata"]["labels"]["name"]]
        life = self.machines.setdefault(key.name, MachineLife(name=key.name, group=group, requested=now))
        life.phase = machine.get("status", {}).get("currentStatus", {}).get("phase", "")
        if life.phase == "CrashLoopBackOff":
            life.failed = life.failed or now
        if life.phase == "Running":
            life.running = life.running or now
        if new is None or "deletionTimestamp" in new["metadata"]:
            life.removed = life.removed or now

    def _on_pod(self, key: Key, old: Json | None, new: Json | None) -> None:
        now, pod = time.monotonic(), new or old
        metadata = pod["metadata"]
        life = self.pods.setdefault(metadata["uid"], PodLife(key=key, labels=metadata.get("labels", {}), created=now))
        life.node = pod["spec"].get("nodeName")
        if life.node:
            life.bound = life.bound or now
        if pod["status"]["phase"] == "Running":
            life.ready = life.ready or now
        if new is None or "deletionTimestamp" in metadata:
            life.removed = life.removed or now

    def _order(self, config_map: Json) -> list[str]:
        table = yaml.safe_load(config_map["data"]["priorities"])
        priorities = {
            group.pool: max(rank for rank, patterns in table.items() if any(re2.search(p, name) for p in patterns))
            for name, group in self.groups.items()
        }
        return sorted(priorities, key=lambda pool: -priorities[pool])

    def _on_order(self, key: Key, old: list[str] | None, new: list[str] | None) -> None:
        self.rankings.append((time.monotonic(), new or []))
