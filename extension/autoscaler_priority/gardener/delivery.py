"""Gets content into shoots through ManagedResources. Writes only what differs from its caches."""

import json
import time
from base64 import b64decode
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from autoscaler_priority.gardener.managed_resource import LABELS, Content, ManagedResource, secret_prefix
from autoscaler_priority.gardener.resources import MANAGED_RESOURCES, OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import SECRETS, Json, Key

_OURS = {"labelSelector": ",".join(f"{key}={value}" for key, value in LABELS.items())}
_NUDGE_INTERVAL = 4


@dataclass(frozen=True)
class Pending:
    """A ManagedResource that is not yet as it should be."""

    name: str
    failure: str | None = None


class Delivery:
    def __init__(self, client: Client, wake: Callable[[str], None]) -> None:
        """`wake` is called with a namespace in which something has happened."""
        self._client = client
        self._wake = wake
        self._resources = Informer(client, MANAGED_RESOURCES, ManagedResource.from_json, self._on_resource, query=_OURS)
        self._secrets = Informer(client, SECRETS, lambda _: True, self._on_secret, query=_OURS, metadata_only=True)
        self.informers = (self._resources, self._secrets)
        self._nudges: dict[Key, tuple[str | None, float]] = {}

    def get(self, namespace: str, name: str) -> ManagedResource | None:
        return self._resources.get(Key(namespace, name))

    async def ensure(self, namespace: str, content: Content, notes: Mapping[str, str] | None = None) -> Pending | None:
        """Return None once `content` is in the shoot. Empty content needs no ManagedResource."""
        if content.empty:
            return await self.remove(namespace, content.name)
        current = self.get(namespace, content.name)
        if current and current.deleting:
            return _pending(content.name, current)
        if not self._secrets.get(Key(namespace, content.secret_name)):
            await self._create_secret(namespace, content)
        if not current or not current.holds(content):
            path = MANAGED_RESOURCES.path(namespace, content.name)
            self._resources.store(await self._client.apply(path, content.managed_resource(notes or {})))
        await self._prune(namespace, content.name, keep=content.secret_name)
        current = self.get(namespace, content.name)
        if current and current.holds(content) and current.applied and current.unhealthy is None:
            return None
        return _pending(content.name, current)

    async def remove(self, namespace: str, name: str, *, keep_objects: bool = False) -> Pending | None:
        """Return None once the ManagedResource is gone."""
        current, path = self.get(namespace, name), MANAGED_RESOURCES.path(namespace, name)
        if current and not current.deleting:
            if keep_objects != current.keeps_objects:
                self._resources.store(await self._client.merge(path, {"spec": {"keepObjects": keep_objects}}))
            if remains := await self._client.delete(path):
                self._resources.store(remains)
            else:
                self._resources.forget(current.key)
        # Deletion goes by the status and reads no Secret.
        await self._prune(namespace, name, keep=None)
        current = self.get(namespace, name)
        return _pending(name, current) if current else None

    async def refresh(self, namespace: str) -> None:
        """Read past the caches, which may lack the result of a write whose answer was lost."""
        for informer, resource in ((self._resources, MANAGED_RESOURCES), (self._secrets, SECRETS)):
            for obj in await self._client.items(resource.path(namespace), _OURS, metadata_only=resource is SECRETS):
                informer.store(obj)

    async def stored_objects(self, resource: ManagedResource) -> list[Json]:
        secret = resource.secret_name and await self._client.find(
            SECRETS.path(resource.key.namespace, resource.secret_name)
        )
        return [json.loads(b64decode(value)) for value in secret["data"].values()] if secret else []

    async def heal(self, namespace: str) -> None:
        """Ask for a pass over what is failing or unhealthy. Unasked, the next one can be an hour away."""
        for resource in self._resources.in_namespace(namespace).values():
            if resource.nudged or resource.deleting or not _troubled(resource):
                continue
            # Each recreated object takes a pass of its own, so those need not wait their turn.
            step = resource.failure if resource.recreating else None
            last_step, last_time = self._nudges.get(resource.key, (None, float("-inf")))
            if step == last_step and time.monotonic() - last_time < _NUDGE_INTERVAL:
                continue
            if resource.failure is None:
                await self.nudge(resource.key)
            else:
                # A nudged pass often starts from a stale copy, and with new content it then ends in a conflict
                # before it applies anything.
                path = MANAGED_RESOURCES.path(*resource.key)
                self._resources.store(await self._client.merge(path, resource.next_generation))
            self._nudges[resource.key] = (step, time.monotonic())

    async def nudge(self, key: Key) -> None:
        patch = {"metadata": {"annotations": {OPERATION_ANNOTATION: "reconcile"}}}
        await self._client.merge(MANAGED_RESOURCES.path(*key), patch)

    async def _create_secret(self, namespace: str, content: Content) -> None:
        try:
            self._secrets.store(await self._client.create(SECRETS.path(namespace), content.secret()))
        except ApiError as error:
            # The name stems from the content, so one that exists is the right one.
            if error.status != 409:
                raise

    async def _prune(self, namespace: str, name: str, *, keep: str | None) -> None:
        for secret in self._secrets.in_namespace(namespace):
            if secret.startswith(secret_prefix(name)) and secret != keep:
                await self._client.delete(SECRETS.path(namespace, secret))
                self._secrets.forget(Key(namespace, secret))

    def _on_resource(self, key: Key, old: ManagedResource | None, new: ManagedResource | None) -> None:
        if new is None or not _troubled(new):
            self._nudges.pop(key, None)
        # A new one that waits for its first pass is our own write.
        if old or (new and (new.applied or _troubled(new))):
            self._wake(key.namespace)

    def _on_secret(self, key: Key, old: bool | None, new: bool | None) -> None:
        resources = self._resources.in_namespace(key.namespace).values()
        if new is None and any(resource.secret_name == key.name for resource in resources):
            self._wake(key.namespace)


def _troubled(resource: ManagedResource) -> bool:
    return resource.failure is not None or resource.unhealthy is not None


def _pending(name: str, resource: ManagedResource | None) -> Pending:
    return Pending(name, resource.failure if resource and not resource.recreating else None)
