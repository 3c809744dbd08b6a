"""Reads PriorityClass manifests as entries of the section."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from autoscaler_priority.api.base import dig, without_nulls
from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.names import RESERVED_CLASS_PREFIXES
from autoscaler_priority.manifests.files import Document, InputError, Placed, read_file
from autoscaler_priority.planning.findings import Code, quote, warning
from autoscaler_priority.planning.wording import word_error

_ENVELOPE = ("apiVersion", "kind", "metadata", "status")
# The labels and annotations by which tools mark their objects, the most telling first.
_OWNERS = {
    "meta.helm.sh/release-name": "the Helm release",
    "helm.toolkit.fluxcd.io/name": "the Flux HelmRelease",
    "kustomize.toolkit.fluxcd.io/name": "the Flux Kustomization",
    "argocd.argoproj.io/tracking-id": "the Argo CD application",
    "argocd.argoproj.io/instance": "the Argo CD application",
    "helm.sh/chart": "the Helm chart",
    "app.kubernetes.io/managed-by": "the tool",
}


def read_classes(path: str, notes: list[Placed]) -> list[PriorityClass]:
    """Raises InputError."""
    classes: dict[str, PriorityClass] = {}
    for document in read_file(path).objects("PriorityClass"):
        name = document.name
        if isinstance(name, str) and name.startswith(RESERVED_CLASS_PREFIXES):
            message = f"{quote(name)} is skipped: it belongs to Kubernetes or Gardener, and needs no entry"
            notes += document.place([warning(Code.RESERVED_CLASS_NAME, ("metadata", "name"), message)])
        elif classes.setdefault((entry := _entry(document)).name, entry) != entry:
            message = f"the class {quote(entry.name)} is defined twice, with different fields; remove one"
            raise document.refusal(Code.DUPLICATE_CLASS, ("metadata", "name"), message)
        elif owner := _owner(document.data):
            message = (
                f"{quote(entry.name)} belongs to {owner}, which would overwrite it and may delete it; remove the class "
                "from there without pruning it, or list it in the section with `external: true`"
            )
            notes += document.place([warning(Code.WOULD_TAKE_OVER, ("metadata", "name"), message)])
    return list(classes.values())


def as_entries(classes: Sequence[PriorityClass]) -> list[dict[str, Any]]:
    return [entry.model_dump(by_alias=True, exclude_defaults=True) for entry in classes]


def _owner(manifest: Any) -> str | None:
    for key, tool in _OWNERS.items():
        if name := dig(manifest, "metadata", "annotations", key) or dig(manifest, "metadata", "labels", key):
            # Argo CD appends the object's own name.
            return f"{tool} {quote(str(name).partition(':')[0])}"
    if kind := dig(manifest, "metadata", "ownerReferences", 0, "kind"):
        return f"the {kind} {quote(str(dig(manifest, 'metadata', 'ownerReferences', 0, 'name')))}"
    return None


def _entry(document: Document) -> PriorityClass:
    fields = {key: value for key, value in document.data.items() if key not in _ENVELOPE}
    try:
        # Kubernetes takes a missing value for 0.
        return PriorityClass.model_validate({"value": 0} | without_nulls(fields | {"name": document.name}))
    except ValidationError as invalid:
        faults = [word_error(fault, PriorityClass) for fault in invalid.errors()]
        located = [replace(f, path=("metadata", "name")) if f.path == ("name",) else f for f in faults]
        raise InputError(*document.place(located)) from invalid
