"""Takes the actions that features ask for."""

import structlog

from autoscaler_priority.features.hooks import Action, Reapply, RemoveMachine
from autoscaler_priority.gardener import machine_removal
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.rollout.delivery import Delivery

log = structlog.get_logger("executor")


class Actor:
    def __init__(self, seed: Client, delivery: Delivery, clock: Clock) -> None:
        self._seed = seed
        self._delivery = delivery
        self._clock = clock

    async def take(self, namespace: str, action: Action) -> None:
        log.debug("Taking an action", namespace=namespace, action=type(action).__name__)
        match action:
            case Reapply(name):
                await self._delivery.request_apply(Key(namespace, name))
            case RemoveMachine(group, name, minimum):
                await machine_removal.remove(self._seed, Key(namespace, group), name, minimum, self._clock.now())
