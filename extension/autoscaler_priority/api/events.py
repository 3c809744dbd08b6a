"""An Event on a Shoot."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    """What to tell a Shoot's owner."""

    reason: str
    message: str
    warning: bool = False
    # An Event about a pool is also logged, and kept in the shoot's history.
    pool: str | None = None
