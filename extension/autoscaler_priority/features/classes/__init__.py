"""Which pods outlast the rest: PriorityClasses."""

from autoscaler_priority.features.classes import describe, plan, rollout
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(
    name="classes", plan=plan.plan, rollout=rollout.ROLLOUT, describe=describe.describe, diff=describe.diff
)
