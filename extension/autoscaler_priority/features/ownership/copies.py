"""Copies adopted objects into a ConfigMap, which stays in the shoot for its owner to read."""

import hashlib
import json
from collections.abc import Iterable

import yaml

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.events import Event
from autoscaler_priority.features.ownership import objects
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.findings import listing
from autoscaler_priority.planning.managed_resource import ManagedResource, Manifest, ref

COPY = "original"
# The originals are stored in the Extension for a while, and that must stay well below etcd's limit.
LARGEST_BYTES = 256 * 1024

_KEY = "objects.yaml"


def as_json(found: Iterable[Manifest]) -> str:
    """Serialize the objects without the metadata that the API server sets, so that the owner can apply the copy."""
    kept = ("name", "namespace", "labels", "annotations")
    originals = [
        obj | {"metadata": {key: obj["metadata"][key] for key in kept if key in obj["metadata"]}} for obj in found
    ]
    return json.dumps(originals)


def content_of(config_map: Manifest) -> str:
    """Return the manifest that restores this ConfigMap, as JSON. The resource manager keeps the owner's metadata."""
    content = {key: config_map[key] for key in ("data", "binaryData", "immutable") if key in config_map}
    ours = expander.config_map({})
    return json.dumps({key: ours[key] for key in ("apiVersion", "kind", "metadata")} | content)


def managed_resource(originals: str) -> ManagedResource:
    # With keep-object, the copy outlives its ManagedResource and the section.
    annotations = {"resources.gardener.cloud/keep-object": "true"}
    metadata = {"name": _name(originals), "namespace": expander.CONFIG_MAP_NAMESPACE, "annotations": annotations}
    data = {_KEY: yaml.dump_all(json.loads(originals), Dumper=yaml.CSafeDumper, sort_keys=False)}
    return ManagedResource(COPY, ({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data},))


def refs(originals: str) -> set[str]:
    return set(map(ref, json.loads(originals))) if originals else set()


def event(originals: str) -> Event:
    where = f"{expander.CONFIG_MAP_NAMESPACE}/{_name(originals)}"
    adopted = listing(map(objects.described, sorted(refs(originals))))
    return Event(
        "Adopted",
        "The extension now manages objects that already existed in the shoot. "
        f"A copy of the originals is in the ConfigMap {where}. The objects are: {adopted}",
    )


def _name(originals: str) -> str:
    """A copy is named after its content, so that a later adoption cannot overwrite it."""
    return f"{EXTENSION_TYPE}-original-{hashlib.sha256(originals.encode()).hexdigest()[:8]}"
