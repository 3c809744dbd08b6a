"""Edits objects in a file, and keeps the rest as it was written."""

import codecs
import contextlib
import os
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autoscaler_priority.manifests.files import Document, File, InputError, encoding_of, parse_file
from autoscaler_priority.manifests.yamltree import editing
from autoscaler_priority.manifests.yamltree.streams import Part
from autoscaler_priority.planning.findings import Code


@dataclass(frozen=True)
class Edit:
    """An object, and the data that it should have."""

    document: Document
    wanted: Any


def rewrite(file: File, edits: Sequence[Edit]) -> bytes:
    """Return the file's new content, in its own encoding. Raises InputError."""
    encoding = encoding_of(file.content)
    with contextlib.suppress(ValueError):
        text = _edit(file.content.decode(encoding), edits)
        if encoding in ("utf-16", "utf-32"):
            # These codecs write in this machine's byte order, whichever the file's mark states.
            is_little = file.content.startswith(codecs.BOM_UTF16_LE)
            text, encoding = f"\ufeff{text}", f"{encoding}-{'le' if is_little else 'be'}"
        content = text.encode(encoding)
        after, wanted = parse_file(file.name, content), {_key(edit.document): edit.wanted for edit in edits}
        # An edit to an anchored part changes every place that refers to it.
        expected = [wanted.get(_key(item), item.data) for item in file.items]
        if [item.data for item in after.items] == expected and len(after.unread) == len(file.unread):
            return content
    message = (
        "editing this Shoot would change other parts of the file; "
        "first replace its YAML anchors, tags and ? keys with plain values"
    )
    raise edits[0].document.refusal(Code.CANNOT_IMPORT, (), message)


def save(name: str, content: bytes) -> None:
    """Replace a file, or the one that a link leads to, all at once. Raises InputError."""
    path = Path(name).resolve()
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".import-") as folder:
            with (draft := Path(folder, path.name)).open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            with contextlib.suppress(PermissionError, AttributeError):
                os.chown(draft, path.stat().st_uid, path.stat().st_gid)
            shutil.copymode(path, draft)
            if path.stat().st_nlink > 1:
                # Replacing it would leave its other names with the old content.
                shutil.copyfile(draft, path)
            else:
                draft.replace(path)
    except OSError as fault:
        raise InputError.of(name, f"cannot be written: {fault.strerror}", code=Code.CANNOT_IMPORT) from fault


def _edit(text: str, edits: Sequence[Edit]) -> str:
    changes: defaultdict[Part, list[editing.Change]] = defaultdict(list)
    for edit in edits:
        document = edit.document
        changes[document.part].append(editing.Change(document.number, document.position, document.data, edit.wanted))
    pieces, done = [], 0
    for part in sorted(changes, key=lambda part: part.start):
        edited = editing.edit(text[part.start : part.end], changes[part], is_json=part.is_json)
        pieces += [text[done : part.start], edited]
        done = part.end
    return "".join([*pieces, text[done:]])


def _key(document: Document) -> object:
    return document.part, document.number, document.position
