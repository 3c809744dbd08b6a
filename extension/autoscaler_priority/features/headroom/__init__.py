"""Spare room: placeholder pods."""

from autoscaler_priority.features.headroom import describe, plan
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(name="headroom", plan=plan.plan, describe=describe.describe, diff=describe.diff)
