"""The seed's objects, with what the controller relies on: versions, generations, finalizers and watches."""

import copy
import itertools
import json
from datetime import UTC, datetime, timedelta

from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import timestamp


class Killed(BaseException):
    """The controller's process has ended."""


class FakeClock(Clock):
    def __init__(self):
        self.seconds = 1000.0

    def now(self):
        return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(seconds=self.seconds)

    def monotonic(self):
        return self.seconds


def merged(old, patch):
    if not isinstance(patch, dict):
        return patch
    old = old if isinstance(old, dict) else {}
    result = old | {key: merged(old.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in result.items() if value is not None}


class Store:
    """Objects by their path. The plain methods are for tests, and `Connection` is for the controller."""

    def __init__(self, clock):
        self.clock = clock
        self.objects = {}
        self.informers = []
        self._versions = itertools.count(1)

    def under(self, path):
        return [obj for own, obj in self.objects.items() if own.startswith(f"{path}/")]

    def put(self, path, obj):
        old = self.objects.get(path)
        version = str(next(self._versions))
        namespace, name = path.partition("/namespaces/")[2].partition("/")[0], path.rpartition("/")[2]
        born = {"uid": f"uid-{version}", "generation": 1, "creationTimestamp": timestamp(self.clock.now())}
        metadata = born | obj["metadata"] | {"name": name, "namespace": namespace, "resourceVersion": version}
        if old and old.get("spec") != obj.get("spec"):
            metadata["generation"] = old["metadata"]["generation"] + 1
        # An API server sorts keys.
        self.objects[path] = obj = json.loads(json.dumps(obj | {"metadata": metadata}, sort_keys=True))
        gone = "deletionTimestamp" in metadata and not metadata.get("finalizers")
        if gone:
            del self.objects[path]
        for informer in self.informers:
            if informer.resource.kind == obj["kind"] and _selects(informer, obj):
                informer._on_event("DELETED" if gone else "MODIFIED", obj)
        return obj

    def patch(self, path, patch):
        return self.put(path, merged(self.objects[path], patch))

    def delete(self, path):
        return self.patch(path, {"metadata": {"deletionTimestamp": timestamp(self.clock.now())}})

    def watch(self, informers):
        """Start these informers in place of any earlier ones."""
        self.informers = informers
        for informer in informers:
            for obj in self.objects.values():
                if informer.resource.kind == obj["kind"] and _selects(informer, obj):
                    informer._on_event("ADDED", obj)
            informer._version = next(self._versions)
            informer.synced.set()


def _selects(informer, obj):
    wanted = informer._query.get("fieldSelector", "").removeprefix("metadata.name=")
    labels = {f"{key}={value}" for key, value in obj["metadata"].get("labels", {}).items()}
    return wanted in ("", obj["metadata"]["name"]) and informer._query.get("labelSelector") in (None, *labels)


class Connection:
    """The calls of `Client` that the controller makes."""

    def __init__(self, store):
        self.store = store
        self.requests = []
        # Called with the method and the path before each write. It may change the store, or raise.
        self.before_write = lambda method, path: None

    async def find(self, path):
        self.requests.append(("GET", path))
        return self.store.objects.get(path)

    async def get(self, path):
        return await self.find(path) or _refuse(404)

    async def items(self, path, query=None, *, metadata_only=False):
        self.requests.append(("GET", path))
        key, _, value = (query or {}).get("labelSelector", "").partition("=")
        return [obj for obj in self.store.under(path) if not key or obj["metadata"].get("labels", {}).get(key) == value]

    async def create(self, path, obj):
        path = f"{path}/{obj['metadata']['name']}"
        if self._begin("POST", path, None):
            _refuse(409)
        return self.store.put(path, obj)

    async def merge(self, path, patch):
        path = path.removesuffix("/status")
        if not self._begin("PATCH", path, patch.get("metadata", {}).get("resourceVersion")):
            _refuse(404)
        return self.store.patch(path, patch)

    async def apply(self, path, obj):
        if not (old := copy.deepcopy(self._begin("PATCH", path, obj["metadata"].get("resourceVersion")))):
            return self.store.put(path, obj)
        # An apply removes the annotations that earlier ones set, and here there are no others.
        old["metadata"].pop("annotations", None)
        return self.store.put(path, merged(old, obj))

    async def delete(self, path, *, version=None):
        remains = self._begin("DELETE", path, version) and self.store.delete(path)
        return remains if path in self.store.objects else None

    def _begin(self, method, path, version):
        self.before_write(method, path)
        self.requests.append((method, path))
        current = self.store.objects.get(path)
        if current and version not in (None, current["metadata"]["resourceVersion"]):
            _refuse(409)
        return current


def _refuse(status):
    raise ApiError(str(status), status=status)
