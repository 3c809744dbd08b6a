"""The prices that `plan` shows."""

from autoscaler_priority.features.output import Description
from autoscaler_priority.planning.result import Plan


def describe(plan: Plan) -> Description:
    return Description(
        pool_json={
            pool.name: {"unitPrice": pool.price.rounded, "pricePer": pool.price.per, "priceOrigin": pool.price.origin}
            for pool in plan.pools
            if pool.price
        }
    )
