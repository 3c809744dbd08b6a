"""Rolls out the PriorityClasses. Each class is in one of these states:

    new         written, and not yet known to be there    -> present, after an apply attempt that works
    present     in the shoot, so rules may name it        -> recreated, dropped or released, by an edit
    recreated   an immutable field changes                -> new; only now may a 422 delete it
    dropped     it left the section                       -> deleted
    released    it turned external, or is to be kept      -> forgotten, and left in the shoot

A `globalDefault` is set in an attempt of its own, after one that clears the old default and brings the class.

Invariants: a class is deleted only when dropped or recreated, and only once no rule names it, which the workloads
feature sees to. An attempt that fails over unchanged content leaves every class present.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.features.classes.manifest import RECREATE, RELEASE, priority_class
from autoscaler_priority.planning.managed_resource import CLASS_REF, ManagedResource
from autoscaler_priority.rollout import messages
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.observed import Observed, RolloutRecord
from autoscaler_priority.rollout.order import Rollout
from autoscaler_priority.rollout.steps import Step, Wait, ensure, remove

CLASSES = "classes"

# The notes on the ManagedResource. The first two list identities: of the content's classes, and of those among them
# that were in the shoot already. The others list names.
_CONTENT = "classes"
_PRESENT = "settled-classes"
_RECREATED = "recreated-classes"
_GLOBAL_DEFAULT = "global-default"


@dataclass(frozen=True, kw_only=True)
class Changes:
    """The names of classes, by state."""

    present: set[str] = field(default_factory=set)
    recreated: set[str] = field(default_factory=set)
    released: set[str] = field(default_factory=set)
    # The next content deletes a class that the current one does not.
    destructive: bool = False


def changes(desired: Desired, current: Observed | None) -> Changes:
    if current is None or current.deleting:
        return Changes()
    classes = desired.plan.classes
    names = {entry.name for entry in classes}
    content = written(current)

    under_way = set() if current.was_applied else set(_noted(current, _RECREATED))
    edited = {entry.name for entry in classes if content.get(entry.name) not in (None, identity(entry))}
    # A class that we take over may differ too, and only the API server can tell.
    recreated = names & {*edited, *under_way, *messages.immutable_classes(current.failure)}

    released = {*content, *_names(current.owned)} & (external(desired) | _names(desired.kept))
    if desired.keep:
        released.update(content)
    if not current.was_applied:
        released.update(_names(current.record.released))
    released -= names

    there = _present(current)
    return Changes(
        present={entry.name for entry in classes if identity(entry) in there} - recreated,
        recreated=recreated,
        released=released,
        destructive=bool(recreated - under_way or content.keys() - names - released),
    )


def external(desired: Desired) -> set[str]:
    return {entry.name for entry in desired.plan.config.priority_classes if entry.external}


def identity(entry: PriorityClass) -> str:
    """A class whose identity changes is deleted and created anew."""
    return f"{entry.name}={entry.value}/{entry.preemption_policy}"


def with_identity(entry: PriorityClass, other: str) -> PriorityClass:
    value, _, policy = other.partition("=")[2].partition("/")
    return entry.model_copy(update={"value": int(value), "preemption_policy": policy})


def written(current: Observed | None) -> dict[str, str]:
    """The identity of each class in the ManagedResource, by name."""
    return {_name(identity): identity for identity in _noted(current, _CONTENT)} if current else {}


def next_step(desired: Desired, current: Observed | None) -> Step:
    classes, change = desired.plan.classes, changes(desired, current)
    if not classes:
        keep = desired.keep or _keeps_all(desired, current)
        if keep or not change.released or _can_remove_at_once(desired, current, change):
            return remove(CLASSES, current, keep_objects=keep)
    default = _global_default(classes)
    if default and not _may_set_default(current, default):
        classes = tuple(entry.model_copy(update={"global_default": False}) for entry in classes)
    step = _ensure(classes, current, change)
    if isinstance(step, Wait) and change.recreated:
        # Recreating takes an attempt that the resource manager reports as failed.
        return Wait(CLASSES, None if messages.immutable_classes(step.failure) else step.failure)
    return step


def _steps(desired: Desired, observed: Mapping[str, Observed]) -> Iterator[Step]:
    yield next_step(desired, observed.get(CLASSES))


def _ensure(classes: tuple[PriorityClass, ...], current: Observed | None, change: Changes) -> Step:
    objects = [priority_class(entry, RECREATE if entry.name in change.recreated else None) for entry in classes]
    objects += [priority_class(PriorityClass(name=name, value=0), RELEASE) for name in sorted(change.released)]
    return ensure(ManagedResource(CLASSES, tuple(objects)), current, _record(classes, change))


def _record(classes: tuple[PriorityClass, ...], change: Changes) -> RolloutRecord:
    return RolloutRecord(
        objects=tuple(CLASS_REF + entry.name for entry in classes),
        released=tuple(CLASS_REF + name for name in sorted(change.released)),
        # The form that release 0.1 stored, so that dropping its annotations is no new content.
        base=ManagedResource(CLASSES, tuple(priority_class(entry, RECREATE) for entry in classes)).digest,
        notes={
            _CONTENT: " ".join(map(identity, classes)),
            _PRESENT: " ".join(sorted(identity(entry) for entry in classes if entry.name in change.present)),
            _RECREATED: " ".join(sorted(change.recreated)),
            _GLOBAL_DEFAULT: _global_default(classes),
        },
    )


def _present(current: Observed) -> set[str]:
    """The identities of the classes that are sure to be in the shoot."""
    # As long as a class may be recreated, any 422 deletes it.
    recreated = set(_noted(current, _RECREATED))
    # One that is deleted by hand is back within seconds, unless the shoot refuses it.
    unhealthy = current.unhealthy if current.failure else None
    return {
        identity
        for identity in _noted(current, _CONTENT if current.was_applied else _PRESENT)
        if _name(identity) not in recreated and not messages.is_missing(unhealthy, _name(identity))
    }


def _keeps_all(desired: Desired, current: Observed | None) -> bool:
    """Then the shoot need not be asked to change anything, which it might refuse."""
    return current is not None and bool(desired.kept) and current.owned_after_attempt <= desired.kept


def _can_remove_at_once(desired: Desired, current: Observed | None, change: Changes) -> bool:
    """Once the content no longer brings released classes back, `remove` can strike them from what is deleted."""
    return desired.last_chance and current is not None and change.released <= _names(current.record.released)


def _may_set_default(current: Observed | None, default: str) -> bool:
    if current is None:
        return False
    noted = current.record.note(_GLOBAL_DEFAULT)
    cleared = current.was_applied and not noted and CLASS_REF + default in current.record.objects
    return noted == default or cleared


def _global_default(classes: Iterable[PriorityClass]) -> str:
    return next((entry.name for entry in classes if entry.global_default), "")


def _noted(current: Observed, key: str) -> list[str]:
    return current.record.note(key).split()


def _name(identity: str) -> str:
    return identity.partition("=")[0]


def _names(refs: Iterable[str]) -> set[str]:
    return {ref.removeprefix(CLASS_REF) for ref in refs}


def _notes_for_next_seed(current: Observed) -> Mapping[str, str]:
    return {**current.record.notes, _PRESENT: " ".join(sorted(_present(current)))}


def _presumed(desired: Desired) -> RolloutRecord | None:
    """The first step would clear a globalDefault that is in force."""
    return _record(desired.plan.classes, Changes()) if desired.plan.classes else None


ROLLOUT = Rollout(
    name=CLASSES,
    steps=_steps,
    notes_for_next_seed=_notes_for_next_seed,
    essential_notes=(_CONTENT,),
    presumed=_presumed,
)
