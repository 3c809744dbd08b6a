"""Turns watches on other components' objects in the seed into what the features take."""

from collections.abc import Callable

from autoscaler_priority.api.names import EXPANDER_CONFIG_MAP
from autoscaler_priority.gardener import machine_deployments, machines
from autoscaler_priority.gardener.machine_deployments import MachineDeployment
from autoscaler_priority.gardener.machines import Machine
from autoscaler_priority.gardener.resources import (
    GARDENERS_AUTOSCALER,
    MACHINE_DEPLOYMENTS,
    MACHINES,
    MANAGED_RESOURCES,
)
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key

# Time enough for a reconcile to see a failure whose Machine has gone.
_GONE_SECONDS = 120


class Observer:
    """The seed as the watches show it."""

    def __init__(
        self, client: Client, clock: Clock, wake: Callable[[str], None], wake_at_once: Callable[[str], None]
    ) -> None:
        """Both get a namespace in which something has happened. `wake_at_once` is for what pods may be waiting for."""
        self._clock = clock
        self._wake = wake
        self._wake_at_once = wake_at_once
        self._gone: dict[str, list[tuple[float, Machine]]] = {}
        self.groups = Informer(
            client, MACHINE_DEPLOYMENTS, machine_deployments.read, self._on_change, optional=True, may_lag=True
        )
        self.machines = Informer(client, MACHINES, self._machine, self._on_machine, optional=True, may_lag=True)
        query = {"fieldSelector": f"metadata.name={GARDENERS_AUTOSCALER}"}
        self.gardeners = Informer(
            client, MANAGED_RESOURCES, _lists_config_map, self._on_change, query=query, may_lag=True
        )

    @property
    def machines_are_current(self) -> bool:
        return self.machines.healthy

    def pools(self, namespace: str) -> dict[str, str]:
        """The pool of each MachineDeployment."""
        return {name: deployment.pool for name, deployment in self.machine_deployments_in(namespace).items()}

    def machine_deployments_in(self, namespace: str) -> dict[str, MachineDeployment]:
        return self.groups.in_namespace(namespace)

    def gardener_has_config_map(self, namespace: str) -> bool:
        return bool(self.gardeners.get(Key(namespace, GARDENERS_AUTOSCALER)))

    def machines_in(self, namespace: str) -> list[Machine]:
        now = self._clock.monotonic()
        gone = (machine for until, machine in self._gone.get(namespace, ()) if until > now)
        return [*self.machines.in_namespace(namespace).values(), *gone]

    def _machine(self, obj: Json) -> Machine | None:
        return machines.read(obj, self.machines.get(Key.of(obj)))

    def _on_machine(self, key: Key, old: Machine | None, new: Machine | None) -> None:
        if old and not new and old.failure in ("exhausted", "timeout"):
            self._remember(key.namespace, old)
        machine = new or old
        if machine and not machine.joined:
            self._wake_at_once(key.namespace)
        else:
            self._wake(key.namespace)

    def _remember(self, namespace: str, machine: Machine) -> None:
        now = self._clock.monotonic()
        self._gone = {other: gone for other, gone in self._gone.items() if gone[-1][0] > now}
        recent = [entry for entry in self._gone.get(namespace, ()) if entry[0] > now]
        self._gone[namespace] = [*recent, (now + _GONE_SECONDS, machine._replace(gone=True))]

    def _on_change(self, key: Key, old: object, new: object) -> None:
        self._wake(key.namespace)


def _lists_config_map(obj: Json) -> bool | None:
    """None keeps the object out of the cache."""
    listed = {(entry.get("kind"), entry.get("name")) for entry in obj.get("status", {}).get("resources") or ()}
    return True if ("ConfigMap", EXPANDER_CONFIG_MAP) in listed else None
