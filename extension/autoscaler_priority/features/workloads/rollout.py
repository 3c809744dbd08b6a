"""Rolls out the pod webhook. A rule is either in force, or withheld until its class is present.

Invariants: no rule names a class of ours that is absent, as every pod that it selects would be refused. A rule whose
class never left is never withdrawn, as pods are changed only once.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from autoscaler_priority.features.classes import rollout as classes
from autoscaler_priority.features.classes.rollout import CLASSES, Changes
from autoscaler_priority.features.workloads.pod_action import ROUTE
from autoscaler_priority.features.workloads.webhook import pod_webhook
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.managed_resource import ManagedResource, Manifest, ref
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.observed import Observed, Phase, RolloutRecord
from autoscaler_priority.rollout.order import Rollout
from autoscaler_priority.rollout.steps import Apply, Hold, Step, Wait, Write, blocks, ensure, remove

WORKLOADS = "workloads"

# The note on the ManagedResource: the classes that rules name although the classes' rollout cannot vouch for them.
_EXTERNAL = "external-classes"


def next_step(desired: Desired, observed: Mapping[str, Observed]) -> tuple[Step, set[str]]:
    """The webhook's step, and the classes that rules want and may not name yet."""
    return _next_step(desired, observed.get(WORKLOADS), classes.changes(desired, observed.get(CLASSES)))


def unproven_classes(current: Observed | None) -> set[str]:
    """The classes that rules in force name, and that are not known to be ours."""
    return set(current.record.note(_EXTERNAL).split()) if current and not current.deleting else set()


def _steps(desired: Desired, observed: Mapping[str, Observed]) -> Iterator[Step | Hold]:
    if not desired.plan.workloads and WORKLOADS not in observed:
        return
    changes = classes.changes(desired, observed.get(CLASSES))
    step, withheld = _next_step(desired, observed.get(WORKLOADS), changes)
    yield step
    if blocks(step):
        # A class goes only after the rules that name it.
        if changes.destructive and not desired.last_chance:
            yield Hold(CLASSES)
    elif withheld and CLASSES not in desired.held and not blocks(classes.next_step(desired, observed.get(CLASSES))):
        # Nothing else holds up Ready, yet rules are missing.
        yield Wait(CLASSES, observed[CLASSES].failure)


def _next_step(desired: Desired, current: Observed | None, changes: Changes) -> tuple[Step, set[str]]:
    plan = desired.plan
    named = {rule.priority_class_name for rule in plan.workloads.values() if rule.priority_class_name}
    ours = {entry.name for entry in plan.classes}
    # A class that we take over from its owner has been there all along.
    trusted = unproven_classes(current) - changes.recreated
    withheld = (named & ours) - changes.present - trusted
    if withheld and current and current.phase is Phase.INHERITED and not changes.destructive:
        # The webhook that came with a migration may hold these rules. It stays until their classes are seen.
        return None, withheld

    rules = {index: rule for index, rule in plan.workloads.items() if rule.priority_class_name not in withheld}
    objects = pod_webhook(rules, desired.endpoint) if desired.endpoint else []
    if not objects:
        return remove(WORKLOADS, current), withheld
    unproven = (named & (ours | classes.external(desired))) - changes.present - withheld
    return _ensure(ManagedResource(WORKLOADS, tuple(objects)), current, " ".join(sorted(unproven))), withheld


def _ensure(resource: ManagedResource, current: Observed | None, unproven: str) -> Step:
    step = ensure(resource, current, RolloutRecord(notes={_EXTERNAL: unproven}))
    if isinstance(step, Write) or current is None or current.deleting or current.record.note(_EXTERNAL) == unproven:
        return step
    # The content stays, and only the note changes.
    return Apply(resource, replace(current.record, notes={_EXTERNAL: unproven}))


def _presumed(desired: Desired) -> RolloutRecord | None:
    """With its classes unknown to us, the first step would write no webhook."""
    objects = pod_webhook(desired.plan.workloads, desired.endpoint) if desired.endpoint else []
    return RolloutRecord(objects=tuple(map(ref, objects))) if objects else None


def _with_endpoint(objects: list[Manifest], endpoint: Endpoint) -> list[Manifest]:
    def moved(entry: Manifest) -> Manifest:
        url = entry["clientConfig"]["url"]
        return entry | {"clientConfig": endpoint.client_config(url[url.rindex(ROUTE) :])}

    return [obj | {"webhooks": [moved(entry) for entry in obj["webhooks"]]} for obj in objects]


ROLLOUT = Rollout(name=WORKLOADS, steps=_steps, presumed=_presumed, with_endpoint=_with_endpoint)
