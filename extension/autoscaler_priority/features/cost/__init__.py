"""What fallback costs: outages, the nodes that lower pools got in them, their price, and a history."""

from autoscaler_priority.features.cost import constraint, metrics, plan, reconcile
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(
    name="cost",
    plan=plan.plan,
    reconcile=reconcile.reconcile,
    state=reconcile.State,
    metrics=metrics.ALL,
    constraints=constraint.constraints,
)
