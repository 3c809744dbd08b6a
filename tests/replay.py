"""Reads the fixtures of earlier releases, and puts their objects back into an API server."""

import hashlib
import json
import re
from datetime import UTC, datetime, timedelta

import yaml

from autoscaler_priority.gardener.resources import (
    CLUSTERS,
    EXTENSIONS,
    MACHINE_DEPLOYMENTS,
    MACHINES,
    MANAGED_RESOURCES,
    SHOOTS,
)
from autoscaler_priority.kube.objects import LEASES, SECRETS, VALIDATING_WEBHOOKS, Key
from hack.standins.shoot_objects import KINDS
from tests.takeover import FIXTURES

RESOURCES = KINDS | {
    resource.kind: resource
    for resource in (
        CLUSTERS,
        EXTENSIONS,
        LEASES,
        MACHINE_DEPLOYMENTS,
        MACHINES,
        MANAGED_RESOURCES,
        SECRETS,
        SHOOTS,
        VALIDATING_WEBHOOKS,
    )
}
# A field of each kind whose generation is compared with something. Changing it raises the generation.
DRAFTS = {
    "Extension": lambda text: {"providerConfig": {"draft": text}},
    "ManagedResource": lambda text: {"secretRefs": [{"name": text}]},
    "Shoot": lambda text: {"tolerations": [{"key": text}]},
}
TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d")
UPDATE_TIME = re.compile(rf"lastUpdateTime: '({TIME.pattern})")


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def path(obj):
    return RESOURCES[obj["kind"]].path(*Key.of(obj))


def load(release, name, url):
    """A fixture as the release would have written it a minute ago, had it served `url`."""
    text = (FIXTURES / release / f"{name}.yaml").read_text()
    captured = yaml.load(text, yaml.CSafeLoader)
    text = _moved_to_now(text.replace(captured["url"], url))
    moved = yaml.load(text, yaml.CSafeLoader)
    for before, after in zip(captured["seed"], moved["seed"], strict=True):
        if before.get("stringData") != after.get("stringData"):
            assert before["metadata"]["name"] in _hashes(before), f"{release} names its Secrets in another way"
            for old, new in zip(_hashes(before), _hashes(after), strict=True):
                text = text.replace(old, new)
    return yaml.load(text, yaml.CSafeLoader)


def _moved_to_now(text):
    """Shift all times alike, so that a demotion has as long to run on any day."""
    updates = UPDATE_TIME.findall(text)
    if not updates:
        return text
    recently = datetime.now(UTC).replace(tzinfo=None, microsecond=0) - timedelta(minutes=1)
    shift = recently - datetime.fromisoformat(max(updates))
    return TIME.sub(lambda match: (datetime.fromisoformat(match[0]) + shift).isoformat(), text)


def _hashes(secret):
    """What follows from a Secret's content: its name, the annotation that refers to it, and its checksum."""
    (content,) = secret["stringData"].values()
    name = secret["metadata"]["name"][:-8] + sha256(sha256(content))[:8]
    return name, f"secret-{sha256(name)[:8]}", sha256(content)


async def replay(client, obj):
    """Store an object with its generation, status, owners of fields, and pending deletion."""
    metadata = {key: value for key, value in obj["metadata"].items() if key != "uid"}
    owners, deleting = metadata.pop("managedFields", None), metadata.pop("deletionTimestamp", None)
    versions = [obj]
    if draft := DRAFTS.get(obj["kind"]):
        earlier = range(metadata["generation"] - 1 - bool(deleting))
        versions[:0] = (obj | {"spec": obj["spec"] | draft(f"draft-{number}")} for number in earlier)
    collection = RESOURCES[obj["kind"]].path(metadata.get("namespace", ""))
    live = await client.create(collection, versions[0] | {"metadata": metadata})
    for version in versions[1:]:
        live = await client.update(path(obj), live | {"spec": version["spec"]})
    if obj.get("status"):
        # An Extension's status names its own UID, which the API server has just drawn anew.
        status = json.loads(json.dumps(obj["status"]).replace(obj["metadata"]["uid"], live["metadata"]["uid"]))
        live = await client.update(f"{path(obj)}/status", live | {"status": status})
    if owners:
        live = await client.merge(path(obj), {"metadata": {"managedFields": owners}})
        assert sorted(map(str, live["metadata"]["managedFields"])) == sorted(map(str, owners))
    if deleting:
        live = await client.delete(path(obj))
    assert not draft or live["metadata"]["generation"] == metadata["generation"]
    return live


async def replay_own(client, objects):
    for obj in objects:
        await client.delete(path(obj))
    return [await replay(client, obj) for obj in objects]
