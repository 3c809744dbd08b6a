"""Reads the text of `data.priorities` as the autoscaler does.

Up to 1.34 it decodes YAML straight into integers and lists of strings. From 1.35 it goes by way of JSON.
"""

import math
import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain

from autoscaler_priority.api import limits
from autoscaler_priority.api.patterns import compile_pattern, total_cost
from autoscaler_priority.api.version import at_least
from autoscaler_priority.manifests.yamltree import nodes
from autoscaler_priority.manifests.yamltree.nodes import Mapping, Node, Scalar, Sequence, YamlError
from autoscaler_priority.manifests.yamltree.scalars import resolve
from autoscaler_priority.planning.expander import CONFIG_MAP_KEY, Table
from autoscaler_priority.planning.findings import Code, Finding, Path, error, quote, warning
from autoscaler_priority.planning.wording import bad_pattern

TEXT: Path = ("data", CONFIG_MAP_KEY)

IGNORED = "so the autoscaler ignores the whole ConfigMap"


@dataclass(frozen=True)
class Entry:
    """One pattern, with its line within the text."""

    priority: int
    pattern: str
    line: int


@dataclass(frozen=True)
class Reading:
    """What one version of the autoscaler makes of a text."""

    entries: tuple[Entry, ...]
    findings: tuple[Finding, ...]

    @property
    def table(self) -> Table | None:
        """None if the autoscaler rejects the text."""
        if any(finding.is_error for finding in self.findings):
            return None
        table: dict[int, list[str]] = {}
        for entry in self.entries:
            table.setdefault(entry.priority, []).append(entry.pattern)
        return table


def reads_by_json(kubernetes_version: str) -> bool:
    return at_least(kubernetes_version, 35)


def read(text: str, *, by_json: bool) -> Reading:
    if not text:
        return Reading((), (_invalid("the text is empty", "add priorities", 0),))
    # libyaml skips one at the start of any line, and Go only at the start of the text.
    if (mark := text.find("\n\ufeff")) >= 0:
        line = text.count("\n", 0, mark) + 2
        return Reading((), (_invalid("the line starts with an invisible byte order mark", "retype it", line),))
    documents, reader = nodes.compose(text), _Reader(by_json)
    try:
        for key, value in _pairs(next(documents, None)):
            reader.add(key, value)
    except YamlError as fault:
        fix = "correct it; patterns are safest in single quotes"
        if re.search(r"^\s*-\s+\*", "".join(text.splitlines()[fault.line - 1 : fault.line])):
            fix = "this looks like a shell glob; write a regular expression in quotes, with .* for each *"
        return Reading((), (_invalid(str(fault), fix, fault.line),))
    entries = [entry for listed in reader.lists.values() for entry in listed]
    findings = [
        *reader.findings,
        *chain(*reader.shape_faults.values()),
        *_check_patterns(entries),
        *_check_rest(documents),
    ]
    findings.sort(key=lambda finding: not finding.is_error)
    return Reading(tuple(entries), tuple(findings[: limits.REPORTED_FAULTS]))


class _Reader:
    def __init__(self, by_json: bool) -> None:
        self.lists: dict[int, list[Entry]] = {}
        self.findings: list[Finding] = []
        self._by_json = by_json
        self._lines: dict[int, int] = {}
        self.shape_faults: defaultdict[int, list[Finding]] = defaultdict(list)

    def add(self, key: Node, value: Node) -> None:
        priority = self._priority(key)
        if priority is None:
            return
        if priority in self._lines:
            message = f"priority {priority} is listed again further down, and only the last list counts; merge them"
            self._warn(Code.DUPLICATE_PRIORITY, message, self._lines[priority])
            if self._by_json:
                # The earlier list is dropped before anything looks at its types.
                self.shape_faults.pop(priority, None)
        self._lines[priority] = key.line
        self.lists[priority] = list(self._entries(priority, value))

    def _priority(self, key: Node) -> int | None:
        if not isinstance(key, Scalar):
            self.findings.append(_invalid("a key is not a number", "write `10:` with a list below it", key.line))
            return None
        priority = _json_key(key) if self._by_json else _yaml_key(key)
        if priority is None or not -(2**63) <= priority < 2**63:
            quoted = key.style and _json_key(key) is not None
            cause = "is a string, not a number" if quoted else "is not a whole number that the autoscaler accepts"
            fix = "remove the quotes" if quoted else "write a plain whole number"
            self.findings.append(_invalid(f"the key {quote(key.text)} {cause}", fix, key.line))
            return None
        if key.text != str(priority):
            self._warn(
                Code.AMBIGUOUS_SCALAR, f"the key {quote(key.text)} is read as {priority}; write {priority}", key.line
            )
        return priority

    def _entries(self, priority: int, value: Node) -> Iterator[Entry]:
        if not isinstance(value, Sequence) and not _is_null(value):
            fault = _invalid(f"priority {priority} does not hold a list", "put `- ` before each pattern", value.line)
            self.shape_faults[priority].append(fault)
        elif not isinstance(value, Sequence) or not value.items:
            self._warn(
                Code.CONFIG_MAP_RANKS_NOTHING, f"priority {priority} lists no pattern; add one or remove it", value.line
            )
        for item in value.items if isinstance(value, Sequence) else ():
            if not isinstance(item, Scalar):
                cause = f"an item of priority {priority} is a list or mapping, not a pattern"
                self.shape_faults[priority].append(_invalid(cause, "put it in single quotes", item.line))
                continue
            pattern = _go_text(item) if self._by_json else item.text
            if _is_null(item):
                pattern = ""
            if pattern not in ("", item.text):
                message = f"the unquoted item {quote(item.text)} is read as {quote(pattern)}; put it in quotes"
                self._warn(Code.AMBIGUOUS_SCALAR, message, item.line)
            yield Entry(priority, pattern, item.line)

    def _warn(self, code: Code, message: str, line: int) -> None:
        self.findings.append(warning(code, TEXT, message, line=line))


