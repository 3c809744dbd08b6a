"""The part of a Shoot that goes into its status ConfigMap, as a shoot's own API server knows nothing of its pools."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic_core import to_json

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.planning import providers

# A ConfigMap holds 1 MiB, and indenting makes this several times as long.
_LONGEST_SPEC = 100 * 1024
_SPEC = {"provider", "region", "kubernetes", "system_components"}


def add(status: PriorityStatus, shoot: Shoot, machine_types: Iterable[dict[str, Any]]) -> PriorityStatus:
    spec = shoot.spec.model_dump(mode="json", by_alias=True, exclude_defaults=True, include=_SPEC)
    provider = providers.of(shoot)
    for worker in dig(spec, "provider", "workers") or ():
        # Whoever may read kube-system may not be allowed to read the Shoot, so only what describes a node goes along.
        config = worker.pop("providerConfig", None)
        if described := _only(config, [("nodeTemplate",), provider.gpu_field]):
            worker["providerConfig"] = described
    published: dict[str, Any] = {"metadata": {"name": shoot.metadata.name, "namespace": shoot.metadata.namespace}}
    if len(to_json(spec)) > _LONGEST_SPEC:
        return status.model_copy(update={"shoot": published})
    published |= {"spec": spec, "status": {"technicalID": shoot.technical_id}}
    # The API server sorts the keys of what we store, and another order here would rewrite the ConfigMap.
    types = tuple(json.loads(json.dumps(list(machine_types), sort_keys=True)))
    return status.model_copy(update={"shoot": published, "machine_types": types or None})


def read(status: PriorityStatus) -> tuple[Shoot, Mapping[str, MachineType]]:
    """Raises ValueError. The Shoot has no pools if an earlier release wrote the status, or if they were too large."""
    machine_types = map(MachineType.model_validate, status.machine_types or ())
    return Shoot.model_validate(status.shoot or {}), {entry.name: entry for entry in machine_types}


def _only(config: Any, paths: Iterable[tuple[str, ...]]) -> dict[str, Any]:
    kept: dict[str, Any] = {}
    for path in filter(None, paths):
        if (value := dig(config, *path)) is not None:
            for key in reversed(path):
                value = {key: value}
            kept |= value
    return kept
