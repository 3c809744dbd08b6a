"""Watches this seed's Shoots in the garden, to keep their owners informed. It changes no cluster.

It tells at once what will become of an edit, and keeps our constraint in step with the Extension.
Both are best effort and have queues of their own, so a garden that is down delays no reconcile.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import structlog
from pydantic_core import from_json, to_json

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.controller import constraint, plans, report
from autoscaler_priority.controller.constraint import Constraint, Place
from autoscaler_priority.controller.fairness import LARGE_BYTES
from autoscaler_priority.controller.settings import Settings
from autoscaler_priority.gardener.events import Event, Recorder
from autoscaler_priority.gardener.extension import Extension, Operation, State
from autoscaler_priority.gardener.resources import ENABLED_LABEL, SHOOTS, of_seed
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key, timestamp
from autoscaler_priority.kube.queue import WorkQueue
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.findings import summarize

log = structlog.get_logger("shoot-watcher")

_WHEN = "it takes effect with the Shoot's next reconcile, which may wait for the maintenance window"
_WORKERS = 4


class _Seen(NamedTuple):
    control_plane_namespace: str
    # Listed and not disabled, or enabled for the whole landscape.
    enabled: bool
    # Our entry of spec.extensions, and as much of the Shoot as a plan needs. As JSON, which is smaller.
    entry: bytes
    shoot: bytes
    place: Place


class ShootWatcher:
    """The leader's view of the garden."""

    def __init__(
        self,
        garden: Client,
        clock: Clock,
        settings: Settings,
        extension_in: Callable[[str], Extension | None],
        events: Recorder,
    ) -> None:
        self._garden = garden
        self._clock = clock
        self._settings = settings
        self._extension_in = extension_in
        self._events = events
        self._by_namespace: dict[str, Key] = {}
        # The entry that each edited Shoot had before; None on first sight.
        self._edited: dict[Key, bytes | None] = {}
        self._edits: WorkQueue[Key] = WorkQueue()
        self._constraints: WorkQueue[Key] = WorkQueue()
        self._refused = False
        query = of_seed(settings.seed_name or "")
        self._shoots = Informer(garden, SHOOTS, _project, self._on_shoot, query=query, optional=True, may_lag=True)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._shoots.run())
            tasks.create_task(self._edits.run(self._announce, _WORKERS))
            tasks.create_task(self._constraints.run(self._constrain, _WORKERS))

    def review(self, namespace: str) -> None:
        """The Extension in this namespace has changed."""
        if key := self._by_namespace.get(namespace):
            self._constraints.add(key)

    def _on_shoot(self, key: Key, old: _Seen | None, new: _Seen | None) -> None:
        if old and self._by_namespace.get(old.control_plane_namespace) == key:
            del self._by_namespace[old.control_plane_namespace]
        if new is None:
            return
        self._by_namespace[new.control_plane_namespace] = key
        self._constraints.add(key)
        if new.shoot and (old is None or (old.entry, old.shoot) != (new.entry, new.shoot)):
            self._edited.setdefault(key, old.entry if old else None)
            self._edits.add(key)

    async def _announce(self, key: Key) -> None:
        before, seen = self._edited.pop(key, None), self._shoots.get(key)
        if not seen or not seen.shoot:
            return
        entry, extension = from_json(seen.entry), self._extension_in(seen.control_plane_namespace)
        section = entry and entry.get("providerConfig")
        if extension and not extension.deleting:
            pending = not seen.enabled or not extension.holds(section)
        else:
            pending = entry is not None
        # On first sight, an Extension that matches has spoken for itself, and a new Shoot needs no notice.
        if before is None and not pending:
            return
        shoot = Shoot.model_validate_json(seen.shoot)
        # Anyone can edit a Shoot at any rate, so the errors of a large one wait for its reconcile.
        if entry and len(seen.shoot) + len(seen.entry) <= LARGE_BYTES and not await self._warn(seen, shoot, section):
            return
        if pending and (before != seen.entry if before else extension is not None):
            message = f"The autoscaler-priority section was {'changed' if entry else 'removed'}; {_WHEN}"
            self._events.record(shoot.metadata, Event("RolloutPending", message))

    async def _warn(self, seen: _Seen, shoot: Shoot, section: Any) -> bool:
        """Tell of the section's errors, and return whether it can be rolled out."""
        plan = await plans.fairly(partial(planner.plan, shoot, section), seen.shoot.decode(), seen.entry.decode())
        if plan.blockers:
            message = f"The autoscaler-priority section has errors: {summarize(plan.errors)}"
            self._events.record_recurring(shoot.metadata, Event("SectionInvalid", message, warning=True))
            return False
        for event in report.finding_events(report.findings(plan.errors)):
            self._events.record_recurring(shoot.metadata, event)
        return True

    async def _constrain(self, key: Key) -> None:
        if not (seen := self._shoots.get(key)):
            return
        if not (operation := constraint.change(seen.place, self._wanted(seen), timestamp(self._clock.now()))):
            return
        # Locked, as the operation names a position in a list that gardenlet writes too.
        lock = {"op": "replace", "path": "/metadata/resourceVersion", "value": self._shoots.version(key)}
        try:
            self._shoots.store(await self._garden.patch(f"{SHOOTS.path(*key)}/status", [lock, operation]))
        except ApiError as error:
            # A position that is gone is refused as invalid, and a 401 ends when the token is rotated.
            if error.transient or error.status in (401, 422):
                raise
            if error.status != 404 and not self._refused:
                self._refused = True
                log.info("Cannot write the constraint", **key._asdict(), cause=str(error))

    def _wanted(self, seen: _Seen) -> Constraint | None:
        extension, current = self._extension_in(seen.control_plane_namespace), seen.place.current
        if not self._settings.shoot_constraint:
            return None
        if extension is None or extension.last_type == Operation.MIGRATE:
            # The Shoot may be on its way between seeds.
            return current if seen.enabled else None
        if extension.deleting:
            return None
        if extension.last_state in (None, State.PROCESSING):
            return current
        return constraint.wanted(report.reported(extension), extension.last_error)


def _project(obj: Json) -> _Seen:
    """Runs for each status update of each Shoot, so it builds no model."""
    metadata, spec = obj["metadata"], obj["spec"]
    extensions = spec.get("extensions") or ()
    ours = next((entry for entry in extensions if entry.get("type") == EXTENSION_TYPE), None)
    entry = None if ours is None or ours.get("disabled") else ours
    provider, technical_id = spec.get("provider") or {}, (obj.get("status") or {}).get("technicalID")
    self_hosted = any("controlPlane" in pool for pool in provider.get("workers") or ())
    shoot = {
        "metadata": {field: metadata[field] for field in ("name", "namespace", "uid")},
        "spec": {
            "provider": {field: provider.get(field) for field in ("type", "workers")},
            "kubernetes": spec.get("kubernetes"),
            # The places are kept, for the paths of findings.
            "extensions": [{"type": other.get("type")} for other in extensions],
        },
        "status": {"technicalID": technical_id},
    }
    return _Seen(
        "kube-system"
        if self_hosted
        else technical_id or Shoot.model_validate({"metadata": shoot["metadata"]}).technical_id,
        entry is not None or ENABLED_LABEL in metadata.get("labels", {}),
        to_json(entry),
        b"" if "deletionTimestamp" in metadata else to_json(shoot if entry else {"metadata": shoot["metadata"]}),
        constraint.locate(obj),
    )
