"""The observed state of one of our ManagedResources.

Invariants, which the steps in steps.py keep:

- Ready waits until new content has been whole in the shoot once.
- Every object that we may have put there is listed in the ManagedResource's status before the content changes or goes.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import Self

from autoscaler_priority.planning.managed_resource import CLASS_REF
from autoscaler_priority.rollout import messages


class Phase(Enum):
    """How far the resource manager has come with the content."""

    # There is no ManagedResource yet, only objects that came along with a migration. Next: write it, and list them.
    INHERITED = auto()
    # The resource manager has yet to begin. Next: wait.
    WRITTEN = auto()
    # An apply attempt has begun and not worked so far. Next: wait, and list what it may have made.
    ATTEMPTED = auto()
    # The latest attempt worked.
    APPLIED = auto()
    # An attempt has worked, and a later one has failed or is under way. Ready does not wait while all objects exist.
    REAPPLYING = auto()
    DELETING = auto()


@dataclass(frozen=True, kw_only=True, slots=True)
class RolloutRecord:
    """What we write on a ManagedResource along with its content, as annotations."""

    # The objects of the content, each as a `ref`.
    objects: tuple[str, ...] = ()
    # Objects that the content tells the resource manager to forget and leave in the shoot.
    released: tuple[str, ...] = ()
    # The digest of the content less what is incidental, such as a demotion. Empty if nothing is.
    base: str = ""
    # Earlier content with the same base has been whole in the shoot.
    reached: bool = False
    lingers: bool = False
    # Nothing waits for it to be applied.
    advisory: bool = False
    # What the feature's own rollout needs to remember.
    notes: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def from_annotations(cls, annotations: Mapping[str, str]) -> Self:
        rest = dict(annotations)
        return cls(
            objects=tuple(rest.pop("objects", "").split()),
            released=tuple(rest.pop("released", "").split()),
            base=rest.pop("base", ""),
            reached=rest.pop("reached", "") == "true",
            lingers=rest.pop("lingers", "") == "true",
            advisory=rest.pop("advisory", "") == "true",
            notes=rest,
        )

    def annotations(self) -> dict[str, str]:
        flags = {"reached": self.reached, "lingers": self.lingers, "advisory": self.advisory}
        texts = {
            "objects": " ".join(self.objects),
            "released": " ".join(self.released),
            "base": self.base,
            **self.notes,
        }
        return {key: text for key, text in texts.items() if text} | {key: "true" for key, on in flags.items() if on}

    def note(self, key: str) -> str:
        return self.notes.get(key, "")


@dataclass(frozen=True, kw_only=True, slots=True)
class Observed:
    """One of our ManagedResources, cut down to what we act on."""

    phase: Phase
    record: RolloutRecord = field(default_factory=RolloutRecord)
    # Of its content. None if someone has put other content there.
    digest: str | None = None
    has_secret: bool = True
    keeps_objects: bool = False
    # The resource manager's messages.
    failure: str | None = None
    unhealthy: str | None = None
    # What the resource manager would delete.
    tracked: frozenset[str] = frozenset()
    # What the seed before this one left in the shoot.
    inherited: frozenset[str] = frozenset()
    created: datetime | None = None

    # Every write is locked to the version that it was decided on.
    version: str = field(default="", compare=False)
    has_finalizer: bool = False
    has_spare_field: bool = False
    apply_requested: bool = False

    @property
    def was_applied(self) -> bool:
        """This very content has been whole in the shoot."""
        return self.phase in (Phase.APPLIED, Phase.REAPPLYING)

    @property
    def deleting(self) -> bool:
        return self.phase is Phase.DELETING

    @property
    def troubled(self) -> bool:
        return self.failure is not None or self.unhealthy is not None

    @property
    def base(self) -> str | None:
        return self.digest and (self.record.base or self.digest)

    @property
    def reached(self) -> bool:
        """This content has been whole in the shoot, but for what is incidental."""
        return self.was_applied or self.record.reached

    @property
    def owned(self) -> frozenset[str]:
        """The objects that are, or may be, in the shoot because of us."""
        return self.owned_after_attempt if self.phase is Phase.ATTEMPTED else self._owning(())

    @property
    def owned_after_attempt(self) -> frozenset[str]:
        """The same, if an apply attempt began now."""
        reached = []
        for ref in sorted(self.record.objects):
            if not messages.failed_at(self.failure, ref):
                reached.append(ref)
            elif ref.startswith(CLASS_REF):
                # Classes are applied by name, and an attempt stops at the first that fails. Those that follow may be
                # an owner's, which we never touched.
                break
        return self._owning(reached)

    def _owning(self, more: Iterable[str]) -> frozenset[str]:
        return self.tracked.union(self.inherited, more).difference(self.record.released)
