"""Regular expressions in the autoscaler's dialect."""

import re
from collections.abc import Callable

import re2

from autoscaler_priority.api import limits

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_OPTIONS.never_capture = True
_OPTIONS.max_mem = limits.PATTERN_MEMORY

_ESCAPES = re.compile(r"\\Q.*?(?:\\E|\Z)|\\.", re.DOTALL)
_ESCAPED = str.maketrans({char: f"\\{char}" for char in r"\.+*?()|[]{}^$"})


def compile_pattern(pattern: str) -> Callable[[str], object]:
    """Return a search for `pattern`. Raises ValueError with the cause if Go would not compile it."""
    # The one construct that the C++ library accepts and Go's does not.
    if r"\C" in _ESCAPES.findall(pattern):
        raise ValueError(r"invalid escape sequence: \C")
    try:
        search: Callable[[str], object] = re2.compile(pattern, _OPTIONS).search
    except re2.error as error:
        raise ValueError(error.args[0].decode(errors="replace")) from error
    return search


def exact_pattern(name: str) -> str:
    """Match `name` and nothing else. Hyphens stay bare, so that people can read the result."""
    return f"^{name.translate(_ESCAPED)}$"
