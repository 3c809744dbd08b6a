"""The section in the Shoot. Checks of one field are here; checks across fields are in planning."""

from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import Ours, empty
from autoscaler_priority.api.duration import parse_duration
from autoscaler_priority.api.names import RESERVED_CLASS_PREFIXES, LabelKey, Namespace, ObjectName
from autoscaler_priority.api.patterns import compile_pattern
from autoscaler_priority.api.prices import Prices
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.selector import Labels, Selector

_MAX_MILLICORES = 1_000_000
_MAX_SECONDS = 24 * 3600


# A section with faults is validated twice.
@lru_cache(maxsize=1024)
def _compiles(pattern: str) -> str:
    try:
        compile_pattern(pattern)
    except ValueError as error:
        raise PydanticCustomError("bad_pattern", "{cause}", {"cause": str(error)}) from error
    return pattern


def _not_reserved(name: str) -> str:
    if name.startswith(RESERVED_CLASS_PREFIXES):
        raise PydanticCustomError("reserved_name", "reserved")
    return name


def _millicores(value: object) -> int:
    millicores = parse_quantity(value) * 1000
    if millicores.denominator != 1 or millicores > _MAX_MILLICORES:
        raise ValueError("write whole millicores from 0 to 1000 cores, such as 0, 50m or 0.5")
    return int(millicores)


def _seconds(value: object) -> float:
    seconds = parse_duration(value)
    if seconds is None or not 1 <= seconds <= _MAX_SECONDS:
        raise ValueError("write a duration from 1s to 24h, with its unit, such as 15m or 1h30m")
    return seconds


def _quantity(value: object) -> str:
    parse_quantity(value)
    return str(value)


_ENTRIES = Field(min_length=1, max_length=limits.LIST_ENTRIES)
_Text = Annotated[str, Field(min_length=1, max_length=limits.PATTERN_LENGTH)]

Priority = Annotated[int, Field(ge=limits.MIN_PRIORITY, le=limits.MAX_PRIORITY)]
Globs = Annotated[list[_Text], _ENTRIES]
Patterns = Annotated[list[Annotated[_Text, AfterValidator(_compiles)]], _ENTRIES]
Millicores = Annotated[int, PlainValidator(_millicores), WithJsonSchema({"type": ["string", "number"]})]
Seconds = Annotated[float, PlainValidator(_seconds), WithJsonSchema({"type": "string"})]
Amount = Annotated[str, PlainValidator(_quantity), WithJsonSchema({"type": ["string", "number"]})]


class PoolSelector(Ours):
    """Selects the pools that pass all its selectors. With no selector, all pools."""

    # A selector left empty or null is an error: read as absent, it would widen the choice unnoticed.
    pools: Globs = Field(default=[], description="Pool names or globs; any may match.")
    machine_types: Globs = Field(default=[], description="Machine types or globs; any may match.")
    labels: Labels = Field(default={}, min_length=1, description="Labels that the pool must all have.")
    architecture: Literal["amd64", "arm64"] | None = Field(default=None, description="The pool's CPU architecture.")
    capacity_type: Literal["spot", "onDemand"] | None = Field(
        default=None, description="How the pool's machines are bought, as its providerConfig says."
    )
    optional: bool = Field(default=False, description="No finding if this selects nothing or names an absent pool.")

    @property
    def selects_pools(self) -> bool:
        return bool(self.pools or self.machine_types or self.labels or self.architecture or self.capacity_type)

    @field_validator("architecture", "capacity_type")
    @classmethod
    def _not_null(cls, value: str | None, info: ValidationInfo) -> str:
        if value is None:
            choices = "amd64 or arm64" if info.field_name == "architecture" else "spot or onDemand"
            raise ValueError(f"write {choices}, or remove the field")
        return value


class Rule(PoolSelector):
    """Gives one priority to the pools that pass all its selectors. With no selector, to all pools."""

    priority: Priority = Field(description="The highest number grows first.")
    node_group_patterns: Patterns = Field(
        default=[], description="RE2 patterns for node group names, passed through. Stands alone in its rule."
    )

    @model_validator(mode="after")
    def _patterns_stand_alone(self) -> Self:
        if self.node_group_patterns and self.selects_pools:
            raise ValueError("nodeGroupPatterns cannot be combined with other selectors; give it its own rule")
        return self


