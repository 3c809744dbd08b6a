"""The time, as something that a test can replace."""

import time
from datetime import UTC, datetime


class Clock:
    """The machine's clocks."""

    def now(self) -> datetime:
        """For what is stored or compared with an object's times."""
        return datetime.now(UTC)

    def monotonic(self) -> float:
        """For waits within this process."""
        return time.monotonic()

    def until(self, moment: datetime | None) -> float | None:
        return None if moment is None else max((moment - self.now()).total_seconds(), 0)
