"""What an Extension's status means for the constraints on its Shoot. Pure."""

from autoscaler_priority.api.constraints import EFFECTIVE, Constraint
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.features import FEATURES
from autoscaler_priority.planning.autoscaler import DEFEATING
from autoscaler_priority.planning.findings import shorten

_MESSAGE_LENGTH = 1024


def desired(status: PriorityStatus, error: str | None) -> list[Constraint]:
    by_type: dict[str, Constraint] = {}
    for feature in FEATURES:
        for constraint in feature.constraints(status) if feature.constraints else ():
            by_type.setdefault(constraint.type, constraint)
    effective = _effective(status, error, by_type.pop(EFFECTIVE, None))
    return [it._replace(message=shorten(it.message, _MESSAGE_LENGTH)) for it in (effective, *by_type.values())]


def _effective(status: PriorityStatus, error: str | None, of_feature: Constraint | None) -> Constraint:
    """The gravest thing that is wrong comes first."""
    order = f"Order of growth: {_order(status)}" if status.pools else "The section ranks no pools"
    if error is not None:
        return Constraint(EFFECTIVE, "False", "NotApplied", error)
    if finding := next((finding for finding in status.findings if finding.code in DEFEATING), None):
        return Constraint(EFFECTIVE, "False", "RankingIgnored", f"{finding.path}: {finding.message} [{finding.code}]")
    if not status.applied:
        cause = status.held_back or "The section is not applied to the shoot yet"
        return Constraint(EFFECTIVE, "False", "NotApplied", f"{cause}. {order}")
    if of_feature:
        return of_feature._replace(message=f"{of_feature.message}. {order}")
    if status.refusals:
        message = f"The shoot refused one object, and got the others: {status.refusals[0]}. {order}"
        return Constraint(EFFECTIVE, "False", "PartlyApplied", message)
    return Constraint(EFFECTIVE, "True", "Applied", order)


def _order(status: PriorityStatus) -> str:
    tiers: dict[int, list[str]] = {}
    for pool in status.pools:
        if not pool.fixed:
            tiers.setdefault(pool.priority, []).append(pool.name)
    return " > ".join(", ".join(names) for names in tiers.values())
