"""Splits a file into its documents, as kubectl does, so that a fault in one leaves the others readable."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from autoscaler_priority.manifests.yamltree import documents, json_text, nodes
from autoscaler_priority.manifests.yamltree.documents import Path
from autoscaler_priority.manifests.yamltree.nodes import Budget, Node, Scalar, Sequence, YamlError

# Files that were joined keep their byte order marks.
_SEPARATOR = re.compile(r"\n\ufeff?---(?:[ \t]+#[^\r\n]*|[ \t]*)\r?(?=\n)")
_KIND = re.compile(r"""kind(?<!\wkind)["']?\s*:\s*["']?(\w+)""")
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


def parse(text: str) -> Iterator[Parsed | Broken]:
    # What only looks like JSON is counted once it has turned out to be YAML.
    is_yaml = not json_text.starts_like_json(text) or "\n---" in text
    if is_yaml and nodes.estimate(text) > nodes.MAX_NODES:
        yield Broken(YamlError(nodes.TOO_MANY, 1), None)
        return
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
    if json_text.starts_like_json(text) and nodes.estimate(text) > nodes.MAX_NODES:
        yield Broken(YamlError(f"not plain JSON, and {nodes.TOO_MANY}", line), None)
        return
    try:
        for number, root in enumerate(nodes.compose(text, line, budget)):
            yield from _salvage(root, Parsed(part=part, number=number, root=root, data=None))
    except YamlError as fault:
        slip = _slip(text, fault.line - line, line) if str(fault).startswith("not valid YAML") else ""
        yield Broken(YamlError(f"{fault}{slip}", fault.line), kinds_in(text) or None)


def _salvage(node: Node, place: Parsed) -> Iterator[Parsed | Broken]:
    """The node's data or fault; for a list with a faulty item, those of each item."""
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
                yield Broken(fault, frozenset(kinds or filter(None, [place.kind])))


def _slip(text: str, index: int, first_line: int) -> str:
    """The parser often stumbles one line after the cause."""
    near = enumerate(text.split("\n", index + 1)[max(index - 1, 0) : index + 1], first_line + max(index - 1, 0))
    causes = (f"; line {number} {cause}" for number, line in near for slip, cause in _SLIPS.items() if slip.match(line))
    return next(causes, "")
