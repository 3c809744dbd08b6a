"""Watches this seed's Shoots in the garden, to keep their owners informed. It changes no cluster.

It tells at once what will become of an edit, and keeps our constraints in step with the Extension.
Both are best effort and have queues of their own, so a garden that is down delays no reconcile.
"""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

import structlog
from pydantic_core import from_json

from autoscaler_priority.api.constraints import PREFERRED, Constraint
from autoscaler_priority.api.events import Event
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.gardener.events import Recorder
from autoscaler_priority.gardener.extension import Extension, Operation, State
from autoscaler_priority.gardener.resources import SHOOTS, of_seed
from autoscaler_priority.gardener.shoots import WatchedShoot
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key, timestamp
from autoscaler_priority.kube.queue import WorkQueue, mark_logged
from autoscaler_priority.planning import budget, planner, report
from autoscaler_priority.planning.findings import summarize
from autoscaler_priority.reporting import constraints
from autoscaler_priority.serving.side_lane import SideLane

log = structlog.get_logger("shoot-watcher")

_WHEN = "it takes effect with the Shoot's next reconcile, which may wait for the maintenance window"
_WORKERS = 4
# gardenlet begins a flow within this time, unless something holds the edit back.
_PICK_UP_SECONDS = 10
# Anyone can edit a Shoot at any rate, so the errors of a larger one wait for its reconcile.
_CHECKED_BYTES = 24 * 1024


