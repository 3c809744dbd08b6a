"""The next pool grows when one cannot: a pool that delivers no nodes is ranked last, and its pods are freed."""

from autoscaler_priority.features.fallback import describe, plan, reconcile
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(
    name="fallback",
    plan=plan.plan,
    reconcile=reconcile.reconcile,
    state=reconcile.State,
    metrics=(reconcile.POOL_DEMOTED, reconcile.DEMOTIONS, reconcile.BLOCKED_MACHINES),
    constraints=reconcile.constraints,
    describe=describe.describe,
    diff=describe.diff,
)