class Discount(PoolSelector):
    """Lowers the machine type's price for the pools that pass all its selectors."""

    percent: float = Field(ge=0, le=100, description="How much less than the listed price these pools cost.")


class CheapestFirst(Ours):
    """Ranks the pools that no rule matches by price."""

    per: Literal["node", "cpu", "memory", "gpu"] = Field(
        default="node", description="Compare the price of a node, a CPU, a GiB of memory or a GPU."
    )
    machine_type_prices: Prices = Field(default={}, description="The price of one node, by machine type.")
    pool_prices: Prices = Field(default={}, description="The price of one node, by pool. Wins over the machine type's.")
    tolerance_percent: float | None = Field(
        default=None, ge=0, le=100, description="Prices this close tie. By default 0 per node, else 1."
    )
    discounts: list[Discount] = Field(
        default=[],
        max_length=limits.RULES,
        description="A pool without a poolPrices entry gets the first that matches it.",
    )


class Fallback(Ours):
    """Ranks a pool last while it delivers no nodes."""

    enabled: bool = Field(default=True, description="Whether a failing pool is ranked last.")
    after: Seconds | None = Field(
        default=None, description="A node this late counts as failed. By default 3/4 of maxNodeProvisionTime."
    )
    retry_after: Seconds = Field(
        default="30m",
        validate_default=True,
        description="When the pool gets its place back. Doubles while it fails, up to 8 times this.",
    )


class Headroom(Ours):
    """Placeholder pods that keep room free and yield it to real pods."""

    name: Namespace = Field(description="Names the placeholders' Deployment.")
    replicas: int = Field(default=1, ge=0, le=limits.PLACEHOLDERS, description="How many placeholders to keep.")
    requests: dict[LabelKey, Amount] = Field(
        min_length=1, max_length=limits.REQUESTS, description="What each placeholder requests, such as cpu and memory."
    )
    pool: _Text | None = Field(
        default=None, description="Keep the room in this pool. Otherwise it follows the ranking."
    )


class PriorityClass(Ours):
    """A PriorityClass to create in the shoot."""

    model_config = ConfigDict(
        json_schema_extra={"required": ["name"], "anyOf": [{"required": ["value"]}, {"required": ["external"]}]}
    )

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
    external: bool = Field(default=False, description="The class is someone else's, and is never written or deleted.")
    allowed_namespaces: Globs = Field(
        default=[], description="Only pods in these namespaces may use the class. Names or globs."
    )

    @model_validator(mode="before")
    @classmethod
    def _external_needs_no_value(cls, data: Any) -> Any:
        return {"value": 0} | data if isinstance(data, dict) and data.get("external") is True else data


class WorkloadRule(Ours):
    """Changes the selected pods as they are created."""

    namespaces: Annotated[list[Namespace], _ENTRIES] = Field(
        default=[], description="The pods' namespaces. If left out, all but kube-system."
    )
    selector: Selector = empty(
        Selector,
        description="The pods' labels. Required for kube-system, and when namespaces is left out.",
    )
    namespace_selector: Selector = empty(Selector, description="The labels of the pods' namespaces.")
    priority_class_name: ObjectName | None = Field(
        default=None, description="A class of this section, of Kubernetes (system-*) or of Gardener."
    )
    keep_own_class: bool = Field(default=False, description="Give the class only to pods that name none themselves.")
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
    fallback: Fallback = empty(Fallback, description="When a failing pool is ranked last, and retried.")
    headroom: list[Headroom] = Field(
        default=[], max_length=limits.HEADROOMS, description="Placeholder pods, so that real ones start at once."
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
    deletion_policy: Literal["Delete", "Keep"] = Field(
        default="Delete", description="Keep leaves the ConfigMap and classes behind when they or the section go."
    )
    hand_edits: Literal["Warn", "Deny", "Allow"] = Field(
        default="Warn", description="What someone gets who edits the extension's objects in the shoot."
    )
