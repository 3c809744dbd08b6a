"""The next pool grows when one cannot: pools that deliver no nodes are ranked last."""

from autoscaler_priority.features.fallback import describe, plan, reconcile
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(
    name="fallback",
    plan=plan.plan,
    reconcile=reconcile.reconcile,
    state=reconcile.State,
    metrics=(reconcile.POOL_DEMOTED, reconcile.DEMOTIONS),
    constraints=reconcile.constraints,
    describe=describe.describe,
    diff=describe.diff,
)
