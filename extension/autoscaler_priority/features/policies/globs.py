"""The names and globs of `allowedNamespaces` as one RE2 pattern."""

import re
from collections.abc import Iterable

# Of all that a glob may hold, only these can match a namespace, and they leave nothing to escape.
_GLOB = re.compile(r"(?:[-a-z0-9*?]++|\[!?(?:[a-z0-9](?:-[a-z0-9])?+)++-?\])++")
_SET = re.compile(r"\[[^\]]*\]")
_RANGE = re.compile(r"(\w)-(\w)")
_TO_PATTERN = str.maketrans({"*": ".*", "?": ".", "!": "^"})


def is_valid(glob: str) -> bool:
    return _GLOB.fullmatch(glob) is not None and (
        "[" not in glob or all(low <= high for low, high in _RANGE.findall("".join(_SET.findall(glob))))
    )


def pattern(globs: Iterable[str]) -> str:
    """Return a pattern that matches a whole name if any of the globs does. The globs must be valid."""
    return f"^({'|'.join(globs).translate(_TO_PATTERN)})$"
