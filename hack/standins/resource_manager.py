"""A stand-in for one shoot's gardener-resource-manager.

It runs a pass on the same occasions as the original and on no others, so it heals nothing sooner.
"""

import asyncio
import contextlib
import hashlib
from base64 import b64decode
from collections import Counter

import yaml

from autoscaler_priority.gardener.resources import MANAGED_RESOURCES, OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import SECRETS, Json, Key, timestamp
from autoscaler_priority.kube.queue import WorkQueue
from hack.standins import shoot_objects
from hack.standins.shoot_objects import KINDS, PREFIX, ApplyError

FINALIZER = PREFIX + "gardener-resource-manager"
MANAGED_BY = {PREFIX + "managed-by": "gardener"}

_SYNC_SECONDS = 3600
_HEALTH_SECONDS = 60


def condition(resource: Json, kind: str) -> Json:
    return next((entry for entry in resource.get("status", {}).get("conditions", ()) if entry["type"] == kind), {})


def with_conditions(resource: Json, **changes: tuple[str, str, str]) -> Json:
    """Each change is a condition's status, reason and message."""
    kept = [entry for entry in resource.get("status", {}).get("conditions", ()) if entry["type"] not in changes]
    times = {"lastTransitionTime": timestamp(), "lastUpdateTime": timestamp()}
    changed = [
        {"type": kind, "status": status, "reason": reason, "message": message} | times
        for kind, (status, reason, message) in changes.items()
    ]
    return {"conditions": kept + changed}


