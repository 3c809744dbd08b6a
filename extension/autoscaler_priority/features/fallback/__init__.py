"""The next pool grows when one cannot: pools that deliver no nodes are ranked last."""

from autoscaler_priority.features.fallback import describe, plan
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(name="fallback", plan=plan.plan, describe=describe.describe, diff=describe.diff)
