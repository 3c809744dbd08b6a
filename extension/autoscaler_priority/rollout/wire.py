"""A ManagedResource and its Secret as JSON: how we write them, and how we read the resource manager's answer."""

import hashlib
from base64 import b64encode
from collections.abc import Callable, Collection, Mapping

from autoscaler_priority import API_GROUP, COMPONENT, EXTENSION_TYPE
from autoscaler_priority.gardener.resources import MANAGED_RESOURCES, OPERATION_ANNOTATION, is_true
from autoscaler_priority.kube.objects import SECRETS, Json, whole_seconds
from autoscaler_priority.rollout import messages
from autoscaler_priority.rollout.observed import Observed, Phase, RolloutRecord

# With Gardener's own origin, gardenlet would delete our ManagedResources before it calls us.
LABELS = {"origin": COMPONENT}
# The label of a Secret that holds no content, and is deleted with the ManagedResource that the label names.
GOES_WITH = f"{API_GROUP}/goes-with"
PREFIX = f"extension-{EXTENSION_TYPE}-"
FINALIZER = "resources.gardener.cloud/gardener-resource-manager"

ANNOTATION_PREFIX = f"{API_GROUP}/"
# observedGeneration tells that the content has been applied, until we raise the generation. Then this does.
_PASSED = "passed"
# Without it, shoot deletion removes our webhook configuration while the resource manager recreates it.
INJECTED_LABELS = {"shoot.gardener.cloud/no-cleanup": "true"}
# False and absent mean the same.
_SPARE_FIELD = "forceOverwriteLabels"
_FAILURES = ("ApplyFailed", "DecodingFailed", "CannotReadSecret", "DeletionFailed", "ReleaseOfOrphanedResourcesFailed")


def secret_name(name: str, digest: str) -> str:
    """Named after its content, so new content is a new generation of the ManagedResource."""
    return f"managedresource-{PREFIX}{name}-{digest}"


def new_secret(name: str, digest: str, files: Mapping[str, bytes]) -> Json:
    labels = LABELS | {"resources.gardener.cloud/garbage-collectable-reference": "true"}
    data = {file: b64encode(content).decode() for file, content in files.items()}
    return SECRETS.new({"name": secret_name(name, digest), "labels": labels}, immutable=True, data=data)


def new_resource(name: str, digest: str, record: RolloutRecord, *, was_applied: bool) -> Json:
    secret = secret_name(name, digest)
    # An apply removes only what an apply has set, so _PASSED is always spelled out.
    ours = {
        ANNOTATION_PREFIX + key: value
        for key, value in {**record.annotations(), _PASSED: str(was_applied).lower()}.items()
    }
    return MANAGED_RESOURCES.new(
        {"name": PREFIX + name, "labels": LABELS, "annotations": {_reference(secret): secret} | ours},
        spec={"secretRefs": [{"name": secret}], "injectLabels": INJECTED_LABELS, "keepObjects": False},
    )


def tracking(objects: Collection[str]) -> Json:
    """The status patch that lists `objects`, each given as apiVersion/kind/namespace/name."""
    # The next apply attempt removes the annotations listed here unless the content has them. This one may be left over.
    stale = {"annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"}}
    fields = ("apiVersion", "kind", "namespace", "name")
    parts = (zip(fields, entry.rsplit("/", 3), strict=True) for entry in sorted(objects))
    return {"status": {"resources": [{key: value for key, value in part if value} | stale for part in parts]}}


def next_generation(current: Observed) -> Json:
    """A patch that raises the generation, and so asks for an apply attempt, and changes nothing."""
    annotations = {ANNOTATION_PREFIX + _PASSED: str(current.was_applied).lower()}
    return {
        "metadata": {"annotations": annotations, "resourceVersion": current.version},
        "spec": {_SPARE_FIELD: None if current.has_spare_field else False},
    }


def read(obj: Json, migrate: Callable[[dict[str, str]], dict[str, str]]) -> Observed:
    """`migrate` brings the annotations of earlier releases up to date."""
    metadata, spec, status = obj["metadata"], obj["spec"], obj.get("status", {})
    annotations = metadata.get("annotations", {})
    ours = {
        key.removeprefix(ANNOTATION_PREFIX): text
        for key, text in annotations.items()
        if key.startswith(ANNOTATION_PREFIX)
    }
    conditions = {condition["type"]: condition for condition in status.get("conditions", ())}
    applying, health = conditions.get("ResourcesApplied", {}), conditions.get("ResourcesHealthy", {})
    digest = _digest(metadata["name"], spec, annotations)
    phase = _phase(obj, applying, is_ours=digest is not None, noted_as_applied=ours.pop(_PASSED, "") == "true")

    failure = _failure(applying)
    if is_true(annotations.get("resources.gardener.cloud/ignore")) and phase not in (Phase.APPLIED, Phase.DELETING):
        failure = "it is paused by the annotation resources.gardener.cloud/ignore"
    is_unhealthy = health.get("status") == "False" and phase is not Phase.DELETING
    return Observed(
        phase=phase,
        record=RolloutRecord.from_annotations(migrate(ours)),
        digest=digest,
        keeps_objects=bool(spec.get("keepObjects")),
        failure=failure,
        unhealthy=health.get("message", "") if is_unhealthy else None,
        tracked=frozenset(map(_object, status.get("resources") or ())),
        created=whole_seconds(metadata["creationTimestamp"]),
        version=metadata["resourceVersion"],
        has_finalizer=FINALIZER in metadata.get("finalizers", ()),
        has_spare_field=_SPARE_FIELD in spec,
        apply_requested=OPERATION_ANNOTATION in annotations,
    )


def _phase(obj: Json, applying: Json, *, is_ours: bool, noted_as_applied: bool) -> Phase:
    if "deletionTimestamp" in obj["metadata"]:
        return Phase.DELETING
    up_to_date = obj.get("status", {}).get("observedGeneration") == obj["metadata"]["generation"]
    if is_ours and up_to_date and applying.get("status") == "True":
        return Phase.APPLIED
    if is_ours and (noted_as_applied or (up_to_date and applying.get("reason") != "DecodingFailed")):
        return Phase.REAPPLYING
    return Phase.WRITTEN if applying.get("status") in (None, "True") else Phase.ATTEMPTED


def _failure(applying: Json) -> str | None:
    # A retry keeps the reason and the message while it is Progressing.
    reason = applying.get("reason")
    message: str = applying.get("message", "")
    refused = reason == "DeletionPending" and messages.deletion_is_refused(message)
    return message if refused or reason in _FAILURES else None


def _digest(name: str, spec: Json, annotations: Mapping[str, str]) -> str | None:
    match spec["secretRefs"]:
        case [{"name": str(secret)}] if _reference(secret) in annotations:
            prefix, _, digest = secret.rpartition("-")
            intact = (
                prefix == f"managedresource-{name}" and INJECTED_LABELS.items() <= spec.get("injectLabels", {}).items()
            )
            return digest if intact else None
    return None


def _object(entry: Json) -> str:
    return "/".join(entry.get(field, "") for field in ("apiVersion", "kind", "namespace", "name"))


def _reference(secret: str) -> str:
    """The seed's garbage collector goes by this annotation, not by secretRefs."""
    return f"reference.resources.gardener.cloud/secret-{hashlib.sha256(secret.encode()).hexdigest()[:8]}"
