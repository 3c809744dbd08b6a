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
    pause_image: str = PAUSE_IMAGE
