"""Composes YAML into nodes that keep their text and line.

The parser is libyaml, of which Go's YAML library is a port, so both accept nearly the same syntax. Aliases
share their target, and their expanded size is counted without expanding them.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

MAX_DEPTH = 64
MAX_NODES = 10_000_000
MAX_ALIASED_BYTES = 16 * 2**20
_BYTES_PER_NODE = 32
# The most nodes that each mark can bring: a key and its value, or an item. In {a, b}, a key needs no colon.
_NODES_PER_MARK = {
    **dict.fromkeys([",", "{", "[", ": ", ":\n", ":\r", ":\t", "?"], 2),
    **dict.fromkeys(["- ", "-\n", "-\r", "-\t", '":', "':"], 1),
}
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep, which is the limit"
TOO_MANY = f"more than {MAX_NODES:,} keys and values, which is the limit for YAML; split the file, or use JSON"


class YamlError(Exception):
    """Why a text cannot be read, and where."""

    def __init__(self, message: str, line: int, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(message)
        self.line = line
        self.path = path
        # The mappings and lists that the parser was in, from the outside in, as far as it had read them.
        self.within: list[Node] = []


@dataclass(slots=True)
class Scalar:
    """A value as it was written, before it gets a type."""

    line: int
    text: str
    # Empty if unquoted; else the quote, or the | or > of a block.
    style: str
    tag: str | None = None


@dataclass(slots=True)
class Sequence:
    """A list."""

    line: int
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Mapping:
    """A mapping as it was written, with any duplicate keys."""

    line: int
    # Keys and values in turn.
    items: list["Node"] = field(default_factory=list)
    # The pairs by name, once asked for: each finding looks up its line.
    named: dict[str, tuple["Node", "Node"]] | None = field(default=None, compare=False, repr=False)

    def pairs(self) -> Iterator[tuple["Node", "Node"]]:
        return zip(self.items[::2], self.items[1::2], strict=True)

    def merged_pairs(self) -> Iterator[tuple["Node", "Node"]]:
        """The pairs with `<<` spelled out, in an order in which the last of equal keys wins, as in Go."""
        for key, value in self.pairs():
            if not is_merge(key):
                yield key, value
                continue
            for source in reversed(value.items) if isinstance(value, Sequence) else [value]:
                if not isinstance(source, Mapping):
                    raise YamlError("<< needs a mapping or a list of mappings", key.line)
                yield from source.merged_pairs()


Node = Scalar | Sequence | Mapping


def is_merge(key: Node) -> bool:
    return isinstance(key, Scalar) and key.text == "<<" and not key.style


@dataclass(slots=True)
class Budget:
    """What is left for the documents of one file."""

    aliased_bytes: int = MAX_ALIASED_BYTES
    nodes: int = MAX_NODES


def is_too_large(text: str) -> bool:
    """Judge by the punctuation whether the text may pass MAX_NODES, which is hundreds of times as fast as parsing."""
    estimate = 0
    for mark, most_nodes in _NODES_PER_MARK.items():
        # Looking for one character is much faster than counting a pair.
        if all(char in text for char in mark):
            estimate += most_nodes * text.count(mark)
        if estimate > MAX_NODES:
            return True
    return False


def compose(source: str, first_line: int = 1, budget: Budget | None = None) -> Iterator[Node]:
    """Yield each document as soon as it is whole. Raises YamlError."""
    within: list[Node] = []
    try:
        yield from _compose(source, first_line, budget or Budget(), within)
    except YamlError as fault:
        fault.within = within
        raise


def _compose(source: str, first_line: int, budget: Budget, within: list[Node]) -> Iterator[Node]:
    events = yaml.parse(source, Loader=yaml.CBaseLoader)
    composer = _Composer(events, first_line, budget, within)
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                composer.anchors.clear()
                yield composer.node(next(events), 1)[0]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        start = f" from line {error.context_mark.line + first_line}" if error.context_mark else ""
        context = f" {error.context}{start}" if error.context else ""
        raise YamlError(f"not valid YAML: {error.problem}{context}", first_line + (mark.line if mark else 0)) from error
    except yaml.reader.ReaderError as error:
        line = first_line + source.encode().count(b"\n", 0, error.position)
        raise YamlError(f"not readable as text: {error.reason}; save it as UTF-8", line) from error
    except UnicodeDecodeError as error:
        # libyaml lets some escapes in a tag through that are no characters, and does not say where.
        before = re.split(r"!\S*%", source, maxsplit=1)[0]
        raise YamlError("not valid YAML: a tag's % escape is no character", first_line + before.count("\n")) from error


class _Composer:
    def __init__(self, events: Iterator[yaml.Event], first_line: int, budget: Budget, within: list[Node]) -> None:
        # Each anchor's node, height and size.
        self.anchors: dict[str | None, tuple[Node, int, int]] = {}
        self._events = events
        self._first_line = first_line
        self._budget = budget
        self._within = within
        self._size = 0

    def node(self, event: Any, depth: int) -> tuple[Node, int]:
        """Return the node that `event` starts, and its height."""
        line, before, kind = event.start_mark.line + self._first_line, self._size, type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, depth, line)
        self._budget.nodes -= 1
        if depth > MAX_DEPTH or self._budget.nodes < 0:
            raise YamlError(_TOO_DEEP if depth > MAX_DEPTH else TOO_MANY, line)
        node: Node
        height = 0
        if kind is yaml.ScalarEvent:
            self._size += _BYTES_PER_NODE + len(event.value)
            # In a long list the same few words come again and again.
            node = Scalar(line, sys.intern(event.value), event.style or "", event.tag)
        else:
            self._size += _BYTES_PER_NODE
            node = Sequence(line) if kind is yaml.SequenceStartEvent else Mapping(line)
            self._within.append(node)
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                child, child_height = self.node(inner, depth + 1)
                if event.flow_style and isinstance(inner, yaml.ScalarEvent) and not inner.style and "?" in inner.value:
                    raise YamlError(
                        "not valid YAML for Kubernetes: inside [] or {}, text with a ? needs quotes", child.line
                    )
                node.items.append(child)
                if child_height >= height:
                    height = child_height + 1
            self._within.pop()
        if event.anchor:
            self.anchors[event.anchor] = (node, height, self._size - before)
        return node, height

    def _alias(self, anchor: str, depth: int, line: int) -> tuple[Node, int]:
        if anchor not in self.anchors:
            raise YamlError(f"not valid YAML: the alias *{anchor[:80]} refers to no complete anchor above it", line)
        target, height, size = self.anchors[anchor]
        if depth + height > MAX_DEPTH:
            raise YamlError(_TOO_DEEP, line)
        if size > self._budget.aliased_bytes:
            raise YamlError(f"larger than the limit of {MAX_ALIASED_BYTES >> 20} MiB once aliases are expanded", line)
        self._size += size
        self._budget.aliased_bytes -= size
        return target, height
