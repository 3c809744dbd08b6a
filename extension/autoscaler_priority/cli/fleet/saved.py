"""Reads Shoots that were saved to files."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from autoscaler_priority.api.base import ForeignModel, dig, empty
from autoscaler_priority.cli.fleet import rows
from autoscaler_priority.cli.fleet.rows import Row
from autoscaler_priority.manifests import files, overlays
from autoscaler_priority.manifests.files import Document, File, InputError, Placed
from autoscaler_priority.planning.findings import Code, error

_SAVE = "save Shoots with `kubectl get shoots -o yaml`"


class _Metadata(ForeignModel):
    name: str
    namespace: str = ""
    labels: dict[str, Any] = Field(default_factory=dict)


class _Extension(ForeignModel):
    type: str
    disabled: bool = False


class _Constraint(ForeignModel):
    type: str
    # In a file that has lost its quotes, the status is a boolean.
    status: str | bool
    reason: str = ""
    message: str = ""
    last_transition_time: str = ""


class _Spec(ForeignModel):
    extensions: tuple[_Extension, ...] = ()


class _Status(ForeignModel):
    constraints: tuple[_Constraint, ...] = ()


class _Shoot(ForeignModel):
    """The fields that `rows.read` uses. A garden has checked their types, but a file can hold anything."""

    metadata: _Metadata
    spec: _Spec = empty(_Spec)
    status: _Status = empty(_Status)


def read(paths: Sequence[str], namespaces: Sequence[str]) -> tuple[list[Row], list[Placed]]:
    """Return the rows, and findings about what could not be read. Of two copies of a Shoot, the later one counts."""
    faults: list[Placed] = []
    documents: list[Document] = []
    for name in files.expand(paths, faults):
        file = files.read_member(name, in_folder=name not in paths)
        shoots, unreadable = file.select("Shoot")
        documents += shoots
        faults += [*unreadable, *overlays.check_others(file), *_check_complete(file)]
        if name in paths and not unreadable and not _has_objects(file):
            faults += InputError.of(file.name, f"the file has no Kubernetes objects; {_SAVE}").faults
    if not documents and not faults:
        faults += InputError.of(", ".join(paths), f"there is no Shoot here; {_SAVE}").faults

    by_name = {}
    for document in documents:
        try:
            by_name[document.full_name] = _row(replace(document, shoot=document.full_name), namespaces)
        except InputError as invalid:
            faults += invalid.faults
    return [row for row in by_name.values() if row], faults


def _has_objects(file: File) -> bool:
    """An empty list counts, because kubectl prints one for a namespace without Shoots."""
    return bool(file.manifests) or any(dig(document.data, "kind") for document in file.readable)


def _check_complete(file: File) -> list[Placed]:
    message = f"this is only one page of a longer list; {_SAVE}"
    pages = [document for document in file.readable if dig(document.data, "metadata", "continue")]
    return [
        placed for page in pages for placed in page.place([error(Code.NOT_READ, ("metadata", "continue"), message)])
    ]


def _row(document: Document, namespaces: Sequence[str]) -> Row | None:
    """Return None for a Shoot without the extension, or in another namespace. Raises InputError."""
    shoot = document.validate(_Shoot)
    if namespaces and not shoot.metadata.namespace:
        raise document.refusal(Code.NOT_READ, ("metadata",), f"-n cannot select a Shoot without a namespace; {_SAVE}")
    if namespaces and shoot.metadata.namespace not in namespaces:
        return None
    row = rows.read(shoot.model_dump(by_alias=True))
    # Such a Shoot may get the extension from the operator's default, or from the rest of a patched manifest.
    if row is None and "status" not in document.data:
        raise document.refusal(Code.NOT_READ, (), f"the Shoot has no status, so its state is unknown; {_SAVE}")
    return row
