"""Pods come back: the nodes of a lower pool are emptied into a better pool, and then removed."""

from autoscaler_priority.features.hooks import Feature
from autoscaler_priority.features.moving import describe, plan, reconcile, state

FEATURE = Feature(
    name="moving",
    plan=plan.plan,
    reconcile=reconcile.reconcile,
    state=state.State,
    metrics=(reconcile.MOVES,),
    describe=describe.describe,
    diff=describe.diff,
)
