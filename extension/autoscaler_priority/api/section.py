"""The section in the Shoot. The fields of each feature have a module beside this one."""

from typing import Literal

from pydantic import Field

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import StrictModel, empty
from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.fallback import Fallback
from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.api.pricing import CheapestFirst
from autoscaler_priority.api.ranking import Priority, Rule
from autoscaler_priority.api.workloads import WorkloadRule


class PriorityConfig(StrictModel):
    """The providerConfig of the autoscaler-priority extension."""

    api_version: Literal["autoscaler-priority.extensions.gardener.cloud/v1alpha1"] | None = Field(
        default=None, description="The API version of this section. It is optional."
    )
    kind: Literal["PriorityConfig"] | None = Field(
        default=None, description="The kind of this section. It is optional."
    )
    priorities: list[Rule] = Field(
        default=[],
        max_length=limits.RULES,
        description="Rules that say which worker pool grows first. A pool gets the priority of the first rule that "
        "matches it.",
    )
    default_priority: Priority = Field(default=0, description="The priority of pools that no rule matches.")
    cheapest_first: CheapestFirst | None = Field(
        default=None,
        description="Ranks the pools that no rule matches by price, just above defaultPriority. Write {} to use only "
        "the operator's prices.",
    )
    fallback: Fallback = empty(
        Fallback,
        description="Ranks a pool last while it delivers no nodes, so that the autoscaler asks the next pool. It is "
        "on by default.",
    )
    move_back: MoveBack | None = Field(
        default=None,
        description="Moves pods back to a better pool when that pool can take them again. Write {} to turn it on.",
    )
    headroom: list[Headroom] = Field(
        default=[],
        max_length=limits.HEADROOMS,
        description="Placeholder pods that keep room free, so that real pods start without waiting for a new node.",
    )
    critical_priority_classes: bool = Field(
        default=True, description="Creates the PriorityClasses shoot-platform-critical and shoot-workload-critical."
    )
    priority_classes: list[PriorityClass] = Field(
        default=[],
        max_length=limits.CLASSES,
        description="More PriorityClasses to create. An entry with the name of a critical class replaces that class.",
    )
    workloads: list[WorkloadRule] = Field(
        default=[],
        max_length=limits.WORKLOAD_RULES,
        description="Rules that change pods as they are created. All rules that match a pod apply, in order.",
    )
    deletion_policy: Literal["Delete", "Keep"] = Field(
        default="Delete",
        description="With Keep, the expander's ConfigMap and the PriorityClasses stay in the shoot when you remove "
        "them from this section, or remove the section.",
    )
    hand_edits: Literal["Warn", "Deny", "Allow"] = Field(
        default="Warn",
        description="Whether to warn, deny or allow when someone edits or deletes the extension's objects in the "
        "shoot.",
    )
