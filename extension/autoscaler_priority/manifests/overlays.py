"""Finds what keeps a folder from showing its Shoots as they are applied: patches, and Shoots inside other objects.

Nothing here renders anything. That is for kustomize, or for the controller of the other object.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path as FilePath
from typing import Any

from autoscaler_priority.api.base import dig
from autoscaler_priority.manifests import files
from autoscaler_priority.manifests.files import Document, File, Placed
from autoscaler_priority.planning.findings import Code, Finding, Path, warning

KUSTOMIZATIONS = ("kustomization.yaml", "kustomization.yml", "Kustomization")
_RENDER = "render the folder first, as in `kubectl kustomize FOLDER | autoscaler-priority plan -`"
_SHOOT_AS_TEXT = re.compile(r"""kind["']?: *["']?Shoot\b""")


class Fragments:
    """Tells patches from whole Shoots. It reads each folder's kustomization once."""

    def __init__(self) -> None:
        self._listed: dict[FilePath, set[FilePath]] = {}

    def check(self, shoot: Document) -> list[Placed]:
        """Return a warning if the document is only a part of a Shoot."""
        if self._is_listed(FilePath(shoot.file).absolute()):
            cause = "a kustomization lists this file as a patch"
        elif not dig(shoot.data, "spec", "provider", "type"):
            # Gardener requires it even of a Shoot without workers.
            cause = "without spec.provider.type this is a patch or an incomplete Shoot"
        else:
            return []
        return shoot.place([warning(Code.NOT_READ, (), f"{cause}, so it is not read; {_RENDER}")])

    def _is_listed(self, path: FilePath) -> bool:
        for folder in path.parents:
            if folder not in self._listed:
                self._listed[folder] = set(_patch_files(folder))
            if path in self._listed[folder]:
                return True
        return False


def _patch_files(folder: FilePath) -> Iterator[FilePath]:
    for path in kustomizations_in(folder):
        yield from listed_files(path, ("patches", "patchesStrategicMerge"))


def kustomizations_in(folder: FilePath) -> list[FilePath]:
    return [folder / name for name in KUSTOMIZATIONS if files.is_regular(folder / name)]


def listed_files(kustomization: FilePath, keys: Sequence[str]) -> Iterator[FilePath]:
    """Yield the paths that a kustomization lists under these keys. An inline entry gives a path that does not exist."""
    for document in files.read_member(str(kustomization), in_folder=True).readable:
        for key in keys:
            entries = dig(document.data, key)
            for entry in entries if isinstance(entries, list) else ():
                yield kustomization.parent / str(dig(entry, "path") or entry)


def check_others(file: File) -> list[Placed]:
    """Warn of each document that is no Shoot, but holds one or patches one."""
    # Most files have neither word, and are not worth a search.
    text = file.content.replace(b"\0", b"")
    if b"Shoot" not in text and b"target" not in text:
        return []
    # A kustomization and Helm values need not state a kind.
    bare = [entry for entry in file.readable if isinstance(entry.data, dict) and "kind" not in entry.data]
    found = []
    for document in (*file.manifests, *bare):
        if document.kind != "Shoot" and (finding := next(_search(document.data, ()), None)):
            found += document.place([finding])
    return found


def _search(data: Any, path: Path) -> Iterator[Finding]:
    if patches_shoots(data, path):
        yield warning(Code.NOT_READ, path, f"this may patch a Shoot, and is not applied; {_RENDER}")
    elif path and _is_shoot(data):
        message = "a Shoot inside another object is not read; pass the Shoot by itself, as it is applied to the garden"
        yield warning(Code.NOT_READ, path, message)
    elif isinstance(data, dict | list):
        for step, child in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _search(child, (*path, step))


def _is_shoot(data: Any) -> bool:
    """A mere reference to a Shoot has no spec."""
    if isinstance(data, str):
        return "spec" in data and bool(_SHOOT_AS_TEXT.search(data))
    return dig(data, "kind") == "Shoot" and "spec" in data


def patches_shoots(data: Any, path: Path) -> bool:
    """Tell whether `data` is a patch that may apply to a Shoot. kustomize, Flux and Argo CD write patches alike."""
    in_patches = any(str(step).startswith("patches") for step in path[-2:-1])
    if in_patches and isinstance(data, str):
        return _is_shoot(data)
    if not isinstance(data, dict):
        return False
    if "fieldPaths" in data:
        target = data.get("select")
    elif in_patches or data.get("kind") == "PatchTransformer":
        target = data.get("target")
    else:
        return False
    if not isinstance(target, dict):
        # A patch without a target names its object itself.
        return _is_shoot(data.get("patch"))
    kind = str(target.get("kind") or "Shoot")
    # A kind that is no plain word is a regular expression.
    return "gardener" in str(target.get("group") or "gardener") and (kind == "Shoot" or not kind.isalnum())
