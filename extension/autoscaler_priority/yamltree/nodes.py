"""Composes YAML into nodes that keep their text and line.

The parser is libyaml, of which Go's YAML library is a port, so both accept nearly the same syntax. Aliases
share their target, and their expanded size is counted without expanding them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeGuard

import yaml

MAX_DEPTH = 64
MAX_EXPANDED_BYTES = 16 * 2**20
_BYTES_PER_NODE = 32


class YamlError(Exception):
    def __init__(self, message: str, line: int, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(message)
        self.line = line
        self.path = path


@dataclass(slots=True)
class Scalar:
    line: int
    text: str
    # Empty if unquoted; else the quote, or the | or > of a block.
    style: str
    tag: str | None = None


@dataclass(slots=True)
class Sequence:
    line: int
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Mapping:
    line: int
    # Keys and values in turn.
    items: list["Node"] = field(default_factory=list)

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


def compose(source: bytes | str) -> Iterator[Node]:
    """Yield each document as soon as it is whole. Bytes are UTF-8, or UTF-16 with a BOM."""
    events = yaml.parse(source, Loader=yaml.CBaseLoader)
    composer = _Composer(events)
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                composer.anchors.clear()
                yield composer.node(next(events), 1)[0]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        start = f" from line {error.context_mark.line + 1}" if error.context_mark else ""
        context = f" {error.context}{start}" if error.context else ""
        raise YamlError(f"not valid YAML: {error.problem}{context}", mark.line + 1 if mark else 1) from error
    except yaml.reader.ReaderError as error:
        before = (source.encode() if isinstance(source, str) else source)[: error.position]
        raise YamlError(f"not readable as text: {error.reason}; save it as UTF-8", before.count(b"\n") + 1) from error


def _is_bare(event: yaml.Event) -> TypeGuard[yaml.ScalarEvent]:
    return isinstance(event, yaml.ScalarEvent) and not event.style


class _Composer:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        # Each anchor's node, height and size.
        self.anchors: dict[str | None, tuple[Node, int, int]] = {}
        self._events = events
        self._size = 0

    def node(self, event: yaml.Event, depth: int) -> tuple[Node, int]:
        """Return the node that `event` starts, and its height."""
        assert isinstance(event, yaml.NodeEvent)
        line, before = event.start_mark.line + 1 if event.start_mark else 1, self._size
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise YamlError(
                    f"not valid YAML: the alias *{str(event.anchor)[:80]} has no whole anchor above it", line
                )
            target, height, size = self.anchors[event.anchor]
            self._count(size, depth + height, line)
            return target, height
        node: Node
        height = 0
        if isinstance(event, yaml.ScalarEvent):
            self._count(_BYTES_PER_NODE + len(event.value), depth, line)
            node = Scalar(line, event.value, event.style or "", event.tag)
        else:
            self._count(_BYTES_PER_NODE, depth, line)
            node = Sequence(line) if isinstance(event, yaml.SequenceStartEvent) else Mapping(line)
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                child, child_height = self.node(inner, depth + 1)
                if getattr(event, "flow_style", False) and _is_bare(inner) and "?" in inner.value:
                    raise YamlError("not valid YAML in Go: inside [] or {}, text with a ? needs quotes", child.line)
                node.items.append(child)
                height = max(height, child_height + 1)
        if event.anchor:
            self.anchors[event.anchor] = (node, height, self._size - before)
        return node, height

    def _count(self, size: int, depth: int, line: int) -> None:
        self._size += size
        if depth > MAX_DEPTH:
            raise YamlError(f"nested more than {MAX_DEPTH} levels deep, which is the limit", line)
        if self._size > MAX_EXPANDED_BYTES:
            raise YamlError(f"larger than the limit of {MAX_EXPANDED_BYTES >> 20} MiB once aliases are expanded", line)
