"""Keeps the review of a costly Shoot from holding up the others."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

from aiohttp import web
from pydantic_core import to_json

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.base import dig
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning import budget
from autoscaler_priority.webhooks.review import AdmissionResponse

_THREADS = 4
# The API server has given up by then.
_WAIT_SECONDS = 10


class SideLane:
    """Runs costly reviews in threads, one at a time for each project, so that no project can fill them all."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def judge(
        self, judge: Callable[[Json], AdmissionResponse], asked: Json
    ) -> AdmissionResponse | Awaitable[AdmissionResponse]:
        quick = all(_is_quick(asked.get(key) or {}) for key in ("object", "oldObject"))
        return judge(asked) if quick else self._aside(judge, asked)

    async def _aside(self, judge: Callable[[Json], AdmissionResponse], asked: Json) -> AdmissionResponse:
        turn = self._turns.setdefault(asked.get("namespace", ""), asyncio.Lock())
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                await turn.acquire()
        except TimeoutError:
            raise web.HTTPTooManyRequests(text="too many large Shoots of this project at once; try again\n") from None
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, judge, asked)
        finally:
            turn.release()


def _is_quick(shoot: Json) -> bool:
    ours = [entry for entry in dig(shoot, "spec", "extensions") or () if entry.get("type") == EXTENSION_TYPE]
    return budget.is_quick(to_json(dig(shoot, "spec", "provider", "workers")).decode(), to_json(ours).decode())
