"""Decides whether objects that leave a section stay in the shoot, for admission, `diff` and the controller."""

from typing import Any

from autoscaler_priority.api.base import fields_of
from autoscaler_priority.api.section import PriorityConfig
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.findings import SECTION, Code, Finding, error, near_miss, quote

_FIELD = "deletionPolicy"


def keeps(*sections: Any, otherwise: bool) -> bool:
    """Whether the objects stay. The first section that has a deletionPolicy decides, and an invalid one means Keep.

    The sections may be any JSON, since a disabled entry is never validated.
    """
    for section in sections:
        if fault(section):
            return True
        if section and section.get(_FIELD) is not None:
            return bool(section[_FIELD] == "Keep")
    return otherwise


def keeps_after_edit(shoot: Shoot, now: PriorityConfig, before: PriorityConfig) -> bool:
    """Whether the objects stay after an edit of `shoot` that changes the section in effect from `before` to `now`."""
    latest = now if "deletion_policy" in now.model_fields_set else before
    return keeps(shoot.written_section, otherwise=latest.deletion_policy == "Keep")


def fault(section: Any) -> Finding | None:
    """Return the error that keeps the section's deletionPolicy from being read, if there is one."""
    if section is None:
        return None
    if not isinstance(section, dict):
        return error(Code.INVALID_VALUE, SECTION, "the section is not a mapping; correct or remove it")
    if section.get(_FIELD) not in (None, "Keep", "Delete"):
        value = str(section[_FIELD])
        return error(Code.INVALID_VALUE, (*SECTION, _FIELD), f"{quote(value)} is not allowed; use Keep or Delete")
    known = fields_of(PriorityConfig)
    for key in section:
        if key not in known and near_miss(str(key), known) == _FIELD:
            message = f"there is no field {quote(str(key))}; did you mean {quote(_FIELD)}?"
            return error(Code.UNKNOWN_FIELD, (*SECTION, str(key)), message)
    return None
