"""The section's `workloads`: rules that change pods as they are created."""

from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from autoscaler_priority.api.base import StrictModel, empty
from autoscaler_priority.api.fields import ENTRIES
from autoscaler_priority.api.names import Namespace, ObjectName
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.selector import Selector

_MAX_MILLICORES = 1_000_000
_ADVICE = "write a CPU quantity such as 50m or 0.5, in whole millicores and of at most 1000 cores"


def _millicores(value: object) -> int:
    try:
        millicores = parse_quantity(value) * 1000
    except ValueError:
        raise ValueError(_ADVICE) from None
    if millicores.denominator != 1 or millicores > _MAX_MILLICORES:
        raise ValueError(_ADVICE)
    return int(millicores)


Millicores = Annotated[int, PlainValidator(_millicores), WithJsonSchema({"type": ["string", "number"]})]


class WorkloadRule(StrictModel):
    """Changes the selected pods as they are created."""

    namespaces: Annotated[list[Namespace], ENTRIES] = Field(
        default=[], description="The pods' namespaces, by exact name. By default, all except kube-system."
    )
    selector: Selector = empty(
        Selector,
        description="A label selector for pods. It is required if namespaces lists kube-system, or if the rule has "
        "neither namespaces nor namespaceSelector.",
    )
    namespace_selector: Selector = empty(Selector, description="A label selector for the pods' namespaces.")
    priority_class_name: ObjectName | None = Field(
        default=None,
        description="The PriorityClass to give to the pods. It is one from this section, one of Kubernetes "
        "(system-*), or one of Gardener (gardener-shoot-system-*).",
    )
    keep_own_class: bool = Field(
        default=False, description="Gives the class only to pods that name no class themselves."
    )
    spread: bool = Field(default=False, description="Makes a workload's replicas prefer different nodes.")
    cpu_request: Millicores | None = Field(
        default=None,
        description="Sets the CPU request of every container, such as 50m, but never above the container's limit.",
    )
    tolerate_control_plane: bool = Field(
        default=False,
        description="Lets the pods tolerate the taint of control-plane nodes. Only self-hosted shoots have such nodes.",
    )
