"""What every rollout is made of: what is wanted, what was delivered, and the step between the two.

One bundle goes through these states. `ensure` and `remove` give the step out of each.

    absent     no ManagedResource                       Apply, or nothing to remove
    inherited  objects came along with a migration      Apply, then Track, so that they can be deleted again
    written    the resource manager has yet to pass     Wait
    begun      a pass started and did not finish        Wait; Track what it may have made
    applied    the last pass over this content worked   done
    troubled   a later pass failed                      Wait, but Ready does not, as long as all objects exist
    deleting                                            Wait

Invariants: Ready waits until new content has been whole in the shoot once; and every object that we
may have put there is listed in the ManagedResource's status before the content changes or goes.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Self

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.managed_resource import ManagedResource, Manifest

CLASS_REF = "scheduling.k8s.io/v1/PriorityClass//"


def ref(obj: Manifest) -> str:
    """Names an object as apiVersion/kind/namespace/name."""
    return f"{obj['apiVersion']}/{obj['kind']}/{obj['metadata'].get('namespace', '')}/{obj['metadata']['name']}"


@dataclass(frozen=True, kw_only=True, slots=True)
class RolloutState:
    """What a rollout records on a ManagedResource along with its content. Each field is one annotation."""

    # The objects of the content. Not stored where `classes` says the same.
    objects: tuple[str, ...] = ()
    # The digest of the content less what is incidental, such as a demotion. Empty if nothing is.
    base: str = ""
    # Earlier content with the same base has been whole in the shoot.
    reached: bool = False
    follows_rules: bool = False
    # Nothing waits for it to be applied.
    advisory: bool = False

    # Ranking: on, lifting or off. Whether the ConfigMap carries keep-object.
    guard: str = ""
    # Ranking: the ConfigMap's text without its demotions, while it has any.
    undemoted: str = ""

    # Classes: each as name=value/preemptionPolicy.
    classes: tuple[str, ...] = ()
    # Classes: those of them that were in the shoot already.
    settled_classes: tuple[str, ...] = ()
    # Classes: the name of the one that the content makes the default.
    global_default: str = ""
    # Classes: the names that may be deleted to change an immutable field, and those that are let go.
    recreated_classes: tuple[str, ...] = ()
    released_classes: tuple[str, ...] = ()

    # Workloads: the classes that rules name although the classes' rollout cannot vouch for them.
    external_classes: tuple[str, ...] = ()

    @classmethod
    def from_annotations(cls, annotations: Mapping[str, str]) -> Self:
        def words(key: str) -> tuple[str, ...]:
            return tuple(annotations.get(key, "").split())

        return cls(
            objects=words("objects") or _class_refs(words("classes")),
            base=annotations.get("base", ""),
            reached=annotations.get("reached") == "true",
            follows_rules=annotations.get("follows-rules") == "true",
            advisory=annotations.get("advisory") == "true",
            guard=annotations.get("guard", ""),
            undemoted=annotations.get("undemoted", ""),
            classes=words("classes"),
            settled_classes=words("settled-classes"),
            global_default=annotations.get("global-default", ""),
            recreated_classes=words("recreated-classes"),
            released_classes=words("released-classes"),
            external_classes=words("external-classes"),
        )

    def annotations(self) -> dict[str, str]:
        values = {key: getattr(self, name) for name, key in _ANNOTATIONS.items()}
        if self.objects == _class_refs(self.classes):
            del values["objects"]
        return {
            key: " ".join(value) if isinstance(value, tuple) else "true" if value is True else value
            for key, value in values.items()
            if value
        }


_ANNOTATIONS = {entry.name: entry.name.replace("_", "-") for entry in fields(RolloutState)}


@dataclass(frozen=True, kw_only=True, slots=True)
class Delivered:
    """One ManagedResource, as the resource manager reports on it."""

    state: RolloutState = field(default_factory=RolloutState)
    # False if there are only `inherited` objects so far.
    exists: bool = True
    # Of its content. None if someone has put other content there.
    digest: str | None = None
    # Its Secret is there, and nobody has told it to keep its objects.
    intact: bool = True
    # A pass has begun and not finished.
    begun: bool = False
    # This very content has been whole in the shoot.
    passed: bool = False
    # And the latest pass worked too.
    applied: bool = False
    deleting: bool = False
    keeps_objects: bool = False
    failure: str | None = None
    unhealthy: str | None = None
    # What the resource manager would delete.
    tracked: frozenset[str] = frozenset()
    # What the seed before this one left in the shoot.
    inherited: frozenset[str] = frozenset()

    @property
    def base(self) -> str | None:
        return self.digest and (self.state.base or self.digest)

    @property
    def reached(self) -> bool:
        return self.passed or self.state.reached

    @property
    def owned(self) -> frozenset[str]:
        """The objects that are, or may be, in the shoot because of us."""
        return self.owned_once_begun if self.begun and not self.passed else self._owning(())

    @property
    def owned_once_begun(self) -> frozenset[str]:
        # A pass stops at the object that it names. What follows may be an owner's, which we never touched.
        return self._owning(_before_refusal(self.state.objects, self.failure) if self.failure else self.state.objects)

    def _owning(self, more: Iterable[str]) -> frozenset[str]:
        return self.tracked.union(self.inherited, more) - {CLASS_REF + name for name in self.state.released_classes}


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """What should be in the shoot, and the circumstances. By default, nothing."""

    config_map: Manifest | None = None
    # The same with failing pools last, if there are any.
    demoted: Manifest | None = None
    classes: tuple[PriorityClass, ...] = ()
    external: Collection[str] = ()
    rules: Mapping[int, WorkloadRule] = field(default_factory=dict)
    endpoint: Endpoint | None = None
    bundles: tuple[ManagedResource, ...] = ()
    # What leaves the section stays in the shoot.
    keep: bool = False
    # The resource manager may be down.
    asleep: bool = False
    # The Extension is being deleted, so nothing can be left for later.
    leaving: bool = False
    # Gardener is to write the ConfigMap, for workers[].priority.
    hand_over: bool = False
    # Gardener's own ManagedResource lists the ConfigMap.
    claimed: bool = False
    # We had a ranking when we last looked.
    ranked: bool = False

    @property
    def hurried(self) -> bool:
        """Neither the resource manager nor we will be there to take a second step."""
        return self.leaving and self.asleep


@dataclass(frozen=True)
class Apply:
    """Write a bundle."""

    bundle: ManagedResource
    state: RolloutState


@dataclass(frozen=True)
class Track:
    """Tell the resource manager which objects are its to delete. It learns of them only from a pass that works."""

    name: str
    objects: frozenset[str]


@dataclass(frozen=True)
class Remove:
    """Delete a ManagedResource."""

    name: str
    keep_objects: bool


@dataclass(frozen=True)
class Yield:
    """Have Gardener's ManagedResource applied again, so that its ConfigMap has the last word."""


