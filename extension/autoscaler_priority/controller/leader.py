"""One term as leader: wires watches to the queues, and the queues to the reconciler."""

import asyncio
from typing import Any

import structlog
from prometheus_client import REGISTRY

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.access.visitor import Visitor
from autoscaler_priority.controller import migrations
from autoscaler_priority.controller.actuator import PriorityActuator
from autoscaler_priority.controller.executor import Executor
from autoscaler_priority.controller.plans import Plans
from autoscaler_priority.controller.settings import Settings
from autoscaler_priority.gardener import heartbeat
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.events import Recorder
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.gardener.observer import Observer
from autoscaler_priority.gardener.reconciler import Reconciler
from autoscaler_priority.gardener.resources import CLUSTERS, EXTENSIONS
from autoscaler_priority.gardener.seed import EmergencyStop
from autoscaler_priority.gardener.shoots import SELF_HOSTED_NAMESPACE, WatchedShoot
from autoscaler_priority.gardener.turns import Turns
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import StartupError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.kube.queue import WorkQueue
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.reporting.metrics import SeedMetrics
from autoscaler_priority.reporting.shoot_watcher import ShootWatcher
from autoscaler_priority.rollout.acting import Actor
from autoscaler_priority.rollout.delivery import Delivery
from autoscaler_priority.serving.server import Server
from autoscaler_priority.serving.side_lane import SideLane

log = structlog.get_logger("controller")

# Eight times the example's Extension with its status.
_LARGE_BYTES = 24 * 1024
# One, so that the event loop keeps its share of the interpreter.
_LANE = SideLane(threads=1)


