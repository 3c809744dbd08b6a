"""Time that runs faster than the wall's."""

import asyncio
import time

MINUTE = 60


class Clock:
    """Simulated seconds since it was made. `scale` of them pass in one real second."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self._start = time.monotonic()

    def now(self) -> float:
        return (time.monotonic() - self._start) * self.scale

    def real(self, seconds: float) -> float:
        return seconds / self.scale

    def duration(self, seconds: float) -> str:
        """A simulated time as the Go duration that a real program needs for it."""
        return f"{round(self.real(seconds), 3):g}s"

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(self.real(seconds))
