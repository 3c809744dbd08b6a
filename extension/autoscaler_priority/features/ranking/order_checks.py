"""Warns of rankings that are valid, but probably do not do what their owner wants."""

from collections.abc import Iterator, Mapping, Sequence

from autoscaler_priority.planning import expander
from autoscaler_priority.planning.autoscaler import EXPANDER
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import WORKERS, Code, Finding, capped, quote, quote_pools, warning
from autoscaler_priority.planning.selectors import Pools

_GPU_FIRST = "has GPUs and no taint, so it also grows for pods that need no GPU; taint it or rank it lower"
_ARM_FIRST = (
    "is arm64 and has no taint, so it also grows for pods whose images run only on amd64; taint it or rank it lower, "
    "unless all your images are multi-arch"
)


def check(ranked: Sequence[RankedPool], pools: Pools) -> list[Finding]:
    return [*capped(_check_first(ranked, pools)), *_check_ties(ranked, pools)]


def _check_first(ranked: Sequence[RankedPool], pools: Pools) -> Iterator[Finding]:
    """Find GPU and arm64 pools that have no taint and rank above all ordinary pools. They grow for any pod."""
    untainted = {
        index: pool for index, pool in enumerate(ranked) if pool.worker.scalable and not pool.worker.hard_taints
    }
    workers = {index: pool.worker for index, pool in untainted.items()}
    with_gpus = {index for index, pool in workers.items() if pools.provider.gpus(pool, pools.machine_type(pool))}
    with_arm = {index for index, pool in workers.items() if pools.architecture(pool) == "arm64"}
    yield from _check_above_the_rest(untainted, with_gpus, _GPU_FIRST)
    yield from _check_above_the_rest(untainted, with_arm, _ARM_FIRST)


def _check_above_the_rest(pools: Mapping[int, RankedPool], special: set[int], harm: str) -> Iterator[Finding]:
    if not special:
        return
    rest = expander.best(pool.priority for index, pool in pools.items() if index not in special)
    for index in sorted(special):
        pool = pools[index]
        if rest is not None and pool.priority is not None and pool.priority > rest:
            message = f"pool {quote(pool.name)} is ranked above the ordinary pools, but {harm}"
            yield warning(Code.UNTAINTED_POOL_FIRST, (*WORKERS, index, "taints"), message)


def _check_ties(ranked: Sequence[RankedPool], pools: Pools) -> Iterator[Finding]:
    if pools.shoot.expanders != ["priority"]:
        return
    rivals: dict[object, list[RankedPool]] = {}
    for pool in ranked:
        if pool.worker.scalable:
            taints = frozenset((taint.key, taint.value) for taint in pool.worker.hard_taints)
            rivals.setdefault((pool.priority, taints), []).append(pool)
    for tied in rivals.values():
        # No other expander could tell pools of one machine type apart.
        if len({pool.worker.machine.type for pool in tied}) > 1:
            message = (
                f"{quote_pools([pool.name for pool in tied])} have the same priority, so the autoscaler "
                "picks one at random, whatever its size; set this field to 'priority,least-waste'"
            )
            yield warning(Code.TIES_AT_RANDOM, EXPANDER, message)
            return
