"""Stand-in for how gardenlet asks an extension for something, and how it judges the answer.

It shares no logic with the controller, so that each checks the other.
"""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.gardener.resources import EXTENSIONS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import Json

OPERATION = "gardener.cloud/operation"
TIMESTAMP = "gardener.cloud/timestamp"


class ExtensionError(Exception):
    def __init__(self, last_error: Json) -> None:
        super().__init__(last_error["description"])
        self.codes = last_error.get("codes", [])


def stamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).strftime("%Y-%m-%dT%H:%M:%S.%f123Z")


def is_ready(extension: Json, written: str) -> bool:
    annotations, status = extension["metadata"].get("annotations", {}), extension.get("status", {})
    last = status.get("lastOperation", {})
    return (
        annotations.get(TIMESTAMP) == written
        and "lastError" not in status
        and status.get("observedGeneration") == extension["metadata"]["generation"]
        and OPERATION not in annotations
        and last.get("state") == "Succeeded"
        and datetime.fromisoformat(written).replace(microsecond=0) <= datetime.fromisoformat(last["lastUpdateTime"])
    )


class ExtensionClient:
    """Polls far more often than gardenlet's 5 s, so that even a brief early Succeeded is acted on."""

    def __init__(self, seed: Client, namespace: str) -> None:
        self.path = EXTENSIONS.path(namespace, EXTENSION_TYPE)
        self.timeout = 180.0
        # From this long into a wait, any lastError ends it.
        self.error_patience = 30.0
        self._seed = seed
        self._namespace = namespace
        self._written = ""

    async def read(self) -> Json | None:
        return await self._seed.find(self.path)

    async def deploy(self, section: object, operation: str = "reconcile", *, now: datetime | None = None) -> None:
        self._written = stamp(now)
        metadata = {"name": EXTENSION_TYPE, "annotations": {OPERATION: operation, TIMESTAMP: self._written}}
        spec = {"type": EXTENSION_TYPE} | ({} if section is None else {"providerConfig": section})
        if not (current := await self.read()):
            await self._seed.create(EXTENSIONS.path(self._namespace), EXTENSIONS.new(metadata, spec=spec))
        elif "deletionTimestamp" in current["metadata"] and current["spec"] != spec:
            # A webhook in the seed refuses this. An unchanged spec passes, and gardenlet then waits in vain.
            raise ExtensionError({"description": "cannot update extension spec if deletion timestamp is set"})
        else:
            await self._seed.merge(self.path, {"metadata": metadata, "spec": _replacing(current["spec"], spec)})

    async def state(self) -> Json:
        """What a ShootState keeps of the Extension."""
        status = (await self.read() or {}).get("status", {})
        return {field: status[field] for field in ("state", "resources") if field in status}

    async def restore(self, section: object, state: Json) -> None:
        await self.deploy(section, "wait-for-state")
        if state and "state" not in await self.state():
            await self._seed.merge(f"{self.path}/status", {"status": state})
        await self.annotate({OPERATION: "restore"})

    async def annotate(self, annotations: Json) -> None:
        self._written = stamp()
        await self._seed.merge(self.path, {"metadata": {"annotations": annotations | {TIMESTAMP: self._written}}})

    async def destroy(self) -> None:
        if await self.read():
            await self.annotate({"confirmation.gardener.cloud/deletion": "true"})
            await self._seed.delete(self.path)

    async def ready(self) -> bool:
        return is_ready(await self._seed.get(self.path), self._written)

    async def wait_ready(self) -> None:
        await self._wait(
            "Ready", lambda found: found is not None and is_ready(found, self._written), self.error_patience
        )

    async def wait_migrated(self) -> None:
        def migrated(found: Json | None) -> bool:
            last = (found or {}).get("status", {}).get("lastOperation", {})
            return found is None or (last.get("type"), last.get("state")) == ("Migrate", "Succeeded")

        await self._wait("migrated", migrated, self.timeout)

    async def wait_gone(self) -> None:
        await self._wait("gone", lambda found: found is None, self.timeout)

    async def _wait(self, goal: str, reached: Callable[[Json | None], bool], error_patience: float) -> None:
        started = time.monotonic()
        while not reached(found := await self.read()):
            status, waited = (found or {}).get("status", {}), time.monotonic() - started
            if "lastError" in status and waited >= error_patience:
                raise ExtensionError(status["lastError"])
            if waited > self.timeout:
                raise TimeoutError(f"the Extension is not {goal} after {self.timeout} s: {status}")
            await asyncio.sleep(0.02)


def _replacing(old: object, new: object) -> object:
    """The merge patch that turns `old` into `new`."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    return dict.fromkeys(old) | {key: _replacing(old.get(key), value) for key, value in new.items()}
