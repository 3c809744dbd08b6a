"""The section's `fallback`: when a failing pool is ranked last."""

from pydantic import Field

from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.fields import Seconds


class Fallback(StrictModel):
    """Ranks a pool last while it delivers no nodes."""

    enabled: bool = Field(default=True, description="With false, the extension does not react to a failing pool.")
    after: Seconds | None = Field(
        default=None,
        description="How long a new node may take to get ready before it counts as failed, such as 15m. The default "
        "is 3/4 of the pool's maxNodeProvisionTime, or of its machineCreationTimeout if that is shorter.",
    )
    retry_after: Seconds = Field(
        default="30m",
        validate_default=True,
        description="How long a failed pool stays ranked last, such as 30m. The time doubles with each new failure, "
        "up to 8 times this value.",
    )
