"""The constraint on the Shoot: the one lasting line that its owner sees of us. Pure."""

from typing import NamedTuple

from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.controller import report
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning.autoscaler import DEFEATING
from autoscaler_priority.planning.findings import shorten

TYPE = "AutoscalerPriorityEffective"

_MESSAGE_LENGTH = 1024


class Constraint(NamedTuple):
    status: str
    reason: str
    message: str


class Place(NamedTuple):
    """Where a Shoot has our constraint, or has room for it."""

    # The JSON pointer of the entry, or of the first thing on the way to it that is absent.
    pointer: str
    current: Constraint | None = None
    changed_at: str = ""


def wanted(status: PriorityStatus, error: str | None) -> Constraint:
    order = f"Order of growth: {_order(status)}" if status.pools else "The section ranks no pools"
    ignored = [item for item in status.findings if item.code in DEFEATING]
    if error is not None:
        reason, message = "NotApplied", error
    elif ignored:
        reason, message = "RankingIgnored", f"{ignored[0].path}: {ignored[0].message} [{ignored[0].code}]"
    elif status.demotions:
        reason, message = "PoolDemoted", ". ".join([*map(report.describe, status.demotions), order])
    elif not status.applied:
        reason, message = "NotApplied", f"The plan has yet to reach the shoot. {order}"
    else:
        return Constraint("True", "Applied", shorten(order, _MESSAGE_LENGTH))
    return Constraint("False", reason, shorten(message, _MESSAGE_LENGTH))


def locate(shoot: Json) -> Place:
    if "status" not in shoot:
        return Place("/status")
    if (constraints := shoot["status"].get("constraints")) is None:
        return Place("/status/constraints")
    for index, entry in enumerate(constraints):
        if entry.get("type") == TYPE:
            current = Constraint(*(entry.get(field, "") for field in Constraint._fields))
            return Place(f"/status/constraints/{index}", current, entry.get("lastTransitionTime", ""))
    return Place("/status/constraints/-")


def change(place: Place, constraint: Constraint | None, now: str) -> Json | None:
    """The JSON Patch operation that makes it so, and touches no other constraint."""
    if constraint == place.current:
        return None
    if constraint is None:
        return {"op": "remove", "path": place.pointer}
    same_status = place.current and place.current.status == constraint.status
    times = {"lastTransitionTime": (same_status and place.changed_at) or now, "lastUpdateTime": now}
    entry = {"type": TYPE} | constraint._asdict() | times
    value = {"/status": {"constraints": [entry]}, "/status/constraints": [entry]}.get(place.pointer, entry)
    return {"op": "replace" if place.current else "add", "path": place.pointer, "value": value}


def _order(status: PriorityStatus) -> str:
    tiers: dict[int, list[str]] = {}
    for pool in status.pools:
        if not pool.fixed:
            tiers.setdefault(pool.priority, []).append(pool.name)
    return " > ".join(", ".join(names) for names in tiers.values())
