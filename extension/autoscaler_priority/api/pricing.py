"""The section's `cheapestFirst`: pools ranked by price."""

from typing import Literal

from pydantic import Field

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.prices import Prices
from autoscaler_priority.api.ranking import PoolSelector


class Discount(PoolSelector):
    """Lowers the machine type's price for the pools that match all of its selectors."""

    percent: float = Field(ge=0, le=100, description="The discount on the machine type's price, in percent.")


class CheapestFirst(StrictModel):
    """Ranks the pools that no rule matches by price."""

    per: Literal["node", "cpu", "memory", "gpu"] = Field(
        default="node",
        description="Whether to compare the price of a node, a CPU, a GiB of memory or a GPU. Sizes come from the "
        "CloudProfile.",
    )
    machine_type_prices: Prices = Field(
        default={}, description="The price of one node, by machine type. It overrides the operator's price."
    )
    pool_prices: Prices = Field(
        default={},
        description="The price of one node, by pool name. It overrides all other prices, and gets no discount.",
    )
    tolerance_percent: float | None = Field(
        default=None,
        ge=0,
        le=100,
        description="Pools whose prices differ by at most this percentage get the same priority. The default is 0 "
        "with `per: node`, and otherwise 1.",
    )
    discounts: list[Discount] = Field(
        default=[],
        max_length=limits.RULES,
        description="Discounts on the prices of machine types. A pool gets the first discount that matches it.",
    )
