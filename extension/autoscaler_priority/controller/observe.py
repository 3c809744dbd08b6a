"""Turns watches on the seed into what the pure code takes: deliveries, node groups and Machines."""

import sys
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import lru_cache

from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.features.fallback.health import Machine
from autoscaler_priority.gardener.delivery import Delivery
from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS, MACHINES, MANAGED_RESOURCES
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.steps import Delivered, RolloutState

# Gardener's ManagedResource for the autoscaler.
NATIVE = "shoot-core-cluster-autoscaler"

_UNJOINED = ("", "Pending", "Available", "CrashLoopBackOff", "Failed")
# Time enough for a pass to see a failure whose Machine has gone.
_GONE_SECONDS = 120


class Observer:
    """The seed as the watches show it."""

    def __init__(
        self, client: Client, clock: Clock, wake: Callable[[str], None], on_machines: Callable[[str, bool], None]
    ) -> None:
        """`on_machines` gets a namespace, and whether what happened there is merely that a node has joined."""
        self._clock = clock
        self._wake = wake
        self._on_machines = on_machines
        self._gone: dict[str, list[tuple[float, Machine]]] = {}
        self.delivery = Delivery(client, clock, wake)
        self.groups = Informer(
            client, MACHINE_DEPLOYMENTS, _group, self._on_group, metadata_only=True, optional=True, may_lag=True
        )
        self.machines = Informer(client, MACHINES, self._machine, self._on_machine, optional=True, may_lag=True)
        self.claims = Informer(
            client,
            MANAGED_RESOURCES,
            _claims_config_map,
            lambda key, old, new: wake(key.namespace),
            query={"fieldSelector": f"metadata.name={NATIVE}"},
            may_lag=True,
        )

    def delivered(self, namespace: str, inheritance: Mapping[str, Mapping[str, str]]) -> dict[str, Delivered]:
        inherited = {name: RolloutState.from_annotations(state) for name, state in inheritance.items()}
        found = {
            name: Delivered(state=state, exists=False, inherited=frozenset(state.objects))
            for name, state in inherited.items()
        }
        for name, resource in (self.delivery.lingering(namespace) | self.delivery.resources(namespace)).items():
            has_secret = self.delivery.has_secret(namespace, name, resource.digest or "")
            found[name] = Delivered(
                state=_rollout_state(resource.state),
                digest=resource.digest,
                intact=has_secret and not resource.keeps_objects,
                begun=resource.begun,
                passed=resource.passed and resource.digest is not None,
                applied=resource.applied,
                deleting=resource.deleting,
                keeps_objects=resource.keeps_objects,
                failure=resource.failure,
                unhealthy=resource.unhealthy,
                tracked=resource.tracked,
                inherited=found[name].inherited if name in found else frozenset(),
            )
        return found

    def pools(self, namespace: str) -> dict[str, str]:
        """The pool of each MachineDeployment."""
        return self.groups.in_namespace(namespace)

    def claimed(self, namespace: str) -> bool:
        return bool(self.claims.get(Key(namespace, NATIVE)))

    def machines_in(self, namespace: str) -> list[Machine]:
        now = self._clock.monotonic()
        gone = (machine for until, machine in self._gone.get(namespace, ()) if until > now)
        return [*self.machines.in_namespace(namespace).values(), *gone]

    def _machine(self, obj: Json) -> Machine | None:
        """Nothing that changes while a Machine runs is kept, so such updates wake no one."""
        metadata, status = obj["metadata"], obj.get("status") or {}
        current, operation = status.get("currentStatus") or {}, status.get("lastOperation") or {}
        phase, group = current.get("phase") or "", metadata.get("labels", {}).get("name")
        if not group or "deletionTimestamp" in metadata or phase == "Terminating":
            return None
        machine = Machine(metadata["name"], sys.intern(group), datetime.fromisoformat(metadata["creationTimestamp"]))
        if phase not in _UNJOINED or operation.get("type") not in (None, "Create"):
            return machine._replace(joined=True) if phase != "Failed" and operation.get("type") != "Delete" else None
        if current.get("preserveExpiryTime"):
            # Kept for someone to look at. Nothing waits for it.
            return None
        if operation.get("state") != "Failed":
            return machine
        # Each new wording of the error renews the time, so the earliest that we have seen counts.
        before = self.machines.get(Key.of(obj))
        failed = datetime.fromisoformat(operation.get("lastUpdateTime") or metadata["creationTimestamp"])
        machine = machine._replace(failed=min(failed, (before and before.failed) or failed), failure="error")
        if operation.get("errorCode") == "ResourceExhausted":
            return machine._replace(failure="exhausted")
        return machine._replace(failure="timeout") if phase == "Failed" and not operation.get("errorCode") else machine

    def _on_machine(self, key: Key, old: Machine | None, new: Machine | None) -> None:
        if old and not new and old.failure in ("exhausted", "timeout"):
            now = self._clock.monotonic()
            self._gone = {namespace: gone for namespace, gone in self._gone.items() if gone[-1][0] > now}
            recent = [entry for entry in self._gone.get(key.namespace, ()) if entry[0] > now]
            self._gone[key.namespace] = [*recent, (now + _GONE_SECONDS, old._replace(gone=True))]
        if new or (old and not old.joined):
            self._on_machines(key.namespace, bool(new and new.joined))

    def _on_group(self, key: Key, old: str | None, new: str | None) -> None:
        self._wake(key.namespace)


@lru_cache(maxsize=64)
def _rollout_state(annotations: tuple[tuple[str, str], ...]) -> RolloutState:
    return RolloutState.from_annotations(dict(annotations))


def _group(obj: Json) -> str | None:
    pool: str | None = obj["metadata"].get("labels", {}).get(POOL_LABEL)
    return pool


def _claims_config_map(obj: Json) -> bool | None:
    listed = obj.get("status", {}).get("resources") or ()
    return (
        any(entry.get("kind") == "ConfigMap" and entry.get("name") == expander.CONFIG_MAP_NAME for entry in listed)
        or None
    )
