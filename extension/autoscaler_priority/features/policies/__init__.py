"""Admission policies in the shoot: reserved classes, and the warning for hand edits."""

from autoscaler_priority.features.hooks import Feature
from autoscaler_priority.features.policies import describe, plan, rollout

FEATURE = Feature(name="policies", plan=plan.plan, rollout=rollout.ROLLOUT, diff=describe.diff)
