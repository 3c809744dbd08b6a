"""What a pool's nodes cost, and what they are compared by."""

from dataclasses import dataclass
from fractions import Fraction

from autoscaler_priority.planning.expander import RankedPool


@dataclass(frozen=True, kw_only=True)
class PoolCost:
    """A pool's planned priority, price and size. A demotion does not change them."""

    pool: RankedPool
    # The price of one node, if it is known.
    price: Fraction | None
    # It is a spot pool, and `price` is that of an on-demand node.
    lacks_discount: bool
    cpus: Fraction | None
    has_gpus: bool

    @property
    def name(self) -> str:
        return self.pool.name

    def outranks(self, other: "PoolCost") -> bool:
        """Whether this pool grows before `other`. It is false if either pool cannot grow."""
        both_grow = self.pool.worker.scalable and other.pool.worker.scalable
        return both_grow and (self.pool.priority or 0) > (other.pool.priority or 0)
