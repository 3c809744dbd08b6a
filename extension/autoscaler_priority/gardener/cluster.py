"""The Cluster resource, cut down to what a reconcile needs."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.gardener.resources import EMERGENCY_STOP, is_true
from autoscaler_priority.kube.objects import Json, whole_seconds

_FORCE_DELETION = "confirmation.gardener.cloud/force-deletion"
_IGNORE = "shoot.gardener.cloud/ignore"


@dataclass(frozen=True, kw_only=True, eq=False)
class Cluster:
    """The Shoot as of the start of gardenlet's latest flow, which may be ahead of the Extension."""

    shoot: Shoot
    machine_types: Mapping[str, MachineType]
    creating: bool
    # gardenlet's last operation has yet to succeed, or has taken the control plane away.
    operating: bool
    failed: bool
    force_deleting: bool
    # The control plane is on its way between seeds.
    migrating: bool
    # The Shoot's and the Seed's annotations that stop gardenlet. It obeys the first only if configured to.
    ignored: bool
    stopped: bool
    # When the Shoot's last operation last changed.
    updated: datetime

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        raw = obj["spec"]["shoot"]
        status = raw.get("status") or {}
        operation = status.get("lastOperation") or {}
        shoot = Shoot.model_validate(raw | {"status": {"technicalID": obj["metadata"]["name"]} | status})
        # A CloudProfile lists hundreds of types.
        used = {pool.machine.type for pool in shoot.workers}
        listed = (obj["spec"]["cloudProfile"].get("spec") or {}).get("machineTypes") or []
        return cls(
            shoot=shoot,
            machine_types={
                entry["name"]: MachineType.model_validate(entry) for entry in listed if entry["name"] in used
            },
            creating=operation.get("type") == "Create" and operation.get("state") != "Succeeded",
            operating=operation.get("state") != "Succeeded" or operation.get("type") == "Migrate",
            failed=operation.get("state") == "Failed",
            force_deleting=_annotated(raw, _FORCE_DELETION),
            migrating=_is_migrating(operation),
            ignored=_annotated(raw, _IGNORE),
            stopped=_annotated(obj["spec"].get("seed") or {}, EMERGENCY_STOP),
            updated=whole_seconds(operation.get("lastUpdateTime") or ""),
        )

    @property
    def deleting(self) -> bool:
        return self.shoot.metadata.deletion_timestamp is not None

    @property
    def asleep(self) -> bool:
        """Asleep or on the way there, so the shoot's resource manager may be down. Deletion wakes it."""
        return self.shoot.spec.hibernation.enabled and not self.deleting


def _is_migrating(operation: Json) -> bool:
    restoring = operation.get("type") == "Restore" and operation.get("state") != "Succeeded"
    return restoring or operation.get("type") == "Migrate"


def _annotated(obj: Json, key: str) -> bool:
    return is_true(((obj.get("metadata") or {}).get("annotations") or {}).get(key))
