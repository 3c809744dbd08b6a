"""Nothing of an owner's is lost: look before overwriting, and give back what was theirs."""

from autoscaler_priority.features.hooks import Feature
from autoscaler_priority.features.ownership import reconcile, state

FEATURE = Feature(
    name="ownership",
    # A plan is made without a look into the shoot.
    plan=lambda inputs, plan: plan,
    reconcile=reconcile.reconcile,
    state=state.State,
    constraints=reconcile.constraints,
)
