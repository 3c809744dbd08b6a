"""Answers a review that has just been answered: a dry run's apply, or the API server's retry after a conflict."""

import hashlib
from collections.abc import Awaitable, Callable

from pydantic_core import to_json

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.webhooks.review import Verdict

_KEPT = 256
# These differ between tries, and bear on no verdict.
_PASSING = frozenset({"resourceVersion", "managedFields", "uid", "creationTimestamp"})


class Repeats:
    """The latest verdicts under one Landscape. Of a Shoot's status, `judge` may read only technicalID."""

    def __init__(self, judge: Callable[[Landscape, Json], Verdict | Awaitable[Verdict]]) -> None:
        self._judge = judge
        self._landscape: Landscape | None = None
        self._verdicts: dict[bytes, Verdict] = {}

    async def judge(self, landscape: Landscape, asked: Json) -> Verdict:
        if landscape is not self._landscape:
            self._landscape, self._verdicts = landscape, {}
        verdicts = self._verdicts
        parts = [asked["operation"], _essence(asked["object"]), _essence(asked.get("oldObject") or {})]
        key = hashlib.sha256(to_json(parts)).digest()
        if key not in verdicts:
            judged = self._judge(landscape, asked)
            verdicts[key] = judged if isinstance(judged, Verdict) else await judged
            if len(verdicts) > _KEPT:
                del verdicts[next(iter(verdicts))]
        return verdicts[key]


def _essence(shoot: Json) -> object:
    metadata = {key: value for key, value in shoot.get("metadata", {}).items() if key not in _PASSING}
    return metadata, shoot.get("spec"), (shoot.get("status") or {}).get("technicalID")
