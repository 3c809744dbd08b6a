"""Reads JSON with the standard library, which is some twenty times as fast as YAML, and finds lines only on demand."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from autoscaler_priority.manifests.yamltree.documents import Path
from autoscaler_priority.manifests.yamltree.nodes import MAX_DEPTH

# Comments and the end-of-document mark are YAML's, but do no harm between values.
_GAP = re.compile(r"(?:[ \t\r\n\ufeff]+|#[^\r\n]*|\.\.\.(?!\S))*+")
_PUNCTUATION = re.compile(r"[ \t\r\n,:]*")
_ESCAPES = re.compile(r"\\(?:(u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w)|(u[dD][89a-fA-F])|.)")
_HALF = re.compile(r"\\u[dD][89a-fA-F]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_SKIPPER = json.JSONDecoder()


@dataclass(frozen=True)
class Value:
    """A JSON value where it stands in `text`."""

    text: str = field(repr=False)
    start: int
    line: int
    _children: dict[str | int, tuple[int, "Value"]] = field(default_factory=dict, repr=False, compare=False)

    def line_of(self, path: Path) -> int:
        """The line where the field at `path` starts; failing that, that of its nearest ancestor."""
        value, line = self, self.line
        for step in path:
            if not value._children and value.text[value.start] in "[{":
                value._children.update(value._scan())
            if step not in value._children:
                break
            line, value = value._children[step]
        return line

    def _scan(self) -> Iterator[tuple[str | int, tuple[int, "Value"]]]:
        text, line, counted, end = self.text, self.line, self.start, self.start + 1
        for index in range(len(text)):
            if text[start := _skip(_PUNCTUATION, text, end)] in "]}":
                return
            line, counted, step = line + text.count("\n", counted, start), start, index
            if text[self.start] == "{":
                step, end = _SKIPPER.raw_decode(text, start)
                start = _skip(_PUNCTUATION, text, end)
            yield step, (line, Value(text, start, line + text.count("\n", counted, start)))
            end = _SKIPPER.raw_decode(text, start)[1]


@dataclass(frozen=True)
class Decoded:
    """One value of a stream."""

    value: Value
    end: int
    data: Any
    # False if it has a duplicate key, a lone surrogate or too many levels. The YAML reader can say where.
    sound: bool


def starts_like_json(text: str) -> bool:
    return text.startswith(("{", "["), _skip(_GAP, text, 0))


def decode(text: str, line: int) -> Iterator[Decoded]:
    """Yield the values of a stream, as `jq` writes it. Raises ValueError and RecursionError."""
    duplicates = []

    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(data := dict(pairs)) < len(pairs):
            duplicates.append(data)
        return data

    decoder = json.JSONDecoder(object_pairs_hook=mapping, parse_float=_number, parse_constant=str)
    counted = end = 0
    while (start := _skip(_GAP, text, end)) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        data, end = decoder.raw_decode(text, start)
        yield Decoded(Value(text, start, line), end, data, not duplicates and _is_sound(text[start:end]))
        duplicates.clear()


def as_yaml(text: str) -> str:
    """JSON is YAML, except that it escapes a character such as an emoji in two halves."""
    return _ESCAPES.sub(lambda escape: json.loads(f'"{escape[0]}"') if escape[1] else escape[0], text)


def _skip(pattern: re.Pattern[str], text: str, start: int) -> int:
    return match.end() if (match := pattern.match(text, start)) else start


def _number(text: str) -> int | float | str:
    value = float(text)
    if not math.isfinite(value):
        return text
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _is_sound(text: str) -> bool:
    """Tell whether valid JSON is free of lone surrogates, and within the limit of nesting."""
    if _HALF.search(text) and any(escape[2] for escape in _ESCAPES.finditer(text)):
        return False
    # Counting levels in the data would take longer than decoding it, so peel them off the brackets outside strings.
    marks = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE)
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2]).replace(b"{", b"[").replace(b"}", b"]")
    for _ in range(MAX_DEPTH - 1):
        brackets = brackets.replace(b"[]", b"")
    return not brackets