def _invalid(cause: str, fix: str, line: int) -> Finding:
    return error(Code.CONFIG_MAP_INVALID, TEXT, f"{cause}, {IGNORED}; {fix}", line=line)


def _is_null(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and resolve(node) is None)


def _pairs(root: Node | None) -> list[tuple[Node, Node]]:
    if isinstance(root, Mapping):
        return list(root.merged_pairs())
    if root is None or _is_null(root):
        return []
    raise YamlError("the text is not a mapping from priorities to lists", root.line)


def _yaml_key(key: Scalar) -> int | None:
    value = resolve(key)
    if isinstance(value, str | bool) or (isinstance(value, float) and not math.isfinite(value)):
        return None
    return int(value or 0)


def _json_key(key: Scalar) -> int | None:
    text = _go_text(key)
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,30}", text) else None


def _go_text(scalar: Scalar) -> str:
    """A scalar as the conversion to JSON spells it where a string is wanted."""
    value = resolve(scalar)
    if isinstance(value, float):
        return _go_float(value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def _go_float(value: float) -> str:
    """Go's shortest %g for 32 bits."""
    if math.isnan(value):
        return "NaN"
    if abs(value) > 3.4028235e38:
        return "+Inf" if value > 0 else "-Inf"
    bits = struct.pack("f", value)
    single: float = struct.unpack("f", bits)[0]
    spellings = (f"{single:.{digits}e}" for digits in range(9))
    shortest = next(
        text for text in spellings if abs(float(text)) <= 3.4028235e38 and struct.pack("f", float(text)) == bits
    )
    return f"{Decimal(shortest):f}" if -4 <= int(shortest.partition("e")[2]) < 6 else shortest


def _check_patterns(entries: list[Entry]) -> Iterator[Finding]:
    longest = max(entries, key=lambda entry: len(entry.pattern), default=Entry(0, "", 0))
    if len(entries) > limits.HANDMADE_PATTERNS or len(longest.pattern) > limits.HANDMADE_PATTERN_LENGTH:
        message = (
            f"the ConfigMap is too large to check: the limits are {limits.HANDMADE_PATTERNS} patterns "
            f"of {limits.HANDMADE_PATTERN_LENGTH} characters"
        )
        yield error(Code.LIMIT_EXCEEDED, TEXT, message, line=longest.line)
        return
    if total_cost(entry.pattern for entry in entries).once > limits.STEPS:
        message = (
            f"the patterns are too complex to check: the limit is {limits.STEPS} steps; "
            "use fewer counted repeats and Unicode classes"
        )
        yield error(Code.LIMIT_EXCEEDED, TEXT, message)
        return
    for entry in entries:
        try:
            compile_pattern(entry.pattern)
        except ValueError as fault:
            message = f"one bad pattern turns the whole ConfigMap off: {bad_pattern(entry.pattern, str(fault))}"
            yield error(Code.BAD_PATTERN, TEXT, message, line=entry.line)


def _check_rest(documents: Iterator[Node]) -> Iterator[Finding]:
    try:
        line = next((document.line for document in documents if not _is_null(document)), None)
    except YamlError as fault:
        line = fault.line
    if line:
        message = "the autoscaler reads only the first YAML document of the text; merge this part into it"
        yield warning(Code.CONFIG_MAP_RANKS_NOTHING, TEXT, message, line=line)
