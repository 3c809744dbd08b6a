"""Reads Kubernetes objects from files, and ties findings to their file and line."""

import functools
import json
import os
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path as FilePath
from typing import Any, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

from autoscaler_priority.api.base import dig
from autoscaler_priority.manifests.collector import collector_paused
from autoscaler_priority.manifests.yamltree import documents, json_text, streams
from autoscaler_priority.manifests.yamltree.nodes import Node, Scalar
from autoscaler_priority.planning.findings import Code, Finding, Path, error, listing, printable, quote, shorten
from autoscaler_priority.planning.wording import word_error

T = TypeVar("T")

MAX_FILE_BYTES = 128 * 2**20
STDIN = "<stdin>"
SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Placed:
    """A finding in a file."""

    finding: Finding
    file: str
    line: int | None = None
    # The Shoot that it is about, where the input has several.
    shoot: str = ""

    def __str__(self) -> str:
        place = printable(self.file) + (f":{self.line}" if self.line else "")
        about = f"Shoot {printable(self.shoot)}: " if self.shoot else ""
        return f"{place}: {self.finding.severity}: {about}{self.finding.with_code}"

    def as_json(self) -> dict[str, Any]:
        about = {"shoot": self.shoot} if self.shoot else {}
        return self.finding.as_json() | {"file": self.file, "line": self.line} | about


def unless_ignored(findings: Iterable[Placed], ignored: Collection[Code] | None) -> list[Placed]:
    return [placed for placed in findings if placed.finding.code not in (ignored or ())]


def unless_ignored_warnings(faults: Iterable[Placed], ignored: Collection[Code] | None) -> list[Placed]:
    """Input that cannot be read is reported whatever `--ignore` says."""
    return [placed for placed in faults if placed.finding.is_error or placed.finding.code not in (ignored or ())]


def has_errors(findings: Iterable[Placed]) -> bool:
    return any(placed.finding.is_error for placed in findings)


class InputError(Exception):
    """The errors that keep a file from being used."""

    def __init__(self, *faults: Placed) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults

    @classmethod
    def of(cls, file: str, message: str, *, line: int | None = None, code: Code = Code.INVALID_FILE) -> Self:
        return cls(Placed(error(code, (), message), file, line))


@dataclass(frozen=True, kw_only=True)
class Document(streams.Parsed):
    """One object of a file: a whole document, or an item of a list."""

    file: str
    # The Shoot that its findings name, where the input has several.
    shoot: str = ""

    @property
    def full_name(self) -> str:
        namespace = dig(self.data, "metadata", "namespace")
        name = str(self.name or "(unnamed)")
        return shorten(f"{namespace}/{name}" if namespace else name, 200)

    @property
    def name(self) -> object:
        metadata = self.data.get("metadata")
        return metadata.get("name") if isinstance(metadata, dict) else None

    @property
    def node(self) -> Node | None:
        """The object's YAML node, or None if the file is JSON."""
        return None if isinstance(self.root, json_text.Value) else documents.find(self.root, self.position)[0]

    def at(self, *path: str | int) -> Self:
        data = self.data
        for step in path:
            data = data[step]
        return replace(self, data=data, position=(*self.position, *path), kind=None)

    def place(self, findings: Iterable[Finding]) -> list[Placed]:
        return [Placed(finding, self.file, self._line(finding), self.shoot) for finding in findings]

    def refusal(self, code: Code, path: Path, message: str) -> InputError:
        return InputError(*self.place([error(code, path, message)]))

    def validate(self, model: type[T]) -> T:
        try:
            value: T = _adapter(model).validate_python(self.data)
        except ValidationError as invalid:
            raise InputError(*self.place(word_error(fault, None) for fault in invalid.errors()[:20])) from invalid
        return value

    def _line(self, finding: Finding) -> int:
        path: Path = (*self.position, *finding.path)
        if isinstance(self.root, json_text.Value):
            return self.root.line_of(path)
        node, line = documents.find(self.root, path)
        # Only a literal block has the same lines in the file as in its value.
        return node.line + finding.line if finding.line and isinstance(node, Scalar) and node.style == "|" else line


