"""A Kubernetes label selector."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import StrictModel
from autoscaler_priority.api.names import LabelKey, LabelValue

Labels = Annotated[dict[LabelKey, LabelValue], Field(max_length=limits.LIST_ENTRIES)]


class Requirement(StrictModel):
    """A condition on one label."""

    key: LabelKey = Field(description="The label's key.")
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist"] = Field(
        description="In and NotIn compare the label with values. Exists and DoesNotExist look only at its key."
    )
    values: list[LabelValue] = Field(
        default=[], max_length=limits.LIST_ENTRIES, description="The values for In and NotIn."
    )

    @model_validator(mode="after")
    def _values_fit_operator(self) -> Self:
        if bool(self.values) != (self.operator in ("In", "NotIn")):
            raise ValueError("the operators In and NotIn need values, and Exists and DoesNotExist must have none")
        return self

    def matches(self, labels: Mapping[str, str]) -> bool:
        found = labels.get(self.key) in self.values if self.values else self.key in labels
        return found == (self.operator in ("In", "Exists"))


class Selector(StrictModel):
    """A Kubernetes label selector for pods or namespaces."""

    match_labels: Labels = Field(default={}, description="Labels that the pod or namespace must all have.")
    match_expressions: list[Requirement] = Field(
        default=[],
        max_length=limits.LIST_ENTRIES,
        description="Conditions that the labels of the pod or namespace must all meet.",
    )

    @property
    def empty(self) -> bool:
        return not self.match_labels and not self.match_expressions

    def matches(self, labels: Mapping[str, str]) -> bool:
        return self.match_labels.items() <= labels.items() and all(
            requirement.matches(labels) for requirement in self.match_expressions
        )