class Leader:
    """Caches start empty each term, so a new leader acts on nothing older than its election."""

    def __init__(self, server: Server, garden: Client | None, settings: Settings, clock: Clock) -> None:
        self._server = server
        self._settings = settings
        self._seed = seed = server.client.fenced(server.leads)
        self._events = Recorder(garden, clock)
        self._queue: WorkQueue[Key] = WorkQueue()
        # Large Extensions share one worker, so that they cannot take all the others.
        self._large: WorkQueue[Key] = WorkQueue()
        self._busy: set[Key] = set()
        self._urgent: set[str] = set()
        self._started = False

        self._extensions = Informer(seed, EXTENSIONS, Extension.from_json, self._on_extension)
        self._observer = observer = Observer(seed, clock, self._wake, self._wake_at_once)
        self._delivery = delivery = Delivery(seed, clock, self._wake, migrations.record_annotations)
        self._visitor = Visitor(seed, delivery, settings.shoot_api_url, self._wake_at_once)
        self._needed: list[Informer[Any]] = [self._extensions, observer.groups, observer.gardeners, *delivery.informers]
        self._metrics = SeedMetrics(self._all_extensions, lambda: len(self._queue) + len(self._large))
        self._metrics.watches = [*self._needed, observer.machines]

        self._shoots, self._stop = None, None
        if garden and settings.seed_name:
            self._shoots = ShootWatcher(
                garden.fenced(server.leads),
                clock,
                self._extension_of,
                self._events,
                _LANE,
                seed_name=settings.seed_name,
                writes_constraints=settings.shoot_constraint,
                constraint_interval=settings.constraint_interval,
            )
            self._stop = EmergencyStop(garden, settings.seed_name, self._check_all)
        turns = Turns(settings.switches.max_concurrent_moves, self._all_extensions)
        self._actuator = PriorityActuator(
            settings=settings,
            clock=clock,
            observer=observer,
            delivery=delivery,
            plans=Plans(_LANE, serves_webhook=server.webhook is not None),
            executor=Executor(delivery, self._visitor, Actor(seed, delivery, clock), turns),
            metrics=self._metrics,
            urgent=self._urgent,
            endpoint=self._endpoint,
            emergency_stop=self._emergency_stop,
        )
        self._reconciler = Reconciler(
            seed,
            self._extensions,
            self._actuator,
            events=self._events,
            clock=clock,
            apply_timeout=settings.apply_timeout,
        )

    async def run(self) -> None:
        REGISTRY.register(self._metrics)
        sending = asyncio.create_task(self._events.run())
        try:
            async with asyncio.TaskGroup() as tasks:
                for informer in self._needed:
                    tasks.create_task(informer.run())
                await self._sync()
                self._started = True
                log.info("Watching Extensions", count=len(list(self._extensions)))
                for namespace in self._delivery.namespaces():
                    self._check_for_orphans(namespace)
                self._server.on_new_bundle(self._check_all)
                tasks.create_task(heartbeat.beat(self._seed, self._server.namespace))
                # A seed has many Machines, and gardenlet's requests need none of them.
                tasks.create_task(self._observer.machines.run())
                if self._shoots and self._stop:
                    tasks.create_task(self._shoots.run())
                    tasks.create_task(self._stop.run())
                tasks.create_task(self._large.run(self._handle, 1))
                await self._queue.run(self._route, self._settings.workers)
        finally:
            self._visitor.stop()
            REGISTRY.unregister(self._metrics)
            await self._events.flush(1)
            sending.cancel()

    async def _sync(self) -> None:
        """A leader that sees nothing must make way for one that may."""
        seconds = self._settings.cache_sync_timeout
        try:
            async with asyncio.timeout(seconds):
                for informer in self._needed:
                    await informer.synced.wait()
        except TimeoutError:
            missing = sorted({informer.resource.plural for informer in self._needed if not informer.synced.is_set()})
            raise StartupError(f"could not list {', '.join(missing)} within {seconds:g} s") from None

    async def _route(self, key: Key) -> float | None:
        extension = self._extensions.get(key)
        if extension is None or extension.size <= _LARGE_BYTES:
            return await self._handle(key)
        self._large.add(key)
        return None

    async def _handle(self, key: Key) -> float | None:
        if key in self._busy:
            # Its size has changed while the other queue's worker has it.
            return 0.1
        before = self._extensions.get(key)
        self._busy.add(key)
        try:
            if self._has_orphans(key.namespace):
                await self._remove_orphans(key.namespace)
            return await self._reconciler.reconcile(key)
        finally:
            self._busy.remove(key)
            # The cache tells no one of our own writes.
            if self._shoots and self._extensions.get(key) is not before:
                self._shoots.review(key.namespace)

    def _has_orphans(self, namespace: str) -> bool:
        if self._extensions.in_namespace(namespace):
            return False
        remaining = any(not current.deleting for current in self._delivery.observed(namespace).values())
        return remaining or bool(self._delivery.stray_secrets(namespace))

    async def _remove_orphans(self, namespace: str) -> None:
        # Nothing is deleted on the word of a cache.
        if any(map(Extension.from_json, await self._seed.items(EXTENSIONS.path(namespace)))):
            return
        log.info("Removing ManagedResources that have no Extension", namespace=namespace)
        found = await self._seed.find(CLUSTERS.path(name=namespace))
        await self._actuator.remove_orphans(namespace, Cluster.from_json(found) if found else None)

    def _check_for_orphans(self, namespace: str) -> None:
        if self._has_orphans(namespace):
            # Under the name that gardenlet would give an Extension, so that the two are never handled at once.
            self._queue.add_background(Key(namespace, EXTENSION_TYPE))

    def _on_extension(self, key: Key, old: Extension | None, new: Extension | None) -> None:
        if self._shoots:
            self._shoots.review(key.namespace)
        if new is None:
            if old:
                self._actuator.forget(old)
            self._queue.add(key)
        elif new.needs_reconcile and _is_new_request(old, new):
            self._queue.add(key)
        elif old is None:
            self._queue.add_background(key)

    def _wake(self, namespace: str) -> None:
        if not self._started:
            return
        self._check_for_orphans(namespace)
        for name, extension in self._extensions.in_namespace(namespace).items():
            # Finishing what gardenlet waits for goes before beginning more, and that before all else.
            if extension.needs_reconcile:
                self._queue.add(Key(namespace, name), first=True)
            elif namespace in self._urgent:
                self._queue.add(Key(namespace, name))
            else:
                self._queue.add_background(Key(namespace, name), first=True)

    def _wake_at_once(self, namespace: str) -> None:
        for name in self._extensions.in_namespace(namespace):
            self._queue.add(Key(namespace, name))

    def _check_all(self) -> None:
        for key in self._extensions:
            self._queue.add_background(key)

    def _all_extensions(self) -> list[Extension]:
        return [extension for extension in map(self._extensions.get, self._extensions) if extension]

    def _extension_of(self, shoot: WatchedShoot) -> Extension | None:
        namespace = shoot.control_plane_namespace
        extension = next(iter(self._extensions.in_namespace(namespace).values()), None) if namespace else None
        if extension and namespace == SELF_HOSTED_NAMESPACE:
            # Every self-hosted Shoot names this namespace, and it is only one's.
            accepted = migrations.read_state(extension).accepted
            if accepted and accepted.shoot["metadata"].get("uid") != shoot.uid:
                return None
        return extension

    def _endpoint(self) -> Endpoint | None:
        webhook = self._server.webhook
        return Endpoint(webhook.url, webhook.certificates.ca_bundle) if webhook else None

    async def _emergency_stop(self) -> bool:
        return self._stop is not None and await self._stop.is_on()


def _is_new_request(old: Extension | None, new: Extension) -> bool:
    """Other changes of an Extension that is not Ready are our own status writes."""
    if old is None or not old.needs_reconcile:
        return True
    return new.request != old.request or new.annotation not in (None, old.annotation)
