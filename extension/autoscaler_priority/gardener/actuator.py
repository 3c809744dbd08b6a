"""What the reconciler asks of an actuator, and the answers that it can give."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from autoscaler_priority.api.events import Event
from autoscaler_priority.api.shoot import Metadata
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.kube.objects import Json

# Makes the Shoot fail at once, until its spec changes.
CONFIGURATION_PROBLEM = "ERR_CONFIGURATION_PROBLEM"
RETRYABLE_CONFIGURATION_PROBLEM = "ERR_RETRYABLE_CONFIGURATION_PROBLEM"


@dataclass(frozen=True, kw_only=True)
class Done:
    """The work is complete."""

    description: str


@dataclass(frozen=True, kw_only=True)
class Waiting:
    """It is someone else's turn."""

    description: str
    # What to report if the wait takes too long. None if it may take any time.
    overdue: str | None
    # Nothing will happen for hours, so only `requeue_after` and the watches bring another reconcile.
    dormant: bool = False


@dataclass(frozen=True, kw_only=True)
class Failed:
    """The work cannot go on as things are."""

    reason: str
    description: str
    code: str | None = None


Progress = Done | Waiting | Failed


@dataclass(frozen=True)
class Outcome:
    """What one reconcile came to. Its Events are sent once the status is stored."""

    # None if there is nothing to say, and the last operation is to stay as it is.
    progress: Progress | None
    # For the Extension's status. None leaves each as it is.
    provider_status: Json | None = None
    state: Json | None = None
    shoot: Metadata | None = None
    events: tuple[Event, ...] = ()
    # Sent after every request, since Events expire.
    recurring: tuple[Event, ...] = ()
    # Seconds after which to look again, even if nothing happens.
    requeue_after: float | None = None
    # Called once the status is stored, so that a conflict cannot make it count twice.
    on_stored: Callable[[], None] | None = None
    # Turns this outcome into another if it fails or takes too long, for work that must not hold up a Shoot.
    instead_of_error: Callable[["Outcome", Failed], "Outcome"] | None = None


# Stores an outcome's state and sends its Events in the middle of a reconcile.
Save = Callable[[Outcome], Awaitable[None]]


class Actuator(Protocol):
    """Each method takes the steps that are possible now and returns. It is called again until Done."""

    async def reconcile(self, extension: Extension, cluster: Cluster, save: Save) -> Outcome:
        """Roll out what gardenlet asks for, on create, reconcile and restore."""

    async def resync(
        self, extension: Extension, read_cluster: Callable[[], Awaitable[Cluster | None]], save: Save
    ) -> Outcome:
        """Between requests: keep what was rolled out working, and roll out nothing new."""

    async def delete(self, extension: Extension, cluster: Cluster | None, save: Save) -> Outcome:
        """Remove everything, from the shoot too unless that is going anyway."""

    async def force_delete(self, extension: Extension) -> Outcome:
        """Remove everything from the seed, and wait for nothing."""

    async def migrate(self, extension: Extension, cluster: Cluster | None) -> Outcome:
        """Remove everything from the seed, and nothing from the shoot."""
