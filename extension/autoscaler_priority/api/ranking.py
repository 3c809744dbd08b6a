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
