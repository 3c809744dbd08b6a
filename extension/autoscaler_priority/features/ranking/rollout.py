"""Rolls out the expander's ConfigMap, and shares its name peacefully with Gardener's own.

Gardener's ManagedResource deletes the ConfigMap when it lets go of it, and again every 5 s for as long as we put it
back. The annotation keep-object makes it let go without deleting. That annotation is in one of three states:

    off       -> on, when Gardener's ManagedResource lists the ConfigMap too and the shoot is awake
    on        -> removing, when Gardener's has let go, or ours is to go
    removing  -> off, once that is applied

When Gardener is to take over, ours stays until Gardener's lists the ConfigMap. Then ours goes and leaves it, and
Gardener's is applied again, to have the last word.

Invariants: the ConfigMap is never absent during a handover in an awake shoot. It is never left with keep-object, or to
a successor that may not come. One that is kept holds no demotion, and one that was adopted is given back as it was.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from autoscaler_priority.features.hooks import Context, FeatureState, Reapply, Result
from autoscaler_priority.gardener.resources import GARDENERS_AUTOSCALER
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.managed_resource import ManagedResource, Manifest
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.observed import Observed, Phase, RolloutRecord
from autoscaler_priority.rollout.order import Rollout
from autoscaler_priority.rollout.steps import Remove, Step, Wait, ensure, remove

RANKING = "ranking"

# The notes on the ManagedResource: the state of keep-object, and the ConfigMap's text without its demotions.
_KEEP_OBJECT_NOTE = "guard"
_UNDEMOTED_NOTE = "undemoted"
# The content is the owner's original. The Extension may go before that is applied, and its state with it.
_GIVING_BACK_NOTE = "giving-back"
# All annotations of an object together may take 256 KiB.
_LONGEST_UNDEMOTED = 128 * 1024


class KeepObject(StrEnum):
    OFF = "off"
    ON = "on"
    REMOVING = "lifting"


class State(FeatureState):
    # We had a ManagedResource for the ranking when we last looked.
    delivered: bool = False


def reconcile(context: Context, state: State) -> Result:
    desired = context.desired
    if RANKING in context.observed:
        return Result(state=State(delivered=True))
    # If its content has not changed, Gardener's would not undo ours for up to an hour. Any sooner than now, a last
    # apply attempt of ours could overwrite it again.
    handed_over = state.delivered and desired.gardener_ranks and desired.gardener_has_config_map
    return Result(state=State(), actions=(Reapply(GARDENERS_AUTOSCALER),) if handed_over else ())


def is_giving_back(current: Observed | None) -> bool:
    """Whether the ManagedResource holds an adopted ConfigMap's original content."""
    return current is not None and current.phase is not Phase.INHERITED and bool(current.record.note(_GIVING_BACK_NOTE))


def _steps(desired: Desired, observed: Mapping[str, Observed]) -> Iterator[Step]:
    current, plan = observed.get(RANKING), desired.plan
    if plan.config_map:
        # Gardener's changes only in a flow of an awake shoot, and after it has asked us.
        keep_object = desired.gardener_has_config_map and (not desired.asleep or _keep_object(current) is KeepObject.ON)
        undemoted = plan.undemoted_config_map and _with_other_keys(desired, plan.undemoted_config_map)
        yield _ensure(_with_other_keys(desired, plan.config_map), current, keep_object=keep_object, undemoted=undemoted)
    elif current:
        yield _withdraw(desired, current)


def _withdraw(desired: Desired, current: Observed) -> Step:
    keep = desired.keep or expander.CONFIG_MAP_REF in desired.kept or is_giving_back(current)
    if current.deleting:
        # Only release 0.1 recorded no objects, and it kept the ConfigMap only for a successor.
        orphaned = current.keeps_objects and not current.record.objects and not (desired.gardener_ranks or keep)
        return Remove(RANKING, keep_objects=False) if orphaned else remove(RANKING, current)
    if expander.CONFIG_MAP_REF in desired.abandoned:
        return remove(RANKING, current, keep_objects=True)
    if step := _last_write(desired, current, keep=keep):
        return Wait(RANKING, step.failure) if isinstance(step, Wait) else step
    if desired.gardener_ranks and not desired.gardener_has_config_map and not desired.leaving:
        return None
    # A successor that is asleep may be called off before it wakes.
    has_successor = desired.gardener_ranks and (desired.gardener_has_config_map or not desired.asleep)
    return remove(RANKING, current, keep_objects=has_successor or keep)


