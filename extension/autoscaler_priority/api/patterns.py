"""Regular expressions in the autoscaler's dialect, and what they cost."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from autoscaler_priority.api import limits

TOO_COSTLY = f"it takes more than {limits.STEPS} steps to compile"

_ESCAPES = re.compile(r"\\Q.*?(?:\\E|\Z)|\\.", re.DOTALL)
_ESCAPED = str.maketrans({char: f"\\{char}" for char in r"\.+*?()|[]{}^$"})

# Most patterns only spell a name or a part of one, and need no compiler.
_PLAIN = re.compile(r"(?:(\^)|\.\*)?((?:[^\\.+*?()|\[\]{}^$]++|\\[-.])*+)(?:(\$)|\.\*)?")
_TOKEN = re.compile(
    r"""(?P<nothing> \(\?[-a-zA-Z]*+\) | \\Q\\E )
      | (?P<text> [-\w]++(?![{*+?]) | [-\w] )
      | (?P<repeat> \{ (?P<least>\d++) (?:,(?P<most>\d*+))? \} )
      | \\Q.*?(?:\\E|\Z) | \\[pPx]\{[^}]*+\}? | \\[pP]?.
      | \[ \^?+ \]?+ (?: \[:\^?\w++:\] | \\. | [^\]] )*+ \]?
      | .""",
    re.ASCII | re.DOTALL | re.VERBOSE,
)
_UNICODE_CLASS = re.compile(r"\\[pP]")
_BEYOND_ASCII = re.compile(r"^\.|^\[\^|\[:\^|\\[DSWx0-7]|[^\x00-\x7f]")
_MOST_REPEATS = 1000


class Cost(NamedTuple):
    """The steps that it takes to compile a pattern, and to search one name with it. See planning/budget.py."""

    once: int
    per_name: float


def compile_pattern(pattern: str) -> Callable[[str], object]:
    """Return a function that searches a name. Raises ValueError if Go would refuse `pattern`, or it is too costly."""
    if plain := _PLAIN.fullmatch(pattern):
        return _plain_search(plain[2].replace("\\", ""), at_start=bool(plain[1]), at_end=bool(plain[3]))
    if cost(pattern).once > limits.STEPS:
        raise ValueError(TOO_COSTLY)
    # The one construct that the C++ library accepts and Go's does not.
    if r"\C" in pattern and r"\C" in _ESCAPES.findall(pattern):
        raise ValueError(r"invalid escape sequence: \C")
    return _compiled_search(pattern)


def _compiled_search(pattern: str) -> Callable[[str], object]:
    # Few sections need the library, and it takes 2 MiB.
    import re2

    options = re2.Options()
    options.log_errors, options.never_capture, options.max_mem = False, True, limits.PATTERN_MEMORY
    try:
        search = re2.compile(pattern.encode(), options).search
    except re2.error as error:
        raise ValueError(error.args[0].decode(errors="replace")) from error
    # Bytes are faster, because for a str the library also converts the position of the match.
    return lambda name: search(name.encode())


def exact_pattern(name: str) -> str:
    """Match `name` and nothing else. Hyphens stay bare, so that people can read the result."""
    return f"^{name.translate(_ESCAPED)}$"


def cost(pattern: str) -> Cost:
    """Estimate, without compiling, what it takes to compile `pattern` twice and to search one name."""
    if _PLAIN.fullmatch(pattern):
        return Cost(40, 0.6)
    size, text = _program_size(pattern)
    # Compiling a{0,n} takes time with the square of n. A search follows all branches at once, and plain text has none.
    return Cost(200 + 4 * len(pattern) + size + size * size // 400, 6 + (size - text) / 6)


def total_cost(patterns: Iterable[str]) -> Cost:
    """Add up the costs of the patterns. The count stops past `limits.STEPS`, since estimating takes time too."""
    once, per_name = 0, 0.0
    for pattern in patterns:
        more = cost(pattern)
        once, per_name = once + more.once, per_name + more.per_name
        if once > limits.STEPS:
            break
    return Cost(once, per_name)


def _plain_search(text: str, *, at_start: bool, at_end: bool) -> Callable[[str], object]:
    if at_start and at_end:
        return lambda name: name == text
    if at_start:
        return lambda name: name.startswith(text)
    if at_end:
        return lambda name: name.endswith(text)
    return lambda name: text in name


def _program_size(pattern: str) -> tuple[int, int]:
    """Estimate how many instructions RE2 compiles `pattern` to, and count its characters of plain text."""
    # The size of each open group, and of the item that a repeat would apply to.
    groups, last, text = [0], 0, 0
    for token in _TOKEN.finditer(pattern):
        if token["nothing"]:
            continue
        if token["repeat"]:
            least, most = (int(number[:5] or 0) for number in (token["least"], token["most"] or ""))
            # RE2 refuses a higher count before it does any work.
            count = max(least, most, 1) if max(least, most) <= _MOST_REPEATS else 1
            grown = last * count + max(count - least, 1)
            groups[-1] += grown - last
            last = min(grown, limits.STEPS)
        elif token[0] in "*+?":
            groups[-1] += 1
            last += 1
        elif token[0] == "(":
            groups.append(0)
        else:
            closes = token[0] == ")" and len(groups) > 1
            last = groups.pop() + 1 if closes else _item_size(token[0])
            groups[-1] += last
            text += last if token["text"] else 0
    return sum(groups), text


def _item_size(item: str) -> int:
    return len(item) + 9 * len(_BEYOND_ASCII.findall(item)) + 1500 * len(_UNICODE_CLASS.findall(item))
