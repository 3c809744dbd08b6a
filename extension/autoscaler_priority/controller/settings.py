"""The controller's own flags."""

from collections.abc import Callable
from dataclasses import dataclass

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.features.hooks import Switches


@dataclass(frozen=True, kw_only=True)
class Settings:
    """docs/commands.md explains each. Times are in seconds."""

    seed_name: str | None
    shoot_api_url: str
    workers: int
    apply_timeout: float
    cache_sync_timeout: float
    shoot_constraint: bool
    constraint_interval: float = 300
    keep_objects: bool
    switches: Switches
    # The operator's current settings.
    landscape: Callable[[], Landscape]
