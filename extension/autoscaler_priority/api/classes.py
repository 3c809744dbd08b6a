"""The section's `priorityClasses`."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.fields import Globs
from autoscaler_priority.api.names import RESERVED_CLASS_PREFIXES, ObjectName


def _not_reserved(name: str) -> str:
    if name.startswith(RESERVED_CLASS_PREFIXES):
        raise PydanticCustomError("reserved_name", "reserved")
    return name


class PriorityClass(StrictModel):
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
