"""Rolls out the pod webhook. A rule is either in force, or withheld until its class is settled.

Invariants: no rule names a class of ours that is absent, as every pod that it selects would be
refused; and a rule whose class never left is never withdrawn, as pods are changed only once.
"""

from dataclasses import replace

from autoscaler_priority.features.classes.rollout import Changes
from autoscaler_priority.features.workloads.webhook import pod_webhook
from autoscaler_priority.planning.managed_resource import WORKLOADS, ManagedResource
from autoscaler_priority.planning.steps import Apply, Delivered, RolloutState, Step, Wanted, Write, ensure, remove


def withheld(wanted: Wanted, delivered: Delivered | None, classes: Changes) -> set[str]:
    """The classes that rules want and may not name yet."""
    # A class that we take over from its owner has been there all along.
    trusted = set(delivered.state.external_classes if delivered else ()) - classes.recreated
    return _named(wanted) & {entry.name for entry in wanted.classes} - classes.settled - trusted


def next_step(wanted: Wanted, delivered: Delivered | None, classes: Changes) -> Step:
    absent = withheld(wanted, delivered, classes)
    if absent and delivered and not delivered.exists and not classes.destructive:
        # The webhook that came with a migration may hold these rules. It stays until their classes are seen.
        return None
    rules = {index: rule for index, rule in wanted.rules.items() if rule.priority_class_name not in absent}
    if not (objects := pod_webhook(rules, wanted.endpoint) if wanted.endpoint else []):
        return remove(WORKLOADS, delivered)
    unsettled = {*wanted.external, *(entry.name for entry in wanted.classes)} - classes.settled
    bundle, external = ManagedResource(WORKLOADS, tuple(objects)), tuple(sorted(_named(wanted) & unsettled - absent))
    step = ensure(bundle, delivered, RolloutState(external_classes=external))
    holds = delivered and not delivered.deleting and not isinstance(step, Write)
    if holds and delivered and delivered.state.external_classes != external:
        return Apply(bundle, replace(delivered.state, external_classes=external))
    return step


def _named(wanted: Wanted) -> set[str]:
    return {rule.priority_class_name for rule in wanted.rules.values() if rule.priority_class_name}
