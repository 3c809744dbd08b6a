"""The section's `headroom`: placeholder pods that keep room free."""

from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.fields import Text
from autoscaler_priority.api.names import LabelKey, Namespace
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.schedule import Schedule


def _quantity(value: object) -> str:
    parse_quantity(value)
    return str(value)


Amount = Annotated[str, PlainValidator(_quantity), WithJsonSchema({"type": ["string", "number"]})]


class HeadroomSchedule(Schedule):
    """A window with a number of placeholders of its own."""

    replicas: int = Field(ge=0, le=limits.PLACEHOLDERS, description="How many placeholders to keep while it is open.")


class Headroom(StrictModel):
    """Placeholder pods that keep room free and yield it to real pods."""

    name: Namespace = Field(description="Names the placeholders' Deployment.")
    replicas: int = Field(default=1, ge=0, le=limits.PLACEHOLDERS, description="How many placeholders to keep.")
    requests: dict[LabelKey, Amount] = Field(
        min_length=1, max_length=limits.REQUESTS, description="What each placeholder requests, such as cpu and memory."
    )
    pool: Text | None = Field(default=None, description="Keep the room in this pool. Otherwise it follows the ranking.")
    schedules: list[HeadroomSchedule] = Field(
        default=[],
        max_length=limits.SCHEDULES,
        description="Windows that override replicas. The largest of those that are open counts.",
    )

    @property
    def most_replicas(self) -> int:
        return max([self.replicas, *(window.replicas for window in self.schedules)])
