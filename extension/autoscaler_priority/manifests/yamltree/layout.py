"""Writes new parts of a YAML file in the indentation of the rest."""

import json
import re
from dataclasses import dataclass
from typing import Any

from autoscaler_priority.manifests.yamltree.scalars import resolve_plain

_PLAIN = re.compile(r"[A-Za-z]([A-Za-z0-9_ ./,-]*[A-Za-z0-9_.])?")
_UNSAFE = re.compile(r"[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")


@dataclass(frozen=True)
class Layout:
    """How far a mapping, and a list's dash, are indented below their key."""

    indent: int
    dash: int

    def block(self, value: dict[str, Any] | list[Any], column: int) -> str:
        margin = " " * column
        if isinstance(value, list):
            texts = (self.block(item, column + 2).lstrip() if _is_block(item) else f"{flow(item)}\n" for item in value)
            return "".join(f"{margin}- {text}" for text in texts)
        return "".join(f"{margin}{scalar(key)}:{self._after_key(item, column)}" for key, item in value.items())

    def below_key(self, value: dict[str, Any] | list[Any], column: int) -> str:
        return self.block(value, column + (self.dash if isinstance(value, list) else self.indent))

    def _after_key(self, value: Any, column: int) -> str:
        if _is_block(value):
            return f"\n{self.below_key(value, column)}"
        return f" {flow(value) if isinstance(value, dict | list) else scalar(value)}\n"


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(flow, value))}]" if isinstance(value, list) else scalar(value, in_flow=True)


def scalar(value: Any, *, in_flow: bool = False, quote: str = "") -> str:
    """`quote` is used where it is a quotation mark that can hold the value."""
    if isinstance(value, str) and _PLAIN.fullmatch(value) and quote != '"':
        if quote == "'":
            return f"'{value}'"
        if resolve_plain(value) == value and not (in_flow and "," in value):
            return value
    return _UNSAFE.sub(lambda char: f"\\u{ord(char[0]):04x}", json.dumps(value, ensure_ascii=False))


def _is_block(value: Any) -> bool:
    """A list of names stays on one line."""
    return bool(value) if isinstance(value, dict) else isinstance(value, list) and any(map(_is_block, value))
