"""Splits a file into its documents, as kubectl does, so that a fault in one leaves the others readable."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from autoscaler_priority.manifests.yamltree import documents, json_text, nodes
from autoscaler_priority.manifests.yamltree.documents import Path
from autoscaler_priority.manifests.yamltree.nodes import Budget, Mapping, Node, Scalar, Sequence, YamlError

# Files that were joined keep their byte order marks.
_SEPARATOR = re.compile(r"\n\ufeff?---(?:[ \t]+#[^\r\n]*|[ \t]*)\r?(?=\n)")
_KIND = re.compile(r"""kind(?<!\wkind)["']?\s*:\s*["']?(\w+)""")
_UNQUOTED_FIRST_KEY = re.compile(r"""[\s\[]*+\{\s*+[^"}]""")
_COMMENTED_JSON = re.compile(r"\s*+/[/*].*+\n\s*+[\[{/*]")
# What an editor, a web page or a chat leaves in a line, and a parser's message does not name.
_SLIPS = {
    re.compile(r" *\t"): "is indented with a tab; use spaces",
    re.compile(r"[^#]*\xa0"): "has a non-breaking space; retype it",
    re.compile(r"\s*/[/*]"): "has a comment, which JSON does not allow; remove it",
    re.compile(r"```"): "is a Markdown fence; remove it",
    re.compile(r"[^#]*\{\{"): "looks like a template; render it first",
}


@dataclass(frozen=True)
class Part:
    """A stretch of a file's text that parses on its own."""

    start: int
    end: int
    is_json: bool = False


@dataclass(frozen=True, kw_only=True)
class Parsed:
    """A document, or a piece of one."""

    part: Part
    # Which document of the part, and the way from that document's root to `data`.
    number: int = 0
    root: Node | json_text.Value
    position: Path = ()
    data: Any
    kind: str | None = None


@dataclass(frozen=True)
class Broken:
    """A document, or an item of a list, that cannot be read."""

    fault: YamlError
    # The kinds of object that it may hold. None if there is no telling.
    kinds: frozenset[str] | None
    # The Shoot that the fault is in, if its name could be read.
    shoot: str = ""


def check_size(text: str) -> Broken | None:
    """Refuse YAML with too many keys and values. What may be JSON is counted once it has turned out not to be."""
    is_yaml = not json_text.starts_like_json(text) or _UNQUOTED_FIRST_KEY.match(text) or "\n---" in text
    return Broken(YamlError(nodes.TOO_MANY, 1), None) if is_yaml and nodes.is_too_large(text) else None


def parse(text: str) -> Iterator[Parsed | Broken]:
    """Yield each document of a text that has passed `check_size`."""
    budget = Budget(aliased_bytes=nodes.MAX_ALIASED_BYTES + 10 * len(text))
    # A directive belongs to the document after the separator.
    separators = [] if text.startswith("%") or "\n%" in text else [m.span() for m in _SEPARATOR.finditer(text)]
    start, line = 0, 1
    for end, following in [*separators, (len(text), len(text))]:
        first = start + text.startswith("\ufeff", start)
        yield from _parse_part(text[first : end + 1], first, line, budget)
        line, start = line + text.count("\n", start, following + 1), following + 1


def kinds_in(text: str) -> frozenset[str]:
    """The kinds that a text names, whether or not it parses."""
    return frozenset(_KIND.findall(text))


def _parse_part(text: str, offset: int, line: int, budget: Budget) -> Iterator[Parsed | Broken]:
    # YAML would take the comment for the start of a text or a key.
    if _COMMENTED_JSON.match(text):
        message = f"not valid JSON; line {line} has a comment, which JSON does not allow; remove it"
        yield Broken(YamlError(message, line), kinds_in(text) or None)
        return
    done = 0
    try:
        for found in json_text.decode(text, line) if json_text.starts_like_json(text) else ():
            start, done = found.value.start, found.end
            part = Part(offset + start, offset + done, is_json=True)
            if found.sound:
                yield Parsed(part=part, root=found.value, data=found.data)
            else:
                yield from _parse_yaml(json_text.as_yaml(text[start:done]), part, found.value.line, budget)
    except (ValueError, RecursionError) as fault:
        if done:
            cause, at = (fault.msg, fault.pos) if isinstance(fault, json.JSONDecodeError) else ("too large", done)
            yield Broken(YamlError(f"not valid JSON: {cause}", line + text.count("\n", 0, at)), None)
    if not done:
        yield from _parse_yaml(text, Part(offset, offset + len(text)), line, budget)


def _parse_yaml(text: str, part: Part, line: int, budget: Budget) -> Iterator[Parsed | Broken]:
    if json_text.starts_like_json(text) and nodes.is_too_large(text):
        yield Broken(YamlError(f"not plain JSON, and {nodes.TOO_MANY}", line), None)
        return
    try:
        for number, root in enumerate(nodes.compose(text, line, budget)):
            yield from _salvage(root, Parsed(part=part, number=number, root=root, data=None))
    except YamlError as fault:
        slip = _slip(text, fault.line - line, line) if str(fault).startswith("not valid YAML") else ""
        yield Broken(YamlError(f"{fault}{slip}", fault.line), kinds_in(text) or None, _shoot_among(fault.within))


def _salvage(node: Node, place: Parsed) -> Iterator[Parsed | Broken]:
    """Yield the node's data or its fault. If an item of a list is faulty, yield each item separately."""
    try:
        yield replace(place, data=documents.to_data(node))
    except YamlError as fault:
        # Documents that were joined without a separator have several kinds, or several lists of items.
        kinds = {kind.text for kind in documents.values_of(node, "kind") if isinstance(kind, Scalar)}
        prefix = ("items",) if len(kinds) == 1 and min(kinds).endswith("List") else ()
        implied = min(kinds).removesuffix("List") if prefix else None
        match documents.values_of(node, "items") if prefix else [node]:
            case [Sequence(items=items)] if len(fault.path) > len(prefix) and fault.path[: len(prefix)] == prefix:
                for index, item in enumerate(items):
                    yield from _salvage(item, replace(place, position=(*place.position, *prefix, index), kind=implied))
            case _:
                yield Broken(fault, frozenset(kinds or filter(None, [place.kind])), _shoot_among([node], place.kind))


def _shoot_among(within: list[Node], implied_kind: str | None = None) -> str:
    """Name the Shoot among these nested nodes, which may be read only in part. Return "" if there is none."""
    for node, inner in pairwise([*within, None]):
        fields = _complete_fields(node)
        kind = _text(fields.get("kind")) or implied_kind
        if kind == "ShootList":
            implied_kind = "Shoot"
        elif kind == "Shoot" and isinstance(node, Mapping):
            # If the fault is in the metadata, that is the next node, and its key still lacks a value.
            is_in_metadata = len(node.items) % 2 and _text(node.items[-1]) == "metadata"
            metadata = _complete_fields(inner if is_in_metadata else fields.get("metadata"))
            name, namespace = _text(metadata.get("name")), _text(metadata.get("namespace"))
            return f"{namespace}/{name}" if name and namespace else name
    return ""


def _complete_fields(node: Node | None) -> dict[str, Node]:
    """Return a mapping's fields. Of two equal keys the first counts."""
    items = node.items if isinstance(node, Mapping) else []
    return {_text(key): value for key, value in reversed(list(zip(items[::2], items[1::2], strict=False)))}


def _text(node: Node | None) -> str:
    return node.text if isinstance(node, Scalar) else ""


def _slip(text: str, index: int, first_line: int) -> str:
    """Name a common slip in the line at `index`, or in the one before: the parser often stops a line too late."""
    start = max(index - 1, 0)
    for number, line in enumerate(text.split("\n", index + 1)[start : index + 1], first_line + start):
        for slip, cause in _SLIPS.items():
            if slip.match(line):
                return f"; line {number} {cause}"
    return ""
