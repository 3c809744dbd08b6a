"""cheapestFirst: orders pools by the price of a node, a CPU, a GiB or a GPU."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from autoscaler_priority.api.pricing import CheapestFirst
from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.planning.findings import SECTION, Path
from autoscaler_priority.planning.selectors import Pools, first_selectors
from autoscaler_priority.planning.unit_price import UnitPrice

PATH = (*SECTION, "cheapestFirst")

POOL_PRICES = "poolPrices"
TYPE_PRICES = "machineTypePrices"
OPERATOR = "operator"


class Pricing:
    """The pools' prices and their sources. Only the `candidates`, which no rule matches, are ranked by price."""

    def __init__(
        self, config: CheapestFirst, pools: Pools, ruled: Mapping[str, int], operator: Mapping[str, Decimal] | None
    ) -> None:
        self.config, self.pools, self.ruled = config, pools, ruled
        # The operator's list for the Shoot's region, if there is one.
        self.operator = operator
        self.candidates = [pool for pool in pools.shoot.workers if pool.name not in ruled]
        self.discounts = {discount_path(index): entry for index, entry in enumerate(config.discounts)}
        self.discounted = {path: pools.select(entry) for path, entry in self.discounts.items()}
        self.discount_of = first_selectors(self.discounted)
        self.node_prices = {pool.name: price for pool in pools.shoot.workers if (price := self._node_price(pool))}
        self.prices = {pool.name: price for pool in self.candidates if (price := self._unit_price(pool))}

    def listed(self, pool: Worker) -> dict[str, Decimal]:
        """Return the prices of one of the pool's nodes by their origin. The first one takes precedence."""
        listed = {
            POOL_PRICES: self.config.pool_prices.get(pool.name),
            TYPE_PRICES: self.config.machine_type_prices.get(pool.machine.type),
            OPERATOR: (self.operator or {}).get(pool.machine.type) or None,
        }
        return {origin: price for origin, price in listed.items() if price is not None}

    def size(self, pool: Worker) -> Fraction | None:
        """Return how many of the compared unit, such as CPUs, one node has."""
        per, machine_type = self.config.per, self.pools.machine_type(pool)
        if per == "node":
            return Fraction(1)
        if per == "gpu":
            return self.pools.provider.gpus(pool, machine_type)
        if machine_type is None:
            return None
        return machine_type.cpu if per == "cpu" else machine_type.memory / 2**30

    def ranks(self) -> dict[str, int]:
        """Number the pools, starting with 1 for the most expensive. Pools that tie share a number."""
        tolerance = self.config.tolerance_percent
        if tolerance is None:
            # Lists round a node's price, so sizes of one family differ a little per CPU.
            tolerance = 0 if self.config.per == "node" else 1
        factor = 1 + _share(tolerance)
        tiers: list[list[str]] = []
        ceiling = Fraction(-1)
        # Floats compare much faster than fractions, which then only break ties.
        for name, price in sorted(self.prices.items(), key=lambda item: (float(item[1].amount), item[1].amount)):
            # A tier is measured from its cheapest pool, so that small differences cannot add up.
            if price.amount > ceiling:
                ceiling = price.amount * factor
                tiers.append([])
            tiers[-1].append(name)
        return {name: rank for rank, tier in enumerate(reversed(tiers), 1) for name in tier}

    def _node_price(self, pool: Worker) -> UnitPrice | None:
        if not (listed := self.listed(pool)):
            return None
        origin, price = next(iter(listed.items()))
        # A pool's own price is what it costs, with any discount in it.
        if origin == POOL_PRICES or pool.name not in self.discount_of:
            return UnitPrice(Fraction(price), "node", origin)
        percent = self.discounts[self.discount_of[pool.name]].percent
        return UnitPrice(Fraction(price) * (1 - _share(percent)), "node", origin, percent)

    def _unit_price(self, pool: Worker) -> UnitPrice | None:
        price, size = self.node_prices.get(pool.name), self.size(pool)
        if not price or not size:
            return None
        return UnitPrice(price.amount / size, self.config.per, price.origin, price.discount)


def discount_path(index: int) -> Path:
    return (*PATH, "discounts", index)


def _share(percent: float) -> Fraction:
    """Convert a percentage to the fraction that its author meant, without the rounding error of a float."""
    return Fraction(round(percent * 10**6), 10**8)
