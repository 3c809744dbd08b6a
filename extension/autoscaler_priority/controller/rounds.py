"""The one loop over the features: what they make of a shoot right now, and the steps towards that. Pure."""

from dataclasses import dataclass, replace
from datetime import datetime

from autoscaler_priority.access import rights
from autoscaler_priority.access.visits import Visit
from autoscaler_priority.api.events import Event
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.controller.state import State
from autoscaler_priority.features import FEATURES, ROLLOUTS
from autoscaler_priority.features.hooks import Action, Context, Result, Sample
from autoscaler_priority.planning import report
from autoscaler_priority.rollout import refusals
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.order import next_steps
from autoscaler_priority.rollout.steps import Wait, Write


@dataclass(frozen=True, kw_only=True)
class Round:
    """The results of all features together."""

    state: State
    desired: Desired
    status: PriorityStatus
    writes: list[Write]
    waits: list[Wait]
    actions: list[Action]
    visits: dict[str, Visit]
    waiting: list[str]
    events: list[Event]
    samples: list[Sample]
    review_at: datetime | None
    store_first: bool
    urgent: bool
    needs_cluster: bool


def decide(context: Context, state: State) -> Round:
    planned = context.desired.plan
    results: list[Result] = []
    states = dict(state.features)
    for feature in FEATURES:
        if feature.reconcile is None:
            continue
        result = feature.reconcile(context, states.get(feature.name) or feature.state())
        results.append(result)
        if result.state == feature.state():
            states.pop(feature.name, None)
        elif result.state:
            states[feature.name] = result.state
        if result.desired or result.status:
            status = context.status.model_copy(update=result.status)
            context = replace(context, desired=result.desired or context.desired, status=status)
        if result.events:
            context = replace(context, events=(*context.events, *result.events))

    if context.desired.plan is not planned:
        context = replace(context, status=report.with_plan(context.status, context.desired.plan))
    desired, status, refused = _publish(context, state, [right for result in results for right in result.rights])
    steps = next_steps(ROLLOUTS, desired, context.observed)
    turn_until = max((result.turn_until for result in results if result.turn_until), default=None)
    return Round(
        state=state.updated(features=states, refusals=refused, turn_until=turn_until),
        desired=desired,
        status=status,
        writes=[step for step in steps if not isinstance(step, Wait)],
        waits=[step for step in steps if isinstance(step, Wait)],
        actions=[action for result in results for action in result.actions],
        visits={name: visit for result in results for name, visit in result.visits.items()},
        waiting=[result.waiting for result in results if result.waiting],
        events=list(context.events),
        samples=[sample for result in results for sample in result.samples],
        review_at=min((result.review_at for result in results if result.review_at), default=None),
        store_first=states != state.features and any(result.store_first for result in results),
        needs_cluster=any(result.needs_cluster for result in results),
        urgent=any(result.urgent for result in results),
    )


def _publish(
    context: Context, state: State, needed: list[rights.Right]
) -> tuple[Desired, PriorityStatus, tuple[refusals.Refusal, ...]]:
    """Add our rights and the status ConfigMap to the plan, and set aside what the shoot refuses."""
    plan, status = context.desired.plan, context.status
    resources = [*plan.managed_resources, *([rights.managed_resource(needed)] if needed else [])]
    optional = [resource for resource in resources if not resource.gates_ready or context.desired.unasked]
    refused = refusals.review(optional, context.observed, state.refusals)
    if refused:
        status = status.model_copy(update={"refusals": tuple(refusal.message for refusal in refused)})
    if not context.desired.leaving:
        # It comes last, since it cannot tell of its own refusal.
        resources.append(report.published(status, plan))
        refused += refusals.review(resources[-1:], context.observed, state.refusals)

    remaining = (refusals.set_aside(resource, refused) for resource in resources)
    plan = replace(plan, managed_resources=tuple(resource for resource in remaining if resource.objects))
    return replace(context.desired, plan=plan), status, refused
