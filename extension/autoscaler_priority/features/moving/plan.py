"""Adds to a plan what a new node of each pool looks like, and warns if no node could ever move.

The nodes keep their pools' planned priorities, so a demotion never makes pods leave a pool.
"""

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
            "no node will ever move, because no autoscaled pool has a higher priority than another; give two pools "
            "whose maximum is above their minimum different priorities, or remove moveBack",
        )
        return
    known = prices.of_pools(inputs.shoot, result)
    cheapest = tiers[0][0].name
    for above, below in pairwise(tiers):
        # If any better pool saves enough, the cheapest does. A pool without a price passes, as if it were free.
        cheapest = min([cheapest, *(pool.name for pool in above)], key=lambda name: known.get(name, 0))
        if any(prices.may_save(known, pool.name, cheapest, config) for pool in below):
            return
    yield warning(
        Code.MOVE_BACK_UNUSED,
        (*PATH, "minSavingPercent"),
        f"no node will ever move, because no move would save {config.min_saving_percent:g}%; check the prices, lower "
        "minSavingPercent, or raise maxNodes if the better pool has larger nodes",
    )
