"""The headroom that `plan` shows, and its changes for `diff`."""

from collections.abc import Iterator
from functools import partial

from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.features.headroom import schedules
from autoscaler_priority.features.output import Change, Description, Kind, Row, Side
from autoscaler_priority.planning.findings import quote
from autoscaler_priority.planning.result import Plan


def describe(plan: Plan) -> Description:
    return Description(rows=[_row(entry) for entry in plan.config.headroom])


def _row(entry: Headroom) -> Row:
    return {
        "HEADROOM": entry.name,
        "REPLICAS": entry.replicas,
        "EACH REQUESTS": ", ".join(f"{name}={amount}" for name, amount in entry.requests.items()),
        "POOL": entry.pool or "as ranked",
        "BY SCHEDULE": partial(schedules.describe, entry) if entry.schedules else None,
    }


def diff(old: Side, new: Side) -> Iterator[Change]:
    before, after = ({entry.name: entry for entry in side.plan.config.headroom} for side in (old, new))
    for name in before | after:
        was, now = before.get(name), after.get(name)
        if _room(was) != _room(now):
            message = f"headroom {quote(name)} is now {_describe_room(now)}; it was {_describe_room(was)}"
            yield Change(Kind.HEADROOM, message)


def _room(entry: Headroom | None) -> object:
    if entry is None:
        return None
    requests = {key: parse_quantity(text) for key, text in entry.requests.items()}
    return entry.replicas, entry.pool, requests, set(entry.schedules)


def _describe_room(entry: Headroom | None) -> str:
    if entry is None:
        return "absent"
    requests = " and ".join(f"{amount} {key}" for key, amount in sorted(entry.requests.items()))
    pool = f" in pool {quote(entry.pool)}" if entry.pool else ""
    windows = "".join(f", {window.replicas} {window}" for window in entry.schedules)
    return f"{entry.replicas} x {requests}{pool}{windows}"
