"""Keeps spare room on the nodes with placeholder pods."""

from autoscaler_priority.features.headroom import describe, plan, reconcile
from autoscaler_priority.features.hooks import Feature

FEATURE = Feature(
    name="headroom",
    plan=plan.plan,
    reconcile=reconcile.reconcile,
    state=reconcile.State,
    describe=describe.describe,
    diff=describe.diff,
)
