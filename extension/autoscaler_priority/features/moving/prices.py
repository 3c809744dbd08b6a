"""Whether a move pays."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.features.pricing.prices import POOL_PRICES
from autoscaler_priority.planning import providers
from autoscaler_priority.planning.result import Plan

Prices = Mapping[str, Fraction]


def of_pools(shoot: Shoot, plan: Plan) -> Prices:
    """The price of one node, for the pools that have a known one."""
    provider, known = providers.of(shoot), {}
    for pool in shoot.workers:
        price = plan.node_prices.get(pool.name)
        # A machine type's list price is that of an on-demand node.
        if price and (not provider.is_spot(pool) or price.origin == POOL_PRICES or price.discount):
            known[pool.name] = price.amount
    return known


def total(known: Prices, pools: Iterable[str]) -> Fraction | None:
    """The price of one node for each mention of a pool. None if one is unknown."""
    pools = list(pools)
    if any(pool not in known for pool in pools):
        return None
    return sum((known[pool] for pool in pools), Fraction(0))


def saves_enough(before: Fraction | None, after: Fraction | None, config: MoveBack) -> bool:
    if before is None or after is None:
        return True
    return (before - after) * 100 >= before * Fraction(str(config.min_saving_percent))


def may_save(known: Prices, lower: str, better: str, config: MoveBack) -> bool:
    """In the best case that buys a node, that one replaces as many as are moved at a time."""
    return saves_enough(total(known, [lower] * config.max_nodes), known.get(better), config)