_adapter: Any = functools.cache(TypeAdapter)


@dataclass(frozen=True)
class Unread:
    """A part of a file that cannot be read, and the kinds of object that may be in it. None stands for any kind."""

    fault: Placed
    kinds: frozenset[str] | None = None

    def hides(self, kinds: Sequence[str]) -> bool:
        return self.kinds is None or any(kind.removesuffix("List") in ("", *kinds) for kind in self.kinds)


@dataclass(frozen=True)
class File:
    """What a file, or a folder, holds. A faulty document matters only to those who ask for its kind."""

    name: str
    content: bytes
    readable: list[Document]
    unread: list[Unread] = field(default_factory=list)

    @property
    def documents(self) -> list[Document]:
        """All documents. Raises InputError if one is faulty."""
        self.refuse_faults()
        return self.readable

    def refuse_faults(self) -> None:
        if self.unread:
            raise InputError(*(entry.fault for entry in self.unread))

    @property
    def items(self) -> list[Document]:
        """The readable documents, with each list replaced by its items."""
        return self._unpacked(only_manifests=False)

    @functools.cached_property
    def manifests(self) -> list[Document]:
        """The items that state a kind, however it is spelt. A long list of other data costs little here."""
        return self._unpacked(only_manifests=True)

    def _unpacked(self, *, only_manifests: bool) -> list[Document]:
        return [
            replace(document, data=data, position=position, kind=kind)
            for document in self.readable
            for data, position, kind in _unpack(document.data, document.position, document.kind, only_manifests)
        ]

    def select(self, *kinds: str) -> tuple[list[Document], list[Placed]]:
        """The objects of these kinds, and the faults that may hide more."""
        items, faults = self.manifests, [entry.fault for entry in self.unread if entry.hides(kinds)]
        faults += [placed for item in items if item.kind not in kinds for placed in _check_kind(item, kinds)]
        return [item for item in items if item.kind in kinds], faults

    def objects(self, *kinds: str) -> list[Document]:
        """Raises InputError if the file has no object of these kinds, or a faulty one."""
        found, faults = self.select(*kinds)
        if faults or not found:
            raise InputError(*faults or self.why_none(kinds[0]))
        return found

    def why_none(self, kind: str) -> list[Placed]:
        if faults := [entry.fault for entry in self.unread if not entry.kinds]:
            return faults
        others = listing(dict.fromkeys(quote(item.kind) for item in self.manifests if item.kind))
        if others:
            others = f", only {others}"
        elif any(isinstance(document.data, dict) for document in self.readable):
            others = "; if these are Helm values, render them with helm template"
        return [_fault(self.name, f"there is no object with `kind: {kind}` here{others}")]


def read_file(path: str) -> File:
    """`-` is standard input, and a folder reads as all its YAML and JSON files. Raises InputError."""
    if is_folder(path):
        closed: list[Placed] = []
        files = [read_member(name, in_folder=True) for name in expand([path], closed)]
        readable = [document for file in files for document in file.readable]
        return File(path, b"", readable, [*map(Unread, closed), *(entry for file in files for entry in file.unread)])
    return parse_file(*read_bytes(path))


def read_bytes(path: str) -> tuple[str, bytes]:
    """A file's name as messages give it, and its content. Raises InputError."""
    name = STDIN if path == "-" else path
    try:
        with sys.stdin.buffer if path == "-" else FilePath(path).open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as fault:
        raise InputError(replace(_closed(fault), file=name)) from fault
    if len(content) > MAX_FILE_BYTES:
        raise InputError.of(
            name, f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB", code=Code.LIMIT_EXCEEDED
        )
    return name, content


def read_member(path: str, *, in_folder: bool) -> File:
    """Read one of many files. Its faults are returned in the File, so that the others are still read."""
    try:
        file = read_file(path)
    except InputError as invalid:
        return File(path, b"", [], [Unread(fault) for fault in invalid.faults])
    if in_folder and file.unread:
        # Folders hold all sorts of things, such as templates. Only a file that names a kind can hide an object of it.
        named = streams.kinds_in(file.content.replace(b"\0", b"").decode(errors="replace"))
        return replace(file, unread=[Unread(e.fault, named if e.kinds is None else e.kinds) for e in file.unread])
    return file


