"""Objects that reach the shoot together, through one ManagedResource."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api import limits
from autoscaler_priority.planning.findings import Code, Finding, Path, error

Manifest = dict[str, Any]

# The resource manager marks each object with the ManagedResource that it comes from. This is in the mark of ours.
ORIGIN = "resources.gardener.cloud/origin"
OUR_ORIGIN = f"/extension-{EXTENSION_TYPE}-"
# The `ref` of a PriorityClass is this and its name.
CLASS_REF = "scheduling.k8s.io/v1/PriorityClass//"
# The subject of the finding for objects that no Secret can hold.
TOO_LARGE = "size"

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


@dataclass(frozen=True)
class ManagedResource:
    """The resource manager stops at the first object that a shoot refuses, so what may fail alone goes alone."""

    # The ManagedResource is extension-autoscaler-priority-<name>.
    name: str
    objects: tuple[Manifest, ...]
    # Ready waits for it, and fails if the shoot refuses it. Otherwise a refusal is only a warning.
    gates_ready: bool = True
    # It holds an admission policy that others wait for. An API server enforces one for a moment after its deletion.
    lingers: bool = False

    @cached_property
    def files(self) -> dict[str, bytes]:
        """The Secret's data. Reordering a manifest's keys changes it, and so rewrites every shoot."""
        return {
            f"{index:03}-{obj['kind'].lower()}.json": _encode(obj).encode() for index, obj in enumerate(self.objects)
        }

    @cached_property
    def digest(self) -> str:
        hashes = "".join(hashlib.sha256(content).hexdigest() for content in self.files.values())
        return hashlib.sha256(hashes.encode()).hexdigest()[:8]


def ref(obj: Manifest) -> str:
    """Name an object as apiVersion/kind/namespace/name."""
    return f"{obj['apiVersion']}/{obj['kind']}/{obj['metadata'].get('namespace', '')}/{obj['metadata']['name']}"


def check_size(objects: Sequence[Manifest], path: Path) -> list[Finding]:
    """A ManagedResource's objects must fit into one Secret."""
    size = len(json.dumps(objects))
    if size <= limits.MANIFEST_BYTES:
        return []
    message = f"the resulting objects are {size} bytes; the limit is {limits.MANIFEST_BYTES}"
    return [error(Code.LIMIT_EXCEEDED, path, message, subject=TOO_LARGE)]
