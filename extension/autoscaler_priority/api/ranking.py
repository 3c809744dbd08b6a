"""The section's `priorities`: which pool grows first."""

from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator
from pydantic_core import PydanticCustomError

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.fields import ENTRIES, Globs, Text
from autoscaler_priority.api.patterns import compile_pattern
from autoscaler_priority.api.selector import Labels


# Compiling can be slow, and a section with errors is validated twice.
@lru_cache(maxsize=1024)
def _compiles(pattern: str) -> str:
    try:
        compile_pattern(pattern)
    except ValueError as error:
        raise PydanticCustomError("bad_pattern", "{cause}", {"cause": str(error)}) from error
    return pattern


Priority = Annotated[int, Field(ge=limits.MIN_PRIORITY, le=limits.MAX_PRIORITY)]
Patterns = Annotated[list[Annotated[Text, AfterValidator(_compiles)]], ENTRIES]


class PoolSelector(StrictModel):
    """Selects the pools that match all of its selectors. Without a selector, it selects every pool."""

    # A selector left empty or null is an error: read as absent, it would widen the choice unnoticed.
    pools: Globs = Field(
        default=[], description="Matches pools by name. Each entry is a name or a glob, such as cpu-*."
    )
    machine_types: Globs = Field(
        default=[], description="Matches pools by machine type. Each entry is a type or a glob, such as m6i.*."
    )
    labels: Labels = Field(
        default={},
        min_length=1,
        description="Matches pools that have all of these labels. Labels that Gardener adds to nodes do not count.",
    )
    architecture: Literal["amd64", "arm64"] | None = Field(
        default=None, description="Matches pools of this CPU architecture."
    )
    capacity_type: Literal["spot", "onDemand"] | None = Field(
        default=None,
        description="Matches spot or on-demand pools, as their providerConfig says. Only AWS has spot pools.",
    )
    optional: bool = Field(
        default=False,
        description="Allows this entry to match nothing, or to name a pool that does not exist. Use it in a section "
        "that many Shoots share.",
    )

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
    """Gives one priority to the pools that match all of its selectors. Without a selector, it matches every pool."""

    priority: Priority = Field(description="The priority of the matching pools. The highest number grows first.")
    node_group_patterns: Patterns = Field(
        default=[],
        description="Regular expressions (RE2) for node group names, which the autoscaler gets as written. A rule "
        "with this field cannot have other selectors.",
    )

    @model_validator(mode="after")
    def _patterns_stand_alone(self) -> Self:
        if self.node_group_patterns and self.selects_pools:
            raise ValueError("nodeGroupPatterns cannot be combined with other selectors; move it to a rule of its own")
        return self
