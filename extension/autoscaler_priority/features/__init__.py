"""The features, in the order in which they plan and reconcile. A feature may use what those before it export."""

from autoscaler_priority.features import classes, fallback, headroom, policies, pricing, ranking, workloads

FEATURES = (
    pricing.FEATURE,
    ranking.FEATURE,
    fallback.FEATURE,
    classes.FEATURE,
    workloads.FEATURE,
    headroom.FEATURE,
    policies.FEATURE,
)

ROLLOUTS = tuple(feature.rollout for feature in FEATURES if feature.rollout)
