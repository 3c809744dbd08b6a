"""The one writer of Extensions.

Every write names the version that it was decided on, so none can answer a request it has not seen.
"""

from autoscaler_priority.gardener.actuator import Done, Failed, Outcome, Waiting
from autoscaler_priority.gardener.extension import FINALIZER, Extension, Operation, State
from autoscaler_priority.gardener.resources import EXTENSIONS, OPERATION_ANNOTATION
from autoscaler_priority.kube import merge_patch
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, timestamp

_PROGRESS = {State.PROCESSING: 1, State.ERROR: 50, State.SUCCEEDED: 100}
_NO_ANNOTATION: Json = {"annotations": {OPERATION_ANNOTATION: None}}


class ExtensionWriter:
    """Takes one Extension through the writes of one reconcile."""

    def __init__(self, client: Client, cache: Informer[Extension], clock: Clock, extension: Extension) -> None:
        self.extension = extension
        self._client = client
        self._cache = cache
        self._clock = clock
        self._operation = extension.operation

    async def add_finalizer(self) -> None:
        extension = self.extension
        if FINALIZER not in extension.finalizers:
            # With no status yet, the Extension cannot look Ready, so the annotation can go in the same write.
            accept = extension.annotation == "reconcile" and extension.last_state is None
            await self._patch({"finalizers": [*extension.finalizers, FINALIZER]} | (_NO_ANNOTATION if accept else {}))

    async def report(self, outcome: Outcome) -> bool:
        """Store what differs, in one write. Return whether the last operation is a new one."""
        extension, operation = self.extension, self._last_operation(outcome)
        status = dict(operation)
        for field, new, old in (
            ("providerStatus", outcome.provider_status, extension.provider_status),
            ("state", outcome.state, extension.state),
        ):
            if new is not None and new != old:
                status[field] = merge_patch.between(old, new)
        if status:
            await self._patch({}, status)
        # Only after the status: without the annotation, an old Succeeded from the same second reads as Ready.
        if isinstance(outcome.progress, Done):
            await self._finish()
        elif outcome.progress and extension.annotation == "reconcile":
            # The annotations of migrate and restore stay until success.
            await self._patch(_NO_ANNOTATION)
        return bool(operation)

    def _last_operation(self, outcome: Outcome) -> Json:
        """The fields that report the progress, or none if the status says as much already."""
        extension = self.extension
        answered = not extension.unanswered and extension.last_type == self._operation
        match outcome.progress:
            case Done(description=description):
                return self._fields(State.SUCCEEDED, description, None)
            case Waiting(description=description):
                stored = answered and (extension.last_state, extension.last_error) == (State.PROCESSING, None)
                return {} if stored else self._fields(State.PROCESSING, description, None)
            case Failed(description=description, code=code):
                current = (extension.last_state, extension.last_error, extension.observed_generation)
                error = {
                    "description": description,
                    "codes": [code] if code else None,
                    "lastUpdateTime": timestamp(self._clock.now()),
                }
                stored = answered and current == (State.ERROR, description, extension.generation)
                return {} if stored else self._fields(State.ERROR, description, error)
        return {}

    def _fields(self, state: State, description: str, error: Json | None) -> Json:
        last_operation = {
            "type": self._operation,
            "state": state,
            "progress": _PROGRESS[state],
            "description": description,
            # Ready needs a time no earlier than gardenlet's, whose clock may be ahead.
            "lastUpdateTime": timestamp(max(self._clock.now(), self.extension.requested_at)),
        }
        observed = {} if state is State.PROCESSING else {"observedGeneration": self.extension.generation}
        return {"lastOperation": last_operation, "lastError": error} | observed

    async def _finish(self) -> None:
        if self._operation is Operation.DELETE:
            await self._patch({"finalizers": [name for name in self.extension.finalizers if name != FINALIZER]})
            # The answer to the last write shows the object as if it were still there.
            self._cache.forget(self.extension.key)
        elif self._operation is Operation.MIGRATE:
            await self._patch({"finalizers": None} | _NO_ANNOTATION)
        elif self.extension.annotation is not None:
            await self._patch(_NO_ANNOTATION)

    async def _patch(self, metadata: Json, status: Json | None = None) -> None:
        patch = {"metadata": metadata | {"resourceVersion": self.extension.version}}
        path = EXTENSIONS.path(*self.extension.key)
        try:
            answer = await (
                self._client.merge(f"{path}/status", patch | {"status": status})
                if status
                else self._client.merge(path, patch)
            )
        except ApiError as error:
            if error.status == 404:
                # Gone since we read it: no fault, but a conflict with a newer state like any other.
                error.status = 409
            raise
        self.extension = self._cache.store(answer) or self.extension
