"""A work queue of keys.

A key waits at most once and is never handled twice at a time. One that is added while it is being
handled is handled again afterwards. Background keys go one at a time, and give way to all others.
"""

import asyncio
import contextlib
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

import structlog

from autoscaler_priority.kube.errors import ApiError, backoff

K = TypeVar("K", bound=Hashable)

log = structlog.get_logger("queue")

# A busy queue must not put background work off for ever.
_LONGEST_YIELD = 0.5
# A write from a stale cache ends in a conflict. That is routine, unless it keeps happening.
_ROUTINE_CONFLICTS = 4
_LOGGED = "The handler has logged this error."


def mark_logged(error: Exception) -> None:
    """Tell the queue that the handler has logged `error`, and raises it only to be retried."""
    error.add_note(_LOGGED)


class WorkQueue(Generic[K]):
    """Keys in, handled by a fixed number of workers."""

    def __init__(self) -> None:
        self._waiting: OrderedDict[K, None] = OrderedDict()
        self._available = asyncio.Semaphore(0)
        self._background: OrderedDict[K, None] = OrderedDict()
        self._has_background = asyncio.Event()
        self._idle = asyncio.Event()
        self._active: set[K] = set()
        self._again: set[K] = set()
        self._held: set[K] = set()
        self._timers: dict[K, asyncio.TimerHandle] = {}
        self._failures: dict[K, Counter[str]] = {}

    def __len__(self) -> int:
        return len(self._waiting) + len(self._background)

    def add(self, key: K, *, first: bool = False) -> None:
        """Queue `key`; with `first`, ahead of all others."""
        if key in self._held:
            return
        if key in self._active:
            self._again.add(key)
            return
        if timer := self._timers.pop(key, None):
            timer.cancel()
        self._background.pop(key, None)
        if key not in self._waiting:
            self._waiting[key] = None
            self._available.release()
        if first:
            self._waiting.move_to_end(key, last=False)

    def add_background(self, key: K, *, first: bool = False) -> None:
        self._background[key] = None
        if first:
            self._background.move_to_end(key, last=False)
        self._has_background.set()

    async def run(self, handle: Callable[[K], Awaitable[float | None]], workers: int) -> None:
        """`handle` returns the seconds after which it wants the key again, or raises to get it after a backoff."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._feed_background())
                for _ in range(workers):
                    tasks.create_task(self._work(handle))
        finally:
            for timer in self._timers.values():
                timer.cancel()

    async def _feed_background(self) -> None:
        while await self._has_background.wait():
            if self._waiting or self._active:
                self._idle.clear()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_LONGEST_YIELD):
                        await self._idle.wait()
            if self._background:
                self.add(self._background.popitem(last=False)[0])
            else:
                self._has_background.clear()

    async def _work(self, handle: Callable[[K], Awaitable[float | None]]) -> None:
        while True:
            await self._available.acquire()
            key, _ = self._waiting.popitem(last=False)
            self._active.add(key)
            try:
                delay = await handle(key)
                self._failures.pop(key, None)
            except Exception as error:
                delay = self._on_failure(key, error)
            self._active.remove(key)
            if delay is not None:
                self._timers[key] = asyncio.get_running_loop().call_later(delay, self._release, key)
            if key in self._again:
                self._again.remove(key)
                self.add(key, first=True)
            if not self._waiting and not self._active:
                self._idle.set()
            # A handler that never waits must not starve the watches.
            await asyncio.sleep(0)

    def _on_failure(self, key: K, error: Exception) -> float:
        """Log the failure, and return the seconds until the next attempt."""
        # Counted by request, or a handler that gets one step further each time would wait ever longer.
        request = error.request if isinstance(error, ApiError) else ""
        failures = self._failures.setdefault(key, Counter())
        failures[request] += 1
        if _LOGGED not in getattr(error, "__notes__", ()):
            _log_failure(key, error, failures[request])
        if isinstance(error, ApiError) and error.retry_after:
            self._held.add(key)
        return backoff(failures[request], error)

    def _release(self, key: K) -> None:
        self._held.discard(key)
        self.add(key)


def _log_failure(key: Hashable, error: Exception, failures: int) -> None:
    is_conflict = isinstance(error, ApiError) and error.status == 409
    write = log.debug if is_conflict and failures <= _ROUTINE_CONFLICTS else log.error
    # A failed request explains itself. Anything else is a bug, and needs its traceback.
    is_bug = not isinstance(error, ApiError)
    write("Failed, and will be retried", key=key, error=str(error), failures=failures, exc_info=is_bug)
