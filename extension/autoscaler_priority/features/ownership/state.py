"""What is stored about who owns the expander's ConfigMap and each PriorityClass.

To *check* an object means to read it from the shoot. Each object is in one of these states:

    new       planned, and not delivered yet         -> Created, Default, Adopted or Owners, after a check
    unknown   delivered by an earlier release        -> Created or Adopted, after a check when it leaves the plan
    Created   the extension created it               it is deleted when it leaves the plan
    Default   a class from the operator's default    it is never deleted, since pods may name it
    Adopted   the owner's, and named in a section    it is never deleted, and a ConfigMap is given back as it was
    Owners    the owner's, and named in the default  it is never written, and checked again at each request

Invariants:

- A new object is not written before its check, unless the Shoot is being created and has no node yet.
- An object is not overwritten before its copy is in the shoot.
- An object is not deleted unless it is known to be Created.
"""

from datetime import datetime
from enum import StrEnum

from autoscaler_priority.features.hooks import FeatureState


class Origin(StrEnum):
    CREATED = "Created"
    DEFAULT = "Default"
    ADOPTED = "Adopted"
    OWNERS = "Owners"


class State(FeatureState):
    # The origin of each object, by its `ref`.
    origins: dict[str, Origin] = {}  # noqa: RUF012
    # For each object of unknown origin, when its ManagedResource was created. An older object must be the owner's.
    first_delivery: dict[str, datetime] = {}  # noqa: RUF012

    # The adopted ConfigMap as it was, as JSON.
    original_config_map: str = ""
    # The adopted objects whose copy has not reached the shoot yet, as JSON.
    uncopied: str = ""
    # The request of gardenlet's during which the shoot was last checked.
    checked_at: str = ""

    # The objects of the operator's default that the shoot has refused, each with the shoot's answer.
    refused: dict[str, str] = {}  # noqa: RUF012
    # The request during which they were refused. The next request tries them again.
    refused_at: str = ""

    # For each external class that a rule names, whether it existed at the last check.
    class_exists: dict[str, bool] = {}  # noqa: RUF012
