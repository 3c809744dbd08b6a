"""The expanders that a Shoot's autoscaler runs with."""

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.autoscaler import chain_with_priority
from autoscaler_priority.planning.planner import Plan


def chain_of(shoot: Shoot, plan: Plan) -> list[str]:
    if plan.from_default and plan.config_map:
        # An owner who never asked for the ranking has not listed its expander. Admission does that.
        return chain_with_priority(shoot).split(",")
    chain = shoot.expanders
    # Gardener adds the priority expander for its own field.
    return ["priority", *chain] if shoot.has_native_priorities and "priority" not in chain else chain
