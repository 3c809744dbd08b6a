"""Edits Shoots in a file, and keeps the rest as it was written: comments, order, quotes and anchors."""

import copy
import io
import json
import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from autoscaler_priority import API_VERSION, EXTENSION_TYPE
from autoscaler_priority.cli.files import Document, File, InputError, parse_file
from autoscaler_priority.planning.findings import Code, error
from autoscaler_priority.yamltree.scalars import resolve_plain

# ruamel.yaml drops the comments after a deleted key. So the key is marked, and cut from the text.
_DOOMED = "cut-by-autoscaler-priority"
_DOOMED_FIRST = re.compile(rf"- +[\"']?priority[\"']?: [\"']?{_DOOMED}[\"']?\n +(?=[^\s#])")
_DOOMED_LINE = re.compile(rf"^ *[\"']?priority[\"']?: [\"']?{_DOOMED}[\"']?\n", re.MULTILINE)
_DOOMED_REST = re.compile(rf"[\"']?priority[\"']?: [\"']?{_DOOMED}[\"']? *")


@dataclass(frozen=True)
class Edit:
    document: Document
    entry_index: int | None
    ranking: dict[str, Any]
    expander: str


def rewrite(file: File, edits: Sequence[Edit]) -> str:
    wanted = copy.deepcopy([document.data for document in file.documents])
    for edit in edits:
        _apply(wanted, edit, edit.ranking, lambda worker: worker.pop("priority", None))
    if file.is_json:
        return json.dumps(wanted[0], indent=2, ensure_ascii=False) + "\n"
    try:
        text = _edit_yaml(file, edits)
        found = [document.data for document in parse_file(file.name, text.encode()).documents]
    except (YAMLError, InputError, ValueError, LookupError, TypeError):
        text, found = "", []
    # An edit to an anchored part would change every place that refers to it.
    if list(filter(None, found)) != list(filter(None, wanted)):
        message = "editing this Shoot would change other parts of the file; spell out its anchors and tags first"
        raise InputError(*edits[0].document.place([error(Code.CANNOT_IMPORT, (), message)]))
    return text


def _edit_yaml(file: File, edits: Sequence[Edit]) -> str:
    source = file.content.decode(json.detect_encoding(file.content)).replace("\r\n", "\n")
    # Each document goes through on its own, as ruamel.yaml loses comments around the lines between them.
    parts = re.split(r"^(---(?:[ \t]+#.*|[ \t]*)\n)", source, flags=re.MULTILINE)
    line = 1
    for index, part in enumerate(parts):
        lines = range(line, line := line + part.count("\n") + (index == len(parts) - 1))
        if own := [edit for edit in edits if edit.document.node.line in lines]:
            parts[index] = _edit_document(part, own)
    return "".join(parts)


def _edit_document(text: str, edits: Sequence[Edit]) -> str:
    editor = YAML()
    editor.preserve_quotes = True
    editor.width = 2**20
    editor.representer.add_representer(type(None), lambda to, _: to.represent_scalar("tag:yaml.org,2002:null", "null"))
    mapping, offset = _indent(text, r"[^\s#-]"), _indent(text, "- ")
    editor.indent(mapping=mapping or 2, sequence=offset + 2, offset=offset)
    with warnings.catch_warnings(action="ignore"):
        root = editor.load(text)
    for edit in edits:
        _apply({edit.document.position[0]: root}, edit, _styled(edit.ranking), _mark_priority)
    editor.dump(root, output := io.StringIO())
    return _DOOMED_REST.sub("", _DOOMED_LINE.sub("", _DOOMED_FIRST.sub("- ", output.getvalue())))


def _indent(text: str, child: str) -> int:
    """How much further than its key the first child of this shape is indented."""
    match = re.search(rf"^( *)[\w.-]+: *(?:#.*)?\n(?: *#.*\n)*\1( *)(?={child})", text, re.MULTILINE)
    return len(match[2]) if match else 0


def _apply(documents: Any, edit: Edit, ranking: dict[str, Any], drop_priority: Callable[[Any], object]) -> None:
    shoot = documents
    for step in edit.document.position:
        shoot = shoot[step]
    spec = shoot["spec"]
    for worker in spec["provider"]["workers"]:
        drop_priority(worker)
    _child(_child(spec, "kubernetes", {}), "clusterAutoscaler", {})["expander"] = edit.expander
    entries = _child(spec, "extensions", [])
    if edit.entry_index is None:
        entries.append({"type": EXTENSION_TYPE})
    entry = entries[-1 if edit.entry_index is None else edit.entry_index]
    section = _child(entry, "providerConfig", {"apiVersion": API_VERSION, "kind": "PriorityConfig"})
    section.pop("defaultPriority", None)
    section.update(ranking)


def _child(parent: Any, key: str, empty: Any) -> Any:
    if not parent.get(key):
        parent[key] = empty
    return parent[key]


def _mark_priority(worker: CommentedMap) -> None:
    for source in worker.merge:
        _mark_priority(source)
    if any(key == "priority" for key, _ in worker.non_merged_items()):
        if worker.fa.flow_style():
            del worker["priority"]
        else:
            worker["priority"] = _DOOMED


def _styled(ranking: dict[str, Any]) -> dict[str, Any]:
    rules = []
    for rule in ranking["priorities"]:
        pools = CommentedSeq(
            name if resolve_plain(name) == name else DoubleQuotedScalarString(name) for name in rule["pools"]
        )
        pools.fa.set_flow_style()
        rules.append(rule | {"pools": pools})
    return ranking | {"priorities": rules}
