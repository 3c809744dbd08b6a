"""Which pods outlast the rest: PriorityClasses."""

from autoscaler_priority.features.classes import plan
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(name="classes", plan=plan.plan)
