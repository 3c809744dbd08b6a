"""Edits our entries of a Shoot's status.constraints, a list that gardenlet writes too."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from autoscaler_priority.api.constraints import PREFIX, Constraint
from autoscaler_priority.kube.objects import Json, whole_seconds


class _Entry(NamedTuple):
    position: int
    constraint: Constraint
    changed_at: str
    written_at: str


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
                times = entry.get("lastTransitionTime", ""), entry.get("lastUpdateTime", "")
                entries.append(_Entry(position, constraint, *times))
        return cls(tuple(entries))

    @property
    def constraints(self) -> list[Constraint]:
        return [entry.constraint for entry in self.entries]

    def paced(
        self, desired: Sequence[Constraint], intervals: Mapping[str, timedelta], now: datetime
    ) -> tuple[list[Constraint], float | None]:
        """What to write of `desired` now, and the seconds until more is due.

        A constraint with an interval keeps its wording for that long, unless its status flips. The Shoot itself says
        when it was last written, so a restart does not shorten the wait.
        """
        allowed, waits = {constraint.type: constraint for constraint in desired}, []
        for _, current, _, written_at in self.entries:
            new = allowed.get(current.type)
            if new is None or new == current or new.status != current.status or new.type not in intervals:
                continue
            age = now - whole_seconds(written_at or "")
            # A time far ahead of ours must not hold a constraint back for good.
            if abs(age) < intervals[new.type]:
                allowed[new.type] = current
                waits.append((intervals[new.type] - age).total_seconds())
        return list(allowed.values()), min(waits, default=None)

    def patch(self, desired: Sequence[Constraint], now: str) -> list[Json]:
        """The operations that make `desired` our constraints, and touch no other. They go by position."""
        missing = {constraint.type: constraint for constraint in desired}
        operations: list[Json] = []
        # From the end, so that a removal shifts no position that is still to come.
        for position, current, changed_at, _ in reversed(self.entries):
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
