"""What a cluster's nodes cost, from the published prices and the Nodes that it has now."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from autoscaler_priority.cli.status.cluster import Cluster


@dataclass(frozen=True, kw_only=True)
class Costs:
    """A figure that lacks a price, or a count of nodes, is None."""

    # Of one node, and of all of a pool's nodes. A pool without a price is in neither.
    prices: Mapping[str, Decimal]
    pools: Mapping[str, Decimal]
    # The pools that have nodes and no price.
    unpriced: tuple[str, ...]
    total: Decimal | None
    extra: Decimal | None
    unit: str | None


def add_up(cluster: Cluster) -> Costs:
    plan = cluster.plan
    listed = {entry.pool: _number(entry.price) for entry in (plan and plan.node_prices) or ()}
    prices = {pool: price for pool, price in listed.items() if price is not None}
    unpriced = tuple(sorted(cluster.node_counts.keys() - prices.keys()))
    pools = {} if cluster.nodes is None else {pool: price * cluster.node_counts[pool] for pool, price in prices.items()}
    extra = Decimal(0) if prices else None
    if plan and plan.fallback:
        extra = _number(plan.fallback.extra_cost)
    return Costs(
        prices=prices,
        pools=pools,
        unpriced=unpriced,
        total=sum(pools.values(), Decimal(0)) if pools and not unpriced else None,
        extra=extra,
        unit=plan.price_unit if plan else None,
    )


def _number(text: str | None) -> Decimal | None:
    """Anyone who may write the ConfigMap can put any text there."""
    try:
        number = Decimal(text or "")
    except InvalidOperation:
        return None
    return number if number.is_finite() and abs(number.adjusted()) < 50 else None
