"""One term as leader: wires watches to the queue, and the queue to the reconciler."""

import asyncio
from dataclasses import dataclass
from typing import Any

import structlog
from prometheus_client import REGISTRY

from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.controller.actuator import PriorityActuator
from autoscaler_priority.controller.config_map import ConfigMapRollout
from autoscaler_priority.controller.feedback import Feedback
from autoscaler_priority.controller.gauges import SeedGauges
from autoscaler_priority.controller.plans import Plans
from autoscaler_priority.controller.pod_priorities import PodPriorityRollout
from autoscaler_priority.gardener import heartbeat
from autoscaler_priority.gardener.delivery import Delivery
from autoscaler_priority.gardener.events import Recorder
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.gardener.reconciler import Reconciler
from autoscaler_priority.gardener.resources import EXTENSIONS, MACHINE_DEPLOYMENTS, POOL_LABEL
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key
from autoscaler_priority.kube.queue import WorkQueue
from autoscaler_priority.planning.workloads.webhook import Endpoint
from autoscaler_priority.serving.server import Server

log = structlog.get_logger("controller")


@dataclass(frozen=True, kw_only=True)
class Settings:
    seed_name: str | None
    workers: int
    apply_timeout: float
    default_prices: DefaultPrices


class Term:
    """Caches start empty each term, so a new leader acts on nothing older than its election."""

    def __init__(self, server: Server, garden: Client | None, events: Recorder, settings: Settings) -> None:
        self._server = server
        self._settings = settings
        self._seed = seed = server.client.fenced(server.leads)
        self._queue: WorkQueue[Key] = WorkQueue()
        self._extensions = Informer(seed, EXTENSIONS, Extension.from_json, self._on_extension)
        self._gauges = SeedGauges(self._extensions, self._queue)
        machine_deployments = Informer(
            seed,
            MACHINE_DEPLOYMENTS,
            _pool_of,
            lambda key, old, new: self._wake(key.namespace),
            metadata_only=True,
            optional=True,
        )
        delivery = Delivery(seed, self._wake)
        config_map = ConfigMapRollout(seed, delivery, self._wake)
        actuator = PriorityActuator(
            delivery=delivery,
            config_map=config_map,
            pod_priorities=PodPriorityRollout(delivery, self._endpoint),
            plans=Plans(
                machine_deployments=machine_deployments,
                default_prices=settings.default_prices,
                serves_webhook=server.webhook is not None,
                on_plan=self._gauges.note,
            ),
        )
        self._reconciler = Reconciler(seed, self._extensions, actuator, events, settings.apply_timeout)
        self._informers: list[Informer[Any]] = [
            self._extensions,
            machine_deployments,
            config_map.native_claims,
            *delivery.informers,
        ]
        self._feedback = (
            Feedback(garden, settings.seed_name, self._extension_in, events) if garden and settings.seed_name else None
        )
        self._started = False

    async def run(self) -> None:
        REGISTRY.register(self._gauges)
        try:
            async with asyncio.TaskGroup() as tasks:
                for informer in self._informers:
                    tasks.create_task(informer.run())
                for informer in self._informers:
                    await informer.synced.wait()
                self._started = True
                log.info("Watching Extensions", count=len(list(self._extensions)))
                self._server.on_new_bundle(self._check_all)
                tasks.create_task(heartbeat.beat(self._seed, self._server.namespace))
                if self._feedback:
                    tasks.create_task(self._feedback.shoots.run())
                await self._queue.run(self._reconciler.reconcile, self._settings.workers)
        finally:
            REGISTRY.unregister(self._gauges)

    def _on_extension(self, key: Key, old: Extension | None, new: Extension | None) -> None:
        if new is None:
            self._gauges.forget(key)
        if old is None or new is None:
            # Those that gardenlet waits for go before the first check of those that are Ready.
            self._queue.add(key, first=new is not None and new.due and not self._started)
        elif new.request != old.request or new.annotation not in (None, old.annotation) or new.due > old.due:
            self._queue.add(key)

    def _wake(self, namespace: str) -> None:
        # Finishing what has begun goes before beginning more.
        for name in self._extensions.in_namespace(namespace) if self._started else ():
            self._queue.add(Key(namespace, name), first=True)

    def _check_all(self) -> None:
        for key in self._extensions:
            self._queue.add(key)

    def _extension_in(self, namespace: str) -> Extension | None:
        return next(iter(self._extensions.in_namespace(namespace).values()), None)

    def _endpoint(self) -> Endpoint | None:
        webhook = self._server.webhook
        return Endpoint(webhook.url, webhook.certificates.ca_bundle) if webhook else None


def _pool_of(obj: Json) -> str | None:
    pool: str | None = obj["metadata"].get("labels", {}).get(POOL_LABEL)
    return pool
