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
    move_back: MoveBack | None = Field(
        default=None, description="Moves pods back to a better pool once that can take them."
    )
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
