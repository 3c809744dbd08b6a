"""Applies a workload rule to a pod. The URL says what to do, so any replica can answer any shoot."""

from collections.abc import Iterator
from fractions import Fraction

from aiohttp import web

from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning.workloads.pod_action import ROUTE, PodAction
from autoscaler_priority.webhooks.review import Verdict, answer, put

_HOSTNAME = "kubernetes.io/hostname"
_CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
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
    # A mirror pod only reports a static pod; changing it would make the report wrong.
    if "kubernetes.io/config.mirror" in (pod.get("metadata", {}).get("annotations") or {}):
        return []
    return [
        *(_set_class(pod, action.priority_class_name) if action.priority_class_name else ()),
        *(_spread(pod) if action.spread else ()),
        *(_tolerate(pod) if action.tolerate_control_plane else ()),
        *(_request_cpu(pod, action.cpu_millicores) if action.cpu_millicores is not None else ()),
    ]


def _set_class(pod: Json, name: str) -> Iterator[Json]:
    current = pod["spec"].get("priorityClassName") or ""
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
        toleration = {"key": _CONTROL_PLANE, "operator": "Exists", "effect": "NoSchedule"}
        yield put(pod, ["spec", "tolerations"], [*tolerations, toleration])


def _tolerates_control_plane(toleration: Json) -> bool:
    return (
        toleration.get("operator") == "Exists"
        and toleration.get("key", "") in ("", _CONTROL_PLANE)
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
