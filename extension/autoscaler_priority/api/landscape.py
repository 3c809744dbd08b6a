"""What a landscape's operator sets for all Shoots."""

from dataclasses import dataclass, field
from typing import Any

from autoscaler_priority.api.prices import DefaultPrices

PAUSE_IMAGE = "registry.k8s.io/pause:3.10"


@dataclass(frozen=True, kw_only=True)
class Landscape:
    """The operator's settings that affect a plan."""

    default_prices: DefaultPrices = field(default_factory=dict)
    # The section of Shoots that have none, as JSON.
    default_config: Any = None
    # The operator has set a default, but the server could never read it, so `default_config` is None. Unlike after the
    # removal of the default, Shoots then keep what they have.
    default_config_unreadable: bool = False
    # The same for the prices.
    prices_unreadable: bool = False
    pause_image: str = PAUSE_IMAGE
