"""Keeps shoots with large sections to a share of the one event loop."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator

from autoscaler_priority.kube.objects import Key

# Eight times the example's Extension with its status.
LARGE_BYTES = 24 * 1024

# For each second of CPU, so that large shoots together take a fifth of the time at most.
_REST = 4
_LONGEST_REST = 1


class SlowLane:
    """One pass at a time, in order of arrival, with a rest after each. Those that wait hold no worker."""

    def __init__(self, call: Callable[[Key], None]) -> None:
        """`call` queues a key whose turn has come."""
        self._call = call
        self._waiting: dict[Key, None] = {}
        self._busy = False

    def expects(self, key: Key) -> bool:
        return key in self._waiting

    def admits(self, key: Key) -> bool:
        """If not, the key is called later."""
        self._waiting[key] = None
        return not self._busy and next(iter(self._waiting)) == key

    @contextlib.contextmanager
    def turn(self, key: Key) -> Iterator[None]:
        del self._waiting[key]
        self._busy, before = True, time.process_time()
        try:
            yield
        finally:
            rest = min((time.process_time() - before) * _REST, _LONGEST_REST)
            asyncio.get_running_loop().call_later(rest, self._next)

    def _next(self) -> None:
        self._busy = False
        if self._waiting:
            self._call(next(iter(self._waiting)))
