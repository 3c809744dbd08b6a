"""The parts of a CloudProfile that we read."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from pydantic import Field

from autoscaler_priority.api.base import ForeignModel, empty
from autoscaler_priority.api.quantity import Quantity
from autoscaler_priority.api.shoot import CloudProfileReference, MachineControllerManager, Metadata, Volume


class MachineType(ForeignModel):
    """The size and architecture of one kind of machine."""

    name: str
    cpu: Quantity = Fraction(0)
    memory: Quantity = Fraction(0)
    gpu: Quantity = Fraction(0)
    storage: Volume = empty(Volume)
    machine_controller_manager: MachineControllerManager = empty(MachineControllerManager)
    architecture: str | None = None
    capabilities: dict[str, Any] = Field(default_factory=dict)

    @property
    def only_architecture(self) -> str | None:
        listed = self.capabilities.get("architecture")
        return listed[0] if isinstance(listed, list) and len(listed) == 1 else self.architecture


class Capability(ForeignModel):
    """A capability, such as the architecture. A machine type that does not list it supports all of its values."""

    name: str = ""
    values: tuple[str, ...] = ()


class CloudProfileSpec(ForeignModel):
    machine_capabilities: tuple[Capability, ...] = ()
    machine_types: tuple[MachineType, ...] = ()
    parent: CloudProfileReference = empty(CloudProfileReference)


class CloudProfileStatus(ForeignModel):
    cloud_profile_spec: CloudProfileSpec = empty(CloudProfileSpec)


class CloudProfile(ForeignModel):
    """A CloudProfile, or a NamespacedCloudProfile, whose status holds its parent's types too."""

    metadata: Metadata = empty(Metadata)
    spec: CloudProfileSpec = empty(CloudProfileSpec)
    status: CloudProfileStatus = empty(CloudProfileStatus)

    @property
    def machine_types(self) -> Mapping[str, MachineType]:
        found = {}
        for spec in (self.spec, self.status.cloud_profile_spec):
            defaults = {entry.name: list(entry.values) for entry in spec.machine_capabilities}
            for entry in spec.machine_types:
                found[entry.name] = entry.model_copy(update={"capabilities": defaults | entry.capabilities})
        return found
