"""A ManagedResource and its Secret: how we write them, and how we read the resource manager's answer."""

import hashlib
import re
import sys
from base64 import b64encode
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from autoscaler_priority import API_GROUP, COMPONENT, EXTENSION_TYPE
from autoscaler_priority.gardener.resources import MANAGED_RESOURCES, OPERATION_ANNOTATION, is_true
from autoscaler_priority.kube.objects import SECRETS, Json

# With Gardener's own origin, gardenlet would delete our ManagedResources before it calls us.
LABELS = {"origin": COMPONENT}
PREFIX = f"extension-{EXTENSION_TYPE}-"
FINALIZER = "resources.gardener.cloud/gardener-resource-manager"

_OURS = f"{API_GROUP}/"
# observedGeneration tells that the content has been applied, until we raise the generation. Then this does.
_PASSED = "passed"
# Without it, shoot deletion removes our webhook configuration while the resource manager recreates it.
_INJECTED = {"shoot.gardener.cloud/no-cleanup": "true"}
# False and absent mean the same.
_SPARE_FIELD = "forceOverwriteLabels"
_FAILURES = ("ApplyFailed", "DecodingFailed", "CannotReadSecret", "DeletionFailed", "ReleaseOfOrphanedResourcesFailed")
# The API server's Invalid and Forbidden, and a denial by a webhook or a policy.
_REFUSAL = re.compile(r" is invalid: | is forbidden: |denied the request|denied request")


def is_refusal(failure: str) -> bool:
    """Whether the shoot said no, as opposed to not answering."""
    return bool(_REFUSAL.search(failure))


def secret_name(name: str, digest: str) -> str:
    """Named after its content, so new content is a new generation of the ManagedResource."""
    return f"managedresource-{PREFIX}{name}-{digest}"


def new_secret(name: str, digest: str, files: Mapping[str, bytes]) -> Json:
    labels = LABELS | {"resources.gardener.cloud/garbage-collectable-reference": "true"}
    data = {file: b64encode(content).decode() for file, content in files.items()}
    return SECRETS.new({"name": secret_name(name, digest), "labels": labels}, immutable=True, data=data)


def new_resource(name: str, digest: str, state: Mapping[str, str], *, passed: bool = False) -> Json:
    secret = secret_name(name, digest)
    # An apply removes only what an apply has set, so `passed` is always spelled out.
    ours = {_OURS + key: value for key, value in {**state, _PASSED: str(passed).lower()}.items()}
    return MANAGED_RESOURCES.new(
        {"name": PREFIX + name, "labels": LABELS, "annotations": {_reference(secret): secret} | ours},
        spec={"secretRefs": [{"name": secret}], "injectLabels": _INJECTED, "keepObjects": False},
    )


def tracking(objects: Collection[str]) -> Json:
    """The status patch that lists `objects`, each given as apiVersion/kind/namespace/name."""
    # The next pass removes the annotations listed here unless the content has them. This one may be left over.
    stale = {"annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}
    fields = ("apiVersion", "kind", "namespace", "name")
    parts = (zip(fields, entry.rsplit("/", 3), strict=True) for entry in sorted(objects))
    return {"status": {"resources": [{key: value for key, value in part if value} | stale for part in parts]}}


@dataclass(frozen=True, kw_only=True, slots=True)
class ManagedResource:
    """One of ours, cut down to what we act on."""

    # Of its content. None if the spec is not one that we write.
    digest: str | None
    # What we recorded about the content when we wrote it.
    state: tuple[tuple[str, str], ...]
    deleting: bool
    keeps_objects: bool
    finalized: bool
    # A pass has begun and not finished; one has worked for this content; the latest one has.
    begun: bool
    passed: bool
    applied: bool
    failure: str | None
    unhealthy: str | None
    tracked: frozenset[str]
    reconcile_requested: bool
    has_spare_field: bool

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        metadata, spec, status = obj["metadata"], obj["spec"], obj.get("status", {})
        annotations = metadata.get("annotations", {})
        ours = {key.removeprefix(_OURS): value for key, value in annotations.items() if key.startswith(_OURS)}
        conditions = {condition["type"]: condition for condition in status.get("conditions", ())}
        applying, health = conditions.get("ResourcesApplied", {}), conditions.get("ResourcesHealthy", {})
        deleting = "deletionTimestamp" in metadata
        observed = status.get("observedGeneration") == metadata["generation"]
        applied = observed and not deleting and applying.get("status") == "True"
        failure = _failure(applying)
        if is_true(annotations.get("resources.gardener.cloud/ignore")) and not applied and not deleting:
            failure = "it is paused by the annotation resources.gardener.cloud/ignore"
        passed = ours.pop(_PASSED, "") == "true"
        return cls(
            digest=_digest(metadata["name"], spec, annotations),
            state=_shared(tuple(ours.items())),
            deleting=deleting,
            keeps_objects=bool(spec.get("keepObjects")),
            finalized=FINALIZER in metadata.get("finalizers", ()),
            begun=applying.get("status") not in (None, "True"),
            passed=passed or (observed and applying.get("reason") != "DecodingFailed"),
            applied=applied,
            failure=failure,
            unhealthy=health.get("message", "") if health.get("status") == "False" and not deleting else None,
            tracked=_shared(frozenset(map(_object, status.get("resources") or ()))),
            reconcile_requested=OPERATION_ANNOTATION in annotations,
            has_spare_field=_SPARE_FIELD in spec,
        )

    @property
    def troubled(self) -> bool:
        return self.failure is not None or self.unhealthy is not None

    @property
    def next_generation(self) -> Json:
        """A patch that raises the generation and changes nothing."""
        return {
            "metadata": {"annotations": {_OURS + _PASSED: str(self.passed).lower()}},
            "spec": {_SPARE_FIELD: None if self.has_spare_field else False},
        }


def _failure(applying: Json) -> str | None:
    # A retry keeps the reason while Progressing. A refused deletion has the reason of one that goes well.
    message: str = applying.get("message", "")
    refused = applying.get("reason") == "DeletionPending" and "is still pending: " in message
    return message if refused or applying.get("reason") in _FAILURES else None


def _digest(name: str, spec: Json, annotations: Mapping[str, str]) -> str | None:
    match spec["secretRefs"]:
        case [{"name": str(secret)}] if _reference(secret) in annotations:
            prefix, _, digest = secret.rpartition("-")
            intact = prefix == f"managedresource-{name}" and _INJECTED.items() <= spec.get("injectLabels", {}).items()
            return sys.intern(digest) if intact else None
    return None


def _object(entry: Json) -> str:
    return "/".join(entry.get(field, "") for field in ("apiVersion", "kind", "namespace", "name"))


@lru_cache(maxsize=64)
def _shared(value: Any) -> Any:
    """Most shoots of a seed have equal ones."""
    return value


@lru_cache(maxsize=256)
def _reference(secret: str) -> str:
    """The seed's garbage collector goes by this annotation, not by secretRefs."""
    return f"reference.resources.gardener.cloud/secret-{hashlib.sha256(secret.encode()).hexdigest()[:8]}"
