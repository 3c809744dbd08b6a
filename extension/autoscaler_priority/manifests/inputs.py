"""Reads the files that flags name: a hand-made ConfigMap, and the operator's settings."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from autoscaler_priority.api.base import dig
from autoscaler_priority.manifests.files import Document, File, InputError, encoding_of, parse_file, read_file
from autoscaler_priority.manifests.yamltree.nodes import Mapping, Node, Scalar
from autoscaler_priority.manifests.yamltree.streams import Part
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.expander import CONFIG_MAP_KEY, CONFIG_MAP_NAME, CONFIG_MAP_NAMESPACE
from autoscaler_priority.planning.findings import Code, Path, error

# The kinds that may be a setting, or hold Helm values.
_KINDS = ("PriorityConfig", "HelmRelease", "Application", "Extension", "ControllerDeployment")
# A text whose first key is a number, after any comments.
_BARE_PRIORITIES = re.compile(r"""(?:\s|#.*|---|\{)*+["']?[-+]?\d+["']?[ \t]*:""")


def read_config_map(path: str) -> Document:
    """A ConfigMap, or the one that a generator or the cluster-autoscaler chart makes of the file."""
    file = read_file(path)
    found, faults = file.select("ConfigMap")
    # Applied in order, the last one of a name is the one that stays.
    if not faults and (named := [document for document in found if document.name == CONFIG_MAP_NAME]):
        return named[-1]
    whole = file.content.decode(encoding_of(file.content), "replace")
    if not found and _BARE_PRIORITIES.match(whole):
        # As a literal block above the first line, the text has its findings on the file's own lines.
        root: Node = Scalar(0, whole, "|")
        for key in (CONFIG_MAP_KEY, "data"):
            root = Mapping(1, [Scalar(1, key, ""), root])
        return Document(file=file.name, part=Part(0, len(whole)), root=root, data=_config_map(whole))
    if not faults and (values := _helm_values(file.items, "expanderPriorities")):
        text = values[-1].data
        if isinstance(text, dict):
            text = "".join(f"{key}: {json.dumps(patterns)}\n" for key, patterns in text.items())
        return replace(values[-1], data=_config_map(text))
    # The ConfigMap's data, without the object around it.
    for document in file.readable if not found and not faults else ():
        if isinstance(dig(document.data, CONFIG_MAP_KEY), str):
            root = Mapping(1, [Scalar(1, "data", ""), document.node or Scalar(1, "", "")])
            return replace(document, root=root, position=(), data=_config_map(document.data[CONFIG_MAP_KEY]))
    return file.objects("ConfigMap")[0]


def _config_map(text: object) -> dict[str, Any]:
    return {"metadata": {"name": CONFIG_MAP_NAME, "namespace": CONFIG_MAP_NAMESPACE}, "data": {CONFIG_MAP_KEY: text}}


def read_default_config(path: str | None) -> Any:
    """A bare section, or Helm values with `defaultConfig`. Raises InputError."""
    found = setting(read_file(path), "defaultConfig") if path else []
    for document in found:
        faults = planner.check_default(document.data)
        if document.data != found[0].data:
            faults.append(error(Code.INVALID_FILE, (), "this is a second default section; merge the two"))
        if faults:
            raise InputError(*document.place(faults))
    return found[0].data if found else None


def setting(file: File, key: str) -> list[Document]:
    """The documents of an operator's file; or, if it holds Helm values, what they give `key`. Raises InputError."""
    # A faulty object of a kind that holds no values, such as a Secret, is not our concern.
    if faults := [entry.fault for entry in file.unread if not entry.kinds or entry.hides(_KINDS)]:
        raise InputError(*faults)
    found = [document for document in file.readable if document.data is not None]
    if any(_helm_values(found, name) for name in ("defaultPrices", "defaultConfig")):
        # The charts pass over an empty value, and take text as the content of a file.
        found = [part for value in _helm_values(found, key) if value.data for part in _as_file(value)]
    elif bare := [document for document in found if dig(document.data, "kind") in (None, "PriorityConfig")]:
        found = bare
    else:
        file.refuse_faults()
    return [document for document in found if document.data is not None]


def _as_file(value: Document) -> list[Document]:
    if not isinstance(value.data, str):
        return [value]
    try:
        return [replace(value, data=inner.data) for inner in parse_file(value.file, value.data.encode()).documents]
    except InputError as invalid:
        raise InputError(*value.place(replace(f.finding, line=f.line or 0) for f in invalid.faults)) from invalid


def _helm_values(found: Iterable[Document], key: str) -> list[Document]:
    """At any depth, since values are nested in a parent chart's, a HelmRelease or an Extension."""

    def search(data: Any, path: Path) -> Iterator[Path]:
        for name, value in data.items() if isinstance(data, dict) else ():
            yield from [(*path, name)] if name == key else search(value, (*path, name))

    return [document.at(*path) for document in found for path in search(document.data, ())]
