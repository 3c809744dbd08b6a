"""The AdmissionReview exchange."""

import asyncio
import json
import traceback
from base64 import b64encode
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

import structlog
from aiohttp import web
from prometheus_client import Counter

from autoscaler_priority.kube.objects import Json, decode

log = structlog.get_logger("review")

_REVIEWS = Counter("autoscaler_priority_admission_reviews_total", "Webhook calls.", ["webhook", "result"])

_READ_SECONDS = 10
_UNCHECKED = "autoscaler-priority allowed this request unchecked because of an internal error; tell its operator"


@dataclass(frozen=True, kw_only=True)
class AdmissionResponse:
    """The answer to a review. Without a refusal it allows the request."""

    refusal: str | None = None
    warnings: Sequence[str] = ()
    patch: Sequence[Json] = ()

    @property
    def result(self) -> str:
        if self.refusal:
            return "refused"
        return "patched" if self.patch else "allowed"


Handler = Callable[[Json], AdmissionResponse | Awaitable[AdmissionResponse]]


async def answer(call: web.Request, webhook: str, handler: Handler) -> web.Response:
    """Answer an AdmissionReview with what `handler` makes of its request. A bug in `handler` allows the request."""
    try:
        request = await _read_request(call)
    except web.HTTPClientError:
        _REVIEWS.labels(webhook, "malformed").inc()
        raise
    try:
        handled = handler(request)
        response = handled if isinstance(handled, AdmissionResponse) else await handled
        result = response.result
    except web.HTTPException:
        raise
    except Exception as error:
        # Any other answer would block every edit of this Shoot, and the controller checks its section again anyway.
        _log_bug(webhook, request, error)
        response, result = AdmissionResponse(warnings=[_UNCHECKED]), "error"
    _REVIEWS.labels(webhook, result).inc()
    return web.json_response(_review(request["uid"], response))


async def _read_request(call: web.Request) -> Json:
    """Return the review's request. Raises an HTTP error for what no API server would send."""
    if (call.content_length or 0) > call.client_max_size:
        raise web.HTTPRequestEntityTooLarge(call.client_max_size, call.content_length or 0)
    try:
        async with asyncio.timeout(_READ_SECONDS):
            request: Json = decode(await call.read())["request"]
        _check_shape(request)
    except (ValueError, TypeError, LookupError, TimeoutError) as error:
        cause = f"{type(error).__name__}: {str(error)[:200]!r}"
        raise web.HTTPBadRequest(text=f"expected a whole AdmissionReview of admission.k8s.io/v1 ({cause})\n") from error
    return request


def _check_shape(request: Json) -> None:
    if not isinstance(request["uid"], str):
        raise TypeError("uid is not a string")
    objects = [request["object"]] if request["operation"] in ("CREATE", "UPDATE") else []
    if request.get("oldObject"):
        objects.append(request["oldObject"])
    for obj in objects:
        if not isinstance(obj["metadata"], dict) or not isinstance(obj["spec"], dict):
            raise TypeError("an object's metadata or spec is not a mapping")


def _log_bug(webhook: str, request: Json, error: Exception) -> None:
    # The error's message is left out, as it may quote a pod's spec.
    log.error(
        "Allowed a request unchecked",
        webhook=webhook,
        namespace=request.get("namespace"),
        name=request.get("name"),
        error=type(error).__name__,
        stack="".join(traceback.format_tb(error.__traceback__)),
    )


def _review(uid: str, response: AdmissionResponse) -> Json:
    fields: Json = {"uid": uid, "allowed": response.refusal is None}
    if response.refusal:
        fields["status"] = {"code": 422, "message": response.refusal}
    if response.warnings:
        fields["warnings"] = response.warnings
    if response.patch:
        fields |= {"patchType": "JSONPatch", "patch": b64encode(json.dumps(response.patch).encode()).decode()}
    return {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": fields}


def put(root: Json, path: Sequence[str | int], value: object) -> Json:
    """Return the JSON Patch operation that sets `path` in `root`, and creates any missing parents."""
    node: Any = root
    for depth, step in enumerate(path[:-1]):
        child = node[step] if isinstance(step, int) else node.get(step)
        if child is None:
            for inner in reversed(path[depth + 1 :]):
                value = {inner: value}
            path = path[: depth + 1]
            break
        node = child
    return {"op": "add", "path": pointer(path), "value": value}


def pointer(path: Sequence[str | int]) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)
