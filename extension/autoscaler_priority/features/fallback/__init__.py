"""Falls back to the next pool: ranks a pool that delivers no nodes last, and frees the pods that wait for it."""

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
