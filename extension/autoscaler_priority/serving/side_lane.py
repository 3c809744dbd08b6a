"""Keeps the planning of a costly Shoot from holding up the event loop, and other projects."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class SideLane:
    """Runs work in threads, one piece at a time for each project, so that no project can fill them all."""

    def __init__(self, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, "side-lane")
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, work: Callable[[], T], *, project: str, quick: bool, patience: float | None = None) -> T:
        """Work that is `quick` is done in place. Raises TimeoutError if its turn takes more than `patience` seconds."""
        if quick:
            return work()
        turn = self._turns.setdefault(project, asyncio.Lock())
        async with asyncio.timeout(patience):
            await turn.acquire()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            turn.release()
