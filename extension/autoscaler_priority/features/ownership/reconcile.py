"""Holds back what needs a look into the shoot, and says what must stay there."""

import json
from collections.abc import Collection, Iterator
from dataclasses import replace

from autoscaler_priority.api.constraints import EFFECTIVE, Constraint
from autoscaler_priority.api.events import Event
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.features.classes.rollout import CLASSES
from autoscaler_priority.features.hooks import Context, Result
from autoscaler_priority.features.ownership import copies, default_section, external, objects, origins
from autoscaler_priority.features.ownership.state import Origin, State
from autoscaler_priority.features.policies.reservations import RESERVATIONS
from autoscaler_priority.features.ranking.rollout import is_giving_back
from autoscaler_priority.features.workloads.rollout import WORKLOADS
from autoscaler_priority.planning.expander import CONFIG_MAP_REF
from autoscaler_priority.planning.findings import Code, listing, shorten
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.observed import Observed

_VISIT = "objects"
_REASONS = {Code.DEFAULT_PARTLY_APPLIED.value: "PartlyApplied", Code.RULE_WAITS_FOR_CLASS.value: "WaitingForClass"}


def reconcile(context: Context, before: State) -> Result:
    state = default_section.with_refusals(context, origins.updated(context, before))
    state, events = _finish_copy(context, state)
    state, look = (state, Result()) if state.uncopied else _look(context, state)
    rules = external.reconcile(replace(context, desired=_desired(context, state, looking=bool(look.waiting))), state)
    return replace(
        rules,
        status=look.status,
        events=events,
        rights=(*look.rights, *rules.rights),
        visits={**look.visits, **rules.visits},
        waiting=look.waiting or rules.waiting,
        # An original must be stored before it is overwritten.
        store_first=state.uncopied != before.uncopied,
    )


def constraints(status: PriorityStatus) -> Iterator[Constraint]:
    for finding in status.findings:
        if reason := _REASONS.get(finding.code):
            yield Constraint(EFFECTIVE, "False", reason, f"{finding.path}: {finding.message} [{finding.code}]")


def _finish_copy(context: Context, state: State) -> tuple[State, tuple[Event, ...]]:
    """An adoption goes ahead once its copy is in the shoot."""
    if not state.uncopied:
        return state, ()
    if not copies.refs(state.uncopied) & state.origins.keys():
        # They have left the section before anything was written.
        return state.updated(uncopied=""), ()
    current = context.observed.get(copies.COPY)
    if current and current.was_applied and current.digest == copies.managed_resource(state.uncopied).digest:
        return state.updated(uncopied=""), (copies.event(state.uncopied),)
    return state, ()


def _look(context: Context, state: State) -> tuple[State, Result]:
    desired, unsure = context.desired, origins.unsure(context, state)
    if not unsure.all or (desired.leaving and (desired.asleep or context.cluster is None)):
        return state, Result()
    if desired.asleep:
        return state, Result(waiting=objects.LOOKING if unsure.new or unsure.leaving else None)
    if any(_is_changing(context.observed.get(objects.resource_of(ref))) for ref in unsure.new):
        return state, Result(waiting=objects.LOOKING)

    visit = objects.look_at(unsure.all, tag=context.request)
    answer = context.answer(_VISIT, visit)
    asking = Result(rights=objects.rights_to_read(unsure.all), visits={_VISIT: visit})
    if answer is None:
        return state, replace(asking, waiting=objects.LOOKING)
    if answer.error and desired.leaving:
        # A removal cannot wait for a dead shoot, so all counts as the owner's.
        return state.updated(origins=state.origins | dict.fromkeys(sorted(unsure.leaving), Origin.ADOPTED)), Result()
    if answer.error:
        cause = f"the shoot cannot be looked into: {answer.error}"
        return state, _held_back(asking, unsure.new | unsure.leaving, cause)

    after = origins.after_look(context, state, unsure, answer.value)
    if len(after.uncopied) > copies.LARGEST_BYTES:
        cause = f"the shoot's own are too large to copy, at over {copies.LARGEST_BYTES // 1024} KiB"
        return state, _held_back(asking, copies.refs(after.uncopied), cause)
    return after, Result()


def _is_changing(current: Observed | None) -> bool:
    """What the resource manager is about to delete, or to replace with the original, must not pass for the owner's."""
    if current is None:
        return False
    return current.deleting or (is_giving_back(current) and not current.was_applied and not current.failure)


def _held_back(result: Result, refs: Collection[str], cause: str) -> Result:
    if not refs:
        return result
    message = f"What is in force stays, and the change to {listing(map(objects.described, sorted(refs)), 3)} waits"
    return replace(result, status={"held_back": f"{message}, as {shorten(cause, 500)}"})


def _desired(context: Context, state: State, *, looking: bool) -> Desired:
    plan = default_section.fitted(context, state)
    if state.uncopied:
        plan = plan.adding(managed_resources=[copies.managed_resource(state.uncopied)])

    unsure = origins.unsure(context, state)
    kept = {ref for ref, origin in state.origins.items() if origin in (Origin.ADOPTED, Origin.DEFAULT)}
    kept |= {*state.refused, *origins.let_go(context)}
    held = set(map(objects.resource_of, unsure.new | unsure.leaving | copies.refs(state.uncopied)))
    if context.desired.leaving and not looking:
        # The shoot cannot be looked into, so what may be the owner's stays.
        kept, held = kept | unsure.leaving, set()
    if CLASSES in held:
        # Rules and reservations go with the classes that they name.
        held |= {WORKLOADS, RESERVATIONS}
    return replace(
        context.desired,
        plan=plan,
        kept=frozenset(kept & objects.delivered(context.observed)),
        abandoned=frozenset(state.refused),
        originals={CONFIG_MAP_REF: json.loads(state.original_config_map)} if state.original_config_map else {},
        held=frozenset(held),
    )
