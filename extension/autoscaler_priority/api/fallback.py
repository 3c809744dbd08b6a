"""The section's `fallback`: when a failing pool is ranked last."""

from pydantic import Field

from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.fields import Seconds


class Fallback(StrictModel):
    """Ranks a pool last while it delivers no nodes."""

    enabled: bool = Field(default=True, description="Whether a failing pool is ranked last, and its pods freed.")
    after: Seconds | None = Field(
        default=None,
        description="A node this late counts as failed. By default 3/4 of maxNodeProvisionTime, "
        "or of machineCreationTimeout if that is shorter.",
    )
    retry_after: Seconds = Field(
        default="30m",
        validate_default=True,
        description="When the pool gets its place back. Doubles while it fails, up to 8 times this.",
    )
