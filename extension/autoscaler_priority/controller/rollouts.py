"""The one loop that writes: asks the pure rollouts for their next steps, and takes them."""

from collections.abc import Mapping
from dataclasses import replace

import structlog

from autoscaler_priority.controller.observe import NATIVE, Observer
from autoscaler_priority.controller.state import State
from autoscaler_priority.features.workloads import pod_action
from autoscaler_priority.gardener.managed_resource import is_refusal
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.managed_resource import RANKING, WORKLOADS, ManagedResource
from autoscaler_priority.planning.rollout import bequeath, next_steps
from autoscaler_priority.planning.steps import Apply, Delivered, Remove, Track, Wait, Wanted, Write, Yield

log = structlog.get_logger("rollouts")

# No rollout takes half as many steps without the resource manager.
_MOST_ROUNDS = 10
_SHELVED_SECONDS = 300


class Rollouts:
    """Carries out steps for any shoot."""

    def __init__(self, observer: Observer, clock: Clock) -> None:
        self._observer = observer
        self._delivery = observer.delivery
        self._clock = clock
        # Bundles that a shoot has refused and that Ready does not need: until when, and why.
        self._shelved: dict[str, dict[str, tuple[float, Wait]]] = {}

    def at_rest(self, namespace: str, state: State, wanted: Wanted) -> list[Wait] | None:
        """What there is to wait for, or None if `converge` has something to write."""
        delivered = self._observer.delivered(namespace, state.inheritance)
        steps = next_steps(replace(wanted, ranked=state.ranked), delivered)
        waits = [step for step in steps if isinstance(step, Wait)]
        troubled = not wanted.asleep and any(entry.failure or entry.unhealthy for entry in delivered.values())
        untidy = self._delivery.stray_secrets(namespace) or state.ranked != (RANKING in delivered)
        return None if len(waits) < len(steps) or troubled or untidy else waits

    async def converge(self, namespace: str, state: State, wanted: Wanted) -> tuple[State, list[Wait]]:
        # Any failing ManagedResource makes the Shoot unhealthy, so one that is only a help goes for a while.
        shelved = self._shelve(namespace, wanted)
        wanted = replace(wanted, bundles=tuple(bundle for bundle in wanted.bundles if bundle.name not in shelved))
        state, waits = await self.take(namespace, state, wanted)
        if not wanted.asleep:
            await self._delivery.retry_failed(namespace)
        return state, [*(wait for wait in waits if wait.name not in shelved), *shelved.values()]

    async def take(self, namespace: str, state: State, wanted: Wanted) -> tuple[State, list[Wait]]:
        """Write until it is the resource manager's turn, and return what there is to wait for."""
        unwritten: dict[str, Wait] = {}
        for _ in range(_MOST_ROUNDS):
            delivered = self._observer.delivered(namespace, state.inheritance)
            state = state.but(ranked=True) if RANKING in delivered and not state.ranked else state
            steps = next_steps(replace(wanted, ranked=state.ranked), delivered)
            waits = [step for step in steps if isinstance(step, Wait)]
            writes = [step for step in steps if not isinstance(step, Wait) and _optional(step) not in unwritten]
            if not writes:
                await self._delivery.prune(namespace)
                return state.but(ranked=RANKING in delivered), [*waits, *unwritten.values()]
            for step in writes:
                log.debug("Taking a step", namespace=namespace, step=type(step).__name__, bundle=_name(step))
                try:
                    state = await self._write(namespace, state, step, delivered)
                except ApiError as error:
                    if not (name := _optional(step)) or error.transient:
                        raise
                    unwritten[name] = Wait(name, str(error), gates_ready=False)
        raise RuntimeError(f"the rollout does not come to rest: {[type(step).__name__ for step in writes]}")

    async def leave(self, namespace: str, *, also_deleting: bool) -> list[Wait]:
        """Delete every ManagedResource and no object, for a migration or for a shoot that is going anyway."""
        for name, resource in self._delivery.resources(namespace).items():
            if not resource.deleting or (also_deleting and not resource.keeps_objects):
                await self._delivery.remove(namespace, name, keep_objects=True)
        await self._delivery.prune(namespace)
        return [Wait(name, resource.failure) for name, resource in self._delivery.resources(namespace).items()]

    def inventory(self, namespace: str, state: State, *, settled: bool) -> dict[str, dict[str, str]]:
        """What another seed would need to know. Mere progress is noted only once `settled`, to save writes."""
        inventory = state.inheritance
        for name, delivered in self._observer.delivered(namespace, {}).items():
            if bequest := bequeath(name, delivered):
                left, known = bequest.annotations(), (state.inventory or {}).get(name, {})
                same = all(left.get(key) == known.get(key) for key in ("objects", "classes", "guard"))
                inventory.setdefault(name, known if same and not settled else left)
        return inventory

    async def renew_endpoint(self, namespace: str, endpoint: Endpoint | None) -> None:
        """Put our address and CA into the stored webhook, and change nothing else."""
        current = self._delivery.resources(namespace).get(WORKLOADS)
        if not endpoint or not current or current.deleting or not current.digest:
            return
        objects = await self._delivery.stored_objects(namespace, WORKLOADS, current.digest)
        for entry in (entry for obj in objects for entry in obj.get("webhooks", ())):
            url = entry["clientConfig"]["url"]
            entry["clientConfig"] = endpoint.client_config(url[url.rindex(pod_action.ROUTE) :])
        bundle = ManagedResource(WORKLOADS, tuple(objects))
        if objects and bundle.digest != current.digest:
            await self._delivery.apply(namespace, WORKLOADS, bundle.digest, bundle.files, dict(current.state))
            await self._delivery.prune(namespace)

    def forget(self, namespace: str) -> None:
        self._shelved.pop(namespace, None)

    async def _write(self, namespace: str, state: State, step: Write, delivered: Mapping[str, Delivered]) -> State:
        match step:
            case Apply(bundle, recorded):
                await self._delivery.apply(namespace, bundle.name, bundle.digest, bundle.files, recorded.annotations())
            case Track(name, objects):
                current = delivered[name]
                if current.exists:
                    await self._delivery.track(namespace, name, objects, pass_again=bool(current.inherited))
                return state.but(inherited=tuple(other for other in state.inherited if other != name))
            case Remove(name, keep_objects):
                await self._delivery.remove(namespace, name, keep_objects=keep_objects)
            case Yield():
                await self._delivery.request_reconcile(Key(namespace, NATIVE))
                return state.but(ranked=False)
        return state

    def _shelve(self, namespace: str, wanted: Wanted) -> dict[str, Wait]:
        now, resources = self._clock.monotonic(), self._delivery.resources(namespace)
        shelved = {name: entry for name, entry in self._shelved.pop(namespace, {}).items() if entry[0] > now}
        for bundle in wanted.bundles:
            current = resources.get(bundle.name)
            if bundle.gates_ready or not current or current.deleting or current.digest != bundle.digest:
                continue
            if is_refusal(current.failure or ""):
                shelved[bundle.name] = (now + _SHELVED_SECONDS, Wait(bundle.name, current.failure, gates_ready=False))
        if shelved:
            self._shelved[namespace] = shelved
        return {name: wait for name, (_, wait) in shelved.items()}


def _name(step: Write) -> str:
    return step.bundle.name if isinstance(step, Apply) else RANKING if isinstance(step, Yield) else step.name


def _optional(step: Write) -> str | None:
    """The name of the bundle, if the step writes one that Ready does not wait for."""
    return step.bundle.name if isinstance(step, Apply) and not step.bundle.gates_ready else None
