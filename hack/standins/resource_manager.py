"""A stand-in for one shoot's gardener-resource-manager.

It runs a pass on the same occasions as the original and on no others, so it heals nothing sooner.
It writes no condition ResourcesProgressing, and knows only the kinds in `shoot_objects.KINDS`.
"""

import asyncio
import contextlib
import hashlib
import time
from base64 import b64decode
from collections import Counter
from typing import NamedTuple

import yaml

from autoscaler_priority.gardener.resources import MANAGED_RESOURCES, OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import SECRETS, Json, Key, timestamp
from autoscaler_priority.kube.queue import WorkQueue
from hack.sandbox.control_plane import Identity
from hack.sandbox.processes import until
from hack.standins import shoot_objects
from hack.standins.shoot_objects import KINDS, MANAGED_BY, PREFIX, ApplyError
from hack.standins.token_requestor import TokenRequestor

FINALIZER = PREFIX + "gardener-resource-manager"

_SYNC_SECONDS = 3600
_HEALTH_SECONDS = 60
_DELETING = "The resources are currently being deleted."


def condition(resource: Json, kind: str) -> Json:
    return next((entry for entry in resource.get("status", {}).get("conditions", ()) if entry["type"] == kind), {})


def with_conditions(resource: Json, **changes: tuple[str, str, str]) -> Json:
    """Each change is a condition's status, reason and message. Times move only with what they date."""
    conditions = {entry["type"]: entry for entry in resource.get("status", {}).get("conditions", ())}
    for kind, (status, reason, message) in changes.items():
        old = conditions.get(kind, {})
        conditions[kind] = new = old | {"type": kind, "status": status, "reason": reason, "message": message}
        if old.get("status") != status:
            new["lastTransitionTime"] = timestamp()
        if (old.get("reason"), old.get("message")) != (reason, message):
            new["lastUpdateTime"] = timestamp()
    return {"conditions": list(conditions.values())}


class _Seen(NamedTuple):
    """What of an object in the shoot can set off a health check."""

    uid: str
    healthy: bool
    origin: str | None


