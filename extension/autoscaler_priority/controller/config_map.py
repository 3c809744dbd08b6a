"""Delivers the expander's ConfigMap, and shares its name peacefully with Gardener's own."""

from collections.abc import Callable

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.delivery import Delivery, Pending
from autoscaler_priority.gardener.extension import Extension, State
from autoscaler_priority.gardener.managed_resource import Content, ManagedResource
from autoscaler_priority.gardener.resources import MANAGED_RESOURCES
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key
from autoscaler_priority.planning.ranking import expander

RANKING = f"extension-{EXTENSION_TYPE}-ranking"

_NATIVE = "shoot-core-cluster-autoscaler"
_KEEP_OBJECT = "resources.gardener.cloud/keep-object"
_GUARD = "guard"


class ConfigMapRollout:
    def __init__(self, client: Client, delivery: Delivery, wake: Callable[[str], None]) -> None:
        self._delivery = delivery
        self.native_claims = Informer(
            client,
            MANAGED_RESOURCES,
            _claims_config_map,
            lambda key, old, new: wake(key.namespace),
            query={"fieldSelector": f"metadata.name={_NATIVE}"},
        )

    async def converge(self, extension: Extension, config_map: Json | None, cluster: Cluster | None) -> Pending | None:
        namespace = extension.key.namespace
        claimed = bool(self.native_claims.get(Key(namespace, _NATIVE)))
        if config_map:
            # Gardener's ManagedResource deletes the ConfigMap when it lets go, and again every 5 s for as
            # long as we put it back. The guard makes it let go without deleting.
            return await self._ensure(namespace, config_map, guard=claimed)
        if cluster is None or cluster.deleting:
            return await self._delivery.remove(namespace, RANKING)
        hand_over = cluster.shoot.has_native_priorities and cluster.shoot.has_autoscaler
        pending = await self._withdraw(namespace, keep_objects=hand_over)
        if not pending and hand_over and claimed and _may_have_ranked(extension):
            # If its content has not changed, Gardener's would not undo ours before its hourly pass.
            # Any sooner, a last pass over ours could overwrite it again.
            await self._delivery.nudge(Key(namespace, _NATIVE))
        return pending

    async def _withdraw(self, namespace: str, *, keep_objects: bool) -> Pending | None:
        current = self._delivery.get(namespace, RANKING)
        # Left guarded, the ConfigMap could never be deleted, by us or by Gardener.
        if current and not current.deleting and _maybe_guarded(current):
            neutral = expander.config_map({0: [expander.CATCH_ALL]})
            if pending := await self._ensure(namespace, neutral, guard=False):
                return pending
        return await self._delivery.remove(namespace, RANKING, keep_objects=keep_objects)

    async def _ensure(self, namespace: str, config_map: Json, *, guard: bool) -> Pending | None:
        # "false" is spelled out, since after a migration nothing would remove a stale "true".
        metadata = config_map["metadata"] | {"annotations": {_KEEP_OBJECT: str(guard).lower()}}
        current = self._delivery.get(namespace, RANKING)
        note = "on" if guard else "lifting" if current and _maybe_guarded(current) else "off"
        return await self._delivery.ensure(
            namespace, Content(RANKING, [config_map | {"metadata": metadata}]), {_GUARD: note}
        )


def _may_have_ranked(extension: Extension) -> bool:
    """Goes by the status, since a crash can come between the removal and what must follow it."""
    return extension.last_state != State.SUCCEEDED or bool((extension.provider_status or {}).get("pools"))


def _maybe_guarded(resource: ManagedResource) -> bool:
    note = resource.notes.get(_GUARD)
    return note == "on" or (note == "lifting" and not resource.applied)


def _claims_config_map(obj: Json) -> bool | None:
    listed = obj.get("status", {}).get("resources", ())
    return (
        any(entry.get("kind") == "ConfigMap" and entry.get("name") == expander.CONFIG_MAP_NAME for entry in listed)
        or None
    )
