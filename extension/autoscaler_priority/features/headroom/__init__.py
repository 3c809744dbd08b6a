"""Spare room: placeholder pods."""

from autoscaler_priority.features.headroom import plan
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(name="headroom", plan=plan.plan)
