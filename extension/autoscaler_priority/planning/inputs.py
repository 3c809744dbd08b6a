"""The inputs of a feature's `plan` hook."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.node_groups import NodeGroups
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.selectors import Pools


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """Everything that a plan depends on. Equal inputs give an equal plan, wherever it is made."""

    shoot: Shoot
    section: Section
    groups: NodeGroups
    # None where there is no CloudProfile, as in admission.
    machine_types: Mapping[str, MachineType] | None
    landscape: Landscape

    @cached_property
    def pools(self) -> Pools:
        return Pools(self.shoot, self.machine_types)
