"""One term as leader: wires watches to the queue, and the queue to the reconciler."""

import asyncio
import contextlib
from typing import Any

import structlog
from prometheus_client import REGISTRY

from autoscaler_priority.controller.actuator import PriorityActuator
from autoscaler_priority.controller.fairness import LARGE_BYTES, SlowLane
from autoscaler_priority.controller.gauges import SeedGauges
from autoscaler_priority.controller.observe import Observer
from autoscaler_priority.controller.plans import Plans
from autoscaler_priority.controller.rollouts import Rollouts
from autoscaler_priority.controller.settings import Settings
from autoscaler_priority.controller.shoot_watcher import ShootWatcher
from autoscaler_priority.gardener import heartbeat
from autoscaler_priority.gardener.events import Recorder
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.gardener.reconciler import Reconciler
from autoscaler_priority.gardener.resources import EXTENSIONS
from autoscaler_priority.gardener.seed import EmergencyStop
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import StartupError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.kube.queue import WorkQueue
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.managed_resource import RANKING
from autoscaler_priority.serving.server import Server

log = structlog.get_logger("controller")


class Leader:
    """Caches start empty each term, so a new leader acts on nothing older than its election."""

    def __init__(self, server: Server, garden: Client | None, settings: Settings, clock: Clock) -> None:
        self._server = server
        self._settings = settings
        self._seed = seed = server.client.fenced(server.leads)
        self._events = Recorder(garden, clock)
        self._queue: WorkQueue[Key] = WorkQueue()
        self._slow_lane = SlowLane(self._queue.add)
        self._extensions = Informer(seed, EXTENSIONS, Extension.from_json, self._on_extension)
        self._observer = observer = Observer(seed, clock, self._wake, self._on_machines)
        self._gauges = SeedGauges(self._extensions, self._queue)
        self._shoots, self._stop = None, None
        if garden and settings.seed_name:
            self._shoots = ShootWatcher(garden.fenced(server.leads), clock, settings, self._extension_in, self._events)
            self._stop = EmergencyStop(garden, settings.seed_name, self._check_all)
        self._actuator = PriorityActuator(
            settings=settings,
            clock=clock,
            observer=observer,
            plans=Plans(serves_webhook=server.webhook is not None),
            rollouts=Rollouts(observer, clock),
            gauges=self._gauges,
            endpoint=self._endpoint,
            emergency_stop=self._stop,
        )
        self._reconciler = Reconciler(
            seed,
            self._extensions,
            self._actuator,
            events=self._events,
            clock=clock,
            apply_timeout=settings.apply_timeout,
        )
        self._needed: list[Informer[Any]] = [
            self._extensions,
            observer.groups,
            observer.claims,
            *observer.delivery.informers,
        ]
        self._gauges.watches = [*self._needed, observer.machines]
        self._started = False

    async def run(self) -> None:
        REGISTRY.register(self._gauges)
        sending = asyncio.create_task(self._events.run())
        try:
            async with asyncio.TaskGroup() as tasks:
                for informer in self._needed:
                    tasks.create_task(informer.run())
                await self._sync()
                self._started = True
                log.info("Watching Extensions", count=len(list(self._extensions)))
                self._server.on_new_bundle(self._check_all)
                tasks.create_task(heartbeat.beat(self._seed, self._server.namespace))
                # A seed has many Machines, and gardenlet's requests need none of them.
                tasks.create_task(self._observer.machines.run())
                if self._shoots and self._stop:
                    tasks.create_task(self._shoots.run())
                    tasks.create_task(self._stop.run())
                await self._queue.run(self._handle, self._settings.workers)
        finally:
            REGISTRY.unregister(self._gauges)
            await self._events.flush(1)
            sending.cancel()

    async def _sync(self) -> None:
        """A leader that sees nothing must make way for one that may."""
        try:
            async with asyncio.timeout(self._settings.cache_sync_timeout):
                for informer in self._needed:
                    await informer.synced.wait()
        except TimeoutError:
            missing = sorted({informer.resource.plural for informer in self._needed if not informer.synced.is_set()})
            seconds = self._settings.cache_sync_timeout
            raise StartupError(f"could not list {', '.join(missing)} within {seconds:g} s") from None

    async def _handle(self, key: Key) -> float | None:
        before = self._extensions.get(key)
        large = self._slow_lane.expects(key) or (before is not None and before.size > LARGE_BYTES)
        if large and not self._slow_lane.admits(key):
            return None
        try:
            with self._slow_lane.turn(key) if large else contextlib.nullcontext():
                return await self._reconciler.reconcile(key)
        finally:
            # The cache tells no one of our own writes.
            if self._shoots and self._extensions.get(key) is not before:
                self._shoots.review(key.namespace)

    def _on_extension(self, key: Key, old: Extension | None, new: Extension | None) -> None:
        if self._shoots:
            self._shoots.review(key.namespace)
        if old and not new:
            self._actuator.forget(old)
        if new is None or new.needs_reconcile:
            asked = not old or not new or new.request != old.request or new.annotation not in (None, old.annotation)
            if asked or (old and not old.needs_reconcile):
                self._queue.add(key)
        elif old is None:
            self._queue.add_background(key)

    def _wake(self, namespace: str) -> None:
        for name, extension in self._extensions.in_namespace(namespace).items() if self._started else ():
            # Finishing what gardenlet waits for goes before beginning more, and that before all else.
            if extension.needs_reconcile:
                self._queue.add(Key(namespace, name), first=True)
            elif self._gauges.has_verdicts(namespace):
                self._queue.add(Key(namespace, name))
            else:
                self._queue.add_background(Key(namespace, name), first=True)

    def _on_machines(self, namespace: str, only_joined: bool) -> None:
        if only_joined and not self._gauges.has_verdicts(namespace):
            return
        if RANKING in self._observer.delivery.resources(namespace):
            # Pods are waiting, so this is no background work.
            for name in self._extensions.in_namespace(namespace):
                self._queue.add(Key(namespace, name))

    def _check_all(self) -> None:
        for key in self._extensions:
            self._queue.add_background(key)

    def _extension_in(self, namespace: str) -> Extension | None:
        return next(iter(self._extensions.in_namespace(namespace).values()), None)

    def _endpoint(self) -> Endpoint | None:
        webhook = self._server.webhook
        return Endpoint(webhook.url, webhook.certificates.ca_bundle) if webhook else None
