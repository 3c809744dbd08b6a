"""The order between the rollouts of one shoot. State in, steps out."""

from collections.abc import Mapping
from dataclasses import replace

from autoscaler_priority.features.classes import rollout as classes
from autoscaler_priority.features.ranking import rollout as ranking
from autoscaler_priority.features.workloads import rollout as workloads
from autoscaler_priority.planning.managed_resource import CLASSES, RANKING, WORKLOADS
from autoscaler_priority.planning.steps import (
    Apply,
    Delivered,
    RolloutState,
    Step,
    Wait,
    Wanted,
    Write,
    blocks,
    ensure,
    remove,
)


def next_steps(wanted: Wanted, delivered: Mapping[str, Delivered]) -> list[Write | Wait]:
    """At most one step for each bundle. Take the writes and ask again; an empty list means done."""
    changes = classes.changes(wanted, delivered.get(CLASSES))
    webhook = workloads.next_step(wanted, delivered.get(WORKLOADS), changes)
    withheld = workloads.withheld(wanted, delivered.get(WORKLOADS), changes)

    # A class goes only after the rules that name it.
    hold_classes = changes.destructive and blocks(webhook) and not wanted.hurried
    class_step = None if hold_classes else classes.next_step(wanted, delivered.get(CLASSES), changes)

    bundles = {bundle.name: bundle for bundle in wanted.bundles}
    rules_change = blocks(webhook) or bool(withheld)
    others: list[Step] = []
    for name in sorted({*bundles, *delivered} - {RANKING, CLASSES, WORKLOADS}):
        bundle, current = bundles.get(name), delivered.get(name)
        follows = bundle.follows_rules if bundle else delivered[name].state.follows_rules
        stale = not bundle or not current or current.deleting or current.digest != bundle.digest
        if bundle and not (follows and stale and rules_change):
            others.append(ensure(bundle, current))
            continue
        others.append(remove(name, current, gates_ready=wanted.leaving or follows))
        # Between the old judge and the new there is none, so that neither refuses what the other's rules do.
        if follows and current and isinstance(webhook, Apply):
            webhook = None

    steps = [ranking.next_step(wanted, delivered.get(RANKING)), webhook, class_step, *others]
    if withheld and not any(map(blocks, steps)):
        steps.append(Wait(CLASSES, delivered[CLASSES].failure))
    return [step for step in steps if step]


def bequeath(name: str, delivered: Delivered) -> RolloutState | None:
    """What the next seed needs to know to go on with a rollout. None if nothing of it can be in the shoot."""
    # A migration wakes the resource manager, so a pass may begin at any moment.
    owned = delivered.owned_once_begun
    if not owned or delivered.deleting:
        return None
    state = replace(delivered.state, objects=tuple(sorted(owned)), base="", reached=False)
    if name == CLASSES:
        state = replace(state, settled_classes=tuple(sorted(classes.present(delivered))))
    if delivered.passed:
        guard = "off" if state.guard == "lifting" else state.guard
        state = replace(state, guard=guard, released_classes=())
    return state


def presume(wanted: Wanted) -> dict[str, RolloutState]:
    """What the seed before this one probably left, if it did not say."""
    # With its classes unknown to us, the webhook would come out empty.
    steps = [*next_steps(wanted, {}), *next_steps(Wanted(rules=wanted.rules, endpoint=wanted.endpoint), {})]
    left = {step.bundle.name: step.state for step in steps if isinstance(step, Apply)}
    if default := next((entry.name for entry in wanted.classes if entry.global_default), ""):
        left[CLASSES] = replace(left[CLASSES], global_default=default)
    return left
