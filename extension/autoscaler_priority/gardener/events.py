"""Events on Shoots in the garden. Best effort: recording never waits and never fails."""

import asyncio
import contextlib
import hashlib
from dataclasses import dataclass

import structlog
from prometheus_client import Counter

from autoscaler_priority import COMPONENT
from autoscaler_priority.api.events import Event
from autoscaler_priority.api.shoot import Metadata
from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError, backoff
from autoscaler_priority.kube.objects import EVENTS, timestamp

log = structlog.get_logger("events")

_EVENTS = Counter("autoscaler_priority_events_total", "Events for the garden.", ["result"])

_BACKLOG = 5000
_SENDERS = 4
_MESSAGE_LENGTH = 1024
# Half of the hour for which an API server keeps an Event.
_QUIET_SECONDS = 1800
_GIVE_UP_SECONDS = 600


@dataclass(frozen=True)
class _Queued:
    name: str
    shoot: Metadata
    event: Event
    seen: str
    expires: float


class Recorder:
    """Queues Events, and sends them in the background."""

    def __init__(self, garden: Client | None, clock: Clock) -> None:
        self._clock = clock
        self._garden = garden
        self._backlog: asyncio.Queue[_Queued] = asyncio.Queue(_BACKLOG)
        # Oldest first.
        self._recurred: dict[str, float] = {}

    def record(self, shoot: Metadata, event: Event) -> None:
        """A repeated one raises its count."""
        # Without the uid, `kubectl describe` would not show the Event.
        if self._garden is None or not shoot.uid:
            return
        queued = _Queued(
            _name(shoot, event), shoot, event, timestamp(self._clock.now()), self._clock.monotonic() + _GIVE_UP_SECONDS
        )
        try:
            self._backlog.put_nowait(queued)
        except asyncio.QueueFull:
            _EVENTS.labels("dropped").inc()

    def record_recurring(self, shoot: Metadata, event: Event) -> None:
        """Record it unless the last one is still fresh."""
        now = self._clock.monotonic()
        while self._recurred and self._recurred[oldest := next(iter(self._recurred))] < now - _QUIET_SECONDS:
            del self._recurred[oldest]
        if (name := _name(shoot, event)) not in self._recurred:
            self._recurred[name] = now
            self.record(shoot, event)

    async def run(self) -> None:
        if self._garden:
            await asyncio.gather(*(self._send_all(self._garden) for _ in range(_SENDERS)))

    async def flush(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._backlog.join()

    async def _send_all(self, garden: Client) -> None:
        while True:
            queued = await self._backlog.get()
            _EVENTS.labels("sent" if await _send_patiently(garden, self._clock, queued) else "dropped").inc()
            self._backlog.task_done()


def _name(shoot: Metadata, event: Event) -> str:
    """The name stems from the content, as we may not read Events to find an earlier one."""
    digest = hashlib.sha256(f"{shoot.uid}/{event.reason}/{event.message}".encode()).hexdigest()
    return f"{shoot.name}.{digest[:16]}"


async def _send_patiently(garden: Client, clock: Clock, queued: _Queued) -> bool:
    failures = 0
    while clock.monotonic() < queued.expires:
        try:
            await _send(garden, queued)
            return True
        except ApiError as error:
            if not failures:
                log.info(
                    "Cannot record an Event", shoot=queued.shoot.name, reason=queued.event.reason, cause=str(error)
                )
            # A 401 ends when the token is rotated.
            if not error.transient and error.status != 401:
                break
            await asyncio.sleep(backoff(failures := failures + 1, error))
    return False


async def _send(garden: Client, queued: _Queued) -> None:
    shoot, message = queued.shoot, queued.event.message
    body = EVENTS.new(
        {"name": queued.name},
        involvedObject={
            "apiVersion": SHOOTS.api_version,
            "kind": SHOOTS.kind,
            "namespace": shoot.namespace,
            "name": shoot.name,
            "uid": shoot.uid,
        },
        type="Warning" if queued.event.warning else "Normal",
        reason=queued.event.reason,
        message=message if len(message) <= _MESSAGE_LENGTH else message[: _MESSAGE_LENGTH - 3] + "...",
        source={"component": COMPONENT},
        reportingComponent=COMPONENT,
        firstTimestamp=queued.seen,
        lastTimestamp=queued.seen,
        count=1,
    )
    try:
        await garden.create(EVENTS.path(shoot.namespace), body)
    except ApiError as error:
        if error.status != 409:
            raise
        # Only a patch's answer shows us the count.
        path = EVENTS.path(shoot.namespace, queued.name)
        stored = await garden.merge(path, {"lastTimestamp": queued.seen})
        await garden.merge(path, {"count": stored.get("count", 1) + 1})
