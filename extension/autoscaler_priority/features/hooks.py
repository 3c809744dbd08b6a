"""What a feature is, and what its hooks take and give. Every hook is pure, and all but `plan` are optional."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple, Self

from autoscaler_priority.access.rights import Right
from autoscaler_priority.access.visits import Answer, Visit
from autoscaler_priority.api.constraints import Constraint
from autoscaler_priority.api.events import Event
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import PriorityStatus, Record
from autoscaler_priority.features.output import Change, Description, Side
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.machine_deployments import MachineDeployment
from autoscaler_priority.gardener.machines import Machine
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.observed import Observed
from autoscaler_priority.rollout.order import Rollout


class FeatureState(Record):
    """What a feature stores for one shoot, in the Extension's status.state.

    Every field needs a default. The stored keys derive from the field names, so a rename needs a migration.
    """

    def updated(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def after_migration(self) -> Self:
        """The state to go on with in another seed."""
        return self


@dataclass(frozen=True, kw_only=True)
class Switches:
    """The operator's flags that features go by. docs/commands.md explains each."""

    failure_grace: timedelta = timedelta(seconds=60)
    price_unit: str = ""
    allow_move_back: bool = True
    max_concurrent_moves: int = 5


@dataclass(frozen=True, kw_only=True)
class Context:
    """What `reconcile` may know about one shoot."""

    # The shoot's control-plane namespace.
    namespace: str
    now: datetime
    switches: Switches
    # Names the request of gardenlet's that was last accepted. Empty during a removal.
    request: str = ""
    # As of that request.
    shoot: Shoot
    # As of gardenlet's latest flow. The controller reads it only once a reconcile turns out to have something to do,
    # and then asks again with it. So None means "not read yet", except during a removal that finds no Cluster.
    cluster: Cluster | None

    # Both as the features before this one have left them. During a removal, the plan is empty.
    desired: Desired
    status: PriorityStatus
    # What the features before this one have told in this round.
    events: tuple[Event, ...] = ()

    # Our ManagedResources, by name.
    observed: Mapping[str, Observed]
    machine_deployments: Mapping[str, MachineDeployment]
    machines: Sequence[Machine]
    # False while the watch on Machines is broken, so that `machines` may be out of date.
    machines_are_current: bool
    # Whether the shoot may have one of the seed's few turns to be disrupted.
    turn_is_free: bool = False
    # The latest answers to the visits that features have asked for, by name.
    answers: Mapping[str, Answer] = field(default_factory=dict)

    def answer(self, name: str, visit: Visit) -> Answer | None:
        """None until this very visit has been tried."""
        answer = self.answers.get(name)
        return answer if answer and answer.visit == visit else None

    @property
    def shoot_is_deleting(self) -> bool:
        return self.cluster is not None and self.cluster.deleting


@dataclass(frozen=True)
class Reapply:
    """Have someone else's ManagedResource in the shoot's namespace applied again."""

    name: str


@dataclass(frozen=True)
class RemoveMachine:
    """Remove exactly this Machine, unless its MachineDeployment is changing or would fall below `minimum`.

    It is safe to repeat, and only the watches show whether it has worked.
    """

    group: str
    name: str
    minimum: int


# What a feature can ask the controller to do, besides delivering objects.
Action = Reapply | RemoveMachine


class Metric(NamedTuple):
    """A gauge that is summed over the seed's shoots, or a counter."""

    name: str
    description: str
    labels: tuple[str, ...] = ()
    # Makes it a counter. These are the label values that start at 0.
    counts: tuple[tuple[str, ...], ...] | None = None


class Sample(NamedTuple):
    """One shoot's share of a gauge, or what to add to a counter."""

    metric: Metric
    labels: tuple[str, ...] = ()
    value: float = 1


@dataclass(frozen=True, kw_only=True)
class Result:
    """What `reconcile` gives. By default, it changes nothing.

    After each write, the hook is called again with the state that it gave and the same time. So it must give an
    action, an Event or a count only along with the change of state that calls for it.
    """

    desired: Desired | None = None
    state: FeatureState | None = None
    # Fields of PriorityStatus.
    status: Mapping[str, Any] = field(default_factory=dict)
    events: tuple[Event, ...] = ()
    samples: tuple[Sample, ...] = ()
    actions: tuple[Action, ...] = ()
    # Rights in the shoot, and visits to its API server by name. Both last only as long as each result has them.
    rights: tuple[Right, ...] = ()
    visits: Mapping[str, Visit] = field(default_factory=dict)
    # What gardenlet's request, or the removal, is still waiting for. The feature must see to it that this ends.
    waiting: str | None = None
    # Take or keep the shoot's turn until then, at the latest.
    turn_until: datetime | None = None
    # Ask again with the Cluster, and go on only if reconciles are not paused.
    needs_cluster: bool = False
    # When time alone may change the result.
    review_at: datetime | None = None
    # Store a changed state before anything is written or done. Otherwise it is stored afterwards, with the status.
    store_first: bool = False
    # Pods may be waiting, so what happens in this shoot goes before background work.
    urgent: bool = False


@dataclass(frozen=True, kw_only=True)
class Feature:
    """One capability of the extension. `features/__init__.py` lists them all."""

    name: str
    # Adds findings and objects to the plan of the features before it.
    plan: Callable[[Inputs, Plan], Plan]

    # In the controller. `reconcile` gets an instance of `state`.
    reconcile: Callable[[Context, Any], Result] | None = None
    state: type[FeatureState] = FeatureState
    rollout: Rollout | None = None
    metrics: tuple[Metric, ...] = ()
    # What a stored status means for the Shoot's constraints. For each type, the first that a feature gives counts.
    constraints: Callable[[PriorityStatus], Iterable[Constraint]] | None = None

    # Gives the feature's part of what `plan` prints.
    describe: Callable[[Plan], Description] | None = None
    # Says what an edit changes. It takes the old side and the new, and neither has a blocker.
    diff: Callable[[Side, Side], Iterable[Change]] | None = None
