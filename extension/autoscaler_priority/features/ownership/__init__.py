"""Protects an owner's ConfigMap and PriorityClasses: checks before they are overwritten, and gives them back."""

from autoscaler_priority.features.hooks import Feature
from autoscaler_priority.features.ownership import reconcile, state

FEATURE = Feature(
    name="ownership",
    # The planner cannot see the shoot, so all of this feature's work is in `reconcile`.
    plan=lambda inputs, plan: plan,
    reconcile=reconcile.reconcile,
    state=state.State,
    constraints=reconcile.constraints,
)
