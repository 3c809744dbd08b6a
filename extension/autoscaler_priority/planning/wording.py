"""Turns pydantic's validation errors into findings."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from autoscaler_priority.api.base import fields_of
from autoscaler_priority.api.patterns import TOO_COSTLY
from autoscaler_priority.planning.findings import Code, Finding, Path, error, near_miss, quote, shorten, suggest

_EXPECTED = {
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "dict_type": "a mapping",
    "float_type": "a number without a % sign",
    "int_from_float": "a whole number",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "list_type": "a list",
    "model_type": "a mapping",
    "string_type": "text; put it in quotes",
    "tuple_type": "a list",
}
# For each error of a type, the texts that would be valid without their quotes.
_VALID_UNQUOTED = {"bool_type": "true|false", "int_type": r"-?\d+", "float_type": r"-?\d+(\.\d+)?"}


def word_error(details: ErrorDetails, model: type[BaseModel] | None, root: Path = ()) -> Finding:
    location = tuple(step for step in details["loc"] if step != "[key]")
    code, message = _explain(details, model)
    fields = ".".join(step for step in location if isinstance(step, str))
    # A missing or unknown field is the same fault whatever stands beside or in it.
    value = "" if code in (Code.MISSING_FIELD, Code.UNKNOWN_FIELD) else _show(details["input"])
    return error(code, (*root, *location), message, subject=f"{fields}={value}")


def _explain(details: ErrorDetails, model: type[BaseModel] | None) -> tuple[Code, str]:
    kind, context, value = details["type"], details.get("ctx", {}), _show(details["input"])
    match kind:
        case "extra_forbidden":
            return Code.UNKNOWN_FIELD, unknown_field(model, details["loc"])
        case "missing":
            return Code.MISSING_FIELD, f"the field {details['loc'][-1]} is required; add it"
        case "greater_than_equal":
            return Code.OUT_OF_RANGE, f"{value} is too low; use {context['ge']:.0f} or more"
        case "less_than_equal":
            return Code.OUT_OF_RANGE, f"{value} is too high; use {context['le']:.0f} or less"
        case "too_long":
            size = len(details["input"])
            return Code.LIMIT_EXCEEDED, f"{value} has {size} entries; the limit is {context['max_length']}"
        case "string_too_long":
            size = len(details["input"])
            return Code.LIMIT_EXCEEDED, f"this text has {size} characters; the limit is {context['max_length']}"
        case "too_short" | "string_too_short":
            subject = value if kind == "too_short" else "this text"
            return Code.INVALID_VALUE, f"{subject} is empty; fill it in or remove it"
        case "literal_error":
            return Code.INVALID_VALUE, f"{value} is not allowed; use {context['expected']}"
        case "bad_pattern":
            return Code.BAD_PATTERN, bad_pattern(details["input"], context["cause"])
        case "reserved_name":
            return Code.RESERVED_CLASS_NAME, (
                f"{value} starts with system- or gardener-, which are reserved for Kubernetes and Gardener; "
                "choose another name"
            )
        case _:
            return Code.INVALID_VALUE, _invalid_value(details)


def _invalid_value(details: ErrorDetails) -> str:
    kind, given, location = details["type"], details["input"], details["loc"]
    if given is None and location:
        return f"this {'entry' if isinstance(location[-1], int) else 'field'} has no value; fill it in or remove it"
    if kind not in _EXPECTED:
        cause = str(details.get("ctx", {}).get("error", details["msg"]))
        # The check of a whole entry names the fields that it is about.
        return cause if isinstance(given, dict) else f"{_show(given)} is not valid here: {cause}"
    expected = _EXPECTED[kind]
    if kind == "string_type" and isinstance(given, dict | list):
        expected = "one piece of text"
    elif kind in _VALID_UNQUOTED and isinstance(given, str) and re.fullmatch(_VALID_UNQUOTED[kind], given):
        expected += "; remove the quotes"
    return f"{_show(given)} is not valid here: expected {expected}"


def unknown_field(model: type[BaseModel] | None, location: Path) -> str:
    """Word the message for an unknown field. It says where the field belongs, or which field was meant."""
    name, places = str(location[-1]), _places(model) if model else {}
    known = places.get(".".join(step for step in location[:-1] if isinstance(step, str)), {})
    home = next((place for place, fields in places.items() if name.lower() in fields), None)
    if home is not None and name.lower() not in known:
        misplaced = f"there is no field {quote(name)} here; {places[home][name.lower()]} belongs"
        if home == "":
            return f"{misplaced} at the top of the section"
        # A nested field's name, such as `priority`, is as likely a typo of one of the fields here.
        if not near_miss(name, known.values()):
            return f"{misplaced} under {home}"
    return f"there is no field {quote(name)}; {suggest(name, known.values())}"


def bad_pattern(pattern: str, cause: str) -> str:
    if cause == TOO_COSTLY:
        fix = "replace counted repeats such as {0,99} with * or +, and avoid Unicode classes"
        return f"{quote(pattern)} is too complex: {cause}; {fix}"
    fix = "correct it, and note that RE2 has no lookarounds or back-references"
    if pattern.startswith("*"):
        fix = f"it looks like a shell glob, so write {quote(pattern.replace('*', '.*'))}"
    return f"{quote(pattern)} is not an RE2 regular expression ({shorten(cause, 120)}); {fix}"


def _show(value: Any) -> str:
    if isinstance(value, dict | list):
        return "this mapping" if isinstance(value, dict) else "this list"
    return quote(value) if isinstance(value, str) else shorten(json.dumps(value), 80)


@cache
def _places(model: type[BaseModel]) -> Mapping[str, Mapping[str, str]]:
    """Return the fields at each dotted path of the model, by their names in lower case."""

    def walk(model: type[BaseModel], path: str) -> Iterator[tuple[str, dict[str, str]]]:
        yield path, {name.lower(): name for name in fields_of(model)}
        for name, inner in fields_of(model).items():
            if inner:
                yield from walk(inner, f"{path}.{name}".removeprefix("."))

    return dict(walk(model, ""))
