"""A Shoot in the garden, cut down to what keeping its owner informed needs."""

from typing import NamedTuple, Self

from pydantic_core import to_json

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.base import dig
from autoscaler_priority.gardener.constraints import Listed
from autoscaler_priority.gardener.resources import ENABLED_LABEL
from autoscaler_priority.kube.objects import Json

SELF_HOSTED_NAMESPACE = "kube-system"


class WatchedShoot(NamedTuple):
    """This is made for each status update of each Shoot, so it builds no model."""

    uid: str
    # None until gardenlet has named it. A guess could hit the namespace of another project's Shoot.
    control_plane_namespace: str | None
    # Listed and not disabled, or enabled for the whole landscape.
    enabled: bool
    # Our entry of spec.extensions, and as much of the Shoot as a plan needs, as JSON. No Shoot if it is being deleted.
    entry: bytes
    shoot: bytes
    constraints: Listed
    # Edits wait for the maintenance window.
    confined: bool
    # gardenlet is at work on the Shoot, or is retrying that.
    in_flow: bool

    @classmethod
    def from_json(cls, obj: Json) -> Self:
        metadata, spec = obj["metadata"], obj["spec"]
        extensions, provider = spec.get("extensions") or (), spec.get("provider") or {}
        ours = (entry for entry in extensions if entry.get("type") == EXTENSION_TYPE and not entry.get("disabled"))
        entry = next(ours, None)
        technical_id = (obj.get("status") or {}).get("technicalID")
        self_hosted = any("controlPlane" in pool for pool in provider.get("workers") or ())

        shoot: Json = {"metadata": {field: metadata[field] for field in ("name", "namespace", "uid")}}
        if entry:
            shoot["status"] = {"technicalID": technical_id}
            shoot["spec"] = {
                "provider": {field: provider.get(field) for field in ("type", "workers")},
                "kubernetes": spec.get("kubernetes"),
                # The places are kept, for the paths of findings.
                "extensions": [{"type": other.get("type")} for other in extensions],
            }
        return cls(
            uid=metadata["uid"],
            control_plane_namespace=SELF_HOSTED_NAMESPACE if self_hosted else technical_id,
            enabled=entry is not None or ENABLED_LABEL in metadata.get("labels", {}),
            entry=to_json(entry),
            shoot=b"" if "deletionTimestamp" in metadata else to_json(shoot),
            constraints=Listed.of(obj),
            confined=dig(spec, "maintenance", "confineSpecUpdateRollout") is True,
            in_flow=dig(obj, "status", "lastOperation", "state") in ("Processing", "Error"),
        )
