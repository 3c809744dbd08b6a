"""A bundle: objects that reach the shoot together, through one ManagedResource."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from autoscaler_priority import EXTENSION_TYPE

Manifest = dict[str, Any]

RANKING = "ranking"
CLASSES = "classes"
WORKLOADS = "workloads"
# The resource manager marks each object with the ManagedResource that it comes from. This is in the mark of ours.
ORIGIN = "resources.gardener.cloud/origin"
OUR_ORIGIN = f"/extension-{EXTENSION_TYPE}-"

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


@dataclass(frozen=True)
class Bundle:
    """The resource manager stops at the first object that a shoot refuses, so what may fail alone goes alone."""

    # The ManagedResource is extension-autoscaler-priority-<name>.
    name: str
    objects: tuple[Manifest, ...]
    # Ready waits for it, and fails if the shoot refuses it. Otherwise a refusal is only a warning.
    gates_ready: bool = True
    # It judges pods that workload rules change, so it must never be in force beside rules of another plan.
    follows_rules: bool = False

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
