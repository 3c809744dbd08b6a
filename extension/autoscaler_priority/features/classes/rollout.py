"""Rolls out the PriorityClasses. Each class is in one of these states:

    new         written, and not yet known to be there    -> settled, after a pass that works
    settled     in the shoot, so rules may name it        -> recreated, dropped or released, by an edit
    recreated   an immutable field changes                -> new; only now may a 422 delete it
    dropped     it left the section                       -> deleted
    released    it turned external, or is to be kept      -> forgotten, and left in the shoot

A `globalDefault` is set in a pass of its own, after one that clears the old default and brings the class.

Invariants: a class is deleted only when dropped or recreated, and only once no rule names it. A pass
that fails over unchanged content unsettles nothing.
"""

import re
from dataclasses import dataclass

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.features.classes.manifest import RECREATE, RELEASE, priority_class
from autoscaler_priority.planning.managed_resource import CLASSES, ManagedResource
from autoscaler_priority.planning.steps import CLASS_REF, Delivered, RolloutState, Step, Wait, Wanted, ensure, remove

# The API server's own refusal. A policy's has the same status, and other words.
_IMMUTABLE = re.compile(r'PriorityClass\.scheduling\.k8s\.io "([^"]+)" is invalid: \[?(?:value|preemptionPolicy): ')


@dataclass(frozen=True, kw_only=True)
class Changes:
    """The names of classes, by state."""

    settled: set[str]
    recreated: set[str]
    released: set[str]
    # The next content deletes a class that the current one does not.
    destructive: bool


def changes(wanted: Wanted, delivered: Delivered | None) -> Changes:
    if delivered is None or delivered.deleting:
        return Changes(settled=set(), recreated=set(), released=set(), destructive=False)
    state, names = delivered.state, {entry.name for entry in wanted.classes}
    listed = {identity.partition("=")[0]: identity for identity in state.classes}
    owned = {entry.removeprefix(CLASS_REF) for entry in delivered.owned}

    under_way = set() if delivered.passed else set(state.recreated_classes)
    recreated = {entry.name for entry in wanted.classes if listed.get(entry.name) not in (None, _identity(entry))}
    # A class that we take over may differ too, and only the API server can tell.
    recreated = names & {*recreated, *under_way, *_IMMUTABLE.findall(delivered.failure or "")}

    released = {name for name in listed if wanted.keep} | {*listed, *owned}.intersection(wanted.external)
    released = released.union(() if delivered.passed else state.released_classes) - names

    there = present(delivered)
    return Changes(
        settled={entry.name for entry in wanted.classes if _identity(entry) in there} - recreated,
        recreated=recreated,
        released=released,
        destructive=bool(recreated - under_way or listed.keys() - names - released),
    )


def present(delivered: Delivered) -> set[str]:
    """The identities of the classes that are sure to be in the shoot."""
    known = delivered.state.classes if delivered.passed else delivered.state.settled_classes
    # One that is deleted by hand is back within seconds, unless the shoot refuses it.
    missing = delivered.unhealthy if delivered.failure and delivered.unhealthy else ""
    names = {identity: identity.partition("=")[0] for identity in known}
    # As long as a class may be recreated, any 422 deletes it.
    return {
        identity
        for identity, name in names.items()
        if f'"{name}"' not in missing and name not in delivered.state.recreated_classes
    }


def next_step(wanted: Wanted, delivered: Delivered | None, change: Changes) -> Step:
    if not wanted.classes and (wanted.keep or not change.released or _released_in_haste(wanted, delivered, change)):
        return remove(CLASSES, delivered, keep_objects=wanted.keep)
    classes = wanted.classes
    default = next((entry.name for entry in classes if entry.global_default), "")
    if default and not _may_set_default(delivered, default):
        classes, default = tuple(entry.model_copy(update={"global_default": False}) for entry in classes), ""
    objects = [priority_class(entry, RECREATE if entry.name in change.recreated else None) for entry in classes]
    objects += [priority_class(PriorityClass(name=name, value=0), RELEASE) for name in sorted(change.released)]
    state = RolloutState(
        # The form that release 0.1 stored, so that dropping its annotations is no new content.
        base=ManagedResource(CLASSES, tuple(priority_class(entry, RECREATE) for entry in classes)).digest,
        classes=tuple(map(_identity, classes)),
        settled_classes=tuple(sorted(_identity(entry) for entry in classes if entry.name in change.settled)),
        global_default=default,
        recreated_classes=tuple(sorted(change.recreated)),
        released_classes=tuple(sorted(change.released)),
    )
    step = ensure(ManagedResource(CLASSES, tuple(objects)), delivered, state)
    if isinstance(step, Wait) and change.recreated:
        # Recreating takes a pass that the resource manager reports as failed.
        return Wait(CLASSES, None if _IMMUTABLE.search(step.failure or "") else step.failure)
    return step


def _identity(entry: PriorityClass) -> str:
    """A class whose identity changes is deleted and created anew."""
    return f"{entry.name}={entry.value}/{entry.preemption_policy}"


def _released_in_haste(wanted: Wanted, delivered: Delivered | None, change: Changes) -> bool:
    """Once the content no longer brings them back, `remove` can strike them from what is to be deleted."""
    return wanted.hurried and delivered is not None and change.released <= set(delivered.state.released_classes)


def _may_set_default(delivered: Delivered | None, default: str) -> bool:
    if delivered is None:
        return False
    state = delivered.state
    cleared = delivered.passed and not state.global_default and CLASS_REF + default in state.objects
    return state.global_default == default or cleared
