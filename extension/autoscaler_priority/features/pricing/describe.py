"""The prices that `plan` shows."""

from autoscaler_priority.features.output import Description
from autoscaler_priority.planning.result import Plan


def describe(plan: Plan) -> Description:
    pool_json = {}
    for pool in plan.pools:
        if node := plan.node_prices.get(pool.name):
            # A pool that is not ranked by price shows that of a node.
            unit = pool.price or node
            pool_json[pool.name] = {
                "unitPrice": unit.rounded,
                "pricePer": unit.per,
                "priceOrigin": unit.origin,
                "nodePrice": node.rounded,
            }
    return Description(pool_json=pool_json)
