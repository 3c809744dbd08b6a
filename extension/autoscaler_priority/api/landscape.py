"""What a landscape's operator sets for all Shoots."""

from dataclasses import dataclass, field
from typing import Any

from autoscaler_priority.api.prices import DefaultPrices

PAUSE_IMAGE = "registry.k8s.io/pause:3.10"


@dataclass(frozen=True, kw_only=True)
class Landscape:
    """The operator's settings that bear on a plan."""

    default_prices: DefaultPrices = field(default_factory=dict)
    # The section of Shoots that have none, as JSON.
    default_config: Any = None
    # The operator has set a default, but the server has no good copy of it, so `default_config` is None. This is not
    # the removal of the default: Shoots keep what they have.
    default_config_unreadable: bool = False
    # The same for the prices.
    prices_unreadable: bool = False
    pause_image: str = PAUSE_IMAGE
