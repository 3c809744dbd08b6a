"""Reads Kubernetes objects from files, and ties findings to their file and line."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path as FilePath
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from autoscaler_priority.planning.findings import Code, Finding, Path, error, listing, printable, quote
from autoscaler_priority.planning.wording import word_error
from autoscaler_priority.yamltree import documents, nodes
from autoscaler_priority.yamltree.nodes import Node, Scalar, YamlError

T = TypeVar("T")

MAX_FILE_BYTES = 8 * 2**20

_JSON_START = re.compile(rb'[\xef\xbb\xbf\xff\xfe\s\0]*[{\[][\s\0]*["{]')
_JSON_ESCAPES = re.compile(rb"(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})|\\.")
# What an editor, a web page or a chat leaves in a line, and a parser's message does not name.
_SLIPS = {
    re.compile(rb" *\t"): "is indented with a tab; use spaces",
    re.compile(rb"[^#]*\xc2\xa0"): "has a non-breaking space; retype it",
    re.compile(rb"(\xef\xbb\xbf)?```"): "is a Markdown fence; remove it",
}


@dataclass(frozen=True)
class Placed:
    """A finding in a file."""

    finding: Finding
    file: str
    line: int | None = None

    def __str__(self) -> str:
        place = printable(self.file) + (f":{self.line}" if self.line else "")
        return f"{place}: {self.finding.severity}: {self.finding.with_code}"

    def as_json(self) -> dict[str, Any]:
        return self.finding.as_json() | {"file": self.file, "line": self.line}


class InputError(Exception):
    def __init__(self, *faults: Placed) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


@dataclass(frozen=True, kw_only=True)
class Document:
    """One object: a whole YAML document, or an item of a list."""

    file: str
    node: Node
    data: Any
    kind: str | None = None
    # The document's number in its file, then the path to the item.
    position: Path = ()

    @property
    def name(self) -> object:
        metadata = self.data.get("metadata")
        return metadata.get("name") if isinstance(metadata, dict) else None

    def place(self, findings: Iterable[Finding]) -> list[Placed]:
        return [Placed(finding, self.file, self._line(finding)) for finding in findings]

    def validate(self, model: type[T]) -> T:
        try:
            return TypeAdapter(model).validate_python(self.data)
        except ValidationError as invalid:
            raise InputError(*self.place(word_error(fault, None) for fault in invalid.errors()[:20])) from invalid

    def _line(self, finding: Finding) -> int:
        node, line = documents.find(self.node, finding.path)
        # Only a literal block has the same lines in the file as in its value.
        return node.line + finding.line if finding.line and isinstance(node, Scalar) and node.style == "|" else line


@dataclass(frozen=True)
class File:
    name: str
    content: bytes
    documents: list[Document]

    @property
    def is_json(self) -> bool:
        return len(self.documents) == 1 and bool(_JSON_START.match(self.content))

    def objects(self, *kinds: str) -> list[Document]:
        """Raises InputError if the file has no object of these kinds."""
        items = [item for document in self.documents for item in _unpack(document)]
        if found := [item for item in items if item.kind in kinds]:
            return found
        others = listing(dict.fromkeys(quote(item.kind or "") for item in items))
        message = f"there is no object with `kind: {kinds[0]}` here" + (f", only {others}" if others else "")
        raise InputError(Placed(error(Code.INVALID_FILE, (), message), self.name))


def read_file(path: str, limit: int = MAX_FILE_BYTES) -> File:
    """`-` is standard input, and a folder reads as all its YAML and JSON files. Raises InputError."""
    if path != "-" and FilePath(path).is_dir():
        return File(path, b"", [document for name in files_in(path) for document in read_file(name, limit).documents])
    name = "<stdin>" if path == "-" else path
    try:
        with sys.stdin.buffer if path == "-" else FilePath(path).open("rb") as stream:
            content = stream.read(limit + 1)
    except OSError as fault:
        raise InputError(Placed(error(Code.INVALID_FILE, (), f"cannot be read: {fault.strerror}"), name)) from fault
    if len(content) > limit:
        raise InputError(Placed(error(Code.LIMIT_EXCEEDED, (), f"larger than the limit of {limit >> 20} MiB"), name))
    return parse_file(name, content)


def files_in(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if not name.startswith(".") and name.lower().endswith((".yaml", ".yml", ".json")):
                yield str(FilePath(parent, name))


def parse_file(name: str, content: bytes) -> File:
    if _JSON_START.match(content):
        # JSON is YAML, except that it escapes a character such as an emoji in two halves.
        content = _JSON_ESCAPES.sub(
            lambda escape: json.loads(b'"%s"' % escape[1]).encode() if escape[1] else escape[0], content
        )
    try:
        parsed = [
            Document(file=name, node=node, data=documents.to_data(node), position=(number,))
            for number, node in enumerate(nodes.compose(content))
        ]
    except YamlError as fault:
        message = str(fault) + (_slip(content, fault.line) if str(fault).startswith("not valid YAML") else "")
        raise InputError(Placed(error(Code.INVALID_FILE, fault.path, message), name, fault.line)) from fault
    return File(name, content, parsed)


def _slip(content: bytes, line: int) -> str:
    """The parser often stumbles one line after the cause."""
    near = list(enumerate(content.splitlines()[max(line - 2, 0) : line], max(line - 1, 1)))
    causes = (f"; line {number} {cause}" for number, text in near for slip, cause in _SLIPS.items() if slip.match(text))
    return next(causes, "")


def _unpack(document: Document, implied_kind: str | None = None) -> Iterator[Document]:
    data = document.data
    kind = data.get("kind", implied_kind) if isinstance(data, dict) else None
    prefix: Path = ()
    if isinstance(data, list):
        items = data
    elif isinstance(kind, str) and kind.endswith("List") and isinstance(data.get("items"), list):
        items, prefix = data["items"], ("items",)
    else:
        if isinstance(kind, str):
            yield replace(document, kind=kind)
        return
    for index, item in enumerate(items):
        path = (*prefix, index)
        node = documents.find(document.node, path)[0]
        # The items of a ShootList from the API carry no kind.
        yield from _unpack(
            replace(document, node=node, data=item, position=(*document.position, *path)),
            kind and kind.removesuffix("List"),
        )
