"""What is stored about a shoot's moves. Of a pod, that is never more than what identifies it."""

from datetime import datetime
from enum import StrEnum
from typing import Any, Self

from autoscaler_priority.api.status import LowerNode, Record
from autoscaler_priority.features.hooks import FeatureState


class Phase(StrEnum):
    """The states of a move. machine.py has what leads from each to the next."""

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
    # How many pods of the workload were Ready before.
    ready: int
    # Since when the pod is gone and its replacement finds no node.
    stuck_since: datetime | None = None

    def __str__(self) -> str:
        return f"pod {self.namespace}/{self.name}"


class Move(Record):
    """The one move that a shoot has under way."""

    phase: Phase
    started: datetime
    # When the move is given up, unless it gets further.
    deadline: datetime
    pool: str
    # In the phase Cleaning, only those that stay.
    nodes: tuple[Leaving, ...]
    # The better pools that may take the pods.
    targets: tuple[str, ...]
    # How many Machines the shoot had at the start.
    shoot_size: int
    # Volumes are read only for pods that have claims.
    has_claims: bool = True
    # When a Machine of a target last failed.
    last_failure: datetime | None = None

    # From the proof on: the nodes that hold the room, and the UIDs and namespaces of the pods that it is for.
    receiving: tuple[str, ...] = ()
    pods: tuple[str, ...] = ()
    namespaces: tuple[str, ...] = ()
    # In words, if the prices are known.
    saving: str = ""

    evictions: tuple[Eviction, ...] = ()
    # When evictions or removals were last asked for.
    asked_at: datetime | None = None
    # The pod whose eviction was refused then.
    refused: str = ""
    # The nodes that the replacements run on.
    arrived: tuple[str, ...] = ()
    # The control plane has moved to another seed since the move began.
    migrated: bool = False
    # The extension's removal waits for the marks to be lifted.
    holds_removal: bool = False

    @property
    def node_names(self) -> list[str]:
        return [entry.node for entry in self.nodes]

    def updated(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class BackOff(Record):
    """No move starts for a while after one has failed."""

    since: datetime
    until: datetime
    # Failures in a row.
    failures: int
    reason: str
    # The pools that delivered no node. One that does ends the wait.
    pools: tuple[str, ...] = ()
    # The nodes whose moves have failed, the latest last. Other nodes move before them.
    nodes: tuple[str, ...] = ()


class LastMove(Record):
    """A move that has finished. It counts as failed after all if its pool soon grows again."""

    pool: str
    ended: datetime


class State(FeatureState):
    move: Move | None = None
    # As in the status. They hold what the latest look at each node has found, and outlast a restart.
    lines: tuple[LowerNode, ...] = ()
    back_off: BackOff | None = None
    last_move: LastMove | None = None

    def after_migration(self) -> Self:
        # A restore creates every Machine anew, which would look like a pool that has grown.
        return self.updated(move=self.move and self.move.updated(migrated=True), last_move=None)
