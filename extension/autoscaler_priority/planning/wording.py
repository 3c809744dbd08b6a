"""Words pydantic's errors as findings."""

import json
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from autoscaler_priority.planning.findings import Code, Finding, Path, error, quote, shorten, suggest

_EXPECTED = {
    "bool_parsing": "true or false, without quotes",
    "bool_type": "true or false, without quotes",
    "dict_type": "a mapping",
    "int_from_float": "a whole number",
    "int_parsing": "a whole number",
    "int_type": "a whole number, without quotes",
    "list_type": "a list",
    "model_type": "a mapping",
    "string_type": "text; put it in quotes",
    "tuple_type": "a list",
}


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
            name = str(details["loc"][-1])
            known = _fields_at(model, details["loc"][:-1])
            return Code.UNKNOWN_FIELD, f"there is no field {quote(name)}; {suggest(name, known)}"
        case "missing":
            return Code.MISSING_FIELD, f"{details['loc'][-1]} is required; add it"
        case "greater_than_equal":
            return Code.OUT_OF_RANGE, f"{value} is too low; use {context['ge']} or more"
        case "less_than_equal":
            return Code.OUT_OF_RANGE, f"{value} is too high; use {context['le']} or less"
        case "too_long" | "string_too_long":
            unit = "entries" if kind == "too_long" else "characters"
            size = f"{len(details['input'])} {unit}"
            return Code.LIMIT_EXCEEDED, f"has {size}; the limit is {context['max_length']}"
        case "too_short" | "string_too_short":
            return Code.INVALID_VALUE, "is empty; fill it in or remove it"
        case "literal_error":
            return Code.INVALID_VALUE, f"{value} is not allowed; use {context['expected']}"
        case "bad_pattern":
            return Code.BAD_PATTERN, bad_pattern(details["input"], context["cause"])
        case "reserved_name":
            return Code.RESERVED_CLASS_NAME, (
                f"{value} is reserved: names that start with system- or gardener- belong to Kubernetes "
                "and Gardener; choose another name"
            )
        case _:
            cause = f"expected {_EXPECTED[kind]}" if kind in _EXPECTED else context.get("error", details["msg"])
            return Code.INVALID_VALUE, f"{value} is not valid here: {cause}"


def bad_pattern(pattern: str, cause: str) -> str:
    fix = "correct it; RE2 has no lookaround and no back-references"
    if pattern.startswith("*"):
        fix = f"it looks like a shell glob, so write {quote(pattern.replace('*', '.*'))}"
    return f"{quote(pattern)} is not an RE2 regular expression ({shorten(cause, 120)}); {fix}"


def _show(value: Any) -> str:
    if isinstance(value, dict | list):
        return "this mapping" if isinstance(value, dict) else "this list"
    return quote(value) if isinstance(value, str) else shorten(json.dumps(value), 80)


def _fields_at(model: type[BaseModel] | None, location: Path) -> list[str]:
    if model is None:
        return []
    fields = {field.alias or name: field.annotation for name, field in model.model_fields.items()}
    names = [step for step in location if isinstance(step, str)]
    if not names:
        return list(fields)
    annotation = fields[names[0]]
    return _fields_at((get_args(annotation) or (annotation,))[0], tuple(names[1:]))
