"""Applies a workload rule to a pod. The URL says what to do, so any replica can answer any shoot."""

from collections.abc import Iterable, Iterator

from aiohttp import web

from autoscaler_priority.features.workloads import mutation
from autoscaler_priority.features.workloads.pod_action import CHANGED, ROUTE, PodAction
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.webhooks.review import AdmissionResponse, answer, pointer, put

# The API server refuses a pod whose annotations are larger than this.
_ANNOTATION_BYTES = 256 * 1024


def routes() -> list[web.RouteDef]:
    return [web.post(ROUTE + "/{action:.+}", _handle)]


async def _handle(request: web.Request) -> web.Response:
    action = PodAction.from_path(request.path)
    if action is None:
        raise web.HTTPNotFound(text="this path names no action on pods\n")

    def handler(asked: Json) -> AdmissionResponse:
        return AdmissionResponse(patch=mutate(asked["object"], action) if asked["operation"] == "CREATE" else [])

    return await answer(request, "pods", handler)


def mutate(pod: Json, action: PodAction) -> list[Json]:
    """Return a JSON Patch. It is empty for a pod that is already as the action wants it."""
    changes = mutation.changes(pod, action, names_own_class=_names_own_class(pod))
    if not changes:
        return []
    patch = [_operation(pod, edit) for edits in changes.values() for edit in edits]
    return [*patch, *_annotate(pod, changes, action.rule)]


def _operation(pod: Json, edit: mutation.Edit) -> Json:
    if edit.value is None:
        return {"op": "remove", "path": pointer(edit.path)}
    return put(pod, edit.path, edit.value)


def _annotate(pod: Json, changes: Iterable[str], rule: int | None) -> Iterator[Json]:
    """Record the changes in the pod's annotation, if there is room."""
    annotations = pod.get("metadata", {}).get("annotations") or {}
    origin = "" if rule is None else f" (workloads[{rule}])"
    entries = [*annotations.get(CHANGED, "").split(", "), *(change + origin for change in changes)]
    # A later call's change to a field replaces an earlier one's.
    by_field = {entry.replace("=", " ").partition(" ")[0]: entry for entry in entries if entry}
    annotations = annotations | {CHANGED: ", ".join(by_field.values())}
    if sum(len((key + text).encode()) for key, text in annotations.items()) <= _ANNOTATION_BYTES:
        yield put(pod, ["metadata", "annotations"], annotations)


def _names_own_class(pod: Json) -> bool:
    """Whether the request itself set the class, as managedFields says. Without managedFields, assume that it did."""
    entries = pod.get("metadata", {}).get("managedFields")
    return not entries or any("f:priorityClassName" in entry.get("fieldsV1", {}).get("f:spec", {}) for entry in entries)
