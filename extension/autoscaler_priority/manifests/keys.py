"""Finds the keys of a Shoot or a Pod that our partial models do not know."""

import difflib
import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from autoscaler_priority.api.base import fields_of
from autoscaler_priority.planning.findings import Path


def unknown(data: Any, model: type[BaseModel], path: Path = ()) -> Iterator[tuple[type[BaseModel], Path]]:
    """Yield each unknown key's path, with the model of the mapping that holds it.

    We know only some of the fields, so a key is wrong only if it is, or is nearly, one of those.
    """
    fields = fields_of(model)
    for key, value in data.items() if isinstance(data, dict) else ():
        if key not in fields:
            yield model, (*path, key)
        elif (inner := fields[key]) and isinstance(value, list):
            for index, item in enumerate(value):
                yield from unknown(item, inner, (*path, key, index))
        elif inner:
            yield from unknown(value, inner, (*path, key))


def is_near(text: str, known: list[str]) -> bool:
    """Tell whether `text` differs from a known name only by case, separators or about one letter."""
    own, *names = (re.sub(r"[-_\s]", "", name.lower()) for name in (text, *known))
    return bool(difflib.get_close_matches(own, [name for name in names if abs(len(name) - len(own)) < 2], cutoff=0.85))
