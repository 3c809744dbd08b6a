"""Lowers the provision time of node groups that are to be given up on, and puts it back.

One write sets both the time and the note of what to put back, and permits live in memory only. So
after any crash, the next leader finds the note, has no permit, and restores.
"""

from collections.abc import Sequence

import structlog

from autoscaler_priority.controller.observe import LOWERED, PROVISION_TIME, NodeGroup, Observer
from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import Json, Key
from autoscaler_priority.kube.queue import WorkQueue
from autoscaler_priority.planning.fallback.abandon import Permit, abandoned

log = structlog.get_logger("provision-time")

_WORKERS = 4


class ProvisionTimes:
    """Has a queue of its own: a booting node must not wait behind a seed's reconciles."""

    def __init__(self, client: Client, clock: Clock, observer: Observer) -> None:
        self._client = client
        self._clock = clock
        self._observer = observer
        self._permits: dict[str, Sequence[Permit]] = {}
        self._queue: WorkQueue[str] = WorkQueue()

    async def run(self) -> None:
        await self._queue.run(self._converge, _WORKERS)

    def permit(self, namespace: str, permits: Sequence[Permit]) -> None:
        if permits != self._permits.pop(namespace, ()):
            self._queue.add(namespace)
        if permits:
            self._permits[namespace] = permits

    def review(self, namespace: str) -> None:
        groups = self._observer.groups.in_namespace(namespace).values()
        if namespace in self._permits or any(group.lowered for group in groups):
            self._queue.add(namespace)

    async def restore(self, namespace: str) -> None:
        self._permits.pop(namespace, None)
        await self._converge(namespace)

    async def restore_all(self) -> None:
        for namespace in list(self._permits):
            await self.restore(namespace)

    async def _converge(self, namespace: str) -> float | None:
        review_at = None
        for name in self._observer.groups.in_namespace(namespace):
            # Decided anew after each write, as a Machine may have come meanwhile.
            machines = self._observer.machines_in(namespace) if self._observer.machines.healthy else []
            seconds, review_at = abandoned(self._permits.get(namespace, ()), machines, self._clock.now())
            group = self._observer.groups.get(key := Key(namespace, name))
            if group and (annotations := change(group, seconds.get(name))):
                await self._write(key, annotations)
        return self._clock.until(review_at)

    async def _write(self, key: Key, annotations: Json) -> None:
        # Locked, since Gardener may be writing the same annotation.
        metadata = {"annotations": annotations, "resourceVersion": self._observer.groups.version(key)}
        try:
            self._observer.groups.store(
                await self._client.merge(MACHINE_DEPLOYMENTS.path(*key), {"metadata": metadata})
            )
        except ApiError as error:
            if error.status not in (404, 409):
                log.error("Cannot set the provision time", **key._asdict(), error=str(error))
            if error.transient:
                raise
        else:
            log.info(
                "Lowered the provision time" if annotations[LOWERED] else "Restored the provision time", **key._asdict()
            )


def change(group: NodeGroup, seconds: float | None) -> Json | None:
    """The annotations to write, so that the group's provision time is `seconds`, or else Gardener's."""
    ours, _, before = (group.lowered or "").partition(" ")
    # Each reconcile of the Worker resets the annotation. What it wrote is then the value to keep.
    gardeners = (before or None) if group.lowered and group.provision_time == ours else group.provision_time
    if seconds is None:
        return {PROVISION_TIME: gardeners, LOWERED: None} if group.lowered else None
    wanted = f"{seconds:g}s"
    if group.provision_time == wanted and group.lowered:
        return None
    return {PROVISION_TIME: wanted, LOWERED: f"{wanted} {gardeners or ''}"}
