"""The section's `headroom`: placeholder pods that keep room free."""

from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.fields import Text
from autoscaler_priority.api.names import DnsLabel, LabelKey
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.schedule import Schedule


def _quantity(value: object) -> str:
    parse_quantity(value)
    return str(value)


Amount = Annotated[str, PlainValidator(_quantity), WithJsonSchema({"type": ["string", "number"]})]


class HeadroomSchedule(Schedule):
    """A time window with its own number of placeholder pods."""

    replicas: int = Field(
        ge=0, le=limits.PLACEHOLDERS, description="The number of placeholder pods while the window is open."
    )


class Headroom(StrictModel):
    """Placeholder pods that keep room free. Real pods preempt them."""

    name: DnsLabel = Field(description="A DNS label, which becomes part of the name of the placeholders' Deployment.")
    replicas: int = Field(
        default=1, ge=0, le=limits.PLACEHOLDERS, description="The number of placeholder pods while no schedule is open."
    )
    requests: dict[LabelKey, Amount] = Field(
        min_length=1,
        max_length=limits.REQUESTS,
        description="The resources that each placeholder pod requests, such as cpu and memory.",
    )
    pool: Text | None = Field(
        default=None,
        description="The worker pool in which to keep the room. By default, the ranking decides which pool grows.",
    )
    schedules: list[HeadroomSchedule] = Field(
        default=[],
        max_length=limits.SCHEDULES,
        description="Time windows with their own replicas. If several are open, the largest number counts.",
    )

    @property
    def most_replicas(self) -> int:
        return max([self.replicas, *(window.replicas for window in self.schedules)])
