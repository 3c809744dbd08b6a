"""What a feature is. Every hook is pure, and all but `plan` are optional."""

from collections.abc import Callable
from dataclasses import dataclass

from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.result import Plan


@dataclass(frozen=True, kw_only=True)
class Feature:
    """One capability of the extension. `features/__init__.py` lists them all."""

    name: str
    # Adds findings and objects to the plan of the features before it.
    plan: Callable[[Inputs, Plan], Plan]
