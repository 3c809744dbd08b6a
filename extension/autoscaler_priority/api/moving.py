"""The section's `moveBack`: pods return to a better pool."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.fields import Seconds
from autoscaler_priority.api.schedule import Schedule


class MoveBack(StrictModel):
    """Moves the pods of a lower pool's nodes to a better pool, and removes those nodes."""

    mode: Literal["Move", "Report"] = Field(
        default="Move", description="With Report, nothing moves, and the status command shows what would."
    )
    after: Seconds = Field(
        default="30m",
        validate_default=True,
        description="How old a node must be before its pods are moved, such as 30m.",
    )
    max_nodes: int = Field(default=1, ge=1, le=limits.MOVED_NODES, description="How many nodes are moved at a time.")
    min_saving_percent: float = Field(
        default=10,
        ge=0,
        le=100,
        description="A node is moved only if that saves at least this percentage. It applies only if the prices of "
        "both pools are known.",
    )
    evict_local_storage: bool = Field(
        default=False, description="Also moves pods with an emptyDir or a hostPath volume. They lose that data."
    )
    schedules: list[Schedule] = Field(
        default=[],
        max_length=limits.SCHEDULES,
        description="The time windows in which a move may start. By default, a move may start at any time.",
    )

    def is_open(self, now: datetime) -> bool:
        """Whether the schedules let a move start."""
        return not self.schedules or any(schedule.at(now).is_open for schedule in self.schedules)
