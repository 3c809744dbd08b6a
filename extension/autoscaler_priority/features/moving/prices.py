"""Works out whether a move saves enough. A move is never refused for a price that is unknown."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.features.pricing.prices import POOL_PRICES
from autoscaler_priority.planning import providers
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.planning.unit_price import rounded

Prices = Mapping[str, Fraction]


def of_pools(shoot: Shoot, plan: Plan) -> Prices:
    """Return the price of one node of each pool whose price is known."""
    provider, known = providers.of(shoot), {}
    for pool in shoot.workers:
        price = plan.node_prices.get(pool.name)
        # A machine type's list price is that of an on-demand node.
        if price and (not provider.is_spot(pool) or price.origin == POOL_PRICES or price.discount):
            known[pool.name] = price.amount
    return known


def total(known: Prices, pools: Iterable[str]) -> Fraction | None:
    """Add up one node for each entry of `pools`. Return None if a price is unknown."""
    pools = list(pools)
    if any(pool not in known for pool in pools):
        return None
    return sum((known[pool] for pool in pools), Fraction(0))


def saves_enough(before: Fraction | None, after: Fraction | None, config: MoveBack) -> bool:
    if before is None or after is None:
        return True
    return (before - after) * 100 >= before * Fraction(str(config.min_saving_percent))


def may_save(known: Prices, lower: str, better: str, config: MoveBack) -> bool:
    """Whether a move saves enough in the best case, in which one new node replaces `maxNodes` old ones."""
    return saves_enough(total(known, [lower] * config.max_nodes), known.get(better), config)


def in_words(amount: Fraction, unit: str) -> str:
    return f"{rounded(amount)} {unit}".strip()
