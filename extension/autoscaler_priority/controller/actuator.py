"""Gardener's lifecycle verbs. Each gathers what the pure code needs, and has its decisions carried out."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

import structlog

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.controller import decide, desire, migrations, outcomes
from autoscaler_priority.controller.decide import Decision, Verb
from autoscaler_priority.controller.executor import Executor
from autoscaler_priority.controller.plans import Planned, Plans
from autoscaler_priority.controller.rounds import Round
from autoscaler_priority.controller.settings import Settings
from autoscaler_priority.controller.state import AcceptedInputs, State
from autoscaler_priority.features import ROLLOUTS
from autoscaler_priority.features.hooks import Context
from autoscaler_priority.gardener.actuator import Done, Outcome, Save, Waiting
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.extension import Extension, Operation
from autoscaler_priority.gardener.observer import Observer
from autoscaler_priority.gardener.reconciler import soonest
from autoscaler_priority.kube.clock import Clock
from autoscaler_priority.planning import report
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.reporting.metrics import SeedMetrics
from autoscaler_priority.rollout import inventory, writing
from autoscaler_priority.rollout.delivery import Delivery
from autoscaler_priority.rollout.desired import Desired

log = structlog.get_logger("actuator")

# No watch shows a change in a Cluster.
_RECHECK_SECONDS = 300


@dataclass(frozen=True, kw_only=True)
class PriorityActuator:
    """decide.py picks the verb, and the executor rolls out."""

    settings: Settings
    clock: Clock
    observer: Observer
    delivery: Delivery
    plans: Plans
    executor: Executor
    metrics: SeedMetrics
    # The namespaces for which a feature has asked to be woken at once.
    urgent: set[str]
    endpoint: Callable[[], Endpoint | None]
    emergency_stop: Callable[[], Awaitable[bool]]

    async def reconcile(self, extension: Extension, cluster: Cluster, save: Save) -> Outcome:
        state = migrations.read_state(extension)
        # Asking can take seconds after a start, and a new request is answered in any case.
        stopped = extension.answered and await self.emergency_stop()
        decision = decide.on_request(extension, state, cluster, emergency_stop=stopped)
        outcome = await self._carry_out(decision, extension, state, cluster, save)
        return outcome if decision.verb in (Verb.ACCEPT, Verb.ANSWER) else replace(outcome, progress=None)

    async def resync(
        self, extension: Extension, read_cluster: Callable[[], Awaitable[Cluster | None]], save: Save
    ) -> Outcome:
        state = decide.for_resync(extension, migrations.read_state(extension))
        if state.accepted and not (planned := await self._plan(extension, state.accepted)).plan.fatal_errors:
            context = self._context(extension.key.namespace, state, planned, None)
            if result := self.executor.if_at_rest(context, state):
                return self._conclude(extension, planned, result, requested=False)
        cluster = await read_cluster()
        decision = decide.on_resync(extension, state, cluster, emergency_stop=await self.emergency_stop())
        return await self._carry_out(decision, extension, state, cluster, save)

    async def delete(self, extension: Extension, cluster: Cluster | None, save: Save) -> Outcome:
        namespace = extension.key.namespace
        if cluster and cluster.deleting:
            await self._let_go(extension)
            # A finalizer or a policy in the shoot must not be able to block its deletion.
            waits = await writing.leave(self.delivery, namespace, also_deleting=True)
            message = "The objects stay in the shoot, and are deleted together with the cluster"
            return outcomes.of_removal(waits, "release", cluster, message)

        await self.delivery.refresh(namespace)
        state = migrations.read_state(extension)
        desired = desire.removal(extension, state, cluster, keep_objects=self.settings.keep_objects)
        result = await self.executor.run(self._removal_context(namespace, desired, cluster), state, save)
        outcome = outcomes.of_removal(
            result.waits, "remove", cluster, outcomes.removed(desired), waiting=result.waiting
        )
        if not isinstance(outcome.progress, Done) and cluster and cluster.asleep:
            outcome = self._removal_in_sleep(namespace, cluster, result)
        outcome = replace(
            outcome, shoot=cluster.shoot.metadata if cluster else None, events=(*result.events, *outcome.events)
        )
        if isinstance(outcome.progress, Done):
            self.forget(extension)
            return outcome
        requeue_after = soonest(outcome.requeue_after, self.clock.until(result.review_at))
        return replace(outcome, state=result.state.as_json(), requeue_after=requeue_after)

    async def force_delete(self, extension: Extension) -> Outcome:
        await self._let_go(extension)
        await writing.leave(self.delivery, extension.key.namespace, also_deleting=True)
        return Outcome(Done(description="Deleted the ManagedResources without waiting"))

    async def migrate(self, extension: Extension, cluster: Cluster | None) -> Outcome:
        await self._let_go(extension)
        waits = await writing.leave(self.delivery, extension.key.namespace, also_deleting=False)
        message = "The control plane moves to another seed. The objects stay in the shoot"
        outcome = outcomes.of_removal(waits, "release", cluster, message, reason="Migrated")
        if waits:
            return outcome
        # Without a holder, even a restore in this seed takes the objects over again.
        return replace(outcome, state=migrations.read_state(extension).updated(holder="").as_json())

    async def remove_orphans(self, namespace: str, cluster: Cluster | None) -> None:
        """ManagedResources without an Extension, as a rollback leaves them, would block the Shoot's deletion."""
        if cluster is None or cluster.deleting:
            await writing.leave(self.delivery, namespace, also_deleting=True)
            return

        async def save_nothing(outcome: Outcome) -> None:
            """There is no Extension to hold a state."""

        # Nothing says any more what the owner wanted, so the ConfigMap and classes stay.
        desired = Desired(keep=True, leaving=True, asleep=cluster.asleep)
        await self.executor.run(self._removal_context(namespace, desired, cluster), State(), save_nothing)

    def forget(self, extension: Extension) -> None:
        self.metrics.forget(extension.key)
        self.urgent.discard(extension.key.namespace)
        self.executor.end_visits(extension.key.namespace)

    async def _carry_out(
        self, decision: Decision, extension: Extension, state: State, cluster: Cluster | None, save: Save
    ) -> Outcome:
        log.debug("Decided", **extension.key._asdict(), verb=decision.verb.name, reason=decision.reason)
        if decision.verb is Verb.RENEW_CA or cluster is None:
            self.executor.end_visits(extension.key.namespace)
            outcome = await self._renew_ca(extension)
        elif decision.verb is Verb.ACCEPT:
            outcome = await self._accept(extension, state, cluster, save)
        elif decision.verb is Verb.TAKE_OVER:
            outcome = await self._take_over(extension, state, cluster, save)
        else:
            outcome = await self._roll_out(extension, state, cluster, save, requested=decision.verb is Verb.ANSWER)
        recheck = _RECHECK_SECONDS if decision.recheck else None
        return replace(outcome, requeue_after=soonest(outcome.requeue_after, recheck))

    async def _accept(self, extension: Extension, state: State, cluster: Cluster, save: Save) -> Outcome:
        inputs = AcceptedInputs.of(extension, cluster, self.settings.landscape(), state.accepted)
        in_force = decide.section_is_in_force(extension, state)
        planned = await self._plan(extension, inputs, accepted=in_force)
        plan = planned.plan
        if not plan.fatal_errors:
            state = desire.accept(extension, state, inputs, plan.config)
            return await self._roll_out(extension, state, cluster, save, requested=True)
        # The last section that was accepted stays in force.
        outcome = await self._roll_out(extension, state, cluster, save, requested=False)
        self.metrics.note_findings(extension.key, plan.findings)
        if in_force and state.accepted is None:
            return outcomes.unreadable(report.from_json(extension.provider_status), planned)
        return replace(outcome, progress=outcomes.invalid(plan), instead_of_error=None)

    async def _take_over(self, extension: Extension, state: State, cluster: Cluster, save: Save) -> Outcome:
        # The release that stored no inputs had no default either.
        landscape = replace(self.settings.landscape(), default_config=None)
        inputs = AcceptedInputs.of(extension, cluster, landscape, None)
        planned = await self._plan(extension, inputs)
        if planned.plan.fatal_errors or not migrations.same_order(
            planned.status, report.from_json(extension.provider_status)
        ):
            return await self._renew_ca(extension)
        outcome = await self._roll_out(extension, state.updated(accepted=inputs), cluster, save, requested=False)
        # The checksum is a new one, and the plan is not.
        return replace(outcome, events=tuple(event for event in outcome.events if event.reason not in outcomes.NEWS))

    async def _roll_out(
        self, extension: Extension, state: State, cluster: Cluster, save: Save, *, requested: bool
    ) -> Outcome:
        if state.accepted is None:
            return await self._renew_ca(extension)
        planned = await self._plan(extension, state.accepted)
        if planned.plan.fatal_errors:
            # This release cannot even parse what an earlier one accepted.
            return replace(await self._renew_ca(extension), progress=outcomes.invalid(planned.plan))

        context = self._context(extension.key.namespace, state, planned, cluster)
        if extension.operation is Operation.RESTORE and state.inventory is None:
            presumed = inventory.presume(ROLLOUTS, context.desired)
            state = state.updated(inventory=presumed, inherited=tuple(presumed))
        result = await self.executor.run(context, state, save)
        if result.desired.held:
            await self._renew_ca(extension)
        if not context.desired.asleep:
            await self.delivery.retry_failed(extension.key.namespace)
        return self._conclude(extension, planned, result, requested=requested)

    def _conclude(self, extension: Extension, planned: Planned, result: Round, *, requested: bool) -> Outcome:
        namespace, state = extension.key.namespace, result.state
        if result.urgent:
            self.urgent.add(namespace)
        else:
            self.urgent.discard(namespace)
        self.metrics.note_findings(extension.key, result.desired.plan.findings)

        ready = not any(wait.gates_ready for wait in result.waits)
        delivered = inventory.take(ROLLOUTS, self.delivery.observed(namespace), state.inventory or {}, ready=ready)
        result = replace(result, state=state.updated(inventory=delivered | state.inheritance))
        outcome = outcomes.of_rollout(report.from_json(extension.provider_status), result, requested=requested)
        return replace(
            outcome,
            shoot=planned.shoot.metadata,
            requeue_after=soonest(outcome.requeue_after, self.clock.until(result.review_at)),
            on_stored=partial(self.metrics.note_samples, extension.key, result.samples),
        )

    def _removal_in_sleep(self, namespace: str, cluster: Cluster, result: Round) -> Outcome:
        """Left deleting, the Extension would fail the Shoot if the section came back, so it goes if it can."""
        message = "The objects will be removed when the shoot wakes up"
        # The resource manager finishes alone, unless the ConfigMap needs another write first.
        finishes_alone = all(current.deleting for current in self.delivery.observed(namespace).values())
        if (finishes_alone and not result.waiting) or cluster.shoot.entry:
            return outcomes.of_removal([], "remove", cluster, message)
        return Outcome(Waiting(description=message, overdue=None, dormant=True), requeue_after=_RECHECK_SECONDS)

    async def _renew_ca(self, extension: Extension) -> Outcome:
        if endpoint := self.endpoint():
            await writing.renew_endpoint(self.delivery, extension.key.namespace, ROLLOUTS, endpoint)
        return Outcome(None)

    async def _let_go(self, extension: Extension) -> None:
        await self.delivery.refresh(extension.key.namespace)
        self.forget(extension)

    async def _plan(self, extension: Extension, inputs: AcceptedInputs, *, accepted: bool = True) -> Planned:
        namespace = extension.key.namespace
        return await self.plans.of(namespace, inputs, self.observer.pools(namespace), accepted=accepted)

    def _context(self, namespace: str, state: State, planned: Planned, cluster: Cluster | None) -> Context:
        keep = state.keep or self.settings.keep_objects
        desired = replace(desire.rollout(planned, cluster), keep=keep, endpoint=self.endpoint())
        context = self._observed(namespace, planned.shoot, planned.status, desired, cluster)
        return replace(context, request=state.accepted.request if state.accepted else "")

    def _removal_context(self, namespace: str, desired: Desired, cluster: Cluster | None) -> Context:
        return self._observed(namespace, cluster.shoot if cluster else Shoot(), PriorityStatus(), desired, cluster)

    def _observed(
        self, namespace: str, shoot: Shoot, status: PriorityStatus, desired: Desired, cluster: Cluster | None
    ) -> Context:
        return Context(
            namespace=namespace,
            now=self.clock.now(),
            switches=self.settings.switches,
            shoot=shoot,
            cluster=cluster,
            desired=replace(desired, gardener_has_config_map=self.observer.gardener_has_config_map(namespace)),
            status=status,
            # The executor fills this in for each round.
            observed={},
            machine_deployments=self.observer.machine_deployments_in(namespace),
            machines=self.observer.machines_in(namespace),
            machines_are_current=self.observer.machines_are_current,
        )
