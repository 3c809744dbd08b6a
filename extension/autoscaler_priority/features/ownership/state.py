"""Whose the expander's ConfigMap and each PriorityClass are. Each object is in one of these states:

    new       in the plan, and not delivered so far  -> Created, Default, Adopted or Owners, after a look
    unknown   delivered by an earlier release        -> Created or Adopted, after a look when it leaves the plan
    Created   we made it                             it is deleted when it leaves the plan
    Default   a class that nobody asked for          it is never deleted, since pods may name it
    Adopted   the owner's, and named in a section    it is never deleted, and a ConfigMap is given back as it was
    Owners    the owner's, and named in the default  it is never written; -> new, with gardenlet's next request

Invariants: nothing new is written before a look, unless the Shoot is being created. Nothing is overwritten before its
copy is in the shoot. Nothing is deleted unless it is known to be Created.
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
    # By the object's `ref`.
    origins: dict[str, Origin] = {}  # noqa: RUF012
    # For an object of unknown origin: when its ManagedResource was made. One that is older cannot be ours.
    first_delivery: dict[str, datetime] = {}  # noqa: RUF012

    # Both as JSON: the adopted ConfigMap as it was, and the originals whose copy has yet to reach the shoot.
    original_config_map: str = ""
    uncopied: str = ""

    # The objects of the operator's default that the shoot has refused, with its answer.
    refused: dict[str, str] = {}  # noqa: RUF012
    # The request of gardenlet's during which they were refused. The next request tries them again.
    refused_at: str = ""
    # The request during which the shoot was last checked. The next request checks the Owners and `uncopied` again.
    checked_at: str = ""

    # Whether each class that rules name, and that is not ours, was in the shoot at the last look.
    class_exists: dict[str, bool] = {}  # noqa: RUF012
