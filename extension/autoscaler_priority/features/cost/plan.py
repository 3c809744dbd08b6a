"""Notes each pool's planned place, price and size, before a demotion changes the order."""

from dataclasses import replace

from autoscaler_priority.features.pricing.prices import POOL_PRICES
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.pool_costs import PoolCost
from autoscaler_priority.planning.result import Plan


def plan(inputs: Inputs, result: Plan) -> Plan:
    costs = {}
    for pool in result.pools:
        machine_type, price = inputs.pools.machine_type(pool.worker), result.node_prices.get(pool.name)
        # The price of a machine type is that of an on-demand node, whether the operator or the owner has set it.
        on_demand = price is not None and price.origin != POOL_PRICES and price.discount is None
        costs[pool.name] = PoolCost(
            pool=pool,
            price=price.amount if price else None,
            lacks_discount=on_demand and inputs.pools.provider.is_spot(pool.worker),
            cpus=result.node_cpus.get(pool.name),
            has_gpus=bool(inputs.pools.provider.gpus(pool.worker, machine_type)),
        )
    return replace(result, pool_costs=costs)
