"""JSON merge patches, in which null removes a key."""

from typing import Any


def between(old: Any, new: Any) -> Any:
    """The patch that turns `old` into `new`, which holds no null."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    changed = {key: between(old.get(key), value) for key, value in new.items() if old.get(key) != value}
    return dict.fromkeys(old.keys() - new.keys()) | changed


def as_stored(value: Any) -> Any:
    """`value` without the nulls that a patch cannot carry."""
    if isinstance(value, dict):
        return {key: as_stored(item) for key, item in value.items() if item is not None}
    return [as_stored(item) for item in value] if isinstance(value, list) else value
