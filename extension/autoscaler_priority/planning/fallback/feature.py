"""What fallback adds to a plan."""

from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.result import Plan


def plan(inputs: Inputs, result: Plan) -> Plan:
    return result
