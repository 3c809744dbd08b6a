"""Finds an order that is valid, but will not do what its owner hopes."""

from collections.abc import Iterator, Sequence

from autoscaler_priority.planning import expander
from autoscaler_priority.planning.autoscaler import EXPANDER
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import WORKERS, Code, Finding, capped, listing, quote, warning
from autoscaler_priority.planning.selectors import Pools


def check(ranked: Sequence[RankedPool], pools: Pools) -> list[Finding]:
    return [*capped(_check_first(ranked, pools)), *_check_ties(ranked, pools)]


def _check_first(ranked: Sequence[RankedPool], pools: Pools) -> Iterator[Finding]:
    """Any pod fits an untainted pool, so one that is ranked above all ordinary pools grows for any pod."""
    open_pools = {
        index: pool for index, pool in enumerate(ranked) if pool.worker.scalable and not pool.worker.hard_taints
    }
    with_gpus = {
        index for index, pool in open_pools.items() if pools.provider.gpus(pool.worker, pools.machine_type(pool.worker))
    }
    with_arm = {index for index, pool in open_pools.items() if pools.architecture(pool.worker) == "arm64"}
    for special, harm in (
        (with_gpus, "has GPUs and no taint, so pods that need no GPU will make it grow; taint it or rank it lower"),
        (
            with_arm,
            "is arm64 and has no taint, so it grows for pods whose images may run only on amd64; unless all images "
            "are multi-arch, taint it or rank it lower",
        ),
    ):
        rest = expander.best(pool.priority for index, pool in open_pools.items() if index not in special)
        for index in sorted(special) if rest is not None else ():
            if expander.best([ranked[index].priority, rest]) != rest:
                message = f"pool {quote(ranked[index].name)} is ranked above the ordinary pools, but {harm}"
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
                f"{listing(pool.name for pool in tied)} tie, and with no second expander the autoscaler picks one at "
                "random, whatever its size; set it to 'priority,least-waste'"
            )
            yield warning(Code.TIES_AT_RANDOM, EXPANDER, message)
            return
