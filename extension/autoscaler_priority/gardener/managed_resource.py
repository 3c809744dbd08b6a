"""A ManagedResource and its Secret: how we write them, and how we read the resource manager's answer."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from autoscaler_priority import API_GROUP, COMPONENT
from autoscaler_priority.gardener.resources import MANAGED_RESOURCES, OPERATION_ANNOTATION, is_true
from autoscaler_priority.kube.objects import SECRETS, Json, Key

# With Gardener's own origin, gardenlet would delete our ManagedResources before it calls us.
LABELS = {"origin": COMPONENT}

_NOTE = f"{API_GROUP}/"
# Without it, shoot deletion removes our webhook configuration while the resource manager recreates it.
_INJECTED = {"shoot.gardener.cloud/no-cleanup": "true"}
# False and absent mean the same.
_SPARE_FIELD = "forceOverwriteLabels"
_FAILURES = ("ApplyFailed", "DecodingFailed", "CannotReadSecret", "DeletionFailed", "ReleaseOfOrphanedResourcesFailed")


class Content:
    """The objects of one ManagedResource. The Secret is named after them, so new content is a new generation."""

    def __init__(self, name: str, objects: Sequence[Json]) -> None:
        self._files = {
            f"{index:03}-{obj['kind'].lower()}.json": json.dumps(obj, ensure_ascii=False).encode()
            for index, obj in enumerate(objects)
        }
        self.empty = not objects
        self.name = name
        self.secret_name = secret_prefix(name) + _sha256("".join(map(_sha256, self._files.values())).encode())[:8]

    def secret(self) -> Json:
        labels = LABELS | {"resources.gardener.cloud/garbage-collectable-reference": "true"}
        data = {name: b64encode(content).decode() for name, content in self._files.items()}
        return SECRETS.new({"name": self.secret_name, "labels": labels}, immutable=True, data=data)

    def managed_resource(self, notes: Mapping[str, str]) -> Json:
        annotations = {_reference(self.secret_name): self.secret_name} | {_NOTE + key: notes[key] for key in notes}
        return MANAGED_RESOURCES.new(
            {"name": self.name, "labels": LABELS, "annotations": annotations},
            spec={"secretRefs": [{"name": self.secret_name}], "injectLabels": _INJECTED, "keepObjects": False},
        )


@dataclass(frozen=True, kw_only=True, slots=True)
class ManagedResource:
    key: Key
    # None if the spec is not one that we write.
    secret_name: str | None
    # What we recorded about the content when we wrote it.
    notes: Mapping[str, str]
    deleting: bool
    keeps_objects: bool
    # This very content has reached the shoot.
    applied: bool
    failure: str | None
    unhealthy: str | None
    nudged: bool
    has_spare_field: bool

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        metadata, spec, status = obj["metadata"], obj["spec"], obj.get("status", {})
        annotations = metadata.get("annotations", {})
        conditions = {condition["type"]: condition for condition in status.get("conditions", ())}
        applying, health = conditions.get("ResourcesApplied", {}), conditions.get("ResourcesHealthy", {})
        deleting = "deletionTimestamp" in metadata
        applied = (
            not deleting
            and status.get("observedGeneration") == metadata["generation"]
            and applying.get("status") == "True"
        )
        # A failed pass leaves observedGeneration behind, and a retry keeps the reason while Progressing.
        failure = applying.get("message", "") if applying.get("reason") in _FAILURES else None
        if is_true(annotations.get("resources.gardener.cloud/ignore")) and not applied and not deleting:
            failure = "it is paused by the annotation resources.gardener.cloud/ignore"
        return cls(
            key=Key.of(obj),
            secret_name=_intact_secret_name(spec, annotations),
            notes={key.removeprefix(_NOTE): value for key, value in annotations.items() if key.startswith(_NOTE)},
            deleting=deleting,
            keeps_objects=bool(spec.get("keepObjects")),
            applied=applied,
            failure=failure,
            unhealthy=health.get("message", "") if health.get("status") == "False" and not deleting else None,
            nudged=OPERATION_ANNOTATION in annotations,
            has_spare_field=_SPARE_FIELD in spec,
        )

    def holds(self, content: Content) -> bool:
        return self.secret_name == content.secret_name and not self.keeps_objects

    @property
    def next_generation(self) -> Json:
        """A patch that raises the generation and changes nothing."""
        return {"spec": {_SPARE_FIELD: None if self.has_spare_field else False}}

    @property
    def recreating(self) -> bool:
        """The resource manager deleted an object to change an immutable field, and calls that a failure."""
        return "because of 'invalid' update error" in (self.failure or "")


def secret_prefix(name: str) -> str:
    return f"managedresource-{name}-"


def _intact_secret_name(spec: Json, annotations: Mapping[str, str]) -> str | None:
    match spec["secretRefs"]:
        case [{"name": str(name)}] if _reference(name) in annotations:
            return name if _INJECTED.items() <= spec.get("injectLabels", {}).items() else None
    return None


def _reference(secret_name: str) -> str:
    """The seed's garbage collector goes by this annotation, not by secretRefs."""
    return f"reference.resources.gardener.cloud/secret-{_sha256(secret_name.encode())[:8]}"


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
