"""What our ManagedResources have put into a shoot, so that another seed can go on after a migration.

ManagedResources stay behind in the old seed, and their objects in the shoot. The inventory moves with the Extension's
state. It has each ManagedResource's record, as annotations.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.observed import Observed, Phase, RolloutRecord
from autoscaler_priority.rollout.order import Rollout, next_steps
from autoscaler_priority.rollout.steps import Apply

Inventory = dict[str, dict[str, str]]


def take(rollouts: Sequence[Rollout], observed: Mapping[str, Observed], stored: Inventory, *, ready: bool) -> Inventory:
    """Mere progress is noted only once the rollout is `ready`, to save writes."""
    by_name = {rollout.name: rollout for rollout in rollouts}
    inventory = {}
    for name, current in observed.items():
        # A migration wakes the resource manager, so an apply attempt may begin at any moment.
        owned = current.owned_after_attempt
        if not owned or current.deleting:
            continue
        rollout = by_name.get(name)
        record = replace(
            current.record,
            objects=tuple(sorted(owned)),
            released=() if current.was_applied else current.record.released,
            base="",
            reached=False,
            notes=rollout.notes_for_next_seed(current) if rollout else {},
        )
        new, old = record.annotations(), stored.get(name, {})
        essential = ("objects", *(rollout.essential_notes if rollout else ()))
        inventory[name] = new if ready or any(new.get(key) != old.get(key) for key in essential) else old
    return inventory


def presume(rollouts: Sequence[Rollout], desired: Desired) -> Inventory:
    """What the seed before this one has probably left, if it did not say."""
    records = {step.name: step.record for step in next_steps(rollouts, desired, {}) if isinstance(step, Apply)}
    for rollout in rollouts:
        if rollout.presumed and (record := rollout.presumed(desired)):
            records[rollout.name] = record
    return {name: record.annotations() for name, record in records.items()}


def with_inherited(observed: Mapping[str, Observed], inherited: Inventory) -> dict[str, Observed]:
    """Add the objects that came from another seed, and that no ManagedResource here tracks yet."""
    merged = dict(observed)
    for name, annotations in inherited.items():
        record = RolloutRecord.from_annotations(annotations)
        current = observed.get(name) or Observed(phase=Phase.INHERITED, record=record)
        merged[name] = replace(current, inherited=frozenset(record.objects))
    return merged
