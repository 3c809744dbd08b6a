"""What can go wrong between us and an API server."""

import random


class StartupError(Exception):
    """The process cannot run as it was set up. The message is one line for its operator."""


class ApiError(Exception):
    """A failed request. `status` is 0 if no answer came. `request` is its method and path."""

    def __init__(self, message: str, *, status: int = 0, retry_after: float = 0, request: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after
        self.request = request

    @property
    def transient(self) -> bool:
        return self.status in (0, 408, 409, 410, 429) or self.status >= 500


def backoff(failures: int, error: BaseException | None = None) -> float:
    """Seconds to wait after so many failures in a row. Never less than the server asked for."""
    delay = min(0.1 * 2.0 ** min(failures, 10), 30) * random.uniform(0.5, 1)
    return delay + (error.retry_after if isinstance(error, ApiError) else 0)