def expand(paths: Sequence[str], faults: list[Placed], suffixes: tuple[str, ...] = SUFFIXES) -> list[str]:
    """Replace each folder with the files below it, except hidden ones."""

    def below(folder: str) -> Iterator[str]:
        for parent, folders, names in os.walk(folder, onerror=lambda fault: faults.append(_closed(fault))):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names):
                path = FilePath(parent, name)
                if not name.startswith(".") and name.lower().endswith(suffixes) and not _is_special(path):
                    yield str(path)

    return list(dict.fromkeys(name for path in paths for name in (below(path) if is_folder(path) else [path])))


def _is_special(path: FilePath) -> bool:
    """Reading a pipe or a device may never end. A link that leads nowhere is left for the reader to report."""
    return os.path.exists(path) and not is_regular(path)  # noqa: PTH110 - as below.


def is_regular(path: FilePath) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - as below.


def is_folder(path: str) -> bool:
    return path != "-" and os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises where this says no.


def size_of(paths: Iterable[str]) -> int:
    return sum(FilePath(path).stat().st_size for path in paths if os.access(path, os.R_OK))


def encoding_of(content: bytes) -> str:
    return json.detect_encoding(content)


def parse_file(name: str, content: bytes) -> File:
    file = File(name, content, [])
    encoding = encoding_of(content)
    # A single emoji makes a decoded text four times as large, so the size is judged by the ASCII characters.
    if too_large := streams.check_size(content.decode("ascii" if encoding.startswith("utf-8") else encoding, "ignore")):
        return replace(file, unread=[_unread(name, too_large)])
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as fault:
        message = f"not readable as text: {fault.reason}; save it as UTF-8"
        return replace(file, unread=[Unread(_fault(name, message, content.count(b"\n", 0, fault.start) + 1))])
    with collector_paused():
        for found in streams.parse(text):
            if isinstance(found, streams.Broken):
                file.unread.append(_unread(name, found))
            else:
                file.readable.append(Document(file=name, **vars(found)))
    return file


def _unread(name: str, broken: streams.Broken) -> Unread:
    finding = error(Code.INVALID_FILE, broken.fault.path, str(broken.fault))
    return Unread(Placed(finding, name, broken.fault.line, shorten(broken.shoot, 200)), broken.kinds)


def _fault(name: str, message: str, line: int | None = None) -> Placed:
    return Placed(error(Code.INVALID_FILE, (), message), name, line)


def _closed(fault: OSError) -> Placed:
    return _fault(fault.filename, f"cannot be read: {fault.strerror}")


def _check_kind(item: Document, kinds: Sequence[str]) -> list[Placed]:
    """Report a kind in the wrong case. Among many objects, such an object would be skipped silently."""
    fields = item.data.items() if isinstance(item.data, dict) else ()
    return item.place(
        error(Code.INVALID_FILE, (key,), f"Kubernetes needs the exact spelling; write `kind: {kind}`")
        for key, value in fields
        for kind in kinds
        if key.lower() == "kind" and isinstance(value, str) and value.strip().lower() == kind.lower()
    )


def _states_kind(data: Any, kind: str | None) -> bool:
    return isinstance(data, dict) and (bool(kind) or "kind" in map(str.lower, data))


def _unpack(
    data: Any, position: Path, implied_kind: str | None, only_manifests: bool
) -> Iterator[tuple[Any, Path, str | None]]:
    """Yield the data, position and kind of each item, however lists are nested."""
    kind = data.get("kind", implied_kind) if isinstance(data, dict) else None
    if not isinstance(kind, str):
        kind = None
    if kind and kind.endswith("List") and isinstance(data.get("items"), list):
        # The items of a ShootList from the API carry no kind.
        data, position, kind = data["items"], (*position, "items"), kind.removesuffix("List")
    if not isinstance(data, list):
        if not only_manifests or _states_kind(data, kind):
            yield data, position, kind
        return
    for index, item in enumerate(data):
        if not only_manifests or isinstance(item, (dict, list)):
            yield from _unpack(item, (*position, index), kind, only_manifests)
