"""Delivers the PriorityClasses and the pod webhook, so that the webhook never names an absent class."""

from collections.abc import Callable, Mapping, Sequence

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.section import PriorityClass, WorkloadRule
from autoscaler_priority.gardener.delivery import Delivery, Pending
from autoscaler_priority.gardener.managed_resource import Content, ManagedResource
from autoscaler_priority.planning.classes.manifest import priority_class
from autoscaler_priority.planning.workloads import pod_action
from autoscaler_priority.planning.workloads import webhook as manifests
from autoscaler_priority.planning.workloads.webhook import Endpoint

CLASSES = f"extension-{EXTENSION_TYPE}-classes"
WORKLOADS = f"extension-{EXTENSION_TYPE}-workloads"

# Notes on the classes' ManagedResource: what its content holds, what of that was in the shoot
# before, and which class it makes the default.
_LISTED = "classes"
_SETTLED = "settled-classes"
_DEFAULT = "global-default"


class PodPriorityRollout:
    def __init__(self, delivery: Delivery, endpoint: Callable[[], Endpoint | None]) -> None:
        self._delivery = delivery
        self._endpoint = endpoint

    async def converge(
        self,
        namespace: str,
        classes: Sequence[PriorityClass],
        rules: Mapping[int, WorkloadRule],
        *,
        restoring: bool = False,
    ) -> list[Pending | None]:
        current = self._delivery.get(namespace, CLASSES)
        wanted = {_identity(entry): entry.name for entry in classes}
        settled = _present(current) & wanted.keys()
        absent = {name for identity, name in wanted.items() if identity not in settled}
        safe = {index: rule for index, rule in rules.items() if rule.priority_class_name not in absent}

        endpoint = self._endpoint()
        configuration = manifests.pod_webhook(safe, endpoint) if endpoint else []
        webhook = await self._delivery.ensure(namespace, Content(WORKLOADS, configuration))
        if webhook and _note(current, _LISTED) - wanted.keys():
            return [webhook]

        content = _content(classes)
        default = next((entry.name for entry in classes if entry.global_default), "")
        staging = False
        if default and not restoring:
            # The default is set in a pass of its own. The old one must be cleared first, and a pass
            # that is refused halfway leaves classes that no deletion would find.
            staged = _content([entry.model_copy(update={"global_default": False}) for entry in classes])
            if staging := not _may_set_default(current, default, content, staged):
                content, default = staged, ""
        notes = {_LISTED: " ".join(wanted), _SETTLED: " ".join(sorted(settled)), _DEFAULT: default}
        pending = await self._delivery.ensure(namespace, content, notes)
        if not pending and (staging or len(safe) < len(rules)):
            pending = Pending(CLASSES)
        return [webhook, pending]

    async def renew_endpoint(self, namespace: str) -> None:
        """Put our address and CA into the stored webhook, and change nothing else."""
        current, endpoint = self._delivery.get(namespace, WORKLOADS), self._endpoint()
        if current and endpoint and (objects := await self._delivery.stored_objects(current)):
            for entry in objects[0]["webhooks"]:
                url = entry["clientConfig"]["url"]
                entry["clientConfig"] = endpoint.client_config(url[url.rindex(pod_action.ROUTE) :])
            await self._delivery.ensure(namespace, Content(WORKLOADS, objects))


def _identity(entry: PriorityClass) -> str:
    """A class whose identity changes is deleted and created anew."""
    return f"{entry.name}={entry.value}/{entry.preemption_policy}"


def _content(classes: Sequence[PriorityClass]) -> Content:
    return Content(CLASSES, [priority_class(entry) for entry in classes])


def _note(resource: ManagedResource | None, name: str) -> set[str]:
    return set(resource.notes.get(name, "").split()) if resource else set()


def _present(resource: ManagedResource | None) -> set[str]:
    if resource is None or resource.deleting:
        return set()
    return _note(resource, _LISTED if resource.applied else _SETTLED)


def _may_set_default(current: ManagedResource | None, default: str, final: Content, staged: Content) -> bool:
    if current is None:
        return False
    return current.holds(final) or (
        current.applied and (current.holds(staged) or current.notes.get(_DEFAULT) == default)
    )
