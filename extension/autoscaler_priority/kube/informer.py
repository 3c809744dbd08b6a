"""A cache of one resource, kept current by list and watch.

It holds only what `project` makes of each object. Our own writes go in through `store`, so a
reader never sees a state older than its last write.
"""

import asyncio
import random
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

import structlog

from autoscaler_priority.kube.client import Client, Query
from autoscaler_priority.kube.errors import ApiError, backoff
from autoscaler_priority.kube.objects import Json, Key, Resource

T = TypeVar("T")

log = structlog.get_logger("informer")

_UNAVAILABLE_RETRY = 120


class _Entry(NamedTuple, Generic[T]):
    version: int
    value: T


class Informer(Generic[T]):
    def __init__(
        self,
        client: Client,
        resource: Resource,
        project: Callable[[Json], T | None],
        on_change: Callable[[Key, T | None, T | None], None],
        *,
        query: Query | None = None,
        metadata_only: bool = False,
        optional: bool = False,
        watch_seconds: int = 30,
    ) -> None:
        """An `optional` informer counts as synced, and empty, while the resource is forbidden or unknown."""
        self.synced = asyncio.Event()
        self._client = client
        self._resource = resource
        self._project = project
        self._on_change = on_change
        self._query = query or {}
        self._metadata_only = metadata_only
        self._optional = optional
        self._watch_seconds = watch_seconds
        self._entries: dict[str, dict[str, _Entry[T]]] = {}
        self._version = 0

    def get(self, key: Key) -> T | None:
        entry = self._entry(key)
        return entry.value if entry else None

    def in_namespace(self, namespace: str) -> dict[str, T]:
        return {name: entry.value for name, entry in self._entries.get(namespace, {}).items()}

    def __iter__(self) -> Iterator[Key]:
        return iter([Key(namespace, name) for namespace, names in self._entries.items() for name in names])

    def store(self, obj: Json) -> None:
        """Take in the answer to a write, unless the watch is already past it. Tells no one."""
        key, version = Key.of(obj), _version(obj)
        entry = self._entry(key)
        if version > max(self._version, entry.version if entry else 0):
            self._put(key, version, self._project(obj))

    def forget(self, key: Key) -> None:
        self._put(key, 0, None)

    async def run(self) -> None:
        failures, listed, unavailable = 0, False, False
        while True:
            try:
                if not listed:
                    await self._list()
                    listed, unavailable = True, False
                await self._watch()
                failures = 0
            except ApiError as error:
                # A list also catches up on what a broken watch may have missed.
                listed = False
                failures = 0 if error.status == 410 else failures + 1
                if self._optional and error.status in (403, 404):
                    if not unavailable:
                        log.info("Going on without a watch", resource=self._resource.plural, cause=str(error))
                    unavailable = True
                    self.synced.set()
                    await asyncio.sleep(_UNAVAILABLE_RETRY)
                elif failures:
                    log.error("Watch failed", resource=self._resource.plural, error=str(error))
                    await asyncio.sleep(backoff(failures, error))
                else:
                    await asyncio.sleep(backoff(0))

    async def _list(self) -> None:
        before = {key: self._entry(key) for key in self}
        listed: dict[Key, tuple[int, T | None]] = {}
        async for page in self._client.pages(self._resource.path(), self._query, metadata_only=self._metadata_only):
            listed |= {Key.of(obj): (_version(obj), self._project(obj)) for obj in page["items"]}
        self._version = _version(page)
        for key in dict.fromkeys([*listed, *self]):
            entry = self._entry(key)
            written_meanwhile = entry and entry is not before.get(key) and entry.version > self._version
            if not written_meanwhile:
                self._change(key, *listed.get(key, (0, None)))
        self.synced.set()

    async def _watch(self) -> None:
        events = self._client.watch(
            self._resource.path(),
            {**self._query, "resourceVersion": str(self._version)},
            seconds=random.randint(self._watch_seconds, self._watch_seconds * 3 // 2),
            metadata_only=self._metadata_only,
        )
        async for event in events:
            obj = event["object"]
            self._version = version = _version(obj)
            if event["type"] == "BOOKMARK":
                continue
            entry = self._entry(key := Key.of(obj))
            if event["type"] == "DELETED" and (not entry or entry.version <= version):
                self._change(key, version, None)
            elif event["type"] != "DELETED" and (not entry or entry.version < version):
                self._change(key, version, self._project(obj))

    def _change(self, key: Key, version: int, new: T | None) -> None:
        old = self.get(key)
        self._put(key, version, new)
        if old != new:
            self._on_change(key, old, new)

    def _entry(self, key: Key) -> _Entry[T] | None:
        return self._entries.get(key.namespace, {}).get(key.name)

    def _put(self, key: Key, version: int, value: T | None) -> None:
        if value is not None:
            self._entries.setdefault(key.namespace, {})[key.name] = _Entry(version, value)
        elif names := self._entries.get(key.namespace):
            names.pop(key.name, None)
            if not names:
                del self._entries[key.namespace]


def _version(obj: Json) -> int:
    # Versions of one resource type are ordered integers.
    return int(obj["metadata"]["resourceVersion"])
