"""The section's `workloads`: rules that change pods as they are created."""

from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from autoscaler_priority.api.base import StrictModel, empty
from autoscaler_priority.api.fields import ENTRIES
from autoscaler_priority.api.names import Namespace, ObjectName
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.selector import Selector

_MAX_MILLICORES = 1_000_000


def _millicores(value: object) -> int:
    millicores = parse_quantity(value) * 1000
    if millicores.denominator != 1 or millicores > _MAX_MILLICORES:
        raise ValueError("write whole millicores from 0 to 1000 cores, such as 0, 50m or 0.5")
    return int(millicores)


Millicores = Annotated[int, PlainValidator(_millicores), WithJsonSchema({"type": ["string", "number"]})]


class WorkloadRule(StrictModel):
    """Changes the selected pods as they are created."""

    namespaces: Annotated[list[Namespace], ENTRIES] = Field(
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
