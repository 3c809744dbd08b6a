"""The parts of a pod, and of the objects that it names, which decide where it can run."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from autoscaler_priority.api.base import ForeignModel, empty
from autoscaler_priority.api.quantity import Quantity
from autoscaler_priority.api.shoot import Taint

_INTEGER = re.compile(r"[-+]?[0-9]{1,19}")


def _not_empty(entries: tuple[Any, ...]) -> tuple[Any, ...]:
    # min_length would also blame the list for an entry that has a fault of its own.
    if not entries:
        raise ValueError("list at least one")
    return entries


class ObjectMeta(ForeignModel):
    """Only an object that a cluster has stored has a `uid`."""

    name: str = ""
    generate_name: str = ""
    namespace: str = ""
    uid: str = ""
    labels: dict[str, str] = Field(default_factory=dict)


class Resources(ForeignModel):
    """The requests and limits of a container, or of a whole pod."""

    requests: dict[str, Quantity] = Field(default_factory=dict)
    limits: dict[str, Quantity] = Field(default_factory=dict)


class Container(ForeignModel):
    """An init container that restarts `Always` is a sidecar."""

    resources: Resources = empty(Resources)
    restart_policy: str = ""


class Toleration(ForeignModel):
    """A toleration. An empty key matches every key, and an empty effect every effect."""

    key: str = ""
    operator: Literal["", "Equal", "Exists", "Gt", "Lt"] = ""
    value: str = ""
    effect: Literal["", "NoSchedule", "PreferNoSchedule", "NoExecute"] = ""

    def tolerates(self, taint: Taint) -> bool:
        if self.effect not in ("", taint.effect) or self.key not in ("", taint.key):
            return False
        # Gt and Lt need a feature gate, which Gardener does not give the autoscaler.
        return self.operator == "Exists" or (self.operator in ("", "Equal") and self.value == taint.value)


class NodeRequirement(ForeignModel):
    """A test of one node label."""

    key: str
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]
    values: tuple[str, ...] = ()

    def matches(self, labels: Mapping[str, str]) -> bool:
        value = labels.get(self.key)
        if self.operator in ("In", "NotIn"):
            return (value in self.values) == (self.operator == "In")
        if self.operator in ("Exists", "DoesNotExist"):
            return (value is not None) == (self.operator == "Exists")
        if value is None or len(self.values) != 1 or not all(map(_INTEGER.fullmatch, (value, *self.values))):
            return False
        return int(value) > int(self.values[0]) if self.operator == "Gt" else int(value) < int(self.values[0])


class NodeSelectorTerm(ForeignModel):
    """A node must pass all tests. A term without any selects nothing."""

    match_expressions: tuple[NodeRequirement, ...] = ()
    match_fields: tuple[NodeRequirement, ...] = ()


class NodeSelector(ForeignModel):
    """A node must pass one of the terms."""

    node_selector_terms: Annotated[tuple[NodeSelectorTerm, ...], AfterValidator(_not_empty)]


class NodeAffinity(ForeignModel):
    """A pod's node affinity. Only the required part affects a scale-up."""

    required: NodeSelector | None = Field(default=None, alias="requiredDuringSchedulingIgnoredDuringExecution")
    preferred: Any = Field(default=None, alias="preferredDuringSchedulingIgnoredDuringExecution")


class PodAffinity(ForeignModel):
    """A pod's affinity to other pods. It is read only so that `explain` can say that it ignores it."""

    required: tuple[Any, ...] = Field(default=(), alias="requiredDuringSchedulingIgnoredDuringExecution")
    preferred: Any = Field(default=None, alias="preferredDuringSchedulingIgnoredDuringExecution")


class Affinity(ForeignModel):
    """A pod's affinity to nodes and to other pods."""

    node_affinity: NodeAffinity = empty(NodeAffinity)
    pod_affinity: PodAffinity = empty(PodAffinity)
    pod_anti_affinity: PodAffinity = empty(PodAffinity)


class PodSpec(ForeignModel):
    """The fields of a pod's spec that the scheduler reads."""

    containers: Annotated[tuple[Container, ...], AfterValidator(_not_empty)]
    init_containers: tuple[Container, ...] = ()
    resources: Resources = empty(Resources)
    overhead: dict[str, Quantity] = Field(default_factory=dict)
    node_name: str = ""
    node_selector: dict[str, str] = Field(default_factory=dict)
    affinity: Affinity = empty(Affinity)
    tolerations: tuple[Toleration, ...] = ()
    priority_class_name: str = ""
    priority: int | None = None
    runtime_class_name: str = ""
    scheduler_name: str = ""
    scheduling_gates: tuple[Any, ...] = ()
    topology_spread_constraints: tuple[dict[str, Any], ...] = ()
    volumes: tuple[dict[str, Any], ...] = ()
    resource_claims: tuple[Any, ...] = ()


class Pod(ForeignModel):
    """A Pod, or a workload's template for one."""

    metadata: ObjectMeta = empty(ObjectMeta)
    spec: PodSpec


class Named(ForeignModel):
    """Any object, such as a Namespace."""

    metadata: ObjectMeta = empty(ObjectMeta)


class StoredClass(Named):
    """A PriorityClass that does not come from the section."""

    value: int = 0
    global_default: bool = False


class Overhead(ForeignModel):
    """What a runtime adds to each pod's requests."""

    pod_fixed: dict[str, Quantity] = Field(default_factory=dict)


class Scheduling(ForeignModel):
    """What a runtime adds to each pod's choice of nodes."""

    node_selector: dict[str, str] = Field(default_factory=dict)
    tolerations: tuple[Toleration, ...] = ()


class RuntimeClass(Named):
    """A RuntimeClass. The API server merges its fields into the pods that name it."""

    overhead: Overhead = empty(Overhead)
    scheduling: Scheduling = empty(Scheduling)
