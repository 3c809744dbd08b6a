"""Which pods outlast the rest: PriorityClasses."""

from autoscaler_priority.features.classes import describe, plan
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(name="classes", plan=plan.plan, describe=describe.describe, diff=describe.diff)
