"""What the reconciler asks of an actuator, and the answers that it can give."""

from dataclasses import dataclass
from typing import Protocol

from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.events import Notice
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.kube.objects import Json

# Makes the Shoot fail at once, until its spec changes.
CONFIGURATION_PROBLEM = "ERR_CONFIGURATION_PROBLEM"
RETRYABLE_CONFIGURATION_PROBLEM = "ERR_RETRYABLE_CONFIGURATION_PROBLEM"


@dataclass(frozen=True, kw_only=True)
class Done:
    description: str
    provider_status: Json | None = None
    # Told when the result differs from the last one.
    news: tuple[Notice, ...] = ()
    # Told after every request, since Events expire.
    reminders: tuple[Notice, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Waiting:
    description: str
    # What to report if the wait takes too long. None if it may take any time.
    overdue: str | None


@dataclass(frozen=True, kw_only=True)
class Failed:
    reason: str
    description: str
    code: str | None = None


Outcome = Done | Waiting | Failed


class Actuator(Protocol):
    """Each method takes the steps that are possible now and returns. It is called again until Done."""

    async def reconcile(self, extension: Extension, cluster: Cluster) -> Outcome:
        """Create, reconcile or restore. Also runs on a Ready Extension, and then writes only to repair."""

    async def delete(self, extension: Extension, cluster: Cluster | None) -> Outcome:
        """Remove everything, from the shoot too."""

    async def force_delete(self, extension: Extension) -> Outcome:
        """Remove everything from the seed, and wait for nothing."""

    async def migrate(self, extension: Extension) -> Outcome:
        """Remove everything from the seed, and nothing from the shoot."""

    async def preserve(self, extension: Extension) -> None:
        """Keep what was applied working, on a shoot that must not be reconciled."""
