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
        description="The name of the PriorityClass. It cannot start with system- or gardener-."
    )
    value: int = Field(
        ge=limits.MIN_CLASS_VALUE,
        le=limits.MAX_CLASS_VALUE,
        description="The priority of the class's pods. When room is short, pods with a lower value are preempted "
        "first. Pods below -10 never trigger a scale-up.",
    )
    preemption_policy: Literal["PreemptLowerPriority", "Never"] = Field(
        default="PreemptLowerPriority",
        description="With Never, a pending pod of this class does not evict pods of lower priority.",
    )
    global_default: bool = Field(
        default=False,
        description="Gives this class to pods that name no class. A cluster can have only one default class.",
    )
    description: str = Field(
        default="",
        max_length=limits.DESCRIPTION_LENGTH,
        description="Free text that tells people when to use the class.",
    )
    external: bool = Field(
        default=False,
        description="Declares a class that another tool manages, so that workload rules can name it. The extension "
        "never writes or deletes it. It needs no value.",
    )
    allowed_namespaces: Globs = Field(
        default=[],
        description="Reserves the class for these namespaces, given as names or globs. Pods in kube-system, and pods "
        "that get the class from a workload rule, may use it too.",
    )

    @model_validator(mode="before")
    @classmethod
    def _external_needs_no_value(cls, data: Any) -> Any:
        return {"value": 0} | data if isinstance(data, dict) and data.get("external") is True else data
