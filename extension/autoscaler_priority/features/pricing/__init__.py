"""Pools ranked by price: cheapestFirst."""

from autoscaler_priority.features.hooks import Feature
from autoscaler_priority.features.pricing import describe, plan

FEATURE = Feature(name="pricing", plan=plan.plan, describe=describe.describe)
