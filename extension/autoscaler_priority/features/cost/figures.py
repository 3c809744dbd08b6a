"""Adds up prices. A sum that lacks one is None, never a smaller number."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from autoscaler_priority.api.status import FallbackNodes
from autoscaler_priority.planning.pool_costs import PoolCost

# Lists round a node's price, so sizes of one family differ a little per CPU.
_ROUNDING = Fraction(101, 100)


def extra_cost(
    fallback: Sequence[FallbackNodes], pools: Mapping[str, PoolCost], sizes: Mapping[str, int]
) -> Fraction | None:
    """Return how much more the fallback nodes cost than the same CPUs in the better pools, up to those pools' maximum.

    `sizes` has each pool's number of nodes. Where a machine type's size is unknown, one node stands for one.
    """
    if unpriced(fallback, pools):
        return None
    room = {name: Fraction(max(pool.pool.worker.maximum - sizes.get(name, 0), 0)) for name, pool in pools.items()}
    extra = Fraction(0)
    for entry in fallback:
        lower, better = pools[entry.pool], pools[entry.instead_of]
        assert lower.price is not None
        assert better.price is not None
        ratio = _ratio(lower, better)
        instead = min(entry.nodes * ratio, room[better.name])
        room[better.name] -= instead
        extra += instead * (lower.price / ratio - better.price)
    return extra


def unpriced(fallback: Iterable[FallbackNodes], pools: Mapping[str, PoolCost]) -> tuple[str, ...]:
    """Return the pools whose price is needed for the extra cost, and is unknown."""
    names: set[str] = set()
    for entry in fallback:
        lower, better = pools[entry.pool], pools[entry.instead_of]
        names.update(pool.name for pool in (lower, better) if pool.price is None)
        # At the on-demand price, a spot pool would make its outage look free.
        if better.lacks_discount and not _is_cheaper(better, lower):
            names.add(better.name)
    return tuple(sorted(names))


def _is_cheaper(better: PoolCost, lower: PoolCost) -> bool:
    """Whether the better pool costs less per CPU. A missing price passes, because `unpriced` reports it anyway."""
    if better.price is None or lower.price is None:
        return True
    return better.price * _ratio(lower, better) * _ROUNDING < lower.price


def _ratio(lower: PoolCost, better: PoolCost) -> Fraction:
    """Return how many nodes of the better pool do the work of one fallback node."""
    return lower.cpus / better.cpus if lower.cpus and better.cpus else Fraction(1)
