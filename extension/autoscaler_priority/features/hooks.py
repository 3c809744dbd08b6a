"""What a feature is. Every hook is pure, and all but `plan` are optional."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from autoscaler_priority.features.output import Change, Description, Side
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.result import Plan


@dataclass(frozen=True, kw_only=True)
class Feature:
    """One capability of the extension. `features/__init__.py` lists them all."""

    name: str
    # Adds findings and objects to the plan of the features before it.
    plan: Callable[[Inputs, Plan], Plan]
    # Gives the feature's part of what `plan` prints.
    describe: Callable[[Plan], Description] | None = None
    # Says what an edit changes. It takes the old side and the new, and neither has a blocker.
    diff: Callable[[Side, Side], Iterable[Change]] | None = None
