"""Events on Shoots in the garden. Best effort: recording never waits and never fails."""

import asyncio
import contextlib
import hashlib
import time
from dataclasses import dataclass

import structlog
from prometheus_client import Counter

from autoscaler_priority import COMPONENT
from autoscaler_priority.api.shoot import Metadata, Shoot
from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.client import Client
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
class Notice:
    reason: str
    message: str
    warning: bool = False


@dataclass(frozen=True)
class _Event:
    name: str
    shoot: Metadata
    notice: Notice
    seen: str
    expires: float


class Recorder:
    def __init__(self, garden: Client | None) -> None:
        self._garden = garden
        self._backlog: asyncio.Queue[_Event] = asyncio.Queue(_BACKLOG)
        # Oldest first.
        self._reminded: dict[str, float] = {}

    def record(self, shoot: Shoot, notice: Notice) -> None:
        """A repeated notice raises its Event's count."""
        # Without the uid, `kubectl describe` would not show the Event.
        if self._garden is None or not shoot.metadata.uid:
            return
        event = _Event(_name(shoot, notice), shoot.metadata, notice, timestamp(), time.monotonic() + _GIVE_UP_SECONDS)
        try:
            self._backlog.put_nowait(event)
        except asyncio.QueueFull:
            _EVENTS.labels("dropped").inc()

    def remind(self, shoot: Shoot, notice: Notice) -> None:
        """Record the notice unless its Event is still fresh."""
        now = time.monotonic()
        while self._reminded and self._reminded[oldest := next(iter(self._reminded))] < now - _QUIET_SECONDS:
            del self._reminded[oldest]
        if (name := _name(shoot, notice)) not in self._reminded:
            self._reminded[name] = now
            self.record(shoot, notice)

    async def run(self) -> None:
        if self._garden:
            await asyncio.gather(*(self._send_all(self._garden) for _ in range(_SENDERS)))

    async def flush(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._backlog.join(), seconds)

    async def _send_all(self, garden: Client) -> None:
        while True:
            event = await self._backlog.get()
            _EVENTS.labels("sent" if await _send_patiently(garden, event) else "dropped").inc()
            self._backlog.task_done()


def _name(shoot: Shoot, notice: Notice) -> str:
    """The name stems from the content, as we may not read Events to find an earlier one."""
    digest = hashlib.sha256(f"{shoot.metadata.uid}/{notice.reason}/{notice.message}".encode()).hexdigest()
    return f"{shoot.metadata.name}.{digest[:16]}"


async def _send_patiently(garden: Client, event: _Event) -> bool:
    failures = 0
    while time.monotonic() < event.expires:
        try:
            await _send(garden, event)
            return True
        except ApiError as error:
            if not failures:
                log.info("Cannot record an Event", shoot=event.shoot.name, reason=event.notice.reason, cause=str(error))
            # A 401 ends when the token is rotated.
            if not error.transient and error.status != 401:
                break
            await asyncio.sleep(backoff(failures := failures + 1, error))
    return False


async def _send(garden: Client, event: _Event) -> None:
    shoot, message = event.shoot, event.notice.message
    body = EVENTS.new(
        {"name": event.name},
        involvedObject={
            "apiVersion": SHOOTS.api_version,
            "kind": SHOOTS.kind,
            "namespace": shoot.namespace,
            "name": shoot.name,
            "uid": shoot.uid,
        },
        type="Warning" if event.notice.warning else "Normal",
        reason=event.notice.reason,
        message=message if len(message) <= _MESSAGE_LENGTH else message[: _MESSAGE_LENGTH - 3] + "...",
        source={"component": COMPONENT},
        reportingComponent=COMPONENT,
        firstTimestamp=event.seen,
        lastTimestamp=event.seen,
        count=1,
    )
    try:
        await garden.create(EVENTS.path(shoot.namespace), body)
    except ApiError as error:
        if error.status != 409:
            raise
        # Only a patch's answer shows us the count.
        path = EVENTS.path(shoot.namespace, event.name)
        stored = await garden.merge(path, {"lastTimestamp": event.seen})
        await garden.merge(path, {"count": stored.get("count", 1) + 1})