class ResourceManager:
    def __init__(self, seed: Client, shoot: Client, namespace: str, recheck_seconds: float = 5) -> None:
        self.recheck_seconds = recheck_seconds
        self._seed = seed
        self._shoot = shoot
        self._namespace = namespace
        self._task: asyncio.Task[None] | None = None
        self._running = asyncio.Event()
        self._failures: Counter[Key] = Counter()

    async def start(self) -> None:
        if self._task is None:
            self._running.set()
            self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if task := self._task:
            self._task = None
            task.cancel()
            await asyncio.wait([task])

    def pause(self) -> None:
        self._running.clear()

    def resume(self) -> None:
        self._running.set()

    async def _run(self) -> None:
        passes: WorkQueue[Key] = WorkQueue()
        checks: WorkQueue[Key] = WorkQueue()

        def on_resource(key: Key, old: Json | None, new: Json | None) -> None:
            if new and not new["spec"].get("class"):
                if old is None or _asks_for_pass(old, new):
                    passes.add(key)
                if old is None or condition(old, "ResourcesApplied").get("status") != condition(
                    new, "ResourcesApplied"
                ).get("status"):
                    checks.add(key)

        def on_object(key: Key, old: str | None, new: str | None) -> None:
            for own in resources:
                checks.add(own)

        query = {"fieldSelector": f"metadata.namespace={self._namespace}"}
        resources = Informer(self._seed, MANAGED_RESOURCES, lambda obj: obj, on_resource, query=query)
        objects = [
            Informer(self._shoot, kind, lambda obj: obj["metadata"]["uid"], on_object, metadata_only=True)
            for kind in KINDS.values()
        ]
        async with asyncio.TaskGroup() as tasks:
            for informer in (resources, *objects):
                tasks.create_task(informer.run())
            tasks.create_task(passes.run(self._pass, 3))
            tasks.create_task(checks.run(self._check_health, 1))

    async def _pass(self, key: Key) -> float | None:
        await self._running.wait()
        resource = await self._seed.find(MANAGED_RESOURCES.path(*key))
        if resource is None:
            return None
        if OPERATION_ANNOTATION in resource["metadata"].get("annotations", {}):
            # The original goes on with its cached copy, which often predates this patch. Here it always does.
            await self._patch(resource, {"annotations": {OPERATION_ANNOTATION: None}})
        if "deletionTimestamp" in resource["metadata"]:
            return await self._delete(resource)
        if shoot_objects.annotation(resource, "ignore") == "true":
            return None
        if FINALIZER not in resource["metadata"].get("finalizers", ()):
            resource = await self._patch(resource, {"finalizers": [FINALIZER]})
        with contextlib.suppress(ApiError):
            if (delay := await self._apply(resource)) is not None:
                del self._failures[key]
                return delay
        self._failures[key] += 1
        return min(0.005 * 2 ** self._failures[key], 1000)

    async def _apply(self, resource: Json) -> float | None:
        """Return None if the pass failed."""
        objects, checksum = [], hashlib.sha256()
        for name in (entry["name"] for entry in resource["spec"]["secretRefs"]):
            if (secret := await self._seed.find(SECRETS.path(self._namespace, name))) is None:
                await self._report(
                    resource, ResourcesApplied=("False", "CannotReadSecret", f'Secret "{name}" not found')
                )
                return None
            for value in (b64decode(secret["data"][file]) for file in sorted(secret["data"])):
                for obj in filter(None, yaml.load_all(value, yaml.CSafeLoader)):
                    checksum.update(value)
                    objects.append(obj)
        objects.sort(key=lambda obj: (list(KINDS).index(obj["kind"]), obj["metadata"]["name"]))
        refs = [shoot_objects.reference(obj, resource["spec"].get("injectLabels", {}) | MANAGED_BY) for obj in objects]
        status = resource.get("status", {})
        previous = {shoot_objects.path(ref): ref for ref in status.get("resources", ())}

        if status.get("secretsDataChecksum") != checksum.hexdigest():
            resource = await self._invalidate(resource)
        wanted = set(map(shoot_objects.path, refs))
        if await self._delete_objects(resource, [ref for path, ref in previous.items() if path not in wanted]):
            return self.recheck_seconds
        try:
            for obj, ref in zip(objects, refs, strict=True):
                origin = f"{self._namespace}/{resource['metadata']['name']}"
                await shoot_objects.apply(self._shoot, obj, ref, previous.get(shoot_objects.path(ref), {}), origin)
        except ApplyError as error:
            await self._report(resource, ResourcesApplied=("False", "ApplyFailed", str(error)))
            return None
        # Only now does it remember the objects, so those of a failed pass are never deleted.
        fields = {
            "observedGeneration": resource["metadata"]["generation"],
            "resources": refs,
            "secretsDataChecksum": checksum.hexdigest(),
        }
        await self._report(resource, fields, ResourcesApplied=("True", "ApplySucceeded", "All resources are applied."))
        return _SYNC_SECONDS

    async def _invalidate(self, resource: Json) -> Json:
        last = condition(resource, "ResourcesApplied")
        keeps_reason = last.get("reason") in ("ApplyFailed", "DeletionFailed", "DeletionPending")
        cause = (last["reason"], last["message"]) if keeps_reason else ("ApplyProgressing", "Being reconciled.")
        return await self._report(
            resource,
            ResourcesApplied=("Progressing", *cause),
            ResourcesHealthy=("Unknown", "ChecksPending", "Not checked yet."),
        )

    async def _delete(self, resource: Json) -> float | None:
        resource = await self._report(resource, ResourcesHealthy=("False", "DeletionPending", "Being deleted."))
        refs = [] if resource["spec"].get("keepObjects") else resource["status"].get("resources", [])
        if await self._delete_objects(resource, refs):
            return self.recheck_seconds
        await self._patch(resource, {"finalizers": None})
        return None

    async def _delete_objects(self, resource: Json, refs: list[Json]) -> bool:
        if pending := [shoot_objects.describe(ref) for ref in refs if await shoot_objects.delete(self._shoot, ref)]:
            await self._report(
                resource, ResourcesApplied=("Progressing", "DeletionPending", f"Still deleting {pending}")
            )
        return bool(pending)

    async def _check_health(self, key: Key) -> float | None:
        await self._running.wait()
        resource = await self._seed.find(MANAGED_RESOURCES.path(*key))
        if resource is None or "deletionTimestamp" in resource["metadata"]:
            return None
        if condition(resource, "ResourcesApplied").get("status") == "True":
            health = ("True", "ResourcesHealthy", "All resources are healthy.")
            for ref in resource["status"].get("resources", ()):
                if not await self._shoot.find(shoot_objects.path(ref)):
                    health = ("False", f"{ref['kind']}Missing", f"Required {shoot_objects.describe(ref)} is missing")
            if condition(resource, "ResourcesHealthy").get("status") != health[0]:
                await self._report(resource, ResourcesHealthy=health)
        return _HEALTH_SECONDS

    async def _report(self, resource: Json, fields: Json | None = None, **conditions: tuple[str, str, str]) -> Json:
        status = resource.get("status", {}) | (fields or {}) | with_conditions(resource, **conditions)
        return await self._seed.update(
            f"{MANAGED_RESOURCES.path(*Key.of(resource))}/status", resource | {"status": status}
        )

    async def _patch(self, resource: Json, metadata: Json) -> Json:
        locked = metadata | {"resourceVersion": resource["metadata"]["resourceVersion"]}
        return await self._seed.merge(MANAGED_RESOURCES.path(*Key.of(resource)), {"metadata": locked})


def _asks_for_pass(old: Json, new: Json) -> bool:
    was, now = (condition(resource, "ResourcesHealthy").get("status") for resource in (old, new))
    return (
        any(old["metadata"][field] != new["metadata"][field] for field in ("uid", "generation"))
        or OPERATION_ANNOTATION in new["metadata"].get("annotations", {})
        or shoot_objects.annotation(old, "ignore") != shoot_objects.annotation(new, "ignore")
        # Not from Unknown.
        or (was in (None, "True") and now == "False")
    )
