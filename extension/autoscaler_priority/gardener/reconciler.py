"""Speaks gardenlet's protocol: picks the verb, and turns the actuator's answer into status and Events.

A reconcile never waits. It returns when to come back, and a watch usually brings the key back sooner.
"""

import contextlib
from dataclasses import dataclass, replace
from functools import partial

import structlog
from prometheus_client import Counter, Histogram

from autoscaler_priority.api.events import Event
from autoscaler_priority.gardener.actuator import (
    CONFIGURATION_PROBLEM,
    Actuator,
    Done,
    Failed,
    Outcome,
    Progress,
    Waiting,
)
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.events import Recorder
from autoscaler_priority.gardener.extension import Extension, Operation
from autoscaler_priority.gardener.resources import CLUSTERS
from autoscaler_priority.gardener.status import ExtensionWriter
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.kube.queue import mark_logged

log = structlog.get_logger("reconciler")

_RECONCILES = Counter("autoscaler_priority_reconciles_total", "Reconciles of an Extension.", ["operation", "result"])
_DURATION = Histogram("autoscaler_priority_reconcile_duration_seconds", "How long a reconcile took.")
_RESULTS = {Done: "succeeded", Waiting: "waiting", Failed: "failed", type(None): "skipped"}

# A failure may stem from older content.
_FAILURE_GRACE = 3
_ERRORS_BEFORE_REPORT = 5


@dataclass
class _Attempt:
    """What we remember until the work is done. Losing it costs time, never correctness."""

    request: tuple[object, ...]
    started: float
    cluster: Cluster | None = None
    cluster_expires: float = float("-inf")
    failing_since: float | None = None
    reported: bool = False
    errors: int = 0

    def interval(self, now: float) -> float:
        return min(max((now - self.started) / 2, 5), 30)


