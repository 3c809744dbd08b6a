"""Rolls out the expander's ConfigMap, and shares its name peacefully with Gardener's own.

Gardener's ManagedResource deletes the ConfigMap when it lets go of it, and again every 5 s for as
long as we put it back. The annotation keep-object, the guard, makes it let go without deleting.

    off      ours, unguarded            -> on, when Gardener's lists the ConfigMap too and the shoot is awake
    on       ours, guarded              -> lifting, when Gardener's has let go, or ours is to go
    lifting  the guard is being removed -> off, once that is applied
    holding  Gardener's is to take over -> gone, once it lists the ConfigMap; then it is applied again

Invariants: the ConfigMap is never absent during a handover in an awake shoot; it is never left
guarded, or to a successor that may not come; and one that is kept holds no demotion.
"""

from dataclasses import replace

from autoscaler_priority.planning import expander
from autoscaler_priority.planning.managed_resource import RANKING, ManagedResource, Manifest
from autoscaler_priority.planning.steps import (
    Delivered,
    Remove,
    RolloutState,
    Step,
    Wait,
    Wanted,
    Yield,
    ensure,
    remove,
)

_KEEP_OBJECT = "resources.gardener.cloud/keep-object"
# All annotations of an object together may take 256 KiB.
_LONGEST_UNDEMOTED = 128 * 1024


def next_step(wanted: Wanted, delivered: Delivered | None) -> Step:
    if wanted.config_map:
        # Gardener's changes only in a flow of an awake shoot, and after it has asked us.
        guard = wanted.claimed and (not wanted.asleep or bool(delivered and delivered.state.guard == "on"))
        return _ensure(wanted.config_map, wanted.demoted, delivered, guard=guard)
    if delivered is None:
        # If its content has not changed, Gardener's would not undo ours before its hourly pass.
        # Any sooner, a last pass over ours could overwrite it again.
        return Yield() if wanted.ranked and wanted.hand_over and wanted.claimed else None
    return _withdraw(wanted, delivered)


def _withdraw(wanted: Wanted, delivered: Delivered) -> Step:
    # A successor that is asleep may be called off before it wakes.
    succeeded = wanted.hand_over and (wanted.claimed or not wanted.asleep)
    if delivered.deleting:
        # Only release 0.1 recorded no objects, and it kept the ConfigMap only for a successor.
        orphaned = delivered.keeps_objects and not delivered.state.objects and not (wanted.hand_over or wanted.keep)
        return Remove(RANKING, keep_objects=False) if orphaned else remove(RANKING, delivered)
    if _maybe_guarded(delivered) and (wanted.hand_over or not wanted.keep):
        # Left guarded, the ConfigMap could never be deleted, by us or by Gardener.
        return _ensure(expander.config_map({0: [expander.CATCH_ALL]}), None, delivered, guard=False)
    if wanted.keep and delivered.state.undemoted:
        undemoted = expander.config_map({}) | {"data": {expander.CONFIG_MAP_KEY: delivered.state.undemoted}}
        if step := _ensure(undemoted, None, delivered, guard=delivered.state.guard == "on"):
            return replace(step, gates_ready=True) if isinstance(step, Wait) else step
    if wanted.hand_over and not wanted.claimed and not wanted.leaving:
        return None
    return remove(RANKING, delivered, keep_objects=succeeded or wanted.keep)


def _ensure(config_map: Manifest, demoted: Manifest | None, delivered: Delivered | None, *, guard: bool) -> Step:
    plain = _bundle(config_map, guard=guard)
    text = config_map["data"][expander.CONFIG_MAP_KEY]
    state = RolloutState(
        guard="on" if guard else "lifting" if delivered and _maybe_guarded(delivered) else "off",
        base=plain.digest if demoted else "",
        # Also on the way back from a demotion, until that is applied.
        undemoted=text if len(text) <= _LONGEST_UNDEMOTED and (demoted or _maybe_demoted(delivered)) else "",
    )
    return ensure(_bundle(demoted, guard=guard) if demoted else plain, delivered, state)


def _bundle(config_map: Manifest, *, guard: bool) -> ManagedResource:
    # "false" is spelled out, since after a migration nothing would remove a stale "true".
    metadata = config_map["metadata"] | {"annotations": {_KEEP_OBJECT: str(guard).lower()}}
    return ManagedResource(RANKING, (config_map | {"metadata": metadata},))


def _maybe_guarded(delivered: Delivered) -> bool:
    return delivered.state.guard == "on" or (delivered.state.guard == "lifting" and not delivered.passed)


def _maybe_demoted(delivered: Delivered | None) -> bool:
    return bool(delivered and delivered.state.undemoted and (delivered.state.base or not delivered.passed))
