"""Reads and writes our ManagedResources and their Secrets. They go by their short names, such as `ranking`."""

import asyncio
import json
from base64 import b64decode
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from autoscaler_priority.gardener import managed_resource
from autoscaler_priority.gardener.managed_resource import FINALIZER, LABELS, PREFIX, ManagedResource, secret_name
from autoscaler_priority.gardener.resources import MANAGED_RESOURCES, OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import SECRETS, Json, Key

_OURS = {"labelSelector": ",".join(f"{key}={value}" for key, value in LABELS.items())}
_FIRST_RETRY = 4
# For new content, which gardenlet may be waiting for, and for content that has been in the shoot.
_LONGEST_RETRY = {False: 4, True: 600}
# An API server reloads its policies once a second, and its webhooks at once.
_POLICY_SECONDS = 2


class Delivery:
    """Every write goes into the caches too, so the next step is decided on what the last one left."""

    def __init__(self, client: Client, clock: Clock, wake: Callable[[str], None]) -> None:
        """`wake` is called with a namespace in which something has happened."""
        self._client = client
        self._clock = clock
        self._wake = wake
        self._resources = Informer(client, MANAGED_RESOURCES, ManagedResource.from_json, self._on_resource, query=_OURS)
        self._secrets = Informer(client, SECRETS, lambda _: True, self._on_secret, query=_OURS, metadata_only=True)
        self.informers = (self._resources, self._secrets)
        self._retries: dict[Key, tuple[str | None, float, float]] = {}
        self._lingering: dict[Key, ManagedResource] = {}

    def resources(self, namespace: str) -> dict[str, ManagedResource]:
        found = self._resources.in_namespace(namespace)
        return {name.removeprefix(PREFIX): resource for name, resource in found.items() if name.startswith(PREFIX)}

    def lingering(self, namespace: str) -> dict[str, ManagedResource]:
        """Those that have just gone, and whose policies a shoot may still enforce."""
        own = (key for key in self._lingering if key.namespace == namespace)
        return {key.name.removeprefix(PREFIX): self._lingering[key] for key in own}

    def has_secret(self, namespace: str, name: str, digest: str) -> bool:
        return bool(self._secrets.get(Key(namespace, secret_name(name, digest))))

    async def apply(
        self, namespace: str, name: str, digest: str, files: Mapping[str, bytes], state: Mapping[str, str]
    ) -> None:
        if not self.has_secret(namespace, name, digest):
            secret = managed_resource.new_secret(name, digest, files)
            try:
                self._secrets.store(await self._client.create(SECRETS.path(namespace), secret))
            except ApiError as error:
                # The name stems from the content, so one that exists is the right one.
                if error.status != 409:
                    raise
                path = SECRETS.path(namespace, secret["metadata"]["name"])
                self._secrets.store(await self._client.get(path))
        self._retries.pop(_key(namespace, name), None)
        current = self._resources.get(_key(namespace, name))
        passed = bool(current and current.digest == digest and current.passed)
        resource = managed_resource.new_resource(name, digest, state, passed=passed)
        self._resources.store(await self._client.apply(_path(namespace, name), resource))

    async def track(self, namespace: str, name: str, objects: Collection[str], *, pass_again: bool) -> None:
        """Make `objects` what the resource manager deletes, even if it sleeps and has never seen them."""
        path = _path(namespace, name)
        # Locked, since a pass that has just worked knows better.
        lock = {"metadata": {"resourceVersion": self._resources.version(_key(namespace, name))}}
        self._resources.store(await self._client.merge(f"{path}/status", lock | managed_resource.tracking(objects)))
        if pass_again and (current := self._resources.get(_key(namespace, name))):
            patch = current.next_generation
            if not current.finalized:
                patch["metadata"]["finalizers"] = [FINALIZER]
            self._resources.store(await self._client.merge(path, patch))

    async def remove(self, namespace: str, name: str, *, keep_objects: bool) -> None:
        key, path = _key(namespace, name), _path(namespace, name)
        try:
            if (current := self._resources.get(key)) and keep_objects != current.keeps_objects:
                self._resources.store(await self._client.merge(path, {"spec": {"keepObjects": keep_objects}}))
            remains = await self._client.delete(path)
        except ApiError as error:
            if error.status != 404:
                raise
            remains = None
        if remains:
            self._resources.store(remains)
        else:
            self._resources.forget(key)

    def stray_secrets(self, namespace: str) -> set[str]:
        # Deletion goes by the status and reads no Secret.
        used = {
            secret_name(name, resource.digest)
            for name, resource in self.resources(namespace).items()
            if resource.digest and not resource.deleting
        }
        return self._secrets.in_namespace(namespace).keys() - used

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
        """Ask for a pass over what is failing or unhealthy. Unasked, the next one can be an hour away."""
        for name in self._resources.in_namespace(namespace):
            resource = self._resources.get(key := Key(namespace, name))
            if not resource or resource.reconcile_requested or resource.deleting or not resource.troubled:
                continue
            # Each recreated object takes a pass of its own, so those need not wait their turn.
            step = resource.failure if "because of 'invalid' update error" in (resource.failure or "") else None
            last_step, not_before, wait = self._retries.get(key, (None, float("-inf"), _FIRST_RETRY))
            if step == last_step and self._clock.monotonic() < not_before:
                continue
            if resource.failure is None:
                await self.request_reconcile(key)
            else:
                # A pass asked for by annotation often starts from a stale copy, and with new content it then
                # ends in a conflict before it applies anything.
                self._resources.store(await self._client.merge(MANAGED_RESOURCES.path(*key), resource.next_generation))
            longest = _LONGEST_RETRY[resource.passed and resource.unhealthy is None]
            self._retries[key] = (step, self._clock.monotonic() + min(wait, longest), min(wait * 2, longest))

    async def request_reconcile(self, key: Key) -> None:
        patch = {"metadata": {"annotations": {OPERATION_ANNOTATION: "reconcile"}}}
        await self._client.merge(MANAGED_RESOURCES.path(*key), patch)

    def _on_resource(self, key: Key, old: ManagedResource | None, new: ManagedResource | None) -> None:
        if new is None or not new.troubled:
            self._retries.pop(key, None)
        if old and new is None and ("follows-rules", "true") in old.state:
            self._lingering[key] = replace(old, deleting=True)
            asyncio.get_running_loop().call_later(_POLICY_SECONDS, self._on_lapsed, key)
        if new is None or _needs_attention(old, new):
            self._wake(key.namespace)

    def _on_lapsed(self, key: Key) -> None:
        self._lingering.pop(key, None)
        self._wake(key.namespace)

    def _on_secret(self, key: Key, old: bool | None, new: bool | None) -> None:
        resources = self.resources(key.namespace).items()
        if new is None and any(secret_name(name, resource.digest or "") == key.name for name, resource in resources):
            self._wake(key.namespace)


def _needs_attention(old: ManagedResource | None, new: ManagedResource) -> bool:
    if new.troubled or new.deleting or new.keeps_objects or (old and (old.troubled or old.digest != new.digest)):
        return True
    # What is left is our own write, the resource manager getting ready, and success.
    return new.applied != bool(old and old.applied) and ("advisory", "true") not in new.state


def _key(namespace: str, name: str) -> Key:
    return Key(namespace, PREFIX + name)


def _path(namespace: str, name: str) -> str:
    return MANAGED_RESOURCES.path(*_key(namespace, name))
