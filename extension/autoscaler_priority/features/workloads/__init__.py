"""Changes to pods as they are created: the pod webhook."""

from autoscaler_priority.features.hooks import Feature
from autoscaler_priority.features.workloads import describe, plan, rollout

FEATURE = Feature(
    name="workloads", plan=plan.plan, rollout=rollout.ROLLOUT, describe=describe.describe, diff=describe.diff
)
