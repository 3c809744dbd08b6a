"""Machines, cut down to what the features act on."""

from datetime import UTC, datetime
from typing import Literal, NamedTuple

from autoscaler_priority.kube.objects import Json

_UNJOINED = ("", "Pending", "Available", "CrashLoopBackOff", "Failed")
# Durations are added to these times, which must not overflow.
_LATEST = datetime(9000, 1, 1, tzinfo=UTC)


class Machine(NamedTuple):
    """A Machine that has joined or is still expected to. Nothing that changes while it runs is kept."""

    name: str
    group: str
    created: datetime
    joined: bool = False
    # The name of its Node, from when the cloud has made its VM.
    node: str = ""
    # How its create has failed, and since when.
    failure: Literal["error", "exhausted", "timeout"] | None = None
    failed: datetime | None = None
    # It was deleted a moment ago. Some failures show for seconds only.
    gone: bool = False
    # A rolling update replaces a group's Machines with those of a new MachineSet.
    machine_set: str = ""


def read(obj: Json, before: Machine | None) -> Machine | None:
    """`before` is what we last saw of the same Machine. None is for one that nothing waits for."""
    metadata, status = obj["metadata"], obj.get("status") or {}
    current, operation = status.get("currentStatus") or {}, status.get("lastOperation") or {}
    phase, group = current.get("phase") or "", metadata.get("labels", {}).get("name")
    if not group or "deletionTimestamp" in metadata or phase == "Terminating":
        return None
    created = datetime.fromisoformat(metadata["creationTimestamp"])
    machine = Machine(metadata["name"], group, created, node=metadata["labels"].get("node", ""))
    if owners := metadata.get("ownerReferences"):
        machine = machine._replace(machine_set=owners[0]["name"])
    if phase not in _UNJOINED or operation.get("type") not in (None, "Create"):
        going = phase == "Failed" or operation.get("type") == "Delete"
        return None if going else machine._replace(joined=True)
    if current.get("preserveExpiryTime"):
        # It is kept for someone to look at.
        return None
    if operation.get("state") != "Failed":
        return machine

    failed = _time(operation.get("lastUpdateTime"), machine.created)
    if before and before.failed:
        # Each new wording of the error renews the time, so the earliest that we have seen counts.
        failed = min(failed, before.failed)
    if operation.get("errorCode") == "ResourceExhausted":
        return machine._replace(failed=failed, failure="exhausted")
    if phase == "Failed" and not operation.get("errorCode"):
        return machine._replace(failed=failed, failure="timeout")
    return machine._replace(failed=failed, failure="error")


def _time(text: str | None, created: datetime) -> datetime:
    """Anyone who writes the status can put any time there. One that cannot be true counts as the creation's."""
    moment = datetime.fromisoformat(text) if text else created
    return moment if moment < _LATEST else created
