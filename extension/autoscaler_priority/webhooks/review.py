"""The AdmissionReview exchange."""

import asyncio
import json
from base64 import b64encode
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from aiohttp import web
from prometheus_client import Counter

from autoscaler_priority.kube.objects import Json, decode

_REVIEWS = Counter("autoscaler_priority_admission_reviews_total", "Webhook calls.", ["webhook", "result"])

_READ_SECONDS = 10


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """The answer to a review. Without a refusal it allows the request."""

    refusal: str | None = None
    warnings: Sequence[str] = ()
    patch: Sequence[Json] = ()

    @property
    def result(self) -> str:
        return "refused" if self.refusal else "patched" if self.patch else "allowed"


async def answer(
    request: web.Request, webhook: str, judge: Callable[[Json], Verdict | Awaitable[Verdict]]
) -> web.Response:
    """`judge` gets the review's request. It may raise on one that no API server would send."""
    if (request.content_length or 0) > request.client_max_size:
        _REVIEWS.labels(webhook, "malformed").inc()
        raise web.HTTPRequestEntityTooLarge(request.client_max_size, request.content_length or 0)
    try:
        async with asyncio.timeout(_READ_SECONDS):
            asked = decode(await request.read())["request"]
        response: Json = {"uid": asked["uid"]}
        judged = judge(asked)
        verdict = judged if isinstance(judged, Verdict) else await judged
    except (ValueError, TypeError, LookupError, AttributeError, TimeoutError) as error:
        _REVIEWS.labels(webhook, "malformed").inc()
        cause = f"{type(error).__name__}: {str(error)[:200]!r}"
        raise web.HTTPBadRequest(text=f"expected a whole AdmissionReview of admission.k8s.io/v1 ({cause})\n") from error
    _REVIEWS.labels(webhook, verdict.result).inc()
    response["allowed"] = verdict.refusal is None
    if verdict.refusal:
        response["status"] = {"code": 422, "message": verdict.refusal}
    if verdict.warnings:
        response["warnings"] = verdict.warnings
    if verdict.patch:
        response |= {"patchType": "JSONPatch", "patch": b64encode(json.dumps(verdict.patch).encode()).decode()}
    return web.json_response({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response})


def put(root: Json, path: Sequence[str | int], value: object) -> Json:
    """The JSON Patch operation that sets `path`, and creates the mappings on the way that `root` lacks."""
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
