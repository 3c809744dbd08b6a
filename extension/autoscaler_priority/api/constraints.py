"""The extension's entries in a Shoot's status.constraints."""

from typing import NamedTuple

# The type that says whether the cluster does as its section says.
EFFECTIVE = "AutoscalerPriorityEffective"
# The type that says whether the cluster runs on the pools that it prefers.
PREFERRED = "AutoscalerPriorityPreferred"
# The type of each of our constraints starts with this.
PREFIX = "AutoscalerPriority"


class Constraint(NamedTuple):
    type: str
    # "True" or "False".
    status: str
    reason: str
    message: str
