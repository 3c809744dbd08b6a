"""How the stand-in resource manager treats one object in the shoot."""

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import CONFIG_MAPS, MUTATING_WEBHOOKS, Json, Resource

PRIORITY_CLASSES = Resource("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses")
# In the order in which they are applied.
KINDS = {resource.kind: resource for resource in (PRIORITY_CLASSES, CONFIG_MAPS, MUTATING_WEBHOOKS)}

PREFIX = "resources.gardener.cloud/"


class ApplyError(Exception):
    pass


def reference(obj: Json, labels: Json) -> Json:
    """An entry of a ManagedResource's status.resources."""
    metadata = obj["metadata"]
    namespace = {"namespace": metadata.get("namespace", "default")} if obj["kind"] == "ConfigMap" else {}
    annotations = {"annotations": metadata["annotations"]} if metadata.get("annotations") else {}
    identity = {"apiVersion": obj["apiVersion"], "kind": obj["kind"], "name": metadata["name"]}
    return identity | namespace | annotations | {"labels": metadata.get("labels", {}) | labels}


def path(ref: Json) -> str:
    return KINDS[ref["kind"]].path(ref.get("namespace", ""), ref["name"])


def describe(ref: Json) -> str:
    return f'"{ref["apiVersion"]}/{ref["kind"]}/{ref.get("namespace", "default")}/{ref["name"]}"'


def annotation(obj: Json, name: str) -> str | None:
    return obj["metadata"].get("annotations", {}).get(PREFIX + name)


async def apply(shoot: Client, obj: Json, ref: Json, previous: Json, origin: str) -> None:
    """Overwrite whatever has that name. Labels and annotations that we did not set survive."""
    live = await shoot.find(path(ref))
    metadata = dict(live["metadata"]) if live else dict(obj["metadata"])
    for field in ("labels", "annotations"):
        foreign = {key: value for key, value in metadata.get(field, {}).items() if key not in previous.get(field, {})}
        metadata[field] = foreign | ref.get(field, {})
    metadata["annotations"][PREFIX + "origin"] = origin
    try:
        if live:
            await shoot.update(path(ref), obj | {"metadata": metadata})
        else:
            await shoot.create(KINDS[ref["kind"]].path(ref.get("namespace", "")), obj | {"metadata": metadata})
    except ApiError as error:
        if live and error.status == 422 and annotation(obj, "delete-on-invalid-update") == "true":
            await shoot.delete(path(ref))
            raise ApplyError(f"deleted object {describe(ref)} because of 'invalid' update error: {error}") from error
        raise ApplyError(f"error during apply of object {describe(ref)}: {error}") from error


async def delete(shoot: Client, ref: Json) -> bool:
    """Return whether the deletion is pending, which it is whenever the object was still there."""
    live = await shoot.find(path(ref))
    if live is None or annotation(live, "keep-object") == "true":
        return False
    await shoot.delete(path(ref))
    return True
