"""The next steps of all of a shoot's ManagedResources. State in, steps out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.managed_resource import Manifest
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.observed import Observed, RolloutRecord
from autoscaler_priority.rollout.steps import Hold, Step, Wait, Write, ensure, remove


@dataclass(frozen=True, kw_only=True)
class Rollout:
    """A feature's own steps for one ManagedResource. Others are simply written, and later removed."""

    name: str
    # Gets all of the shoot's ManagedResources, by name.
    steps: Callable[[Desired, Mapping[str, Observed]], Iterable[Step | Hold]]

    # For a migration: the notes that the next seed starts from, and those of them that must never be out of date.
    notes_for_next_seed: Callable[[Observed], Mapping[str, str]] = lambda current: current.record.notes
    essential_notes: tuple[str, ...] = ()
    # What a seed that stored nothing has probably left, if that is more than the first step writes.
    presumed: Callable[[Desired], RolloutRecord | None] | None = None

    # Puts a new URL and CA into stored objects.
    with_endpoint: Callable[[list[Manifest], Endpoint], list[Manifest]] | None = None


def next_steps(rollouts: Sequence[Rollout], desired: Desired, observed: Mapping[str, Observed]) -> list[Write | Wait]:
    """At most one write for each ManagedResource. Take the writes and ask again; an empty list means done."""
    # A feature depends on those before it, so its objects go first.
    proposed = [step for rollout in reversed(rollouts) for step in rollout.steps(desired, observed)]

    planned = {resource.name: resource for resource in desired.plan.managed_resources}
    for name in sorted({*planned, *observed} - {rollout.name for rollout in rollouts}):
        if name in planned:
            proposed.append(ensure(planned[name], observed.get(name)))
        else:
            proposed.append(remove(name, observed[name], gates_ready=desired.leaving))

    held = {step.name for step in proposed if isinstance(step, Hold)}
    steps = [step for step in proposed if isinstance(step, Write | Wait) and step.name not in held]
    # What was written earlier is still waited for.
    return [step for step in steps if step.name not in desired.held or isinstance(step, Wait)]
