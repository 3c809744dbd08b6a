"""Which pool grows first: the priority expander's ConfigMap."""

from autoscaler_priority.features.hooks import Feature
from autoscaler_priority.features.ranking import describe, plan, rollout

FEATURE = Feature(
    name="ranking",
    plan=plan.plan,
    reconcile=rollout.reconcile,
    state=rollout.State,
    rollout=rollout.ROLLOUT,
    describe=describe.describe,
    diff=describe.diff,
)
