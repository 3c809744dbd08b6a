"""What a new node of a pool offers, for headroom and for `explain`."""

from fractions import Fraction

from pydantic import Field

from autoscaler_priority.api.base import ForeignModel
from autoscaler_priority.api.cloud_profile import MachineType, Quantity

GPU = "nvidia.com/gpu"
# What Gardener sets aside on each node by default.
RESERVED_CPU = Fraction(80, 1000)
RESERVED_MEMORY = Fraction(2**30)
EVICTION_THRESHOLD = Fraction(100 * 2**20)


class NodeTemplate(ForeignModel):
    """What the owner tells the autoscaler about a pool that has no node to look at. All providers spell it alike."""

    capacity: dict[str, Quantity] = Field(default_factory=dict)
    virtual_capacity: dict[str, Quantity] = Field(default_factory=dict)


def of_node(machine_type: MachineType | None, gpus: Fraction | None, template: NodeTemplate) -> dict[str, Fraction]:
    """`gpus` counts attached ones too. What is unknown is left out."""
    sizes = {} if gpus is None else {GPU: gpus}
    if machine_type and machine_type.cpu and machine_type.memory:
        sizes |= {"cpu": machine_type.cpu, "memory": machine_type.memory}
    stated = template.capacity | template.virtual_capacity
    return sizes | ({GPU: stated.pop("gpu")} if "gpu" in stated else {}) | stated
