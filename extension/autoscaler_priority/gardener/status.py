"""The one writer of Extensions.

Every write names the version that it was decided on, so none can answer a request it has not seen.
"""

from datetime import UTC, datetime

from autoscaler_priority.gardener.actuator import Done, Failed, Waiting
from autoscaler_priority.gardener.extension import FINALIZER, Extension, Operation, State
from autoscaler_priority.gardener.resources import EXTENSIONS, OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, timestamp

_PROGRESS = {State.PROCESSING: 1, State.ERROR: 50, State.SUCCEEDED: 100}
_NO_ANNOTATION: Json = {"annotations": {OPERATION_ANNOTATION: None}}


class ExtensionWriter:
    """Takes one Extension through the writes of one pass."""

    def __init__(self, client: Client, cache: Informer[Extension], extension: Extension) -> None:
        self.extension = extension
        self._client = client
        self._cache = cache
        self._operation = extension.operation

    async def add_finalizer(self) -> None:
        extension = self.extension
        if FINALIZER not in extension.finalizers:
            # With no status yet, the Extension cannot look Ready, so the annotation can go in the same write.
            accept = extension.annotation == "reconcile" and extension.last_state is None
            await self._patch({"finalizers": [*extension.finalizers, FINALIZER]} | (_NO_ANNOTATION if accept else {}))

    async def processing(self, waiting: Waiting) -> None:
        extension = self.extension
        current = (extension.last_type, extension.last_state, extension.last_error)
        if extension.unanswered or current != (self._operation, State.PROCESSING, None):
            await self._status(State.PROCESSING, waiting.description, {"lastError": None})
        await self._accept()

    async def error(self, failed: Failed) -> bool:
        """Return whether this was news."""
        extension = self.extension
        current = (extension.last_type, extension.last_state, extension.last_error, extension.observed_generation)
        news = extension.unanswered or current != (
            self._operation,
            State.ERROR,
            failed.description,
            extension.generation,
        )
        if news:
            error = {
                "description": failed.description,
                "codes": [failed.code] if failed.code else None,
                "lastUpdateTime": timestamp(),
            }
            await self._status(State.ERROR, failed.description, {"lastError": error})
        await self._accept()
        return news

    async def succeeded(self, done: Done) -> None:
        await self._status(
            State.SUCCEEDED, done.description, {"lastError": None, "providerStatus": done.provider_status}
        )
        if self._operation is Operation.DELETE:
            await self._patch({"finalizers": [name for name in self.extension.finalizers if name != FINALIZER]})
        elif self._operation is Operation.MIGRATE:
            await self._patch({"finalizers": None} | _NO_ANNOTATION)
        elif self.extension.annotation is not None:
            await self._patch(_NO_ANNOTATION)

    async def provider_status(self, done: Done) -> None:
        await self._patch({}, {"providerStatus": done.provider_status})

    async def _accept(self) -> None:
        # Only after the status: without the annotation, an old Succeeded from the same second reads as Ready.
        # The annotations of migrate and restore stay until success.
        if self.extension.annotation == "reconcile":
            await self._patch(_NO_ANNOTATION)

    async def _status(self, state: State, description: str, fields: Json) -> None:
        last_operation = {
            "type": self._operation,
            "state": state,
            "progress": _PROGRESS[state],
            "description": description,
            # Ready needs a time no earlier than gardenlet's, whose clock may be ahead.
            "lastUpdateTime": timestamp(max(datetime.now(UTC), self.extension.requested_at)),
        }
        if state is not State.PROCESSING:
            fields = fields | {"observedGeneration": self.extension.generation}
        await self._patch({}, fields | {"lastOperation": last_operation})

    async def _patch(self, metadata: Json, status: Json | None = None) -> None:
        patch = {"metadata": metadata | {"resourceVersion": self.extension.version}}
        path = EXTENSIONS.path(*self.extension.key)
        answer = await (
            self._client.merge(f"{path}/status", patch | {"status": status})
            if status
            else self._client.merge(path, patch)
        )
        self._cache.store(answer)
        self.extension = Extension.from_json(answer) or self.extension
