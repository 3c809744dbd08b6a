"""Speaks gardenlet's protocol: picks the verb, and turns the actuator's answer into status and Events.

A pass never waits. It returns when to come back, and a watch usually brings the key back sooner.
"""

import contextlib
import time
from dataclasses import dataclass, field

import structlog
from prometheus_client import Counter, Histogram

from autoscaler_priority.gardener.actuator import CONFIGURATION_PROBLEM, Actuator, Done, Failed, Outcome, Waiting
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.events import Notice, Recorder
from autoscaler_priority.gardener.extension import Extension, Operation
from autoscaler_priority.gardener.resources import CLUSTERS
from autoscaler_priority.gardener.status import ExtensionWriter
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Key

log = structlog.get_logger("reconciler")

_PASSES = Counter("autoscaler_priority_reconciles_total", "Passes over an Extension.", ["operation", "result"])
_DURATION = Histogram("autoscaler_priority_reconcile_duration_seconds", "How long a pass took.")

# A refusal may stem from older content, or from a class that is being recreated.
_REFUSAL_GRACE = 3
_ERRORS_BEFORE_REPORT = 5


@dataclass
class _Attempt:
    """What we remember while one request is open. Losing it costs time, never correctness."""

    request: tuple[object, ...]
    follows_failure: bool
    cluster: Cluster | None = None
    cluster_expires: float = 0
    started: float = field(default_factory=time.monotonic)
    refused_since: float | None = None
    errors: int = 0

    @property
    def age(self) -> float:
        return time.monotonic() - self.started

    @property
    def interval(self) -> float:
        return min(max(self.age / 2, 5), 30)


class Reconciler:
    def __init__(
        self, client: Client, cache: Informer[Extension], actuator: Actuator, events: Recorder, apply_timeout: float
    ) -> None:
        self._client = client
        self._cache = cache
        self._actuator = actuator
        self._events = events
        self._apply_timeout = apply_timeout
        self._attempts: dict[Key, _Attempt] = {}

    async def reconcile(self, key: Key) -> float | None:
        extension = self._cache.get(key)
        if extension is None or extension.hands_off:
            self._attempts.pop(key, None)
            return None
        attempt, writer = self._attempt(extension), ExtensionWriter(self._client, self._cache, extension)
        result = "error"
        try:
            with _DURATION.time():
                result, delay = await self._pass(writer, attempt)
        except Exception as error:
            if isinstance(error, ApiError) and error.status == 409:
                result = "conflict"
            else:
                await self._report_error(writer, attempt, error)
            raise
        finally:
            _PASSES.labels(extension.operation if extension.due else "Upkeep", result).inc()
        attempt.errors = 0
        if delay is None:
            del self._attempts[key]
        return delay

    def _attempt(self, extension: Extension) -> _Attempt:
        attempt = self._attempts.get(extension.key)
        if attempt is None or attempt.request != extension.request:
            failed = extension.last_error is not None or bool(attempt and attempt.follows_failure)
            attempt = self._attempts[extension.key] = _Attempt(extension.request, follows_failure=failed)
        return attempt

    async def _pass(self, writer: ExtensionWriter, attempt: _Attempt) -> tuple[str, float | None]:
        extension = writer.extension
        # Read afresh for every request: acting on a stale Failed would lose it.
        if extension.annotation == "reconcile" or time.monotonic() >= attempt.cluster_expires:
            found = await self._client.find(CLUSTERS.path(name=extension.key.namespace))
            attempt.cluster = Cluster.from_json(found) if found else None
            attempt.cluster_expires = time.monotonic() + attempt.interval
        if attempt.cluster and attempt.cluster.failed:
            await self._actuator.preserve(extension)
            return "skipped", attempt.interval if extension.annotation or extension.deleting else None

        match self._with_patience(await self._act(writer, attempt.cluster), attempt, extension):
            case Done() as done:
                await self._finish(writer, attempt, done, due=extension.due)
                return "succeeded", None
            case Waiting() as waiting:
                if extension.due:
                    await writer.processing(waiting)
                return "waiting", _REFUSAL_GRACE if attempt.refused_since else attempt.interval
            case Failed() as failed:
                await self._fail(writer, attempt, failed)
                return "failed", None if failed.code == CONFIGURATION_PROBLEM else attempt.interval

    async def _act(self, writer: ExtensionWriter, cluster: Cluster | None) -> Outcome:
        extension = writer.extension
        if extension.operation is Operation.MIGRATE:
            return await self._actuator.migrate(extension)
        if extension.operation is Operation.DELETE and cluster and cluster.force_deleting:
            return await self._actuator.force_delete(extension)
        if extension.operation is Operation.DELETE:
            return await self._actuator.delete(extension, cluster)
        if cluster is None:
            missing = f"There is no Cluster {extension.key.namespace}; gardenlet writes it at the start of each flow"
            return Failed(reason="ReconcileFailed", description=missing)
        await writer.add_finalizer()
        return await self._actuator.reconcile(extension, cluster)

    def _with_patience(self, outcome: Outcome, attempt: _Attempt, extension: Extension) -> Outcome:
        """Turn a young failure into a wait, and an old wait into a failure."""
        now = time.monotonic()
        if isinstance(outcome, Failed) and outcome.code != CONFIGURATION_PROBLEM:
            attempt.refused_since = attempt.refused_since or now
            reported = extension.last_error is not None and not extension.unanswered
            if not reported and now - attempt.refused_since < _REFUSAL_GRACE:
                return Waiting(description=outcome.description, overdue=None)
            return outcome
        attempt.refused_since = None
        if isinstance(outcome, Waiting):
            if outcome.overdue is None:
                attempt.started = now
            elif attempt.age >= self._apply_timeout:
                return Failed(reason="ApplyTimedOut", description=outcome.overdue)
        return outcome

    async def _finish(self, writer: ExtensionWriter, attempt: _Attempt, done: Done, *, due: bool) -> None:
        extension = writer.extension
        changed = done.provider_status is None or done.provider_status != extension.provider_status
        if due:
            await writer.succeeded(done)
        elif changed:
            await writer.provider_status(done)
        else:
            return
        log.info("Operation succeeded", **extension.key._asdict(), operation=extension.operation, changed=changed)
        if attempt.cluster:
            for notice in done.news if changed or attempt.follows_failure else ():
                self._events.record(attempt.cluster.shoot, notice)
            for notice in done.reminders:
                self._events.remind(attempt.cluster.shoot, notice)

    async def _fail(self, writer: ExtensionWriter, attempt: _Attempt, failed: Failed) -> None:
        # Between requests nobody waits for the status, and an error there would outlive its cause unread.
        news = await writer.error(failed) if writer.extension.due else not attempt.follows_failure
        attempt.follows_failure = True
        if news:
            log.error("Operation failed", **writer.extension.key._asdict(), error=failed.description)
            if attempt.cluster:
                self._events.record(attempt.cluster.shoot, Notice(failed.reason, failed.description, warning=True))

    async def _report_error(self, writer: ExtensionWriter, attempt: _Attempt, error: Exception) -> None:
        expected = isinstance(error, ApiError)
        log.error("Pass failed", **writer.extension.key._asdict(), error=str(error), exc_info=not expected)
        attempt.errors += 1
        throttled = isinstance(error, ApiError) and error.status == 429
        if attempt.errors >= _ERRORS_BEFORE_REPORT and not throttled:
            with contextlib.suppress(ApiError):
                await self._fail(writer, attempt, Failed(reason="ReconcileFailed", description=str(error)))
