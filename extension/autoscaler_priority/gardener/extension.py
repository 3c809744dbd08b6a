"""The Extension resource, and what gardenlet's protocol makes of its fields."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, Self

from pydantic_core import from_json, to_json

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.gardener.resources import OPERATION_ANNOTATION
from autoscaler_priority.kube.merge_patch import as_stored
from autoscaler_priority.kube.objects import Json, Key, whole_seconds

FINALIZER = f"extensions.gardener.cloud/{EXTENSION_TYPE}"


class Operation(StrEnum):
    CREATE = "Create"
    RECONCILE = "Reconcile"
    DELETE = "Delete"
    MIGRATE = "Migrate"
    RESTORE = "Restore"


class State(StrEnum):
    PROCESSING = "Processing"
    SUCCEEDED = "Succeeded"
    ERROR = "Error"


@dataclass(frozen=True, kw_only=True, slots=True)
class Extension:
    """One of ours, cut down to what we act on."""

    key: Key
    uid: str
    version: str
    generation: int
    deleting: bool
    # gardenlet confirms a deletion in a write of its own, with a new timestamp that asks for nothing.
    confirmed: bool
    finalizers: tuple[str, ...]
    annotation: str | None
    timestamp: str
    observed_generation: int
    last_type: str | None
    last_state: str | None
    last_update: datetime
    last_error: str | None
    error_codes: tuple[str, ...]
    # As JSON, which takes a fifth of the memory.
    _provider_config: bytes
    _provider_status: bytes
    _state: bytes

    @classmethod
    def from_json(cls, obj: Json) -> Self | None:
        """Return None for an Extension that is someone else's."""
        metadata, spec, status = obj["metadata"], obj["spec"], obj.get("status", {})
        if spec["type"] != EXTENSION_TYPE or (spec.get("class") or "shoot") != "shoot":
            return None
        annotations, last = metadata.get("annotations", {}), status.get("lastOperation", {})
        return cls(
            key=Key.of(obj),
            uid=metadata["uid"],
            version=metadata["resourceVersion"],
            generation=metadata["generation"],
            deleting="deletionTimestamp" in metadata,
            confirmed="confirmation.gardener.cloud/deletion" in annotations and OPERATION_ANNOTATION not in annotations,
            finalizers=tuple(metadata.get("finalizers", ())),
            annotation=annotations.get(OPERATION_ANNOTATION),
            timestamp=annotations.get("gardener.cloud/timestamp", ""),
            observed_generation=status.get("observedGeneration", 0),
            last_type=last.get("type"),
            last_state=last.get("state"),
            last_update=whole_seconds(last.get("lastUpdateTime", "")),
            last_error=status.get("lastError", {}).get("description"),
            error_codes=tuple(status.get("lastError", {}).get("codes") or ()),
            _provider_config=to_json(spec.get("providerConfig")),
            _provider_status=to_json(status.get("providerStatus")),
            _state=to_json(status.get("state")),
        )

    @property
    def provider_config(self) -> Any:
        return from_json(self._provider_config)

    def holds(self, section: Any) -> bool:
        """Whether this is a Shoot's `section`, as gardenlet's merge patch leaves it."""
        return bool(as_stored(section) == as_stored(self.provider_config))

    @property
    def provider_status(self) -> Any:
        return from_json(self._provider_status)

    @property
    def state(self) -> Any:
        """What we keep for ourselves. It moves with the control plane."""
        return from_json(self._state)

    @property
    def size(self) -> int:
        """In bytes, of what a reconcile has to read and write."""
        return len(self._provider_config) + len(self._provider_status) + len(self._state)

    @property
    def request(self) -> tuple[object, ...]:
        """Changes when gardenlet asks for something, and with none of our own writes."""
        return self.uid, self.generation, self.timestamp, self.deleting

    @property
    def requested_at(self) -> datetime:
        return whole_seconds(self.timestamp)

    @property
    def unanswered(self) -> bool:
        """The status predates gardenlet's latest request."""
        return self.annotation == "reconcile" or self.requested_at > self.last_update

    @property
    def answered(self) -> bool:
        """The status speaks of gardenlet's latest request."""
        return self.last_state is not None and not self.unanswered and self.annotation is None

    @property
    def needs_reconcile(self) -> bool:
        """Not Ready by gardenlet's own rule, or being deleted."""
        return (
            self.deleting
            or self.annotation is not None
            or self.unanswered
            or self.last_error is not None
            or self.observed_generation != self.generation
            or self.last_state != State.SUCCEEDED
        )

    @property
    def operation(self) -> Operation:
        if self.annotation == "migrate":
            return Operation.MIGRATE
        if self.deleting:
            return Operation.DELETE
        if self.annotation == "restore":
            return Operation.RESTORE
        if self.last_type is None:
            return Operation.CREATE
        resumable = (Operation.CREATE, Operation.MIGRATE, Operation.RESTORE)
        if self.last_type in resumable and self.last_state != State.SUCCEEDED:
            return Operation(self.last_type)
        return Operation.RECONCILE

    @property
    def should_skip(self) -> bool:
        """The protocol forbids any action: the state is yet to come, has moved on, or was never ours."""
        migrated = (self.last_type, self.last_state) == (Operation.MIGRATE, State.SUCCEEDED)
        return (
            self.annotation == "wait-for-state"
            or (migrated and self.operation not in (Operation.MIGRATE, Operation.RESTORE))
            or (self.operation is Operation.DELETE and FINALIZER not in self.finalizers)
        )
