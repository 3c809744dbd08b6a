"""What one step of a move can come to."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from autoscaler_priority.features.hooks import RemoveMachine
from autoscaler_priority.features.moving.state import Move

# For a budget to allow an eviction, for a replacement to get Ready, and for any other step after the proof.
PATIENCE = timedelta(minutes=10)


@dataclass(frozen=True)
class Waiting:
    """The move stays in its phase. At its deadline, it is given up for this reason."""

    move: Move
    reason: str
    # As for GiveUp.
    pools: tuple[str, ...] = ()
    review_at: datetime | None = None
    removals: tuple[RemoveMachine, ...] = ()


@dataclass(frozen=True)
class GiveUp:
    """The move is undone."""

    reason: str
    # The pools that delivered no node, if that is the reason.
    pools: tuple[str, ...] = ()


@dataclass(frozen=True)
class Finished:
    """The move's Machines are being removed."""

    move: Move


# A Move is the move as it goes on.
Step = Move | Waiting | GiveUp | Finished
