"""The extension's entries in a Shoot's status.constraints."""

import re
from decimal import Decimal
from typing import NamedTuple

# The type that says whether the cluster does as its section says.
EFFECTIVE = "AutoscalerPriorityEffective"
# The type that says whether the cluster runs on the pools that it prefers.
PREFERRED = "AutoscalerPriorityPreferred"
# The type of each of our constraints starts with this.
PREFIX = "AutoscalerPriority"

# The reasons why PREFERRED is False.
ON_FALLBACK = "OnFallback"
POOL_EXHAUSTED = "PoolExhausted"

# Later releases must keep this opening, as `fleet` reads Shoots of seeds that run other releases.
_FIGURES = re.compile(r"(\d{1,9}) fallback nodes?(?:, extra cost (-?\d{1,30}(?:\.\d{1,40})?)(?: ([^;]*))?;)?")


class Figures(NamedTuple):
    nodes: int
    # None if a price is unknown.
    extra_cost: Decimal | None
    unit: str


class Constraint(NamedTuple):
    type: str
    # "True" or "False".
    status: str
    reason: str
    message: str


def read_figures(message: str) -> Figures | None:
    """Read the figures from PREFERRED's message. The garden has no other record of them."""
    found = _FIGURES.match(message)
    if not found:
        return None
    nodes, extra, unit = found.groups()
    if not int(nodes):
        return Figures(0, Decimal(0), "")
    return Figures(int(nodes), Decimal(extra) if extra else None, unit or "")