def _last_write(desired: Desired, current: Observed, *, keep: bool) -> Step:
    """What the ConfigMap must hold before we let go of it."""
    original = desired.originals.get(expander.CONFIG_MAP_REF)
    if original and not desired.keep and not desired.gardener_has_config_map:
        return _ensure(original, current, keep_object=False, giving_back=True)
    if is_giving_back(current) and not current.was_applied and not desired.gardener_has_config_map:
        return Wait(RANKING, current.failure)
    if _may_have_keep_object(current) and (desired.gardener_ranks or not keep):
        # With keep-object, the ConfigMap could never be deleted, by us or by Gardener.
        return _ensure(expander.config_map({0: [expander.CATCH_ALL]}), current, keep_object=False)
    if keep and (text := current.record.note(_UNDEMOTED_NOTE)):
        undemoted = _with_other_keys(desired, expander.config_map({}) | {"data": {expander.CONFIG_MAP_KEY: text}})
        return _ensure(undemoted, current, keep_object=_keep_object(current) is KeepObject.ON)
    return None


def _with_other_keys(desired: Desired, config_map: Manifest) -> Manifest:
    """The resource manager replaces all data, so an adopted ConfigMap's other keys go along with ours."""
    original = desired.originals.get(expander.CONFIG_MAP_REF)
    if not original:
        return config_map
    merged = config_map | {"data": original.get("data", {}) | config_map["data"]}
    if binary := {key: data for key, data in original.get("binaryData", {}).items() if key not in merged["data"]}:
        merged["binaryData"] = binary
    return merged


def _ensure(
    config_map: Manifest,
    current: Observed | None,
    *,
    keep_object: bool,
    undemoted: Manifest | None = None,
    giving_back: bool = False,
) -> Step:
    state = KeepObject.OFF
    if keep_object:
        state = KeepObject.ON
    elif current and _may_have_keep_object(current):
        state = KeepObject.REMOVING
    notes = {_KEEP_OBJECT_NOTE: state.value}
    if giving_back:
        notes[_GIVING_BACK_NOTE] = "true"
    text = (undemoted or config_map).get("data", {}).get(expander.CONFIG_MAP_KEY, "")
    # The note stays on the way back from a demotion, until that is applied.
    if (undemoted or _may_be_demoted(current)) and len(text) <= _LONGEST_UNDEMOTED:
        notes[_UNDEMOTED_NOTE] = text
    # Ready never waits for a demotion.
    base = _managed_resource(undemoted, keep_object=keep_object).digest if undemoted else ""
    return ensure(
        _managed_resource(config_map, keep_object=keep_object), current, RolloutRecord(base=base, notes=notes)
    )


def _managed_resource(config_map: Manifest, *, keep_object: bool) -> ManagedResource:
    # "false" is spelled out, since after a migration nothing would remove a stale "true".
    annotations = {"resources.gardener.cloud/keep-object": str(keep_object).lower()}
    return ManagedResource(RANKING, (config_map | {"metadata": config_map["metadata"] | {"annotations": annotations}},))


def _keep_object(current: Observed | None) -> KeepObject:
    noted = current.record.note(_KEEP_OBJECT_NOTE) if current else ""
    if noted == KeepObject.ON:
        return KeepObject.ON
    if noted == KeepObject.REMOVING and current and not current.was_applied:
        return KeepObject.REMOVING
    return KeepObject.OFF


def _may_have_keep_object(current: Observed) -> bool:
    return _keep_object(current) is not KeepObject.OFF


def _may_be_demoted(current: Observed | None) -> bool:
    if current is None or not current.record.note(_UNDEMOTED_NOTE):
        return False
    return bool(current.record.base) or not current.was_applied


def _notes_for_next_seed(current: Observed) -> Mapping[str, str]:
    return {**current.record.notes, _KEEP_OBJECT_NOTE: _keep_object(current).value}


ROLLOUT = Rollout(
    name=RANKING, steps=_steps, notes_for_next_seed=_notes_for_next_seed, essential_notes=(_KEEP_OBJECT_NOTE,)
)