class Reconciler:
    """Handles one Extension at a time for each worker of the queue."""

    def __init__(
        self,
        client: Client,
        cache: Informer[Extension],
        actuator: Actuator,
        *,
        events: Recorder,
        clock: Clock,
        apply_timeout: float,
    ) -> None:
        self._client = client
        self._cache = cache
        self._actuator = actuator
        self._events = events
        self._clock = clock
        self._apply_timeout = apply_timeout
        self._attempts: dict[Key, _Attempt] = {}

    async def reconcile(self, key: Key) -> float | None:
        extension = self._cache.get(key)
        if extension is None or extension.should_skip:
            self._attempts.pop(key, None)
            return None
        attempt = self._attempts.get(key)
        if attempt is None or attempt.request != extension.request:
            attempt = self._attempts[key] = _Attempt(extension.request, self._clock.monotonic())
        writer, result = ExtensionWriter(self._client, self._cache, self._clock, extension), "error"
        try:
            with _DURATION.time():
                outcome = await (self._serve if extension.needs_reconcile else self._resync)(writer, attempt)
            result = _RESULTS[type(outcome.progress)]
        except Exception as error:
            if isinstance(error, ApiError) and error.status == 409:
                result = "conflict"
            else:
                await self._report_error(writer, attempt, error)
            raise
        finally:
            # Upkeep is the documented label of a resync.
            _RECONCILES.labels(extension.operation if extension.needs_reconcile else "Upkeep", result).inc()
        attempt.errors = 0
        return self._come_back(key, outcome, attempt)

    async def _serve(self, writer: ExtensionWriter, attempt: _Attempt) -> Outcome:
        """Answer a request of gardenlet's."""
        extension = writer.extension
        if extension.annotation == "reconcile":
            # Acting on a stale Failed would lose the request.
            attempt.cluster_expires = float("-inf")
        cluster = await self._cluster(extension, attempt)
        if cluster and cluster.failed:
            # As every extension does, leave the request until a new flow. Machines may fail all the same.
            outcome = await self._resync(writer, attempt)
            waits = extension.annotation or extension.deleting
            poll = attempt.interval(self._clock.monotonic()) if waits else None
            return replace(outcome, progress=None, requeue_after=soonest(outcome.requeue_after, poll))
        outcome = self._with_patience(await self._act(writer, cluster), attempt, extension)
        if isinstance(outcome.progress, Failed):
            await self._fail(writer, attempt, outcome)
        else:
            await writer.report(outcome)
        if isinstance(outcome.progress, Done):
            log.info("Operation succeeded", **extension.key._asdict(), operation=extension.operation)
        self._tell(outcome)
        return outcome

    async def _resync(self, writer: ExtensionWriter, attempt: _Attempt) -> Outcome:
        """Nobody asked for this. An error in the status would outlive its cause unread, so it sets none."""
        extension = writer.extension
        if extension.deleting or extension.operation is Operation.MIGRATE:
            return Outcome(None)
        read_cluster = partial(self._cluster, extension, attempt)
        outcome = await self._actuator.resync(extension, read_cluster, partial(self._save, writer))
        outcome = self._with_patience(outcome, attempt, extension)
        await self._save(writer, outcome)
        if isinstance(outcome.progress, Failed) and not attempt.reported:
            self._tell_failure(extension, attempt, outcome.progress)
        return outcome

    async def _save(self, writer: ExtensionWriter, outcome: Outcome) -> None:
        """Store status and state, and leave the last operation as it is."""
        await writer.report(replace(outcome, progress=None))
        self._tell(outcome)

    async def _act(self, writer: ExtensionWriter, cluster: Cluster | None) -> Outcome:
        extension = writer.extension
        if extension.operation is Operation.MIGRATE:
            return await self._actuator.migrate(extension, cluster)
        if extension.operation is Operation.DELETE and cluster and cluster.force_deleting:
            return await self._actuator.force_delete(extension)
        if extension.operation is Operation.DELETE:
            return await self._actuator.delete(extension, cluster, partial(self._save, writer))
        if cluster is None:
            missing = f"There is no Cluster {extension.key.namespace}; gardenlet writes it at the start of each flow"
            return Outcome(Failed(reason="ReconcileFailed", description=missing))
        await writer.add_finalizer()
        return await self._actuator.reconcile(extension, cluster, partial(self._save, writer))

    async def _cluster(self, extension: Extension, attempt: _Attempt) -> Cluster | None:
        if (now := self._clock.monotonic()) >= attempt.cluster_expires:
            found = await self._client.find(CLUSTERS.path(name=extension.key.namespace))
            attempt.cluster = Cluster.from_json(found) if found else None
            attempt.cluster_expires = now + attempt.interval(now)
        return attempt.cluster

    def _with_patience(self, outcome: Outcome, attempt: _Attempt, extension: Extension) -> Outcome:
        """Turn a young failure into a wait, and an old wait into a failure."""
        now, progress = self._clock.monotonic(), outcome.progress
        if isinstance(progress, Failed) and progress.code != CONFIGURATION_PROBLEM:
            attempt.failing_since = attempt.failing_since or now
            stored = extension.last_error is not None and not extension.unanswered
            if not stored and now - attempt.failing_since < _FAILURE_GRACE:
                waiting = Waiting(description=progress.description, overdue=None)
                return replace(outcome, progress=waiting, requeue_after=soonest(outcome.requeue_after, _FAILURE_GRACE))
            return _failed(outcome, progress)
        attempt.failing_since = None
        if isinstance(progress, Waiting) and progress.overdue is None:
            attempt.started = now
        elif isinstance(progress, Waiting) and progress.overdue and now - attempt.started >= self._apply_timeout:
            return _failed(outcome, Failed(reason="ApplyTimedOut", description=progress.overdue))
        return outcome

    def _come_back(self, key: Key, outcome: Outcome, attempt: _Attempt) -> float | None:
        if _is_open(outcome.progress):
            return soonest(outcome.requeue_after, attempt.interval(self._clock.monotonic()))
        del self._attempts[key]
        return outcome.requeue_after

    async def _fail(self, writer: ExtensionWriter, attempt: _Attempt, outcome: Outcome) -> None:
        assert isinstance(outcome.progress, Failed)
        extension = writer.extension
        is_new = await writer.report(outcome) if extension.needs_reconcile else not attempt.reported
        if is_new:
            self._tell_failure(extension, attempt, outcome.progress)

    def _tell_failure(self, extension: Extension, attempt: _Attempt, failed: Failed) -> None:
        attempt.reported = True
        log.error("Operation failed", **extension.key._asdict(), error=failed.description)
        if attempt.cluster:
            self._events.record(attempt.cluster.shoot.metadata, Event(failed.reason, failed.description, warning=True))

    def _tell(self, outcome: Outcome) -> None:
        if outcome.on_stored:
            outcome.on_stored()
        if outcome.shoot:
            for event in outcome.events:
                if event.pool:
                    shoot = f"{outcome.shoot.namespace}/{outcome.shoot.name}"
                    log.info(event.message, reason=event.reason, shoot=shoot, pool=event.pool)
                self._events.record(outcome.shoot, event)
            for event in outcome.recurring:
                self._events.record_recurring(outcome.shoot, event)

    async def _report_error(self, writer: ExtensionWriter, attempt: _Attempt, error: Exception) -> None:
        expected = isinstance(error, ApiError)
        log.error("Reconcile failed", **writer.extension.key._asdict(), error=str(error), exc_info=not expected)
        mark_logged(error)
        attempt.errors += 1
        throttled = isinstance(error, ApiError) and error.status == 429
        if attempt.errors >= _ERRORS_BEFORE_REPORT and not throttled:
            with contextlib.suppress(ApiError):
                await self._fail(writer, attempt, Outcome(Failed(reason="ReconcileFailed", description=str(error))))


def _failed(outcome: Outcome, failure: Failed) -> Outcome:
    return (
        outcome.instead_of_error(outcome, failure) if outcome.instead_of_error else replace(outcome, progress=failure)
    )


def soonest(*delays: float | None) -> float | None:
    return min((delay for delay in delays if delay is not None), default=None)


def _is_open(progress: Progress | None) -> bool:
    """Whether looking again may get further, even if no watch says so."""
    if isinstance(progress, Failed):
        return progress.code != CONFIGURATION_PROBLEM
    return isinstance(progress, Waiting) and not progress.dormant
