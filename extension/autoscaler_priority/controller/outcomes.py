"""What a pass came to: its progress, the state and status to store, and the Events to send. Pure."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from autoscaler_priority.api.section import PriorityConfig
from autoscaler_priority.api.status import Demotion, PriorityStatus
from autoscaler_priority.controller import report
from autoscaler_priority.controller.goal import Goal
from autoscaler_priority.controller.state import Basis, State
from autoscaler_priority.features.fallback.health import Verdict
from autoscaler_priority.gardener.actuator import (
    CONFIGURATION_PROBLEM,
    RETRYABLE_CONFIGURATION_PROBLEM,
    Done,
    Failed,
    Outcome,
    Progress,
    Waiting,
)
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.events import Event
from autoscaler_priority.gardener.extension import Extension, Operation
from autoscaler_priority.gardener.managed_resource import PREFIX, is_refusal
from autoscaler_priority.gardener.reconciler import soonest
from autoscaler_priority.planning.findings import listing, printable, shorten, summarize
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.steps import Wait

_RETRY_SECONDS = 60
_REPAIR = "the end of an error"


def accept(extension: Extension, state: State, basis: Basis, config: PriorityConfig) -> State:
    """The state in which `basis` is the one to roll out."""
    # Without a basis and with no edit since, release 0.1 has applied this very section.
    unedited = (
        state.basis is None and basis.default_config is None and extension.observed_generation == extension.generation
    )
    causes = [] if unedited else [*state.causes, *_causes(state.basis, basis)]
    if unedited and basis.prices:
        causes.append("new prices from the operator, or a correction by the extension")
    if extension.operation is Operation.RESTORE:
        causes.append("a move to another seed")
    if extension.last_error is not None:
        causes.append(_REPAIR)
    keep = config.deletion_policy == "Keep" if "deletion_policy" in config.model_fields_set else state.keep
    return state.but(basis=basis, causes=tuple(dict.fromkeys(causes)), keep=keep, excused="")


def of_rollout(
    before: PriorityStatus, state: State, goal: Goal, waits: Sequence[Wait], *, now: datetime, requested: bool
) -> Outcome:
    verdicts, review_at = goal.judgement
    events = list(_fallback_events(report.demotions(state.verdicts, goal.planned.shoot), goal.status, verdicts))
    state = state.but(verdicts=verdicts)
    progress: Progress | None = _unfinished(waits, "apply")
    recurring = [] if goal.wanted.asleep else list(_harmless_failures(waits))
    retry = _RETRY_SECONDS if recurring else None
    if isinstance(progress, Failed) and progress.code and goal.planned.plan.from_default and not goal.wanted.asleep:
        # Its owner never asked for this, so a shoot that refuses the operator's default is not held up.
        recurring.append(Event(progress.reason, progress.description, warning=True))
        progress, retry = Done(description=progress.description), _RETRY_SECONDS
        status = goal.status.model_copy(update={"applied": False})
    elif progress and not goal.wanted.asleep:
        # Until the new plan is in the shoot, the status speaks of the old one.
        applied = before.applied and not isinstance(progress, Failed)
        status = before.model_copy(update={"demotions": goal.status.demotions, "applied": applied})
    else:
        # A sleeping shoot that only lacks our new CA has this plan all the same.
        applied = not progress or (before.applied and before.checksum == goal.status.checksum)
        status = goal.status.model_copy(update={"applied": applied})
        summary = report.summary(goal.in_force)
        description = f"Applied {summary}" if applied else f"Will be applied when the shoot wakes up: {summary}"
        progress = Done(description=description)
        changed = (status.checksum, status.applied) != (before.checksum, before.applied) or _REPAIR in state.causes
        events += _changed(before, status, description, state.causes) if changed else ()
        recurring += report.finding_events(status.findings) if requested or changed else ()
        if status.applied:
            state = state.but(causes=(), keep=goal.planned.plan.config.deletion_policy == "Keep")
    return Outcome(
        progress,
        provider_status=report.as_json(status) if status.checksum else None,
        state=state.as_json(),
        shoot=goal.planned.shoot.metadata,
        events=tuple(events),
        recurring=tuple(recurring),
        requeue_after=soonest(max((review_at - now).total_seconds(), 0) if review_at else None, retry),
    )


def of_removal(
    waits: Iterable[Wait], verb: str, cluster: Cluster | None, message: str, reason: str = "Removed"
) -> Outcome:
    if unfinished := _unfinished(waits, verb):
        return Outcome(unfinished)
    shoot = cluster.shoot.metadata if cluster else None
    return Outcome(Done(description=message), shoot=shoot, events=(Event(reason, message),))


def invalid(plan: Plan) -> Failed:
    return Failed(
        reason="SectionInvalid",
        description="The autoscaler-priority section cannot be interpreted, so what was applied before stays: "
        + summarize(plan.errors),
        code=CONFIGURATION_PROBLEM,
    )


def _unfinished(waits: Iterable[Wait], verb: str) -> Waiting | Failed | None:
    gating = [wait for wait in waits if wait.gates_ready]
    if failed := [wait for wait in gating if wait.failure]:
        # A shoot that cannot be reached, or whose webhooks are down, is not its owner's configuration.
        refused = any(is_refusal(wait.failure or "") for wait in failed)
        return Failed(
            reason="ApplyFailed",
            description=_could_not(verb, failed),
            code=RETRYABLE_CONFIGURATION_PROBLEM if refused else None,
        )
    if gating:
        return Waiting(
            description=f"Waiting for the resource manager to {verb} the objects",
            overdue=f"The resource manager is overdue to {verb} ManagedResource "
            f"{', '.join(PREFIX + wait.name for wait in gating)}; check gardener-resource-manager in this namespace",
        )
    return None


def _harmless_failures(waits: Iterable[Wait]) -> Iterator[Event]:
    for wait in waits:
        if wait.failure and not wait.gates_ready:
            yield Event("ApplyFailed", f"{_could_not('apply', [wait])}. This does not hold up the Shoot", warning=True)


def _could_not(verb: str, waits: Iterable[Wait]) -> str:
    failures = (f"{PREFIX}{wait.name}: {shorten(printable(wait.failure or ''), 800)}" for wait in waits)
    return f"The resource manager could not {verb} ManagedResource {' | '.join(failures)}"


def _causes(old: Basis | None, new: Basis) -> Iterator[str]:
    """Why a plan from `new` may differ from the one before."""
    if old is None:
        yield "the operator's default section" if new.default_config is not None else "an edit of the section"
        return
    spec, old_spec = new.shoot.get("spec", {}), old.shoot.get("spec", {})
    edited = any(spec.get(field) != old_spec.get(field) for field in ("provider", "kubernetes"))
    if new.section != old.section:
        yield "an edit of the section"
    elif new.default_config != old.default_config:
        yield "the operator's default section"
    if edited:
        yield "an edit of the Shoot"
    # An edit can bring prices into play, or out of it.
    same_use = not edited and new.effective_section == old.effective_section
    compared = {*new.prices, *old.prices} if same_use else new.prices.keys() & old.prices.keys()
    if any(new.prices.get(name) != old.prices.get(name) for name in compared):
        yield "new prices from the operator"
    if (new.machine_types != old.machine_types and not edited) or new.pause_image != old.pause_image:
        yield "a change in the landscape"


def _changed(
    before: PriorityStatus, now: PriorityStatus, description: str, known_causes: Sequence[str]
) -> Iterator[Event]:
    """For a plan that differs from the last one that was reported."""
    corrected = [pool for pool in now.pools if pool.name in now.corrected_pools]
    old_groups = {pool.name: pool.node_groups for pool in before.pools}
    if any(pool.node_groups != old_groups.get(pool.name) for pool in corrected):
        known_causes = [*known_causes, "a correction of node group names"]
        actual = listing(group for pool in corrected for group in pool.node_groups)
        message = f"The node groups of {listing(now.corrected_pools)} have unforeseen names; now ranking {actual}"
        yield Event("NodeGroupsCorrected", message)
    # What is left is a change in the MachineDeployments, or in what this release makes of the same section.
    other = "the shoot caught up" if before.checksum == now.checksum else "a correction by the extension"
    # The cause must survive the cut at an Event's length.
    message = f"{shorten(description, 800)}. Cause: {', '.join(known_causes or [other])}"
    yield Event("Applied", message) if now.applied else Event("Deferred", message)


def _fallback_events(before: Iterable[Demotion], now: PriorityStatus, verdicts: Iterable[Verdict]) -> Iterator[Event]:
    was = {demotion.pool: demotion for demotion in before}
    for demotion in now.demotions:
        old = was.pop(demotion.pool, None)
        if old is None or old.retry_at != demotion.retry_at:
            yield Event("PoolDemoted", report.describe(demotion), warning=True)
    on_trial = {verdict.pool: verdict for verdict in verdicts}
    for pool in was.keys() & {pool.name for pool in now.pools}:
        if pool not in on_trial:
            why = "fallback is off, or the shoot is going to sleep"
        elif on_trial[pool].strikes:
            why = "it is time to try it again"
        else:
            why = f"a node has joined in {listing(was[pool].zones or was[pool].node_groups)}"
        yield Event("PoolRestored", f"Pool {pool} has its place back, as {why}")
