"""The steps from a ManagedResource's observed state to its desired one. observed.py has the states."""

from dataclasses import dataclass, replace

from autoscaler_priority.planning.managed_resource import ManagedResource, ref
from autoscaler_priority.rollout.observed import Observed, Phase, RolloutRecord


@dataclass(frozen=True)
class Apply:
    """Write a ManagedResource."""

    resource: ManagedResource
    record: RolloutRecord

    @property
    def name(self) -> str:
        return self.resource.name


@dataclass(frozen=True)
class Track:
    """Tell the resource manager which objects are its to delete. It learns of them only from an attempt that works."""

    name: str
    objects: frozenset[str]


@dataclass(frozen=True)
class Remove:
    """Delete a ManagedResource."""

    name: str
    keep_objects: bool


@dataclass(frozen=True)
class Wait:
    """It is the resource manager's turn."""

    name: str
    failure: str | None = None
    gates_ready: bool = True
    # Ready does not wait, yet the shoot holds other content than the plan says.
    behind: bool = False


@dataclass(frozen=True)
class Hold:
    """Another feature's ManagedResource must take no step for now."""

    name: str


Write = Apply | Track | Remove
# None if there is nothing left to do.
Step = Write | Wait | None


def ensure(resource: ManagedResource, current: Observed | None, record: RolloutRecord | None = None) -> Step:
    """The step towards `resource` being in the shoot. `record` goes with it if it has to be written."""
    record = record or RolloutRecord()
    if current is None or current.phase is Phase.INHERITED:
        return _apply(resource, record, reached=False)
    if current.deleting:
        return Wait(resource.name, current.failure, resource.gates_ready)

    base = record.base or resource.digest
    differs = (current.digest, current.base) != (resource.digest, base)
    # New content, or the next failure, would hide how far this attempt got.
    if current.inherited or ((differs or current.failure) and current.owned - current.tracked):
        return Track(resource.name, current.owned)
    if differs:
        return _apply(resource, record, reached=current.reached and current.base == base)
    if not current.has_secret or current.keeps_objects:
        return Apply(resource, current.record)

    if current.phase is Phase.APPLIED and current.unhealthy is None:
        return None
    in_force = current.reached and current.unhealthy is None
    behind = resource.gates_ready and in_force and not current.was_applied
    return Wait(resource.name, current.failure, gates_ready=resource.gates_ready and not in_force, behind=behind)


def remove(name: str, current: Observed | None, *, keep_objects: bool = False, gates_ready: bool = True) -> Step:
    """The step towards the ManagedResource being gone."""
    if current is None:
        return None
    if current.deleting:
        return Wait(name, current.failure, gates_ready)
    if current.phase is Phase.INHERITED:
        # Only a ManagedResource can delete anything in the shoot.
        return Track(name, frozenset()) if keep_objects else Apply(ManagedResource(name, ()), RolloutRecord())
    if current.inherited or (not keep_objects and current.owned != current.tracked):
        return Track(name, current.owned)
    return Remove(name, keep_objects)


def blocks(step: Step) -> bool:
    """Whether what depends on this step's ManagedResource must hold back."""
    if isinstance(step, Wait):
        return step.gates_ready
    return step is not None


def _apply(resource: ManagedResource, record: RolloutRecord, *, reached: bool) -> Apply:
    record = replace(
        record,
        objects=tuple(map(ref, resource.objects)),
        reached=reached,
        lingers=resource.lingers,
        advisory=not resource.gates_ready,
    )
    return Apply(resource, record)
