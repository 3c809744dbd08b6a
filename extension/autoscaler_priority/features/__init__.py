"""The features, in the order in which they plan and reconcile. Each sees what those before it have made."""

from autoscaler_priority.features import (
    classes,
    cost,
    fallback,
    headroom,
    moving,
    ownership,
    policies,
    pricing,
    ranking,
    workloads,
)

FEATURES = (
    pricing.FEATURE,
    ranking.FEATURE,
    ownership.FEATURE,
    fallback.FEATURE,
    classes.FEATURE,
    workloads.FEATURE,
    headroom.FEATURE,
    policies.FEATURE,
    moving.FEATURE,
    # It comes last, since its history holds what all others have told.
    cost.FEATURE,
)

ROLLOUTS = tuple(feature.rollout for feature in FEATURES if feature.rollout)
