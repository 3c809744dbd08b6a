"""Finds platform workloads without a critical class."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from autoscaler_priority.api.selector import Selector
from autoscaler_priority.features.classes import plan as classes
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning.findings import Code, Finding, error, quote, suggest

_CRITICAL_NAMES = ("system-", "gardener-shoot-system-")
_CRITICAL = (classes.PLATFORM_CRITICAL, classes.WORKLOAD_CRITICAL)


@dataclass(frozen=True, kw_only=True)
class Workload:
    """A Deployment, StatefulSet or DaemonSet, judged by its live pods."""

    kind: str
    namespace: str
    name: str
    selector: Json
    pods: int
    # The class of each pod that lacks a critical one; empty for none.
    weak_classes: tuple[str, ...]
    # Its pods were put below ordinary ones on purpose, as placeholders are.
    is_low_on_purpose: bool = False

    @property
    def rule(self) -> Json:
        """The entry of `workloads` that would fix it. Only what must run on every node is node-critical."""
        name = "system-node-critical" if self.kind == "DaemonSet" else "system-cluster-critical"
        return {"namespaces": [self.namespace], "selector": self.selector, "priorityClassName": name}


class Pods:
    """The live pods of one namespace, indexed so that a workload looks only at those that may be its own."""

    def __init__(self, pods: Iterable[Json]) -> None:
        self._by_owner: defaultdict[tuple[str, str] | None, list[Json]] = defaultdict(list)
        self._ownerless_by_label: defaultdict[tuple[str, str], list[Json]] = defaultdict(list)
        for pod in filter(_is_live, pods):
            owner = _owner(pod)
            self._by_owner[owner].append(pod)
            if owner is None:
                for label in pod["metadata"].get("labels", {}).items():
                    self._ownerless_by_label[label].append(pod)

    def of(self, kind: str, name: str, selector: Selector) -> list[Json]:
        """Selectors may overlap, so a pod that names another controller is not this workload's."""
        labelled = (self._ownerless_by_label[label] for label in selector.match_labels.items())
        candidates = self._by_owner[kind, name] + min(labelled, key=len, default=self._by_owner[None])
        return [pod for pod in candidates if selector.matches(pod["metadata"].get("labels", {}))]


def judge_workload(kind: str, workload: Json, pods: Pods, default_class: str | None = None) -> Workload:
    """Judge by the live pods, because a webhook may have given them a class that the template lacks."""
    metadata = workload["metadata"]
    own = pods.of(kind, metadata["name"], Selector.model_validate(workload["spec"]["selector"]))
    # Every other pod gets the default class too, so it does not count as chosen for this workload.
    inherited = None if workload["spec"]["template"]["spec"].get("priorityClassName") else default_class
    specs = [(pod["spec"], pod["spec"].get("priorityClassName", "") not in ("", inherited)) for pod in own]
    low = [spec for spec, chosen in specs if chosen and spec.get("priority", 0) < 0]
    return Workload(
        kind=kind,
        namespace=metadata["namespace"],
        name=metadata["name"],
        selector=workload["spec"]["selector"],
        pods=len(own),
        weak_classes=tuple(
            spec.get("priorityClassName", "")
            for spec, chosen in specs
            if not low and not _is_critical(spec, chosen=chosen)
        ),
        is_low_on_purpose=bool(low),
    )


def check_namespaces(asked: Iterable[str], existing: Collection[str]) -> Iterator[Finding]:
    for name in asked:
        if name not in existing:
            yield error(Code.NAMESPACE_MISSING, (), f"there is no namespace {quote(name)}; {suggest(name, existing)}")


def _is_live(pod: Json) -> bool:
    has_ended = pod.get("status", {}).get("phase") in ("Succeeded", "Failed")
    return not has_ended and "deletionTimestamp" not in pod["metadata"]


def _owner(pod: Json) -> tuple[str, str] | None:
    """Return the kind and name of the workload that controls the pod."""
    for owner in pod["metadata"].get("ownerReferences", ()):
        if owner.get("controller") and owner["kind"] == "ReplicaSet":
            return "Deployment", owner["name"].rpartition("-")[0]
        if owner.get("controller"):
            return owner["kind"], owner["name"]
    return None


def _is_critical(spec: Json, *, chosen: bool) -> bool:
    """Any class counts as critical if its value is as high as that of the extension's critical classes."""
    name: str = spec.get("priorityClassName", "")
    return (
        name.startswith(_CRITICAL_NAMES)
        or name in _CRITICAL
        or spec.get("priority", 0) >= (classes.WORKLOAD_CRITICAL_VALUE if chosen else classes.PLATFORM_CRITICAL_VALUE)
    )
