"""An Event on a Shoot."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    """What to tell a Shoot's owner."""

    reason: str
    message: str
    warning: bool = False
