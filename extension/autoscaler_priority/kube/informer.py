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
# A watch that ends sooner than this, such as behind a broken proxy, has failed.
_SHORTEST_WATCH = 0.9


class _Entry(NamedTuple, Generic[T]):
    version: int
    value: T


class Informer(Generic[T]):
    """A fault in `project` or `on_change` is logged, and costs only that one object or call."""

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
        may_lag: bool = False,
        watch_seconds: int = 30,
    ) -> None:
        """An `optional` informer counts as synced, and empty, while the resource is forbidden or unknown.

        One that `may_lag` starts from the API server's cache, and so as far behind as any watch can be. That spares
        etcd, but does not do where an earlier leader's writes must be seen.
        """
        self.resource = resource
        self.synced = asyncio.Event()
        # Since the last watch that lasted.
        self._failures = 0
        self._client = client
        self._project = project
        self._on_change = on_change
        self._query = query or {}
        self._metadata_only = metadata_only
        self._optional = optional
        self._may_lag = may_lag
        self._watch_seconds = watch_seconds
        self._entries: dict[str, dict[str, _Entry[T]]] = {}
        self._version = 0

    @property
    def healthy(self) -> bool:
        """The cache follows the server."""
        return self.synced.is_set() and not self._failures

    def get(self, key: Key) -> T | None:
        entry = self._entry(key)
        return entry.value if entry else None

    def version(self, key: Key) -> str:
        """The resourceVersion that `get` stems from, to lock a write with."""
        entry = self._entry(key)
        return str(entry.version if entry else 1)

    def in_namespace(self, namespace: str) -> dict[str, T]:
        return {name: entry.value for name, entry in self._entries.get(namespace, {}).items()}

    def __iter__(self) -> Iterator[Key]:
        return iter([Key(namespace, name) for namespace, names in self._entries.items() for name in names])

    def store(self, obj: Json) -> T | None:
        """Take in the answer to a write, unless the watch is already past it. Tells no one."""
        key, version, value = Key.of(obj), _version(obj), self._project(obj)
        entry = self._entry(key)
        if version > max(self._version, entry.version if entry else 0):
            self._put(key, version, value)
        return value

    def forget(self, key: Key) -> None:
        self._put(key, 0, None)

    async def run(self) -> None:
        listed, unavailable = False, False
        while True:
            failure = None
            try:
                if not listed:
                    await self._list()
                    listed, unavailable = True, False
                if await self._watch():
                    continue
            except ApiError as error:
                # A list also catches up on what a broken watch may have missed.
                listed, failure = False, error
            self._failures += 1
            if failure and self._optional and failure.status in (403, 404):
                if not unavailable:
                    log.info("Going on without a watch", resource=self.resource.plural, cause=str(failure))
                unavailable = True
                self.synced.set()
                await asyncio.sleep(_UNAVAILABLE_RETRY)
                continue
            # That a version has expired is normal, once.
            if self._failures > 1 or (failure and failure.status != 410):
                log.error("Watch failed", resource=self.resource.plural, error=str(failure or "it ended at once"))
            await asyncio.sleep(backoff(self._failures, failure))

    async def _list(self) -> None:
        before = {key: self._entry(key) for key in self}
        listed: dict[str, dict[str, _Entry[T]]] = {}
        # Only once: a later list must not go back in time, and a cache may be too old to page through.
        may_lag, self._may_lag = self._may_lag, False
        pages = self._client.pages(
            self.resource.path(), self._query, metadata_only=self._metadata_only, may_lag=may_lag
        )
        async for page in pages:
            for obj in page["items"]:
                if (value := self._read(obj)) is not None:
                    key = Key.of(obj)
                    listed.setdefault(key.namespace, {})[key.name] = _Entry(_version(obj), value)
        self._version = _version(page)
        for namespace in dict.fromkeys([*listed, *self._entries]):
            names = listed.pop(namespace, {})
            for name in dict.fromkeys([*names, *self._entries.get(namespace, ())]):
                entry = self._entry(key := Key(namespace, name))
                written_meanwhile = entry and entry is not before.get(key) and entry.version > self._version
                if not written_meanwhile:
                    self._change(key, *names.get(name, (0, None)))
        self.synced.set()

    async def _watch(self) -> bool:
        """Return whether it lasted."""
        events = self._client.watch(
            self.resource.path(),
            {**self._query, "resourceVersion": str(self._version)},
            seconds=random.randint(self._watch_seconds, self._watch_seconds * 3 // 2),
            metadata_only=self._metadata_only,
        )
        lasted = asyncio.get_running_loop().call_later(_SHORTEST_WATCH, setattr, self, "_failures", 0)
        try:
            async for event in events:
                self._on_event(event["type"], event["object"])
        finally:
            lasted.cancel()
        return asyncio.get_running_loop().time() >= lasted.when()

    def _on_event(self, kind: str, obj: Json) -> None:
        self._version = version = _version(obj)
        if kind == "BOOKMARK":
            return
        entry = self._entry(key := Key.of(obj))
        if kind == "DELETED" and (not entry or entry.version <= version):
            self._change(key, version, None)
        elif kind != "DELETED" and (not entry or entry.version < version):
            self._change(key, version, self._read(obj))

    def _read(self, obj: Json) -> T | None:
        try:
            return self._project(obj)
        except Exception:
            log.exception("Cannot read an object", resource=self.resource.plural, **Key.of(obj)._asdict())
            return None

    def _change(self, key: Key, version: int, new: T | None) -> None:
        old = self.get(key)
        self._put(key, version, new)
        if old != new:
            try:
                self._on_change(key, old, new)
            except Exception:
                log.exception("Cannot handle a change", resource=self.resource.plural, **key._asdict())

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
