"""Reads and writes our ManagedResources and their Secrets. They go by their short names, such as `ranking`."""

import asyncio
import json
from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from autoscaler_priority.gardener.resources import MANAGED_RESOURCES, OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import SECRETS, Json, Key
from autoscaler_priority.planning.managed_resource import ManagedResource
from autoscaler_priority.rollout import messages, wire
from autoscaler_priority.rollout.observed import Observed, Phase
from autoscaler_priority.rollout.steps import Apply, Remove, Track, Write
from autoscaler_priority.rollout.wire import FINALIZER, LABELS, PREFIX, secret_name

_OURS = {"labelSelector": ",".join(f"{key}={value}" for key, value in LABELS.items())}
# gardenlet may be waiting for new content, so that is retried at this pace. Other retries slow down from here.
_FIRST_RETRY = 4
_LONGEST_RETRY = 600
# An API server reloads its policies once a second, and its webhooks at once.
_POLICY_SECONDS = 2


class _Retry(NamedTuple):
    # The failure that was retried, if it was a step of recreating an object.
    recreation: str | None = None
    not_before: float = float("-inf")
    wait: float = _FIRST_RETRY


class Delivery:
    """Every write goes into the caches too, so the next step is decided on what the last one left."""

    def __init__(
        self,
        client: Client,
        clock: Clock,
        wake: Callable[[str], None],
        migrate: Callable[[dict[str, str]], dict[str, str]],
    ) -> None:
        """`wake` is called with a namespace in which something has happened. `migrate` updates stored annotations."""
        self._client = client
        self._clock = clock
        self._wake = wake
        read = partial(wire.read, migrate=migrate)
        self._resources = Informer(client, MANAGED_RESOURCES, read, self._on_resource, query=_OURS)
        self._secrets = Informer(client, SECRETS, _goes_with, self._on_secret, query=_OURS, metadata_only=True)
        self.informers = (self._resources, self._secrets)
        self._retries: dict[Key, _Retry] = {}
        # Until when, and what it was.
        self._lingering: dict[Key, tuple[float, Observed]] = {}

    def namespaces(self) -> set[str]:
        return {key.namespace for informer in self.informers for key in informer}

    def observed(self, namespace: str) -> dict[str, Observed]:
        """Those that have just gone still count as deleting, while a shoot may enforce their policies."""
        now = self._clock.monotonic()
        self._lingering = {key: entry for key, entry in self._lingering.items() if entry[0] > now}
        found = {key.name: gone for key, (_, gone) in self._lingering.items() if key.namespace == namespace}
        found |= self._resources.in_namespace(namespace)
        observed = {name.removeprefix(PREFIX): current for name, current in found.items() if name.startswith(PREFIX)}
        for name, current in observed.items():
            if not self._has_secret(namespace, name, current.digest or ""):
                observed[name] = replace(current, has_secret=False)
        return observed

    async def write(self, namespace: str, step: Write, current: Observed | None) -> None:
        """`current` is what the step was decided on. If the ManagedResource has changed since, the status is 409.

        Without that lock, an apply attempt that has just begun could make objects that nothing would ever delete.
        """
        if current and current.phase is Phase.INHERITED:
            current = None
        key = Key(namespace, PREFIX + step.name)
        match step:
            case Apply():
                await self._apply(key, step, current)
            case Track() if current:
                await self._track(key, step, current)
            case Remove() if current:
                await self._remove(key, step, current)

    def stray_secrets(self, namespace: str) -> set[str]:
        # Deletion goes by the status and reads no Secret.
        resources = self._resources.in_namespace(namespace).items()
        live = {name.removeprefix(PREFIX): current for name, current in resources if not current.deleting}
        contents = {secret_name(name, current.digest) for name, current in live.items() if current.digest}
        secrets = self._secrets.in_namespace(namespace).items()
        return {secret for secret, goes_with in secrets if secret not in contents and goes_with not in live}

    async def prune(self, namespace: str) -> None:
        for secret in sorted(self.stray_secrets(namespace)):
            await self._client.delete(SECRETS.path(namespace, secret))
            self._secrets.forget(Key(namespace, secret))

    async def refresh(self, namespace: str) -> None:
        """Read past the caches, which may lack the result of a write whose answer was lost."""
        for informer, resource in ((self._resources, MANAGED_RESOURCES), (self._secrets, SECRETS)):
            for obj in await self._client.items(resource.path(namespace), _OURS, metadata_only=resource is SECRETS):
                informer.store(obj)

    async def stored_objects(self, namespace: str, name: str, digest: str) -> list[Json]:
        secret = await self._client.find(SECRETS.path(namespace, secret_name(name, digest)))
        return [json.loads(b64decode(value)) for value in secret.get("data", {}).values()] if secret else []

    async def retry_failed(self, namespace: str) -> None:
        """Ask for an apply attempt of what is failing or unhealthy. Unasked, the next one can be an hour away."""
        for name, current in self._resources.in_namespace(namespace).items():
            if not current.troubled or current.apply_requested or current.deleting:
                continue
            key, now = Key(namespace, name), self._clock.monotonic()
            last = self._retries.get(key, _Retry())
            # Each recreated object takes an attempt of its own, so those need not wait their turn.
            recreation = current.failure if messages.deleted_to_recreate(current.failure) else None
            if recreation == last.recreation and now < last.not_before:
                continue
            if current.failure is None:
                await self.request_apply(key)
            else:
                # An attempt asked for by annotation often starts from a stale copy, and with new content it then
                # ends in a conflict before it applies anything.
                await self._merge(key, wire.next_generation(current))
            wait = last.wait if current.was_applied and current.unhealthy is None else _FIRST_RETRY
            self._retries[key] = _Retry(recreation, now + wait, min(wait * 2, _LONGEST_RETRY))

    async def request_apply(self, key: Key) -> None:
        patch = {"metadata": {"annotations": {OPERATION_ANNOTATION: "reconcile"}}}
        await self._client.merge(MANAGED_RESOURCES.path(*key), patch)

    async def _apply(self, key: Key, step: Apply, current: Observed | None) -> None:
        resource = step.resource
        await self._create_secret(key.namespace, resource)
        self._retries.pop(key, None)
        was_applied = current is not None and current.digest == resource.digest and current.was_applied
        if current and current.failure and current.digest != resource.digest and not resource.gates_ready:
            # The resource manager keeps the message until an attempt works. It would read as a refusal of this content.
            current = await self._merge(key, _locked(current) | {"status": {"conditions": None}}, "/status")
        obj = wire.new_resource(resource.name, resource.digest, step.record, was_applied=was_applied)
        if current:
            obj["metadata"]["resourceVersion"] = current.version
        self._resources.store(await self._client.apply(MANAGED_RESOURCES.path(*key), obj))

    async def _create_secret(self, namespace: str, resource: ManagedResource) -> None:
        if self._has_secret(namespace, resource.name, resource.digest):
            return
        secret = wire.new_secret(resource.name, resource.digest, resource.files)
        try:
            self._secrets.store(await self._client.create(SECRETS.path(namespace), secret))
        except ApiError as error:
            # The name stems from the content, so one that exists is the right one.
            if error.status != 409:
                raise
            self._secrets.store(await self._client.get(SECRETS.path(namespace, secret["metadata"]["name"])))

    async def _track(self, key: Key, step: Track, current: Observed) -> None:
        tracked = await self._merge(key, _locked(current) | wire.tracking(step.objects), "/status")
        if current.inherited:
            # The resource manager may be asleep. It must neither miss a deletion, nor take the list for its own work.
            patch = wire.next_generation(tracked)
            if not tracked.has_finalizer:
                patch["metadata"]["finalizers"] = [FINALIZER]
            await self._merge(key, patch)

    async def _remove(self, key: Key, step: Remove, current: Observed) -> None:
        remains = None
        try:
            if step.keep_objects != current.keeps_objects:
                current = await self._merge(key, _locked(current) | {"spec": {"keepObjects": step.keep_objects}})
            remains = await self._client.delete(MANAGED_RESOURCES.path(*key), version=current.version)
        except ApiError as error:
            if error.status != 404:
                raise
        if remains:
            self._resources.store(remains)
        else:
            self._resources.forget(key)

    async def _merge(self, key: Key, patch: Json, subresource: str = "") -> Observed:
        merged = self._resources.store(await self._client.merge(MANAGED_RESOURCES.path(*key) + subresource, patch))
        assert merged
        return merged

    def _has_secret(self, namespace: str, name: str, digest: str) -> bool:
        return self._secrets.get(Key(namespace, secret_name(name, digest))) is not None

    def _on_resource(self, key: Key, old: Observed | None, new: Observed | None) -> None:
        if new is None or not new.troubled:
            self._retries.pop(key, None)
        if old and new is None and old.record.lingers:
            gone = replace(old, phase=Phase.DELETING, keeps_objects=True)
            self._lingering[key] = (self._clock.monotonic() + _POLICY_SECONDS, gone)
            asyncio.get_running_loop().call_later(_POLICY_SECONDS + 0.01, self._wake, key.namespace)
        if new is None or _needs_attention(old, new):
            self._wake(key.namespace)
        elif _was_just_applied(old, new) and not self._awaits_answer(key.namespace):
            # The resource manager answers for several ManagedResources in a row. One reconcile takes in all answers.
            self._wake(key.namespace)

    def _awaits_answer(self, namespace: str) -> bool:
        """Whether the success or failure of another ManagedResource is still to come, and will wake the shoot."""
        return any(
            current.phase in (Phase.WRITTEN, Phase.ATTEMPTED) and not current.troubled and not current.record.advisory
            for current in self._resources.in_namespace(namespace).values()
        )

    def _on_secret(self, key: Key, old: str | None, new: str | None) -> None:
        missed = new is None and not all(current.has_secret for current in self.observed(key.namespace).values())
        if missed or (new and key.name in self.stray_secrets(key.namespace)):
            self._wake(key.namespace)


def _goes_with(secret: Json) -> str:
    name: str = secret["metadata"]["labels"].get(wire.GOES_WITH, "")
    return name


def _locked(current: Observed) -> Json:
    return {"metadata": {"resourceVersion": current.version}}


def _needs_attention(old: Observed | None, new: Observed) -> bool:
    """Whether this is anything but the usual course: our own write, the start of an attempt, and its success."""
    if new.troubled or new.deleting or new.keeps_objects:
        return True
    if old is None:
        return False
    is_applied_again = old.phase is Phase.APPLIED and new.phase is not Phase.APPLIED and not new.record.advisory
    return old.troubled or old.digest != new.digest or is_applied_again


def _was_just_applied(old: Observed | None, new: Observed) -> bool:
    was_applied = old is not None and old.phase is Phase.APPLIED
    return new.phase is Phase.APPLIED and not was_applied and not new.record.advisory