class ResourceManager:
    """Applies the class-less ManagedResources of one namespace, and checks their objects' health."""

    def __init__(self, seed: Client, identity: Identity, namespace: str, recheck_seconds: float = 5) -> None:
        # Who it is in the shoot, from its next start on.
        self.identity = identity
        self.recheck_seconds = recheck_seconds
        # How long each health check waits before it looks. Lowering it frees one that waits.
        self.health_lag_seconds = 0.0
        self._seed = seed
        self._namespace = namespace
        self._task: asyncio.Task[None] | None = None
        self._running = asyncio.Event()
        self._failures: Counter[Key] = Counter()
        # When the last finished pass began.
        self._passed: dict[Key, float] = {}

    async def start(self) -> None:
        if self._task is None:
            self._shoot = self.identity.client
            self._passes: WorkQueue[Key] = WorkQueue()
            self._checks: WorkQueue[Key] = WorkQueue()
            self._watches: dict[str, Informer[_Seen]] = {}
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

    async def resync(self) -> None:
        """Run the hourly pass over every ManagedResource now, and wait for its end, good or bad."""
        listed = await self._seed.items(MANAGED_RESOURCES.path(self._namespace))
        keys, asked = [Key.of(obj) for obj in listed if not obj["spec"].get("class")], time.monotonic()
        for key in keys:
            self._passes.add(key)
        await until(lambda: all(self._passed.get(key, 0) >= asked for key in keys), interval=0.01)

    async def _run(self) -> None:
        def on_resource(key: Key, old: Json | None, new: Json | None) -> None:
            if new and not new["spec"].get("class"):
                if old is None or _asks_for_pass(old, new):
                    self._passes.add(key)
                if old is None or _asks_for_check(old, new):
                    self._checks.add(key)

        def on_secret(key: Key, old: str | None, new: str | None) -> None:
            for name, resource in resources.in_namespace(self._namespace).items():
                if old and new and {"name": key.name} in resource["spec"]["secretRefs"]:
                    on_resource(Key(self._namespace, name), None, resource)

        query = {"fieldSelector": f"metadata.namespace={self._namespace}"}
        resources = Informer(self._seed, MANAGED_RESOURCES, lambda obj: obj, on_resource, query=query)
        secrets = Informer(self._seed, SECRETS, lambda obj: obj["metadata"]["resourceVersion"], on_secret, query=query)
        async with asyncio.TaskGroup() as self._tasks:
            for informer in (resources, secrets):
                self._tasks.create_task(informer.run())
            self._tasks.create_task(TokenRequestor(self._seed, self._shoot, self._namespace, self._running).run())
            self._tasks.create_task(self._passes.run(self._pass, 8))
            self._tasks.create_task(self._checks.run(self._check_health, 8))

    async def _watch(self, kind: str) -> None:
        """A kind is watched from its first health check on."""

        def project(obj: Json) -> _Seen:
            skipped = shoot_objects.annotation(obj, "skip-health-check") == "true"
            origin = None if skipped else shoot_objects.annotation(obj, "origin")
            return _Seen(obj["metadata"]["uid"], shoot_objects.ailment(kind, obj) is None, origin)

        def on_object(key: Key, old: _Seen | None, new: _Seen | None) -> None:
            if not (old and new and (old.uid, old.healthy) == (new.uid, new.healthy)):
                namespace, _, name = ((new or old).origin or "").partition("/")
                if namespace == self._namespace:
                    self._checks.add(Key(namespace, name))

        if kind not in self._watches:
            self._watches[kind] = Informer(self._shoot, KINDS[kind], project, on_object)
            self._tasks.create_task(self._watches[kind].run())
        await self._watches[kind].synced.wait()

    async def _pass(self, key: Key) -> float | None:
        await self._running.wait()
        began = time.monotonic()
        try:
            with contextlib.suppress(ApiError, ApplyError):
                delay = await self._reconcile(key)
                del self._failures[key]
                return delay
            self._failures[key] += 1
            return min(0.005 * 2 ** self._failures[key], 1000)
        finally:
            self._passed[key] = began

    async def _reconcile(self, key: Key) -> float | None:
        resource = await self._seed.find(MANAGED_RESOURCES.path(*key))
        if resource is None:
            return None
        if resource["metadata"].get("annotations", {}).get(OPERATION_ANNOTATION) == "reconcile":
            # The original goes on with its cached copy, which often predates this patch. Here it always does.
            await self._patch(resource, {"annotations": {OPERATION_ANNOTATION: None}})
        if "deletionTimestamp" in resource["metadata"]:
            return await self._delete(resource)
        if shoot_objects.is_set(resource, "ignore"):
            ignored = ("True", "ManagedResourceIgnored", "ManagedResource is marked to be ignored.")
            await self._report(resource, ResourcesApplied=ignored, ResourcesHealthy=ignored)
            return None
        if FINALIZER not in (finalizers := resource["metadata"].get("finalizers", [])):
            resource = await self._patch(resource, {"finalizers": [*finalizers, FINALIZER]})
        return await self._apply(resource)

    async def _apply(self, resource: Json) -> float:
        spec, status, origin = resource["spec"], resource.get("status", {}), "/".join(Key.of(resource))
        objects, ignored, checksum = await self._read(resource)
        labels = spec.get("injectLabels", {}) | MANAGED_BY
        refs = [shoot_objects.reference(obj, labels) for obj in objects]
        listed = sorted(refs, key=lambda ref: (ref["apiVersion"].rpartition("/")[0], shoot_objects.describe(ref)))
        if (status.get("secretsDataChecksum"), status.get("resources", [])) != (checksum, listed):
            resource = await self._invalidate(resource)

        previous = {shoot_objects.path(ref): ref for ref in status.get("resources", ())}
        released = {shoot_objects.path(shoot_objects.reference(obj, labels)) for obj in ignored} & previous.keys()
        kept = released | set(map(shoot_objects.path, refs))
        if await self._delete_objects(resource, [ref for path, ref in previous.items() if path not in kept]):
            return self.recheck_seconds
        errors = [await shoot_objects.release(self._shoot, previous[path], origin) for path in sorted(released)]
        if message := _joined("Could not release all orphaned resources", errors):
            raise await self._failure(resource, "ReleaseOfOrphanedResourcesFailed", message)
        try:
            for obj, ref in zip(objects, refs, strict=True):
                before = previous.get(shoot_objects.path(ref), {})
                await shoot_objects.apply(self._shoot, obj, ref, before, spec, origin)
        except ApplyError as error:
            raise await self._failure(resource, "ApplyFailed", str(error)) from error
        # Only now does it remember the objects, so those of a failed pass are never deleted.
        fields = {
            "observedGeneration": resource["metadata"]["generation"],
            "resources": listed or None,
            "secretsDataChecksum": checksum,
        }
        await self._report(resource, fields, ResourcesApplied=("True", "ApplySucceeded", "All resources are applied."))
        return _SYNC_SECONDS

    async def _read(self, resource: Json) -> tuple[list[Json], list[Json], str]:
        """The objects to apply, in order; those in `mode: Ignore`; and the checksum."""
        objects, ignored, checksum = [], [], hashlib.sha256()
        for name in (entry["name"] for entry in resource["spec"]["secretRefs"]):
            if (secret := await self._seed.find(SECRETS.path(self._namespace, name))) is None:
                raise await self._failure(resource, "CannotReadSecret", f'Secret "{name}" not found')
            for value in (b64decode(value) for _, value in sorted(secret.get("data", {}).items())):
                for obj in filter(None, yaml.load_all(value, yaml.CSafeLoader)):
                    if obj["kind"] not in KINDS:
                        raise await self._failure(resource, "ApplyFailed", f"the stand-in knows no {obj['kind']}")
                    if shoot_objects.annotation(obj, "mode") == "Ignore":
                        ignored.append(obj)
                    else:
                        checksum.update(value)
                        objects.append(obj)
        objects.sort(key=lambda obj: (list(KINDS).index(obj["kind"]), obj["metadata"]["name"]))
        return objects, ignored, checksum.hexdigest()

    async def _invalidate(self, resource: Json) -> Json:
        last = condition(resource, "ResourcesApplied")
        cause = ("ApplyProgressing", "The resources are currently being reconciled.")
        if last.get("reason") in ("ApplyFailed", "DeletionFailed", "DeletionPending"):
            cause = (last["reason"], last["message"])
        unchecked = "The health checks have not yet been executed for the current set of resources."
        return await self._report(
            resource, ResourcesHealthy=("Unknown", "ChecksPending", unchecked), ResourcesApplied=("Progressing", *cause)
        )

    async def _delete(self, resource: Json) -> float | None:
        """Goes by status.resources alone, whoever wrote that."""
        resource = await self._report(resource, ResourcesHealthy=("False", "DeletionPending", _DELETING))
        if not resource["spec"].get("keepObjects"):
            last = condition(resource, "ResourcesApplied")
            message = last["message"] if last.get("reason") == "DeletionPending" else _DELETING
            resource = await self._report(resource, ResourcesApplied=("Progressing", "DeletionPending", message))
            if await self._delete_objects(resource, resource["status"].get("resources", [])):
                return self.recheck_seconds
        finalizers = resource["metadata"].get("finalizers", ())
        await self._patch(resource, {"finalizers": [name for name in finalizers if name != FINALIZER]})
        return None

    async def _delete_objects(self, resource: Json, refs: list[Json]) -> bool:
        pending = await asyncio.gather(*(shoot_objects.delete(self._shoot, ref) for ref in refs))
        if message := _joined("Could not clean all old resources", pending):
            await self._report(resource, ResourcesApplied=("Progressing", "DeletionPending", message))
        return bool(message)

    async def _check_health(self, key: Key) -> float | None:
        asked = time.monotonic()
        await until(lambda: time.monotonic() - asked >= self.health_lag_seconds, float("inf"))
        await self._running.wait()
        resource = await self._seed.find(MANAGED_RESOURCES.path(*key))
        if resource is None or "deletionTimestamp" in resource["metadata"] or shoot_objects.is_set(resource, "ignore"):
            return None
        # So while passes fail, the last verdict stands, even on an object that one of them deleted.
        if condition(resource, "ResourcesApplied").get("status") == "True":
            health = await self._health(resource["status"].get("resources", []))
            if with_conditions(resource, ResourcesHealthy=health) != with_conditions(resource):
                await self._report(resource, ResourcesHealthy=health)
        return _HEALTH_SECONDS

    async def _health(self, refs: list[Json]) -> tuple[str, str, str]:
        for ref in refs:
            kind, name, namespace = ref["kind"], ref["name"], ref.get("namespace", "")
            await self._watch(kind)
            if not (live := await self._shoot.find(shoot_objects.path(ref))):
                return "False", f"{kind}Missing", f'Required {kind} "{name}" in namespace "{namespace}" is missing'
            if ailment := shoot_objects.ailment(kind, live):
                return "False", f"{kind}Unhealthy", f'{kind} "{namespace}/{name}" is unhealthy: {ailment}'
        return "True", "ResourcesHealthy", "All resources are healthy."

    async def _failure(self, resource: Json, reason: str, message: str) -> ApplyError:
        await self._report(resource, ResourcesApplied=("False", reason, message))
        return ApplyError(message)

    async def _report(self, resource: Json, fields: Json | None = None, **conditions: tuple[str, str, str]) -> Json:
        status = resource.get("status", {}) | (fields or {}) | with_conditions(resource, **conditions)
        # Go leaves an empty list out. Only Gardener's own CRD would drop the null.
        status = {key: value for key, value in status.items() if value is not None}
        return await self._seed.update(
            f"{MANAGED_RESOURCES.path(*Key.of(resource))}/status", resource | {"status": status}
        )

    async def _patch(self, resource: Json, metadata: Json) -> Json:
        locked = metadata | {"resourceVersion": resource["metadata"]["resourceVersion"]}
        return await self._seed.merge(MANAGED_RESOURCES.path(*Key.of(resource)), {"metadata": locked})


def _joined(prefix: str, results: list[str | None]) -> str | None:
    match [result for result in results if result]:
        case []:
            return None
        case [error]:
            return f"{prefix}: 1 error occurred: {error}"
        case errors:
            return f"{prefix}: {len(errors)} errors occurred: [{', '.join(errors)}]"


def _asks_for_pass(old: Json, new: Json) -> bool:
    was, now = (condition(resource, "ResourcesHealthy").get("status") for resource in (old, new))
    return (
        any(old["metadata"][field] != new["metadata"][field] for field in ("uid", "generation"))
        or OPERATION_ANNOTATION in new["metadata"].get("annotations", {})
        or shoot_objects.is_set(old, "ignore") != shoot_objects.is_set(new, "ignore")
        # Not from Unknown.
        or (was in (None, "True") and now == "False")
    )


def _asks_for_check(old: Json, new: Json) -> bool:
    was, now = (condition(resource, "ResourcesApplied").get("status") for resource in (old, new))
    return was != now or shoot_objects.is_set(old, "ignore") != shoot_objects.is_set(new, "ignore")
