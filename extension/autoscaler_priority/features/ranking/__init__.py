"""Which pool grows first: the priority expander's ConfigMap."""

from autoscaler_priority.features.hooks import Feature
from autoscaler_priority.features.ranking import describe, plan

FEATURE = Feature(name="ranking", plan=plan.plan, describe=describe.describe, diff=describe.diff)
