"""The desired state of one shoot."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.managed_resource import ManagedResource, Manifest
from autoscaler_priority.planning.result import Plan


@dataclass(frozen=True, kw_only=True)
class Desired:
    """What should be in the shoot, and the circumstances. By default, nothing."""

    # As the features have left it: with demotions, and with the objects that only the controller adds.
    plan: Plan = field(default_factory=Plan)
    # None if the controller serves no pod webhook.
    endpoint: Endpoint | None = None
    # What leaves the section stays in the shoot.
    keep: bool = False
    # The same for single objects, each as a `ref`.
    kept: frozenset[str] = frozenset()
    # Objects that the shoot refuses to have changed. They are let go as they are.
    abandoned: frozenset[str] = frozenset()
    # By `ref`, what adopted objects were before. They are put back when they leave the section.
    originals: Mapping[str, Manifest] = field(default_factory=dict)
    # The ManagedResources that must stay as they are for now.
    held: frozenset[str] = frozenset()
    # The owner never asked for the plan: it is the operator's default, or the extension is enabled for every Shoot.
    unasked: bool = False
    # The resource manager may be down.
    asleep: bool = False
    # The Extension is being deleted, so nothing can be left for later.
    leaving: bool = False
    # Gardener is to write the expander's ConfigMap, for workers[].priority.
    gardener_ranks: bool = False
    # Gardener's own ManagedResource lists that ConfigMap.
    gardener_has_config_map: bool = False

    @property
    def last_chance(self) -> bool:
        """Neither the resource manager nor we will be there to take a second step."""
        return self.leaving and self.asleep

    def managed_resource(self, name: str) -> ManagedResource | None:
        return next((resource for resource in self.plan.managed_resources if resource.name == name), None)
