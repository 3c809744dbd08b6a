"""What moveBack adds to a plan: each pool's node as it is ranked before any demotion, and why nothing could move."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.features.moving import prices
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.findings import SECTION, Code, Finding, Path, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.nodes import new_nodes
from autoscaler_priority.planning.result import Plan

PATH: Path = (*SECTION, "moveBack")


def plan(inputs: Inputs, result: Plan) -> Plan:
    config = inputs.section.config.move_back
    if config is None:
        return result
    # A pool whose minimum is its maximum can neither give up a node nor get one.
    pools = [
        pool
        for pool in result.pools
        if pool.worker.scalable and pool.priority is not None and pool.worker.control_plane is None
    ]
    result = replace(result, new_nodes=tuple(new_nodes(inputs.shoot, pools, inputs.machine_types or {})))
    return result.adding(_check(inputs, result, config))


def _check(inputs: Inputs, result: Plan, config: MoveBack) -> Iterator[Finding]:
    tiers = expander.tiers(node.pool for node in result.new_nodes)
    if len(tiers) < 2:
        yield warning(
            Code.MOVE_BACK_UNUSED,
            PATH,
            "no pool that can grow ranks above another, so no node ever moves; rank at least two such pools, or "
            "remove this field",
        )
        return
    known = prices.of_pools(inputs.shoot, result)
    better: list[str] = []
    for above, below in pairwise(tiers):
        better += [pool.name for pool in above]
        # If any better pool saves enough, then the cheapest does, or one without a price.
        better = [min(better, key=lambda name: known.get(name, 0))]
        if any(prices.may_save(known, pool.name, better[0], config) for pool in below):
            return
    yield warning(
        Code.MOVE_BACK_UNUSED,
        (*PATH, "minSavingPercent"),
        f"no node of a better pool costs {config.min_saving_percent:g}% less than the nodes that it would replace, so "
        "no node ever moves; check the prices, lower this, or raise maxNodes if the better pool's nodes are larger",
    )
