"""Finds the kustomize patches that conflict with `import`.

`import` moves a ranking from a Shoot's pools into spec.extensions. kustomize replaces a Shoot's lists as a whole, so a
patch that sets spec.extensions would then drop the ranking. A patch that cannot be understood counts as a conflict.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path as FilePath
from typing import Any

from autoscaler_priority.api.base import dig
from autoscaler_priority.manifests import files, overlays
from autoscaler_priority.manifests.files import Document, File
from autoscaler_priority.planning.autoscaler import EXPANDER
from autoscaler_priority.planning.findings import WORKERS, Path

_EXTENSIONS = ("spec", "extensions")
# The fields that `import` writes or depends on. None stands for any item of a list.
_IMPORTED = (_EXTENSIONS, EXPANDER, (*WORKERS, None, "priority"), (*WORKERS, None, "name"))
_LISTS_OF_FILES = ("patches", "patchesStrategicMerge", "replacements", "transformers")


@dataclass(frozen=True)
class Conflict:
    """A patch that sets a field that `import` writes."""

    file: str
    # The name of the Shoot that it applies to. It is empty or a regular expression for several.
    target: str

    def may_apply_to(self, shoot: Document) -> bool:
        # A kustomization in between may have added a prefix or a suffix to the name.
        return not re.fullmatch(r"[\w-]+", self.target) or str(shoot.name) in self.target


def find_conflicts(given: Sequence[File], fragments: Sequence[Document]) -> list[Conflict]:
    """Search the given files, the partial Shoots in them, and the kustomizations around them."""
    found = [Conflict(part.file, str(part.name or "")) for part in fragments if _conflicts(part.data)]
    kustomizations = _kustomizations_around(given)
    listed = {path for own in kustomizations for path in overlays.listed_files(own, _LISTS_OF_FILES)}
    around = [_read(path) for path in sorted({*kustomizations, *listed}) if files.is_regular(path)]
    for file in around:
        found += [Conflict(file.name, "") for entry in file.unread if entry.hides(["Shoot", "Kustomization"])]
        shoots, _ = file.select("Shoot")
        found += [Conflict(file.name, str(part.name or "")) for part in shoots if _conflicts(part.data)]
    for file in (*given, *around):
        for document in file.readable:
            found += _search(document.data, (), file.name) if dig(document.data, "kind") != "Shoot" else ()
    return found


def _kustomizations_around(given: Sequence[File]) -> set[FilePath]:
    """Find those in or above the files' folders. If there is one, any other in its Git repository may build on it."""
    folders = {folder for file in given if file.name != files.STDIN for folder in FilePath(file.name).resolve().parents}
    above = {path for folder in folders for path in overlays.kustomizations_in(folder)}
    roots = {_repository_of(path) for path in above} - {""}
    names = files.expand(sorted(roots), [], tuple(name.lower() for name in overlays.KUSTOMIZATIONS))
    return above | set(map(FilePath, names))


def _repository_of(path: FilePath) -> str:
    return next((str(folder) for folder in path.parents if (folder / ".git").exists()), "")


def _read(path: FilePath) -> File:
    return files.read_member(str(path), in_folder=False)


def _search(data: Any, path: Path, file: str) -> Iterator[Conflict]:
    if overlays.patches_shoots(data, path):
        yield from _judge(data, file)
    elif isinstance(data, dict | list):
        for step, child in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _search(child, (*path, step), file)


def _judge(entry: Any, file: str) -> Iterator[Conflict]:
    """Judge a replacement's target, or an entry of `patches`, which holds its patch or names a file."""
    selector = dig(entry, "select") or dig(entry, "target")
    target = str(dig(selector, "name") or "")
    if isinstance(field_paths := dig(entry, "fieldPaths"), list):
        # An item is selected as in workers.[name=cpu].priority.
        if any(_overlaps(re.sub(r"\[.*?\]", "0", str(field)).split(".")) for field in field_paths):
            yield Conflict(file, target)
        return
    text = entry if isinstance(entry, str) else dig(entry, "patch")
    source = FilePath(file).parent / str(dig(entry, "path"))
    if isinstance(text, str):
        patch = files.parse_file(file, text.encode())
    elif files.is_regular(source):
        patch = _read(source)
    else:
        yield Conflict(file, target)
        return
    if patch.unread:
        yield Conflict(file, target)
    for document in patch.readable:
        if _conflicts(document.data):
            yield Conflict(file, target if selector else str(dig(document.data, "metadata", "name") or ""))


def _conflicts(patch: Any) -> bool:
    """Tell whether a JSON patch, which is a list of operations, or a merge patch sets an imported field."""
    if not isinstance(patch, list):
        return any(map(_overlaps, _merged_fields(patch, ())))
    for operation in patch:
        for pointer in filter(None, (str(dig(operation, "path") or "/"), dig(operation, "from"))):
            # Adding another extension at the end keeps the imported one.
            if pointer != "/spec/extensions/-" and _overlaps([step for step in str(pointer).split("/") if step]):
                return True
    return False


def _merged_fields(patch: Any, path: Path) -> Iterator[Path]:
    """Yield the fields that a merge patch replaces or deletes."""
    if not isinstance(patch, dict) or "$patch" in patch:
        yield path
        return
    for key, value in patch.items():
        yield from _merged_fields(value, (*path, key))


def _overlaps(path: Sequence[str | int]) -> bool:
    """Tell whether the field at `path` is an imported one, contains one, or is part of one."""
    return any(all(own in (None, step) for own, step in zip(field, path, strict=False)) for field in _IMPORTED)
