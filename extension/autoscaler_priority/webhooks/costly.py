"""Keeps the review of a costly Shoot from holding up the others."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from aiohttp import web
from pydantic_core import to_json

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.base import dig
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning import budget
from autoscaler_priority.serving.side_lane import SideLane

T = TypeVar("T")

_LANE = SideLane(threads=4)
# The API server has given up by then.
_WAIT_SECONDS = 10


async def in_turn(review: Callable[[Json], T], asked: Json) -> T:
    """Run a quick review at once. A costly one runs in a thread, after the earlier ones of its project."""
    quick = all(_is_quick(asked.get(key) or {}) for key in ("object", "oldObject"))
    project = asked.get("namespace", "")
    try:
        return await _LANE.run(partial(review, asked), project=project, quick=quick, patience=_WAIT_SECONDS)
    except TimeoutError:
        raise web.HTTPTooManyRequests(
            text="too many large Shoots of this project are being checked; try again\n"
        ) from None


def _is_quick(shoot: Json) -> bool:
    ours = [entry for entry in dig(shoot, "spec", "extensions") or () if entry.get("type") == EXTENSION_TYPE]
    return budget.is_quick(to_json(dig(shoot, "spec", "provider", "workers")).decode(), to_json(ours).decode())
