"""What a reconcile came to: its progress, the state and status to store, and the Events to send. Pure."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from autoscaler_priority.api.events import Event
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.controller import causes
from autoscaler_priority.controller.plans import Planned
from autoscaler_priority.controller.rounds import Round
from autoscaler_priority.controller.state import Cause
from autoscaler_priority.gardener.actuator import (
    CONFIGURATION_PROBLEM,
    RETRYABLE_CONFIGURATION_PROBLEM,
    Done,
    Failed,
    Outcome,
    Waiting,
)
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.reconciler import soonest
from autoscaler_priority.planning import report
from autoscaler_priority.planning.findings import listing, printable, shorten, summarize
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.messages import is_refusal
from autoscaler_priority.rollout.steps import Wait
from autoscaler_priority.rollout.wire import PREFIX

# The Events that tell of a new plan.
NEWS = ("Applied", "Deferred", "NodeGroupsCorrected")

_RETRY_SECONDS = 60


def of_rollout(before: PriorityStatus, result: Round, *, requested: bool) -> Outcome:
    """`before` is the status that the Extension has now."""
    unfinished = _unfinished(result.waits, "apply", result.waiting)
    if result.desired.asleep:
        # A sleeping shoot that only lacks our new CA has this plan all the same.
        applied = not unfinished or (before.applied and before.checksum == result.status.checksum)
        return _finished(before, result, applied=applied, requested=requested)

    if unfinished:
        outcome = _with_earlier_plan(before, result, unfinished, failed=isinstance(unfinished, Failed))
        if result.desired.unasked:
            # Nothing of the operator's fails a Shoot.
            outcome = replace(outcome, instead_of_error=partial(_given_up, result.status))
    elif cause := result.status.held_back:
        # The cluster keeps what it has, so it need not be held up.
        outcome = _with_earlier_plan(before, result, Done(description=cause), failed=True)
        outcome = _given_up(result.status, outcome, Failed(reason="HeldBack", description=cause))
    elif behind := [wait for wait in result.waits if wait.behind]:
        # Only something like a demotion is missing. Ready does not wait for it, but the status must not claim it.
        done = Done(description=f"Applied {report.summary(result.desired.plan)}")
        outcome = _with_earlier_plan(before, result, done, failed=any(wait.failure for wait in behind))
    else:
        outcome = _finished(before, result, applied=True, requested=requested)

    failing = [wait for wait in result.waits if wait.failure and not wait.gates_ready]
    warnings = [f"{_could_not('apply', [wait])}. This does not hold up the Shoot" for wait in failing]
    warnings += [f"The shoot refused one object, and got the others: {it.message}" for it in result.state.refusals]
    recurring = (*outcome.recurring, *(Event("ApplyFailed", message, warning=True) for message in warnings))
    return replace(outcome, recurring=recurring, requeue_after=_RETRY_SECONDS if failing else outcome.requeue_after)


def of_removal(
    waits: Iterable[Wait],
    verb: str,
    cluster: Cluster | None,
    message: str,
    reason: str = "Removed",
    waiting: Sequence[str] = (),
) -> Outcome:
    if unfinished := _unfinished(waits, verb, waiting):
        return Outcome(unfinished)
    shoot = cluster.shoot.metadata if cluster else None
    return Outcome(Done(description=message), shoot=shoot, events=(Event(reason, message),))


def removed(desired: Desired) -> str:
    if desired.keep:
        return "Removed the extension's objects. The ConfigMap and the PriorityClasses were kept"
    return "Removed the extension's objects. Adopted objects and the classes of the operator's default were kept"


def invalid(plan: Plan) -> Failed:
    return Failed(
        reason="SectionInvalid",
        description="The autoscaler-priority section has errors, so the last valid one stays in force: "
        + summarize(plan.errors),
        code=CONFIGURATION_PROBLEM,
    )


def unreadable(before: PriorityStatus, planned: Planned) -> Outcome:
    """An earlier release has applied a section that this one cannot parse. An upgrade must not fail its Shoot."""
    failure = invalid(planned.plan)
    status = before.model_copy(update={"held_back": failure.description})
    return _given_up(status, Outcome(None, shoot=planned.shoot.metadata), failure)


def _finished(before: PriorityStatus, result: Round, *, applied: bool, requested: bool) -> Outcome:
    """The plan is in the shoot, or will be when the shoot wakes up."""
    state, plan = result.state, result.desired.plan
    status = result.status.model_copy(update={"applied": applied})
    summary = report.summary(plan)
    description = f"Applied {summary}" if applied else f"Will be applied when the shoot wakes up: {summary}"

    is_news = (status.checksum, status.applied) != (before.checksum, before.applied) or Cause.REPAIR in state.causes
    news = _news(before, status, description, causes.in_words(state.causes)) if is_news else ()
    tell_findings = requested or is_news or status.findings != before.findings
    if applied:
        state = state.updated(causes=(), keep=plan.config.deletion_policy == "Keep")
    return Outcome(
        Done(description=description),
        provider_status=report.as_json(status),
        state=state.as_json(),
        events=(*result.events, *news),
        recurring=tuple(report.finding_events(status.findings)) if tell_findings else (),
    )


def _with_earlier_plan(
    before: PriorityStatus, result: Round, progress: Done | Waiting | Failed, *, failed: bool
) -> Outcome:
    """Until the new plan is in the shoot, the status speaks of the old one. A new shoot has none."""
    status = report.with_plan_of(result.status, before).model_copy(update={"applied": before.applied and not failed})
    provider_status = report.as_json(status) if status.checksum else None
    return Outcome(progress, provider_status=provider_status, state=result.state.as_json(), events=tuple(result.events))


def _given_up(status: PriorityStatus, outcome: Outcome, failure: Failed) -> Outcome:
    return replace(
        outcome,
        progress=Done(description=failure.description),
        provider_status=report.as_json(status.model_copy(update={"applied": False})),
        recurring=(*outcome.recurring, Event(failure.reason, failure.description, warning=True)),
        requeue_after=soonest(outcome.requeue_after, _RETRY_SECONDS),
    )


def _unfinished(waits: Iterable[Wait], verb: str, waiting: Sequence[str]) -> Waiting | Failed | None:
    """`waiting` is what features wait for."""
    gating = [wait for wait in waits if wait.gates_ready]
    if failed := [wait for wait in gating if wait.failure]:
        # A shoot that cannot be reached, or whose webhooks are down, is not its owner's configuration.
        refused = any(is_refusal(wait.failure) for wait in failed)
        return Failed(
            reason="ApplyFailed",
            description=_could_not(verb, failed),
            code=RETRYABLE_CONFIGURATION_PROBLEM if refused else None,
        )
    if gating:
        names = ", ".join(sorted({PREFIX + wait.name for wait in gating}))
        return Waiting(
            description=f"Waiting for the resource manager to {verb} the objects",
            overdue=f"The resource manager did not {verb} ManagedResource {names} in time. "
            "Check gardener-resource-manager in the shoot's control plane",
        )
    return Waiting(description=waiting[0], overdue=None) if waiting else None


def _could_not(verb: str, waits: Iterable[Wait]) -> str:
    failures = (f"{PREFIX}{wait.name}: {shorten(printable(wait.failure or ''), 800)}" for wait in waits)
    return f"The resource manager could not {verb} ManagedResource {' | '.join(failures)}"


def _news(before: PriorityStatus, now: PriorityStatus, description: str, why: Sequence[str]) -> Iterator[Event]:
    """For a plan that differs from the last one that was reported."""
    corrected = [pool for pool in now.pools if pool.name in now.corrected_pools]
    old_groups = {pool.name: pool.node_groups for pool in before.pools}
    if any(pool.node_groups != old_groups.get(pool.name) for pool in corrected):
        why = [*why, "a correction of node group names"]
        actual = listing(group for pool in corrected for group in pool.node_groups)
        pools = listing(now.corrected_pools)
        message = f"The node groups of {pools} are not named as expected. The ranking now uses these names: {actual}"
        yield Event("NodeGroupsCorrected", message)
    # What is left is a change in the MachineDeployments, or in what this release makes of the same section.
    other = "an earlier change was delayed" if before.checksum == now.checksum else "a correction by the extension"
    # The cause must survive the cut at an Event's length.
    message = f"{shorten(description, 800)}. Cause: {', '.join(why or [other])}"
    yield Event("Applied", message) if now.applied else Event("Deferred", message)
