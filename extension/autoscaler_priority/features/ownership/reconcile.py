"""Holds back changes until their objects are checked and copied, and says which objects must stay in the shoot."""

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
from autoscaler_priority.planning.findings import Code, listing
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.observed import Observed

_VISIT = "objects"
_REASONS = {Code.DEFAULT_PARTLY_APPLIED.value: "PartlyApplied", Code.RULE_WAITS_FOR_CLASS.value: "WaitingForClass"}


def reconcile(context: Context, before: State) -> Result:
    state = default_section.with_refusals(context, origins.updated(context, before))
    state, events = _finish_copy(context, state)
    state, check = _check(context, state)
    desired = _desired(context, state, checking=check.waiting is not None)
    rules = external.reconcile(replace(context, desired=desired), state)
    return replace(
        rules,
        status=check.status,
        events=events,
        rights=(*check.rights, *rules.rights),
        visits={**check.visits, **rules.visits},
        waiting=check.waiting or rules.waiting,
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


def _check(context: Context, state: State) -> tuple[State, Result]:
    """Ask for the check that is due, or take in its answer."""
    desired, unchecked = context.desired, origins.unchecked(context, state)
    if state.uncopied or not unchecked.all:
        return state, Result()
    if desired.leaving and (desired.asleep or context.cluster is None):
        # No check is possible, and the removal cannot wait for one.
        return state, Result()
    if desired.asleep:
        return state, Result(waiting=objects.WAITING if unchecked.new or unchecked.leaving else None)
    if any(_is_changing(context.observed.get(objects.resource_of(ref))) for ref in unchecked.new):
        return state, Result(waiting=objects.WAITING)

    visit = objects.check(unchecked.all, tag=context.request)
    answer = context.answer(_VISIT, visit)
    asking = Result(rights=objects.rights_to_read(unchecked.all), visits={_VISIT: visit})
    if answer is None:
        return state, replace(asking, waiting=objects.WAITING)
    if answer.error and desired.leaving:
        # A removal cannot wait for a dead shoot, so every object of unknown origin counts as the owner's.
        return state.updated(origins=state.origins | dict.fromkeys(sorted(unchecked.leaving), Origin.ADOPTED)), Result()
    if answer.error:
        cause = f"{objects.unreadable(answer.error)}. It keeps trying"
        return state, _held_back(asking, unchecked.new | unchecked.leaving, cause)

    after = origins.after_check(context, state, unchecked, answer.value)
    if len(after.uncopied) > copies.LARGEST_BYTES:
        limit = f"{copies.LARGEST_BYTES // 1024} KiB"
        cause = f"the existing objects are too large to copy before they are adopted. Make them smaller than {limit}"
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
    names = listing(map(objects.described, sorted(refs)), 3)
    return replace(result, status={"held_back": f"The change to {names} is on hold, because {cause}"})


def _desired(context: Context, state: State, *, checking: bool) -> Desired:
    plan = default_section.fitted(context, state)
    if state.uncopied:
        plan = plan.adding(managed_resources=[copies.managed_resource(state.uncopied)])

    unchecked = origins.unchecked(context, state)
    kept = {ref for ref, origin in state.origins.items() if origin in (Origin.ADOPTED, Origin.DEFAULT)}
    kept |= {*state.refused, *origins.taken_back(context)}
    held = set(map(objects.resource_of, unchecked.new | unchecked.leaving | copies.refs(state.uncopied)))
    if context.desired.leaving and not checking:
        # No check was possible, so every object that may be the owner's stays.
        kept, held = kept | unchecked.leaving, set()
    if CLASSES in held:
        # Rules and reservations must not change before the classes that they name.
        held |= {WORKLOADS, RESERVATIONS}
    return replace(
        context.desired,
        plan=plan,
        kept=frozenset(kept & objects.delivered(context.observed)),
        abandoned=frozenset(state.refused),
        originals={CONFIG_MAP_REF: json.loads(state.original_config_map)} if state.original_config_map else {},
        held=frozenset(held),
    )
