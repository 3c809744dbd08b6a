"""The real reconciler, actuator, features and delivery, wired as the leader wires them but without queues."""

from autoscaler_priority.controller import migrations
from autoscaler_priority.controller.actuator import PriorityActuator
from autoscaler_priority.controller.executor import Executor
from autoscaler_priority.controller.plans import Plans
from autoscaler_priority.controller.settings import Settings
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.gardener.observer import Observer
from autoscaler_priority.gardener.reconciler import Reconciler
from autoscaler_priority.gardener.resources import EXTENSIONS
from autoscaler_priority.gardener.turns import Turns
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.reporting.metrics import SeedMetrics
from autoscaler_priority.rollout.acting import Actor
from autoscaler_priority.rollout.delivery import Delivery
from autoscaler_priority.serving.side_lane import SideLane
from tests.memory.visitor import Visitor

_LANE = SideLane(threads=1)


def _ignore(*_):
    """Tests say when to reconcile, so nothing needs waking."""


class Controller:
    """One process. It knows only what the world's seed has stored."""

    def __init__(self, world):
        self._world = world
        seed, clock = world.seed, world.clock
        extensions = Informer(seed, EXTENSIONS, Extension.from_json, _ignore)
        observer = Observer(seed, clock, _ignore, _ignore)
        # The namespaces for which a ManagedResource or a Secret has asked for a reconcile.
        self.woken = []
        self.delivery = delivery = Delivery(seed, clock, self.woken.append, migrations.record_annotations)
        self.visitor = Visitor(world)
        self.metrics = SeedMetrics(list, int)
        settings = Settings(
            seed_name=None,
            shoot_api_url="",
            workers=1,
            apply_timeout=120,
            cache_sync_timeout=120,
            shoot_constraint=True,
            keep_objects=False,
            switches=world.switches,
            landscape=lambda: world.landscape,
        )
        turns = Turns(world.switches.max_concurrent_moves, lambda: map(extensions.get, extensions))
        self.actuator = PriorityActuator(
            settings=settings,
            clock=clock,
            observer=observer,
            delivery=delivery,
            plans=Plans(_LANE, serves_webhook=True),
            executor=Executor(delivery, self.visitor, Actor(seed, delivery, clock), turns),
            metrics=self.metrics,
            urgent=set(),
            endpoint=lambda: Endpoint("https://seed.example", world.ca_bundle),
            emergency_stop=self._emergency_stop,
        )
        self.reconciler = Reconciler(seed, extensions, self.actuator, events=self, clock=clock, apply_timeout=120)
        world.store.watch([extensions, observer.groups, observer.machines, observer.gardeners, *delivery.informers])

    def record(self, shoot, event):
        self._world.events.append(event)

    def record_recurring(self, shoot, event):
        if event not in self._world.events:
            self._world.events.append(event)

    async def _emergency_stop(self):
        return self._world.emergency_stop
