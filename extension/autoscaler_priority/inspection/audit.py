"""Judges a shoot from the inside: platform workloads without a critical class, and the expander's ConfigMap."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from autoscaler_priority.api.selector import Selector
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.inspection.handmade.review import review
from autoscaler_priority.planning.classes import feature as classes
from autoscaler_priority.planning.findings import Code, Finding, warning
from autoscaler_priority.planning.ranking.expander import CONFIG_MAP_NAME

Json = dict[str, Any]

_CRITICAL_NAMES = ("system-", "gardener-shoot-system-")
_CRITICAL = (classes.PLATFORM_CRITICAL, classes.WORKLOAD_CRITICAL)
# The shoot shows neither machine types nor sizes, nor pools that have no node.
_UNKNOWABLE = (Code.PATTERN_MATCHES_NOTHING, Code.POOL_CANNOT_SCALE)


@dataclass(frozen=True, kw_only=True)
class Workload:
    kind: str
    namespace: str
    name: str
    selector: Json
    pods: int
    # The class of each pod that lacks a critical one; empty for none.
    weak_classes: tuple[str, ...]

    @property
    def rule(self) -> Json:
        """The entry of `workloads` that would fix it. Only what must run on every node is node-critical."""
        name = "system-node-critical" if self.kind == "DaemonSet" else "system-cluster-critical"
        return {"namespaces": [self.namespace], "selector": self.selector, "priorityClassName": name}


def judge_workload(kind: str, workload: Json, pods: Iterable[Json]) -> Workload:
    """Goes by the live pods, since a webhook may have given them what the template lacks."""
    metadata, selector = workload["metadata"], Selector.model_validate(workload["spec"]["selector"])
    own = [
        pod
        for pod in pods
        if _is_live(pod)
        and selector.matches(pod["metadata"].get("labels", {}))
        and _may_own(kind, metadata["name"], pod)
    ]
    return Workload(
        kind=kind,
        namespace=metadata["namespace"],
        name=metadata["name"],
        selector=workload["spec"]["selector"],
        pods=len(own),
        weak_classes=tuple(pod["spec"].get("priorityClassName", "") for pod in own if not _is_critical(pod["spec"])),
    )


def judge_config_map(
    config_map: Json | None, version: str, nodes: Sequence[Json], autoscaler_status: Json | None
) -> Iterator[Finding]:
    if config_map is None:
        message = f"kube-system/{CONFIG_MAP_NAME} is missing, so no pool is preferred; add priorities to the section"
        yield warning(Code.CONFIG_MAP_MISSING, (), message)
        return
    # The autoscaler's status lists every node group. Nodes show only those that are not empty.
    listed = re.findall(
        r"^[ -]{0,4}[nN]ame: +(\S+)$", (autoscaler_status or {}).get("data", {}).get("status", ""), re.MULTILINE
    )
    names = sorted({*listed, *filter(None, map(_node_group, nodes))})
    workers = [{"name": name, "maximum": 1} for name in names]
    shoot = Shoot.model_validate({"spec": {"kubernetes": {"version": version}, "provider": {"workers": workers}}})
    for finding in review(config_map, shoot, {name: (name,) for name in names}).findings:
        if listed or finding.code not in _UNKNOWABLE:
            yield finding


def _node_group(node: Json) -> str:
    """A machine is named after its MachineDeployment, a template hash and a random part."""
    machine: str = node["metadata"].get("labels", {}).get("node.gardener.cloud/machine-name", "")
    return machine.rsplit("-", 2)[0]


def _is_live(pod: Json) -> bool:
    return "deletionTimestamp" not in pod["metadata"] and pod.get("status", {}).get("phase") not in (
        "Succeeded",
        "Failed",
    )


def _may_own(kind: str, name: str, pod: Json) -> bool:
    """Selectors may overlap, so a pod that names another controller is not this workload's."""
    for owner in pod["metadata"].get("ownerReferences", ()):
        if owner.get("controller") and owner["kind"] == "ReplicaSet":
            return kind == "Deployment" and owner["name"].rpartition("-")[0] == name
        if owner.get("controller"):
            return (owner["kind"], owner["name"]) == (kind, name)
    return True


def _is_critical(spec: Json) -> bool:
    name: str = spec.get("priorityClassName", "")
    return (
        name.startswith(_CRITICAL_NAMES)
        or name in _CRITICAL
        or spec.get("priority", 0) >= classes.PLATFORM_CRITICAL_VALUE
    )
