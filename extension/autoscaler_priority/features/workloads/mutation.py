"""Computes what a workload rule changes in a pod, for the pod webhook and for `explain`."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from autoscaler_priority.api.names import CONTROL_PLANE
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.features.fallback import blocker_pods
from autoscaler_priority.features.headroom import placeholders
from autoscaler_priority.features.moving import stand_ins
from autoscaler_priority.features.workloads.pod_action import PodAction

Json = dict[str, Any]

_HOSTNAME = "kubernetes.io/hostname"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
# Labels that tell one replica or revision of a workload from another.
_PER_REPLICA = {
    "apps.kubernetes.io/pod-index",
    "batch.kubernetes.io/job-completion-index",
    "controller-revision-hash",
    "pod-template-generation",
    "pod-template-hash",
    "rollouts-pod-template-hash",
    "statefulset.kubernetes.io/pod-name",
}


class Edit(NamedTuple):
    """A new value for one field of a pod. None removes the field."""

    path: tuple[str | int, ...]
    value: object


def changes(pod: Json, action: PodAction, *, names_own_class: bool) -> dict[str, list[Edit]]:
    """Return the edits for each setting of the rule, such as `cpuRequest=50m`, that the pod does not follow yet.

    `names_own_class` says whether the pod's manifest named its class. The pod cannot tell, as the global default and
    earlier rules have filled that field in by now.
    """
    if _is_exempt(pod):
        return {}
    found = {}
    if name := action.priority_class_name:
        found[f"priorityClassName={name}"] = list(
            _set_class(pod, name, keep_own=action.keep_own_class and names_own_class)
        )
    if action.spread:
        found["spread"] = list(_spread(pod))
    if action.tolerate_control_plane:
        found["tolerateControlPlane"] = list(_tolerate(pod))
    if action.cpu_millicores is not None:
        found[f"cpuRequest={action.cpu_millicores}m"] = list(_request_cpu(pod, action.cpu_millicores))
    return {setting: edits for setting, edits in found.items() if edits}


def _is_exempt(pod: Json) -> bool:
    metadata = pod.get("metadata", {})
    if "kubernetes.io/config.mirror" in (metadata.get("annotations") or {}):
        # A mirror pod only reports a static pod; changing it would make the report wrong.
        return True
    if metadata.get("namespace") != placeholders.NAMESPACE:
        return False
    # With another class or request, a placeholder or a stand-in would not yield, and a blocker would not fill a node.
    is_blocker = blocker_pods.ROLE_LABEL in (metadata.get("labels") or {})
    return is_blocker or pod["spec"].get("priorityClassName") in (placeholders.CLASS_NAME, stand_ins.CLASS_NAME)


def _set_class(pod: Json, name: str, *, keep_own: bool) -> Iterator[Edit]:
    current = pod["spec"].get("priorityClassName") or ""
    if current and keep_own:
        return
    if current != name and not current.startswith("system-"):
        yield Edit(("spec", "priorityClassName"), name)
        # The API server filled these from the old class. It refills them if empty, and refuses a mismatch.
        for field in ("priority", "preemptionPolicy"):
            if field in pod["spec"]:
                yield Edit(("spec", field), None)


def _spread(pod: Json) -> Iterator[Edit]:
    labels = {
        key: value for key, value in (pod.get("metadata", {}).get("labels") or {}).items() if key not in _PER_REPLICA
    }
    terms = ((pod["spec"].get("affinity") or {}).get("podAntiAffinity") or {}).get(_PREFERRED) or []
    # With no labels, nothing says which pods are its replicas.
    if labels and not any(_spreads(term, labels) for term in terms):
        term = {"weight": 100, "podAffinityTerm": {"topologyKey": _HOSTNAME, "labelSelector": {"matchLabels": labels}}}
        yield Edit(("spec", "affinity", "podAntiAffinity", _PREFERRED), [*terms, term])


def _spreads(weighted: Json, labels: Json) -> bool:
    """Whether the anti-affinity term is the one that `_spread` adds."""
    # A subset of the labels will do: another webhook may have added labels since our first call.
    selected = (weighted["podAffinityTerm"].get("labelSelector") or {}).get("matchLabels") or {}
    ours = {"weight": 100, "podAffinityTerm": {"topologyKey": _HOSTNAME, "labelSelector": {"matchLabels": selected}}}
    return bool(selected) and weighted == ours and selected.items() <= labels.items()


def _tolerate(pod: Json) -> Iterator[Edit]:
    tolerations = pod["spec"].get("tolerations") or []
    if not any(map(_tolerates_control_plane, tolerations)):
        toleration = {"key": CONTROL_PLANE, "operator": "Exists", "effect": "NoSchedule"}
        yield Edit(("spec", "tolerations"), [*tolerations, toleration])


def _tolerates_control_plane(toleration: Json) -> bool:
    return (
        toleration.get("operator") == "Exists"
        and toleration.get("key", "") in ("", CONTROL_PLANE)
        and toleration.get("effect", "") in ("", "NoSchedule")
    )


def _request_cpu(pod: Json, millicores: int) -> Iterator[Edit]:
    # The scheduler goes by pod-level resources if there are any, and containers that exceed them get the pod refused.
    if any("cpu" in amounts for amounts in (pod["spec"].get("resources") or {}).values()):
        return
    for group in ("initContainers", "containers"):
        for index, container in enumerate(pod["spec"].get(group) or ()):
            resources = container.get("resources") or {}
            limit, current = ((resources.get(kind) or {}).get("cpu") for kind in ("limits", "requests"))
            wanted = f"{millicores}m" if millicores else "0"
            if limit is not None and parse_quantity(limit) < Fraction(millicores, 1000):
                wanted = limit
            if current is None or parse_quantity(current) != parse_quantity(wanted):
                yield Edit(("spec", group, index, "resources", "requests", "cpu"), wanted)
