"""Does the work of each lifecycle verb: plans, rolls out, and says how far it got."""

from collections.abc import Iterable
from dataclasses import dataclass

from autoscaler_priority.controller import report
from autoscaler_priority.controller.config_map import RANKING, ConfigMapRollout
from autoscaler_priority.controller.plans import Plans
from autoscaler_priority.controller.pod_priorities import CLASSES, WORKLOADS, PodPriorityRollout
from autoscaler_priority.gardener.actuator import RETRYABLE_CONFIGURATION_PROBLEM, Done, Failed, Outcome, Waiting
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.delivery import Delivery, Pending
from autoscaler_priority.gardener.events import Notice
from autoscaler_priority.gardener.extension import Extension, Operation
from autoscaler_priority.planning.findings import printable, shorten

_ALL = (WORKLOADS, CLASSES, RANKING)


@dataclass(frozen=True, kw_only=True)
class PriorityActuator:
    delivery: Delivery
    config_map: ConfigMapRollout
    pod_priorities: PodPriorityRollout
    plans: Plans

    async def reconcile(self, extension: Extension, cluster: Cluster) -> Outcome:
        namespace = extension.key.namespace
        plan, corrected = self.plans.of(extension, cluster)
        if not cluster.asleep:
            await self.delivery.heal(namespace)
        if plan.blockers:
            await self.preserve(extension)
            return report.invalid(plan)
        restoring = extension.operation is Operation.RESTORE
        pending = [
            await self.config_map.converge(extension, plan.config_map, cluster),
            *await self.pod_priorities.converge(namespace, plan.classes, plan.workloads, restoring=restoring),
        ]
        unfinished = _unfinished(pending, "apply")
        if unfinished and not cluster.asleep:
            return unfinished
        return report.done(plan, extension.provider_status, applied=not unfinished, corrected=corrected)

    async def delete(self, extension: Extension, cluster: Cluster | None) -> Outcome:
        namespace = extension.key.namespace
        await self.delivery.refresh(namespace)
        pending = [
            await self.config_map.converge(extension, None, cluster),
            *await self.pod_priorities.converge(namespace, (), {}),
        ]
        if any(pending) and cluster and not cluster.deleting and (cluster.asleep or cluster.hibernated):
            return Waiting(description="The objects will be removed when the shoot wakes up", overdue=None)
        message = "Removed the extension's ranking, PriorityClasses and workload rules"
        return _unfinished(pending, "remove") or Done(description=message, news=(Notice("Removed", message),))

    async def force_delete(self, extension: Extension) -> Outcome:
        await self._remove_all(extension.key.namespace, keep_objects=False)
        return Done(description="Deleted the ManagedResources without waiting")

    async def migrate(self, extension: Extension) -> Outcome:
        pending = await self._remove_all(extension.key.namespace, keep_objects=True)
        message = "Left this seed; the objects stay in the shoot"
        return _unfinished(pending, "release") or Done(description=message, news=(Notice("Migrated", message),))

    async def preserve(self, extension: Extension) -> None:
        await self.pod_priorities.renew_endpoint(extension.key.namespace)

    async def _remove_all(self, namespace: str, *, keep_objects: bool) -> list[Pending | None]:
        await self.delivery.refresh(namespace)
        return [await self.delivery.remove(namespace, name, keep_objects=keep_objects) for name in _ALL]


def _unfinished(results: Iterable[Pending | None], verb: str) -> Waiting | Failed | None:
    pending = [result for result in results if result]
    if refusals := [
        f"{result.name}: {shorten(printable(result.failure), 800)}" for result in pending if result.failure
    ]:
        return Failed(
            reason="ApplyFailed",
            description=f"The resource manager could not {verb} ManagedResource {' | '.join(refusals)}",
            code=RETRYABLE_CONFIGURATION_PROBLEM,
        )
    if pending:
        return Waiting(
            description=f"Waiting for the resource manager to {verb} the objects",
            overdue=f"The resource manager is overdue to {verb} ManagedResource "
            f"{', '.join(result.name for result in pending)}; check gardener-resource-manager in this namespace",
        )
    return None
