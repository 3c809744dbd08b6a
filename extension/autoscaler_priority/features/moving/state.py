"""What is stored about a shoot's moves, and what one step of a move can result in.

Nothing of a pod is stored but what identifies it.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, Self

from autoscaler_priority.api.status import LowerNode, Record
from autoscaler_priority.features.hooks import FeatureState, RemoveMachine

# How long a move may make no progress once its room is proved, such as while a budget allows no eviction.
STEP_TIMEOUT = timedelta(minutes=10)


class Phase(StrEnum):
    """The states of a move. state_machine.py describes the transitions."""

    CHECKING = "Checking"
    PROVING = "Proving"
    TAINTING = "Tainting"
    DRAINING = "Draining"
    EVICTING = "Evicting"
    REMOVING = "Removing"
    CLEANING = "Cleaning"


class Leaving(Record):
    """A node that is being moved."""

    node: str
    machine: str
    group: str


class Eviction(Record):
    """A pod that is about to be evicted, or whose replacement is not Ready yet."""

    namespace: str
    name: str
    uid: str
    workload: str
    # How many pods of the workload were Ready before the eviction.
    ready: int
    # Since when the pod is gone and its replacement is unschedulable.
    stuck_since: datetime | None = None

    def __str__(self) -> str:
        return f"pod {self.namespace}/{self.name}"


class Move(Record):
    """The one move that a shoot has under way."""

    phase: Phase
    started: datetime
    # When the move is given up, unless it makes progress.
    deadline: datetime
    pool: str
    # In the phase Cleaning, these are only the nodes that the move has not removed.
    nodes: tuple[Leaving, ...]
    # The better pools that may take the pods.
    targets: tuple[str, ...]
    # How many Machines the shoot had at the start. A large shoot is visited less often.
    shoot_size: int
    # PersistentVolumes are listed only if a pod has a claim.
    has_claims: bool = True
    # When a Machine of a target pool last failed.
    last_failure: datetime | None = None

    # These are set when the room is proved: the nodes that have it, and the UIDs and namespaces of the pods to move.
    receiving: tuple[str, ...] = ()
    pods: tuple[str, ...] = ()
    namespaces: tuple[str, ...] = ()
    # The saving as the Event words it. It is empty if a price is unknown.
    saving: str = ""

    evictions: tuple[Eviction, ...] = ()
    # When evictions or removals were last requested.
    asked_at: datetime | None = None
    # The pod whose eviction was refused at that request.
    refused: str = ""
    # The nodes that the replacements run on.
    arrived: tuple[str, ...] = ()
    # The control plane has moved to another seed since the move began.
    migrated: bool = False
    # The Extension is being deleted, and waits for the nodes' marks to be removed.
    holds_removal: bool = False

    @property
    def node_names(self) -> list[str]:
        return [entry.node for entry in self.nodes]

    def updated(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class BackOff(Record):
    """After a move has failed, no move starts for a while."""

    since: datetime
    until: datetime
    # How many moves have failed in a row.
    failures: int
    reason: str
    # The pools that delivered no node. The wait ends early when one of them does.
    pools: tuple[str, ...] = ()
    # The nodes whose moves have failed, the latest last. Other nodes move before them.
    nodes: tuple[str, ...] = ()


class LastMove(Record):
    """A move that has finished. It counts as failed after all if its pool soon grows again."""

    pool: str
    ended: datetime


class State(FeatureState):
    move: Move | None = None
    # The status of each lower node. It is stored so that the result of the last survey outlasts a restart.
    lines: tuple[LowerNode, ...] = ()
    back_off: BackOff | None = None
    last_move: LastMove | None = None

    def after_migration(self) -> Self:
        move = self.move.updated(migrated=True) if self.move else None
        # A restore creates every Machine anew, which would look as if the last move's pool had grown.
        return self.updated(move=move, last_move=None)


@dataclass(frozen=True)
class Waiting:
    """The move stays in its phase. If its deadline comes, it is given up with this reason and these pools."""

    move: Move
    reason: str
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


# The result of one step. A plain Move means that the move has made progress.
Step = Move | Waiting | GiveUp | Finished
