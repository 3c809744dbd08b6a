"""Applies a workload rule to a pod. The URL says what to do, so any replica can answer any shoot."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain

from aiohttp import web

from autoscaler_priority.api.names import CONTROL_PLANE
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.features.headroom import placeholders
from autoscaler_priority.features.workloads.pod_action import CHANGED, ROUTE, PodAction
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.webhooks.review import Verdict, answer, put

_HOSTNAME = "kubernetes.io/hostname"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
# The API server refuses a pod with more.
_ANNOTATION_BYTES = 256 * 1024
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


def routes() -> list[web.RouteDef]:
    return [web.post(ROUTE + "/{action:.+}", _handle)]


async def _handle(request: web.Request) -> web.Response:
    action = PodAction.from_path(request.path)
    if action is None:
        raise web.HTTPNotFound(text="this path names no action on pods\n")

    def judge(asked: Json) -> Verdict:
        return Verdict(patch=mutate(asked["object"], action) if asked["operation"] == "CREATE" else [])

    return await answer(request, "pods", judge)


def mutate(pod: Json, action: PodAction) -> list[Json]:
    """Return a JSON Patch. It is empty for a pod that is already as the action wants it."""
    if _is_exempt(pod):
        return []
    name, millicores = action.priority_class_name, action.cpu_millicores
    patches = {
        f"priorityClassName={name}": _set_class(pod, name, keep_own=action.keep_own_class) if name else (),
        "spread": _spread(pod) if action.spread else (),
        "tolerateControlPlane": _tolerate(pod) if action.tolerate_control_plane else (),
        f"cpuRequest={millicores}m": _request_cpu(pod, millicores) if millicores is not None else (),
    }
    changes = {change: operations for change, patch in patches.items() if (operations := list(patch))}
    if not changes:
        return []
    return [*chain.from_iterable(changes.values()), *_annotate(pod, changes, action.rule)]


def _is_exempt(pod: Json) -> bool:
    metadata = pod.get("metadata", {})
    # A mirror pod only reports a static pod; changing it would make the report wrong.
    # A placeholder with another class or request would not yield, or would keep the wrong room.
    return "kubernetes.io/config.mirror" in (metadata.get("annotations") or {}) or (
        metadata.get("namespace") == placeholders.NAMESPACE
        and pod["spec"].get("priorityClassName") == placeholders.CLASS_NAME
    )


def _annotate(pod: Json, changes: Iterable[str], rule: int | None) -> Iterator[Json]:
    annotations = pod.get("metadata", {}).get("annotations") or {}
    origin = "" if rule is None else f" (workloads[{rule}])"
    entries = [*annotations.get(CHANGED, "").split(", "), *(change + origin for change in changes)]
    # A later call's change to a field replaces an earlier one's.
    by_field = {entry.replace("=", " ").partition(" ")[0]: entry for entry in entries if entry}
    annotations = annotations | {CHANGED: ", ".join(by_field.values())}
    if sum(len((key + text).encode()) for key, text in annotations.items()) <= _ANNOTATION_BYTES:
        yield put(pod, ["metadata", "annotations"], annotations)


def _names_own_class(pod: Json) -> bool:
    """The spec cannot tell, as the global default and earlier rules have filled it in by now.

    managedFields lists what the request itself set. A client may blank it, and then any class counts as its own.
    """
    entries = pod.get("metadata", {}).get("managedFields")
    return not entries or any("f:priorityClassName" in entry.get("fieldsV1", {}).get("f:spec", {}) for entry in entries)


def _set_class(pod: Json, name: str, *, keep_own: bool) -> Iterator[Json]:
    current = pod["spec"].get("priorityClassName") or ""
    if current and keep_own and _names_own_class(pod):
        return
    if current != name and not current.startswith("system-"):
        yield put(pod, ["spec", "priorityClassName"], name)
        # The API server filled these from the old class. It refills them if empty, and refuses a mismatch.
        for field in ("priority", "preemptionPolicy"):
            if field in pod["spec"]:
                yield {"op": "remove", "path": f"/spec/{field}"}


def _spread(pod: Json) -> Iterator[Json]:
    labels = {
        key: value for key, value in (pod.get("metadata", {}).get("labels") or {}).items() if key not in _PER_REPLICA
    }
    terms = ((pod["spec"].get("affinity") or {}).get("podAntiAffinity") or {}).get(_PREFERRED) or []
    # With no labels, nothing says which pods are its replicas.
    if labels and not any(_spreads(term, labels) for term in terms):
        term = {"weight": 100, "podAffinityTerm": {"topologyKey": _HOSTNAME, "labelSelector": {"matchLabels": labels}}}
        yield put(pod, ["spec", "affinity", "podAntiAffinity", _PREFERRED], [*terms, term])


def _spreads(weighted: Json, labels: Json) -> bool:
    # A subset will do: another webhook may have added labels since our first call.
    selected = (weighted["podAffinityTerm"].get("labelSelector") or {}).get("matchLabels") or {}
    ours = {"weight": 100, "podAffinityTerm": {"topologyKey": _HOSTNAME, "labelSelector": {"matchLabels": selected}}}
    return bool(selected) and weighted == ours and selected.items() <= labels.items()


def _tolerate(pod: Json) -> Iterator[Json]:
    tolerations = pod["spec"].get("tolerations") or []
    if not any(map(_tolerates_control_plane, tolerations)):
        toleration = {"key": CONTROL_PLANE, "operator": "Exists", "effect": "NoSchedule"}
        yield put(pod, ["spec", "tolerations"], [*tolerations, toleration])


def _tolerates_control_plane(toleration: Json) -> bool:
    return (
        toleration.get("operator") == "Exists"
        and toleration.get("key", "") in ("", CONTROL_PLANE)
        and toleration.get("effect", "") in ("", "NoSchedule")
    )


def _request_cpu(pod: Json, millicores: int) -> Iterator[Json]:
    # A budget for the whole pod is what the scheduler goes by, and exceeding it would get the pod refused.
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
                yield put(pod, ["spec", group, index, "resources", "requests", "cpu"], wanted)
