"""Whether objects that leave a section stay in the shoot. Admission, `diff` and the controller all ask here."""

from typing import Any

from autoscaler_priority.api.base import fields_of
from autoscaler_priority.api.section import PriorityConfig
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.findings import SECTION, Code, Finding, error, near_miss, quote

_FIELD = "deletionPolicy"


def keeps(*sections: Any, otherwise: bool) -> bool:
    """The first section that has a policy decides. A policy that cannot be read deletes nothing.

    The sections are JSON that nothing has validated, since a disabled entry is never planned.
    """
    for section in sections:
        if fault(section):
            return True
        if section and section.get(_FIELD) is not None:
            return bool(section[_FIELD] == "Keep")
    return otherwise


def keeps_after_edit(shoot: Shoot, now: PriorityConfig, before: PriorityConfig) -> bool:
    """The same for an edit of `shoot` that takes the section in effect from `before` to `now`."""
    latest = now if "deletion_policy" in now.model_fields_set else before
    return keeps(shoot.written_section, otherwise=latest.deletion_policy == "Keep")


def fault(section: Any) -> Finding | None:
    """Why the section's policy cannot be read, if it cannot."""
    if section is None:
        return None
    if not isinstance(section, dict):
        return error(Code.INVALID_VALUE, SECTION, "this is not a mapping, so its deletionPolicy cannot be read")
    if section.get(_FIELD) not in (None, "Keep", "Delete"):
        value = str(section[_FIELD])
        return error(Code.INVALID_VALUE, (*SECTION, _FIELD), f"{quote(value)} is no policy; write Keep or Delete")
    known = fields_of(PriorityConfig)
    for key in section:
        if key not in known and near_miss(str(key), known) == _FIELD:
            return error(Code.UNKNOWN_FIELD, (*SECTION, str(key)), f"unknown field; did you mean {quote(_FIELD)}?")
    return None
