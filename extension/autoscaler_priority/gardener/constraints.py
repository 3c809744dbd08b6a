"""Edits our entries of a Shoot's status.constraints, a list that gardenlet writes too."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from autoscaler_priority.api.constraints import PREFIX, Constraint
from autoscaler_priority.kube.objects import Json


class _Entry(NamedTuple):
    position: int
    constraint: Constraint
    changed_at: str


class Listed(NamedTuple):
    """Our constraints as a Shoot has them."""

    entries: tuple[_Entry, ...] = ()
    # The JSON Patch operation that makes room for a first one, if the Shoot has no such list yet.
    opening: Json | None = None

    @classmethod
    def of(cls, shoot: Json) -> Self:
        if "status" not in shoot:
            return cls(opening={"op": "add", "path": "/status", "value": {"constraints": []}})
        if (listed := shoot["status"].get("constraints")) is None:
            return cls(opening={"op": "add", "path": "/status/constraints", "value": []})
        entries = []
        for position, entry in enumerate(listed):
            if entry.get("type", "").startswith(PREFIX):
                constraint = Constraint(*(entry.get(field, "") for field in Constraint._fields))
                entries.append(_Entry(position, constraint, entry.get("lastTransitionTime", "")))
        return cls(tuple(entries))

    @property
    def constraints(self) -> list[Constraint]:
        return [entry.constraint for entry in self.entries]

    def patch(self, desired: Sequence[Constraint], now: str) -> list[Json]:
        """The operations that make `desired` our constraints, and touch no other. They go by position."""
        missing = {constraint.type: constraint for constraint in desired}
        operations: list[Json] = []
        # From the end, so that a removal shifts no position that is still to come.
        for position, current, changed_at in reversed(self.entries):
            path, constraint = f"/status/constraints/{position}", missing.pop(current.type, None)
            if constraint is None:
                operations.append({"op": "remove", "path": path})
            elif constraint != current:
                since = changed_at if changed_at and constraint.status == current.status else now
                operations.append({"op": "replace", "path": path, "value": _entry(constraint, since, now)})
        if missing and self.opening:
            operations.append(self.opening)
        for constraint in missing.values():
            operations.append({"op": "add", "path": "/status/constraints/-", "value": _entry(constraint, now, now)})
        return operations


def _entry(constraint: Constraint, since: str, now: str) -> Json:
    return constraint._asdict() | {"lastTransitionTime": since, "lastUpdateTime": now}
