"""The section's `cheapestFirst`: pools ranked by price."""

from typing import Literal

from pydantic import Field

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.prices import Prices
from autoscaler_priority.api.ranking import PoolSelector


class Discount(PoolSelector):
    """Lowers the machine type's price for the pools that pass all its selectors."""

    percent: float = Field(ge=0, le=100, description="How much less than the listed price these pools cost.")


class CheapestFirst(StrictModel):
    """Ranks the pools that no rule matches by price."""

    per: Literal["node", "cpu", "memory", "gpu"] = Field(
        default="node", description="Compare the price of a node, a CPU, a GiB of memory or a GPU."
    )
    machine_type_prices: Prices = Field(default={}, description="The price of one node, by machine type.")
    pool_prices: Prices = Field(default={}, description="The price of one node, by pool. Wins over the machine type's.")
    tolerance_percent: float | None = Field(
        default=None, ge=0, le=100, description="Prices this close tie. By default 0 per node, else 1."
    )
    discounts: list[Discount] = Field(
        default=[],
        max_length=limits.RULES,
        description="A pool without a poolPrices entry gets the first that matches it.",
    )