@dataclass(frozen=True)
class Wait:
    """It is the resource manager's turn."""

    name: str
    failure: str | None = None
    gates_ready: bool = True


Write = Apply | Track | Remove | Yield
# None if the rollout is done.
Step = Write | Wait | None


def ensure(bundle: ManagedResource, delivered: Delivered | None, state: RolloutState | None = None) -> Step:
    """The step towards `bundle` being in the shoot. `state` is recorded if it has to be written."""
    if delivered is None or not delivered.exists:
        return _apply(bundle, state, reached=False)
    if delivered.deleting:
        return Wait(bundle.name, delivered.failure, bundle.gates_ready)
    base = (state and state.base) or bundle.digest
    differs = (delivered.digest, delivered.base) != (bundle.digest, base)
    # The next failure would hide how far this pass got.
    if delivered.inherited or ((differs or delivered.failure) and delivered.owned - delivered.tracked):
        return Track(bundle.name, delivered.owned)
    if differs:
        return _apply(bundle, state, reached=delivered.reached and delivered.base == base)
    if not delivered.intact:
        return Apply(bundle, delivered.state)
    if delivered.applied and delivered.unhealthy is None:
        return None
    in_force = delivered.reached and delivered.unhealthy is None
    return Wait(bundle.name, delivered.failure, bundle.gates_ready and not in_force)


def remove(name: str, delivered: Delivered | None, *, keep_objects: bool = False, gates_ready: bool = True) -> Step:
    """The step towards the ManagedResource being gone."""
    if delivered is None:
        return None
    if delivered.deleting:
        return Wait(name, delivered.failure, gates_ready)
    if not delivered.exists:
        # Only a ManagedResource can delete anything in the shoot.
        return Track(name, frozenset()) if keep_objects else Apply(ManagedResource(name, ()), RolloutState())
    if delivered.inherited or (not keep_objects and delivered.owned != delivered.tracked):
        return Track(name, delivered.owned)
    return Remove(name, keep_objects)


def blocks(step: Step) -> bool:
    """Whether what depends on this step's rollout must hold back."""
    return step is not None and (not isinstance(step, Wait) or step.gates_ready)


def _apply(bundle: ManagedResource, state: RolloutState | None, *, reached: bool) -> Apply:
    recorded = replace(
        state or RolloutState(),
        objects=tuple(map(ref, bundle.objects)),
        reached=reached,
        follows_rules=bundle.follows_rules,
        advisory=not bundle.gates_ready,
    )
    return Apply(bundle, recorded)


def _class_refs(identities: Iterable[str]) -> tuple[str, ...]:
    return tuple(CLASS_REF + identity.partition("=")[0] for identity in identities)


def _before_refusal(objects: Iterable[str], failure: str) -> Iterable[str]:
    for entry in sorted(objects):
        api_version, kind, namespace, name = entry.rsplit("/", 3)
        if f'apply of object "{api_version}/{kind}/{namespace or "default"}/{name}"' not in failure:
            yield entry
        elif entry.startswith(CLASS_REF):
            # Classes are applied by name. Other bundles mix kinds, and hold nothing of an owner's beside this one.
            return
