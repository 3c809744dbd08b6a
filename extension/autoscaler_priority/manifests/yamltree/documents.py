"""Turns nodes into the JSON data that an API server would get, and finds a field's line again."""

import math
from collections.abc import Iterator
from typing import Any

from autoscaler_priority.manifests.yamltree.nodes import Mapping, Node, Scalar, Sequence, YamlError, is_merge
from autoscaler_priority.manifests.yamltree.scalars import resolve, surprising

Path = tuple[str | int, ...]

# Where `no` means false to everyone. Anywhere else it was meant as a word, and is kept as one.
_SWITCHES = {
    "criticalPriorityClasses",
    "disabled",
    "enabled",
    "external",
    "globalDefault",
    "keepOwnClass",
    "optional",
    "spread",
    "tolerateControlPlane",
}


def to_data(node: Node, path: Path = ()) -> Any:
    if isinstance(node, Sequence):
        return [to_data(item, (*path, index)) for index, item in enumerate(node.items)]
    if isinstance(node, Mapping):
        data = {name: to_data(value, (*path, name)) for name, (_, value) in _fields(node).items()}
        if len(data) * 2 != len(node.items) or any(map(is_merge, node.items[::2])):
            _refuse_duplicates(node, path)
        return data
    if isinstance(value := resolve(node), str):
        return value
    if isinstance(value, bool) and surprising(node) and not (path and path[-1] in _SWITCHES):
        return node.text
    if isinstance(value, float) and not math.isfinite(value):
        raise YamlError(f"{node.text} is not a number that Kubernetes can store; put it in quotes", node.line, path)
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value


def values_of(node: Node, name: str) -> list[Node]:
    """Every value that a mapping gives a key, however faulty the mapping is."""
    pairs = node.pairs() if isinstance(node, Mapping) else ()
    return [value for key, value in pairs if isinstance(key, Scalar) and key.text == name]


def find(node: Node, path: Path) -> tuple[Node, int]:
    """The node at `path` and the line where its field starts; failing that, those of its nearest ancestor."""
    line = node.line
    for step in path:
        if isinstance(node, Mapping) and isinstance(step, str) and (found := _fields(node).get(step)):
            line, node = found[0].line, found[1]
        elif isinstance(node, Sequence) and isinstance(step, int) and step < len(node.items):
            node = node.items[step]
            line = node.line
        else:
            break
    return node, line


def surprises(node: Node, path: Path = ()) -> Iterator[tuple[Path, Scalar]]:
    """The keys and values below `node` that Kubernetes reads unlike YAML 1.2."""
    if isinstance(node, Sequence):
        for index, item in enumerate(node.items):
            yield from surprises(item, (*path, index))
    elif isinstance(node, Mapping):
        for name, pair in _fields(node).items():
            for part in pair:
                yield from surprises(part, (*path, name))
    elif surprising(node):
        yield path, node


def _fields(node: Mapping) -> dict[str, tuple[Node, Node]]:
    if node.named is None:
        node.named = {_name(key): (key, value) for key, value in node.merged_pairs()}
    return node.named


def _name(key: Node) -> str:
    if not isinstance(key, Scalar):
        raise YamlError("a key must be text; if this is a template, render it first", key.line)
    # YAML takes these for part of the key, which moves the field to another level without a word.
    if not key.style and key.text[:1].isspace():
        raise YamlError("the key starts with a non-breaking or other unusual space; retype it", key.line)
    if key.tag:
        resolve(key)
    return key.text


def _refuse_duplicates(node: Mapping, path: Path) -> None:
    lines: dict[str, int] = {}
    for key, value in node.pairs():
        if is_merge(key):
            # Go lets `<<` overwrite the keys above it. Other readers do not.
            merged = {_name(inner) for inner, _ in Mapping(key.line, [key, value]).merged_pairs()}
            if lost := sorted(merged & lines.keys()):
                raise YamlError(
                    "Kubernetes lets << overwrite this key; move << above it", lines[lost[0]], (*path, lost[0])
                )
        elif (name := _name(key)) in lines:
            raise YamlError(f"duplicate key, first on line {lines[name]}; remove one", key.line, (*path, name))
        else:
            lines[name] = key.line
