"""The section in the Shoot. Checks of one field are here; checks across fields are in planning."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PlainValidator, WithJsonSchema, field_validator, model_validator
from pydantic_core import PydanticCustomError

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import Ours
from autoscaler_priority.api.names import Namespace, ObjectName
from autoscaler_priority.api.patterns import compile_pattern
from autoscaler_priority.api.prices import Prices
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.selector import Labels, Selector

_MAX_MILLICORES = 1_000_000


def _compiles(pattern: str) -> str:
    try:
        compile_pattern(pattern)
    except ValueError as error:
        raise PydanticCustomError("bad_pattern", "{cause}", {"cause": str(error)}) from error
    return pattern


def _not_reserved(name: str) -> str:
    if name.startswith(("system-", "gardener-")):
        raise PydanticCustomError("reserved_name", "reserved")
    return name


def _millicores(value: object) -> int:
    millicores = parse_quantity(value) * 1000
    if millicores.denominator != 1 or millicores > _MAX_MILLICORES:
        raise ValueError("write whole millicores from 0 to 1000 cores, such as 0, 50m or 0.5")
    return int(millicores)


_ENTRIES = Field(min_length=1, max_length=limits.LIST_ENTRIES)
_Text = Annotated[str, Field(min_length=1, max_length=limits.PATTERN_LENGTH)]

Priority = Annotated[int, Field(ge=limits.MIN_PRIORITY, le=limits.MAX_PRIORITY)]
Globs = Annotated[list[_Text], _ENTRIES]
Patterns = Annotated[list[Annotated[_Text, AfterValidator(_compiles)]], _ENTRIES]
Millicores = Annotated[int, PlainValidator(_millicores), WithJsonSchema({"type": ["string", "number"]})]


class Rule(Ours):
    """Gives one priority to the pools that pass all its selectors. With no selector, to all pools."""

    # A selector left empty or null is an error: read as absent, it would widen the rule unnoticed.
    priority: Priority = Field(description="The highest number grows first.")
    pools: Globs = Field(default=[], description="Pool names or globs; any may match.")
    machine_types: Globs = Field(default=[], description="Machine types or globs; any may match.")
    labels: Labels = Field(default={}, min_length=1, description="Labels that the pool must all have.")
    architecture: Literal["amd64", "arm64"] | None = Field(default=None, description="The pool's CPU architecture.")
    node_group_patterns: Patterns = Field(
        default=[], description="RE2 patterns for node group names, passed through. Stands alone in its rule."
    )

    @property
    def selects_pools(self) -> bool:
        return bool(self.pools or self.machine_types or self.labels or self.architecture)

    @field_validator("architecture")
    @classmethod
    def _not_null(cls, value: str | None) -> str:
        if value is None:
            raise ValueError("write amd64 or arm64, or remove the field")
        return value

    @model_validator(mode="after")
    def _patterns_stand_alone(self) -> Self:
        if self.node_group_patterns and self.selects_pools:
            raise ValueError("nodeGroupPatterns cannot be combined with other selectors; give it its own rule")
        return self


class CheapestFirst(Ours):
    """Ranks the pools that no rule matches by price."""

    per: Literal["node", "cpu", "memory"] = Field(
        default="node", description="Compare the price of a node, a CPU or a GiB of memory."
    )
    machine_type_prices: Prices = Field(default={}, description="The price of one node, by machine type.")
    pool_prices: Prices = Field(default={}, description="The price of one node, by pool. Wins over the machine type's.")


class PriorityClass(Ours):
    """A PriorityClass to create in the shoot."""

    name: Annotated[ObjectName, AfterValidator(_not_reserved)] = Field(
        description="The class's name. It cannot start with system- or gardener-."
    )
    value: int = Field(
        ge=limits.MIN_CLASS_VALUE, le=limits.MAX_CLASS_VALUE, description="Pods with a higher value outlast others."
    )
    preemption_policy: Literal["PreemptLowerPriority", "Never"] = Field(
        default="PreemptLowerPriority", description="Whether a pending pod evicts lower ones."
    )
    global_default: bool = Field(default=False, description="Give this class to pods that name none.")
    description: str = Field(
        default="", max_length=limits.DESCRIPTION_LENGTH, description="Tells people when to use the class."
    )


class WorkloadRule(Ours):
    """Changes the selected pods as they are created."""

    namespaces: Annotated[list[Namespace], _ENTRIES] = Field(
        default=[], description="The pods' namespaces. If left out, all but kube-system."
    )
    selector: Selector = Field(
        default_factory=Selector,
        description="The pods' labels. Required for kube-system, and when namespaces is left out.",
    )
    priority_class_name: ObjectName | None = Field(
        default=None, description="A class of this section, of Kubernetes (system-*) or of Gardener."
    )
    spread: bool = Field(default=False, description="Prefer different nodes for a workload's replicas.")
    cpu_request: Millicores | None = Field(
        default=None, description="The CPU request of every container, never above its limit."
    )
    tolerate_control_plane: bool = Field(default=False, description="Tolerate the taint of control-plane nodes.")


class PriorityConfig(Ours):
    """The providerConfig of the autoscaler-priority extension."""

    api_version: Literal["autoscaler-priority.extensions.gardener.cloud/v1alpha1"] | None = Field(
        default=None, description="The version of this format."
    )
    kind: Literal["PriorityConfig"] | None = Field(default=None, description="The name of this format.")
    priorities: list[Rule] = Field(
        default=[],
        max_length=limits.RULES,
        description="Which pool grows first. A pool takes the first rule that matches it.",
    )
    default_priority: Priority = Field(default=0, description="The priority of pools that no rule matches.")
    cheapest_first: CheapestFirst | None = Field(
        default=None, description="Ranks the pools that no rule matches by price, just above defaultPriority."
    )
    critical_priority_classes: bool = Field(
        default=True, description="Create shoot-platform-critical and shoot-workload-critical."
    )
    priority_classes: list[PriorityClass] = Field(
        default=[], max_length=limits.CLASSES, description="More PriorityClasses, or replacements for those two."
    )
    workloads: list[WorkloadRule] = Field(
        default=[], max_length=limits.WORKLOAD_RULES, description="Changes to pods as they are created, in order."
    )
