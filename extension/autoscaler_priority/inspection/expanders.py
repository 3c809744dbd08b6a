"""The expanders that a Shoot's autoscaler runs with, and how much say they leave to the ranking."""

from collections.abc import Sequence
from enum import Enum, auto

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.ranking.autoscaler import chain_with_priority


class Heed(Enum):
    """When the autoscaler consults the ranking."""

    FIRST = auto()
    TIES = auto()
    NEVER = auto()
    # The autoscaler does not start.
    BROKEN = auto()


def chain_of(shoot: Shoot, plan: Plan) -> list[str]:
    if plan.from_default and plan.config_map:
        # An owner who never asked for the ranking has not listed its expander. Admission does that.
        return chain_with_priority(shoot).split(",")
    chain = shoot.expanders
    # Gardener adds the priority expander for its own field.
    return ["priority", *chain] if shoot.has_native_priorities and "priority" not in chain else chain


def heed_of(chain: Sequence[str]) -> Heed:
    if len(set(chain)) < len(chain) or "random" in chain[:-1]:
        return Heed.BROKEN
    if "priority" not in chain:
        return Heed.NEVER
    return Heed.FIRST if chain[0] == "priority" else Heed.TIES
