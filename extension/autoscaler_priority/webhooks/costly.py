"""Keeps the review of a costly Shoot from holding up the others."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

from aiohttp import web
from pydantic_core import to_json

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.webhooks.review import Verdict

# Up to these, a plan takes a few milliseconds, and handing it to a thread would only add to that.
_CHEAP_SECTION_BYTES = 2048
_CHEAP_POOLS = 16
_CHEAP_GROUPS = 64

_THREADS = 4
# The API server has given up by then.
_WAIT_SECONDS = 10


class SideLane:
    """Runs costly reviews in threads, one at a time for each project, so that no project can fill them all."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def judge(self, judge: Callable[[Json], Verdict], asked: Json) -> Verdict | Awaitable[Verdict]:
        if any(_may_be_costly(asked.get(key) or {}) for key in ("object", "oldObject")):
            return self._aside(judge, asked)
        return judge(asked)

    async def _aside(self, judge: Callable[[Json], Verdict], asked: Json) -> Verdict:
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


def _may_be_costly(shoot: Json) -> bool:
    spec = shoot.get("spec", {})
    pools = spec.get("provider", {}).get("workers") or ()
    if len(pools) > _CHEAP_POOLS or sum(len(pool.get("zones") or ()) for pool in pools) > _CHEAP_GROUPS:
        return True
    text = to_json([entry for entry in spec.get("extensions") or () if entry.get("type") == EXTENSION_TYPE])
    # A short pattern can take long to compile.
    return len(text) > _CHEAP_SECTION_BYTES or b'"nodeGroupPatterns"' in text
