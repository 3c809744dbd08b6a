"""The lifecycle verbs: each decides what a shoot should hold, has it rolled out, and says how far it got."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from autoscaler_priority.controller import outcomes, report
from autoscaler_priority.controller.gauges import SeedGauges, count_demotions
from autoscaler_priority.controller.goal import Goal, aim, nothing
from autoscaler_priority.controller.observe import Observer
from autoscaler_priority.controller.plans import Planned, Plans
from autoscaler_priority.controller.rollouts import Rollouts
from autoscaler_priority.controller.settings import Settings
from autoscaler_priority.controller.state import Basis, State, digest, request_of
from autoscaler_priority.gardener.actuator import CONFIGURATION_PROBLEM, Done, Outcome, Waiting
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.extension import Extension, Operation
from autoscaler_priority.gardener.reconciler import soonest
from autoscaler_priority.gardener.seed import EmergencyStop
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.planning import rollout
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.findings import BUDGET, Code
from autoscaler_priority.planning.steps import Wait

# No watch shows a change in a Cluster.
_RECHECK_SECONDS = 300


@dataclass(frozen=True, kw_only=True)
class PriorityActuator:
    """Only a request of gardenlet's changes the basis of a shoot's plan. Any pass may judge its Machines."""

    settings: Settings
    clock: Clock
    observer: Observer
    plans: Plans
    rollouts: Rollouts
    gauges: SeedGauges
    endpoint: Callable[[], Endpoint | None]
    # None without a garden.
    emergency_stop: EmergencyStop | None

    async def reconcile(self, extension: Extension, cluster: Cluster) -> Outcome:
        state = State.of(extension)
        if extension.answered and extension.last_error is not None and await self._frozen(state, cluster):
            return await self._preserve(extension, _RECHECK_SECONDS)
        accepted = state.basis and state.basis.request == request_of(extension) and extension.annotation != "reconcile"
        if state.basis and accepted and not (await self._plan(extension, state.basis)).plan.blockers:
            return await self._roll_out(extension, state, cluster, requested=True)
        if extension.confirmed or _overtaken(extension, cluster):
            # What gardenlet really wants is on its way.
            outcome = await self._maintain(extension, state, cluster)
            return replace(outcome, progress=None, requeue_after=soonest(outcome.requeue_after, _RECHECK_SECONDS))

        basis = Basis.of(extension, cluster, self.settings.landscape())
        planned = await self._plan(extension, basis)
        if planned.plan.blockers:
            return await self._refuse(extension, state, cluster, planned)
        self.rollouts.forget(extension.key.namespace)
        state = outcomes.accept(extension, state, basis, planned.plan.config)
        return await self._roll_out(extension, state, cluster, requested=True)

    async def upkeep(self, extension: Extension, read_cluster: Callable[[], Awaitable[Cluster | None]]) -> Outcome:
        namespace, state = extension.key.namespace, State.of(extension)
        settled = not extension.needs_reconcile and not extension.confirmed
        if state.basis and state.basis.request != request_of(extension) and settled:
            # An older release has answered since.
            state = state.but(basis=None)
        if state.basis and not (planned := await self._plan(extension, state.basis)).plan.blockers:
            # Most passes find nothing to do, and then cost no request.
            goal = self._aim(extension, state, planned, None)
            waits = self.rollouts.at_rest(namespace, state, goal.wanted)
            if waits is not None and goal.judgement.verdicts == state.verdicts:
                return self._conclude(extension, state, goal, waits, requested=False)
        cluster = await read_cluster()
        if cluster is None or await self._frozen(state, cluster):
            return await self._preserve(extension, _RECHECK_SECONDS)
        if state.basis is None and settled:
            return await self._adopt(extension, state, cluster)
        return await self._maintain(extension, state, cluster)

    async def delete(self, extension: Extension, cluster: Cluster | None) -> Outcome:
        namespace, state = extension.key.namespace, State.of(extension)
        await self._let_go(extension)
        if cluster and cluster.deleting:
            # A finalizer or a policy in the shoot must not be able to block its deletion.
            waits = await self.rollouts.leave(namespace, also_deleting=True)
            return outcomes.of_removal(waits, "release", cluster, "Left the objects to go with the cluster")

        wanted = nothing(extension, state, cluster, self.settings, claimed=self.observer.claimed(namespace))
        state, waits = await self.rollouts.take(namespace, state, wanted)
        message = "Removed the extension's objects" + (", but for the ConfigMap and classes" if wanted.keep else "")
        if waits and cluster and cluster.asleep:
            later = "The objects will be removed when the shoot wakes up"
            # Left deleting, the Extension would fail the Shoot if the section came back. The resource manager
            # finishes alone, unless the ConfigMap's guard or a demotion has to be lifted first.
            alone = all(resource.deleting for resource in self.observer.delivery.resources(namespace).values())
            if alone or cluster.shoot.entry:
                return outcomes.of_removal([], "remove", cluster, later)
            waiting = Waiting(description=later, overdue=None, dormant=True)
            return Outcome(waiting, state=state.as_json(), requeue_after=_RECHECK_SECONDS)
        return replace(outcomes.of_removal(waits, "remove", cluster, message), state=state.as_json())

    async def force_delete(self, extension: Extension) -> Outcome:
        await self._let_go(extension)
        await self.rollouts.leave(extension.key.namespace, also_deleting=True)
        return Outcome(Done(description="Deleted the ManagedResources without waiting"))

    async def migrate(self, extension: Extension, cluster: Cluster | None) -> Outcome:
        namespace, state = extension.key.namespace, State.of(extension)
        await self._let_go(extension)
        waits = await self.rollouts.leave(namespace, also_deleting=False)
        outcome = outcomes.of_removal(
            waits, "release", cluster, "Left this seed; the objects stay in the shoot", reason="Migrated"
        )
        return outcome if waits else replace(outcome, state=state.but(holder="").as_json())

    def forget(self, extension: Extension) -> None:
        self.rollouts.forget(extension.key.namespace)
        self.gauges.forget(extension.key)

    async def _roll_out(self, extension: Extension, state: State, cluster: Cluster, *, requested: bool) -> Outcome:
        assert state.basis
        planned = await self._plan(extension, state.basis)
        if planned.plan.blockers:
            # A later release is stricter than the one that accepted this basis.
            return await self._preserve(extension)
        goal = self._aim(extension, state, planned, cluster)
        if extension.operation is Operation.RESTORE and state.inventory is None:
            inventory = {name: left.annotations() for name, left in rollout.presume(goal.wanted).items()}
            state = state.but(inventory=inventory, inherited=tuple(inventory))
        state, waits = await self.rollouts.converge(extension.key.namespace, state, goal.wanted)
        return self._conclude(extension, state, goal, waits, requested=requested)

    async def _maintain(self, extension: Extension, state: State, cluster: Cluster) -> Outcome:
        """Go on with the last section that was accepted."""
        if state.basis is None:
            return await self._preserve(extension)
        return await self._roll_out(extension, state, cluster, requested=False)

    async def _preserve(self, extension: Extension, requeue_after: float | None = None) -> Outcome:
        """Plan nothing. The webhook must follow our CA all the same."""
        await self.rollouts.renew_endpoint(extension.key.namespace, self.endpoint())
        return Outcome(None, requeue_after=requeue_after)

    async def _adopt(self, extension: Extension, state: State, cluster: Cluster) -> Outcome:
        """Take over from release 0.1, which stored no basis. One is made only if it gives the order in force."""
        landscape = replace(self.settings.landscape(), default_config=None)
        basis, reported = Basis.of(extension, cluster, landscape), report.reported(extension)
        planned = await self._plan(extension, basis)
        now = planned.status
        same = {(pool.name, pool.priority) for pool in now.pools} == {(p.name, p.priority) for p in reported.pools}
        if planned.plan.blockers or not same or not extension.holds(cluster.shoot.section):
            return await self._preserve(extension)
        outcome = await self._roll_out(extension, state.but(basis=basis), cluster, requested=False)
        # The checksum is a new one, and the plan is not.
        return replace(outcome, events=tuple(event for event in outcome.events if event.reason.startswith("Pool")))

    async def _refuse(self, extension: Extension, state: State, cluster: Cluster, planned: Planned) -> Outcome:
        plan, section = planned.plan, digest(extension.provider_config)
        unchanged = extension.observed_generation == extension.generation
        was_applied = unchanged and extension.provider_status and CONFIGURATION_PROBLEM not in extension.error_codes
        in_force = state.basis and digest(state.basis.section) == section
        if all((finding.code, finding.subject) == (Code.LIMIT_EXCEEDED, BUDGET) for finding in plan.blockers) and (
            was_applied or in_force or state.excused == section
        ):
            # The limit is younger than the section, or the Shoot has grown. Neither may fail it.
            await self._preserve(extension)
            self.gauges.note(extension.key, plan.findings, ())
            status = report.reported(extension).model_copy(update={"findings": report.findings(plan.blockers)})
            return Outcome(
                Done(description="The section is over budget, so what was applied before stays"),
                provider_status=report.as_json(status),
                state=state.but(basis=None, excused=section).as_json(),
                shoot=cluster.shoot.metadata,
                recurring=tuple(report.finding_events(status.findings)),
            )
        outcome = replace(await self._maintain(extension, state, cluster), progress=outcomes.invalid(plan))
        self.gauges.note(extension.key, plan.findings, state.verdicts)
        return outcome

    async def _frozen(self, state: State, cluster: Cluster) -> bool:
        ignored = cluster.ignored and not (state.basis and state.basis.despite_ignore)
        return ignored or cluster.stopped or bool(self.emergency_stop and await self.emergency_stop.is_on())

    async def _plan(self, extension: Extension, basis: Basis) -> Planned:
        return await self.plans.of(extension.key.namespace, basis, self.observer.pools(extension.key.namespace))

    async def _let_go(self, extension: Extension) -> None:
        await self.observer.delivery.refresh(extension.key.namespace)
        self.forget(extension)

    def _aim(self, extension: Extension, state: State, planned: Planned, cluster: Cluster | None) -> Goal:
        namespace = extension.key.namespace
        return aim(
            planned,
            state,
            cluster,
            self.observer.machines_in(namespace),
            current=self.observer.machines.healthy,
            now=self.clock.now(),
            settings=self.settings,
            endpoint=self.endpoint(),
            claimed=self.observer.claimed(namespace),
        )

    def _conclude(
        self, extension: Extension, state: State, goal: Goal, waits: Sequence[Wait], *, requested: bool
    ) -> Outcome:
        namespace, verdicts = extension.key.namespace, goal.judgement.verdicts
        self.gauges.note(extension.key, goal.planned.plan.findings, verdicts)
        count_demotions(state.verdicts, verdicts)
        inventory = self.rollouts.inventory(namespace, state, settled=not any(wait.gates_ready for wait in waits))
        before, now = report.reported(extension), self.clock.now()
        return outcomes.of_rollout(before, state.but(inventory=inventory), goal, waits, now=now, requested=requested)


def _overtaken(extension: Extension, cluster: Cluster) -> bool:
    """Whether the Cluster is that of a later flow than the request, with another section."""
    old = extension.answered and extension.observed_generation == extension.generation
    later = bool(extension.timestamp) and cluster.updated > extension.requested_at
    return (old or later) and not extension.holds(cluster.shoot.section)