class ShootWatcher:
    """The leader's view of the garden."""

    def __init__(
        self,
        garden: Client,
        clock: Clock,
        extension_of: Callable[[WatchedShoot], Extension | None],
        events: Recorder,
        lane: SideLane,
        *,
        seed_name: str,
        writes_constraints: bool,
        constraint_interval: float,
    ) -> None:
        self._garden = garden
        self._clock = clock
        self._writes_constraints = writes_constraints
        # This one follows every node that comes or goes.
        self._intervals = {PREFERRED: timedelta(seconds=constraint_interval)}
        self._extension_of = extension_of
        self._events = events
        self._lane = lane
        self._by_namespace: dict[str, Key] = {}
        # The entry that each edited Shoot had before; None on first sight.
        self._edited: dict[Key, bytes | None] = {}
        self._edits: WorkQueue[Key] = WorkQueue()
        # When to ask whether gardenlet has picked an edit up.
        self._due: dict[Key, float] = {}
        self._notices: WorkQueue[Key] = WorkQueue()
        self._constraints: WorkQueue[Key] = WorkQueue()
        self._refused = False
        query = of_seed(seed_name)
        self._shoots = Informer(
            garden, SHOOTS, WatchedShoot.from_json, self._on_shoot, query=query, optional=True, may_lag=True
        )

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._shoots.run())
            tasks.create_task(self._edits.run(self._announce, _WORKERS))
            tasks.create_task(self._notices.run(self._notify, 1))
            tasks.create_task(self._constraints.run(self._constrain, _WORKERS))

    def review(self, namespace: str) -> None:
        """The Extension in this namespace has changed."""
        if key := self._by_namespace.get(namespace):
            self._constraints.add(key)

    def _on_shoot(self, key: Key, old: WatchedShoot | None, new: WatchedShoot | None) -> None:
        if old and old.control_plane_namespace and self._by_namespace.get(old.control_plane_namespace) == key:
            del self._by_namespace[old.control_plane_namespace]
        if new is None:
            return
        if new.control_plane_namespace:
            self._by_namespace[new.control_plane_namespace] = key
        self._constraints.add(key)
        if new.shoot and (old is None or (old.entry, old.shoot) != (new.entry, new.shoot)):
            self._edited.setdefault(key, old.entry if old else None)
            self._edits.add(key)

    async def _announce(self, key: Key) -> None:
        before, seen = self._edited.pop(key, None), self._shoots.get(key)
        if not seen or not seen.shoot:
            return
        entry, extension = from_json(seen.entry), self._extension_of(seen)
        section = entry and entry.get("providerConfig")
        pending = _is_pending(seen, extension)
        # On first sight, an Extension that matches has spoken for itself, and a new Shoot needs no notice.
        if before is None and not pending:
            return
        shoot = Shoot.model_validate_json(seen.shoot)
        if entry and len(seen.shoot) + len(seen.entry) <= _CHECKED_BYTES and not await self._warn(seen, shoot, section):
            return
        if pending and (before != seen.entry if before else extension is not None):
            self._due[key] = self._clock.monotonic() + (0 if seen.confined else _PICK_UP_SECONDS)
            self._notices.add(key)

    async def _notify(self, key: Key) -> float | None:
        """Tell of an edit that gardenlet is not rolling out."""
        if (wait := self._due.get(key, 0) - self._clock.monotonic()) > 0:
            return wait
        seen = self._shoots.get(key)
        if self._due.pop(key, None) is None or not seen or not seen.shoot:
            return None
        # A flow that is running brings the edit, or is followed at once by one that does.
        if _is_pending(seen, self._extension_of(seen)) and (seen.confined or not seen.in_flow):
            edit = "changed" if from_json(seen.entry) else "removed"
            message = f"The autoscaler-priority section was {edit}; {_WHEN}"
            self._events.record(Shoot.model_validate_json(seen.shoot).metadata, Event("RolloutPending", message))
        return None

    async def _warn(self, seen: WatchedShoot, shoot: Shoot, section: Any) -> bool:
        """Tell of the section's errors, and return whether it can be rolled out."""
        quick = budget.is_quick(seen.shoot.decode(), seen.entry.decode())
        plan = await self._lane.run(
            partial(planner.plan, shoot, section), project=shoot.metadata.namespace, quick=quick
        )
        if plan.fatal_errors:
            message = f"The autoscaler-priority section has errors: {summarize(plan.errors)}"
            self._events.record_recurring(shoot.metadata, Event("SectionInvalid", message, warning=True))
            return False
        for event in report.finding_events(report.findings(plan.errors)):
            self._events.record_recurring(shoot.metadata, event)
        return True

    async def _constrain(self, key: Key) -> float | None:
        if not (seen := self._shoots.get(key)):
            return None
        now = self._clock.now()
        desired, wait = seen.constraints.paced(self._desired(seen), self._intervals, now)
        if operations := seen.constraints.patch(desired, timestamp(now)):
            await self._write(key, operations)
        return wait

    async def _write(self, key: Key, operations: list[Json]) -> None:
        # Locked, as the operations name positions in a list that gardenlet writes too.
        lock = {"op": "replace", "path": "/metadata/resourceVersion", "value": self._shoots.version(key)}
        try:
            self._shoots.store(await self._garden.patch(f"{SHOOTS.path(*key)}/status", [lock, *operations]))
        except ApiError as error:
            # A position that is gone is refused as invalid, and a 401 ends when the token is rotated.
            if error.status == 409:
                # During a flow, gardenlet writes the status all the time. That is no fault.
                mark_logged(error)
            if error.transient or error.status in (401, 422):
                raise
            if error.status != 404 and not self._refused:
                self._refused = True
                log.info("Cannot write the constraint", **key._asdict(), cause=str(error))

    def _desired(self, seen: WatchedShoot) -> list[Constraint]:
        extension, current = self._extension_of(seen), seen.constraints.constraints
        if not self._writes_constraints:
            return []
        if extension is None or extension.last_type == Operation.MIGRATE:
            # The Shoot may be on its way between seeds.
            return current if seen.enabled else []
        if extension.deleting:
            return []
        if extension.last_state in (None, State.PROCESSING):
            return current
        return constraints.desired(report.from_json(extension.provider_status), extension.last_error)


def _is_pending(seen: WatchedShoot, extension: Extension | None) -> bool:
    """Whether the Shoot's section has yet to reach its Extension."""
    entry = from_json(seen.entry)
    if extension is None or extension.deleting:
        return entry is not None
    return not seen.enabled or not extension.holds(entry and entry.get("providerConfig"))
