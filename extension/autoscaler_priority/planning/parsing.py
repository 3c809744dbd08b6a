"""Parses a section. Its valid parts are kept, so that one error does not hide the findings about the rest."""

import copy
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import fields_of, without_nulls
from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.api.ranking import Rule
from autoscaler_priority.api.section import PriorityConfig
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.planning import budget
from autoscaler_priority.planning.findings import SECTION, Code, Finding, Path, capped, error, warning
from autoscaler_priority.planning.wording import unknown_field, word_error

T = TypeVar("T")

# Below the top, validation refuses null for all other fields.
_MAY_BE_NULL = {
    "cheapestFirst": ("tolerancePercent",),
    "fallback": ("after",),
    "headroom": ("pool",),
    "workloads": ("priorityClassName", "cpuRequest"),
}
_BARE = "this field has no value, so it is ignored; fill it in or remove it"
_BARE_AT_THE_TOP = {
    "cheapestFirst": "this field has no value, so nothing is ranked by price; write `cheapestFirst: {}` or remove it",
    "moveBack": "this field has no value, so no pods are moved; write `moveBack: {}` or remove it",
    **dict.fromkeys(["defaultPriority", "criticalPriorityClasses", "deletionPolicy", "handEdits"], _BARE),
}
_PASTED = (
    "this looks like the expander's ConfigMap, but the section needs a list of rules; convert it with "
    "`autoscaler-priority import --config-map`, or write `priorities: [{priority: 20, nodeGroupPatterns: [...]}]`"
)


@dataclass(frozen=True, kw_only=True)
class Section:
    """The valid parts of a section. `rules` and its like hold the valid entries by their index in the user's list."""

    config: PriorityConfig
    errors: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
    # The invalid entries, by the list's name and the entry's index.
    dropped: Mapping[str, Mapping[int, Any]] = field(default_factory=dict)
    cost: budget.Estimate = field(default_factory=budget.Estimate)

    @property
    def ranks(self) -> bool:
        config = self.config
        return bool(config.priorities or self.dropped.get("priorities")) or config.cheapest_first is not None

    @cached_property
    def rules(self) -> dict[int, Rule]:
        return self._indexed("priorities", self.config.priorities)

    @cached_property
    def classes(self) -> dict[int, PriorityClass]:
        return self._indexed("priorityClasses", self.config.priority_classes)

    @cached_property
    def workloads(self) -> dict[int, WorkloadRule]:
        return self._indexed("workloads", self.config.workloads)

    @cached_property
    def headroom(self) -> dict[int, Headroom]:
        return self._indexed("headroom", self.config.headroom)

    @property
    def dropped_class_names(self) -> set[str]:
        entries = self.dropped.get("priorityClasses", {}).values()
        return {str(entry.get("name")) for entry in entries if isinstance(entry, dict)}

    def over_budget(self, shoot: Shoot) -> Finding | None:
        """Return an error if the plan is too much work. The pools count only if there is a ranking or headroom."""
        return self.cost.with_pools(shoot).refusal if self.ranks or self.config.headroom else self.cost.refusal

    def _indexed(self, name: str, entries: list[T]) -> dict[int, T]:
        dropped = self.dropped.get(name, {})
        indices = (index for index in range(len(entries) + len(dropped)) if index not in dropped)
        return dict(zip(indices, entries, strict=True))


def parse_section(raw: Any, *, any_cost: bool = False) -> Section:
    raw = {} if raw is None else raw
    filled = without_nulls(raw)
    if refusal := _check_size(filled):
        return Section(config=PriorityConfig(), errors=(refusal,))
    cost = budget.of_section(raw)
    if not any_cost and (refusal := cost.refusal):
        return Section(config=PriorityConfig(), errors=(refusal,))
    return replace(_validate(filled), cost=cost, warnings=tuple(capped(_check_bare_keys(raw))))


def _check_size(raw: Any) -> Finding | None:
    try:
        size = len(json.dumps(raw, separators=(",", ":")))
    except RecursionError:
        return error(Code.LIMIT_EXCEEDED, SECTION, "the section is nested hundreds of levels deep; flatten it")
    if size > limits.SECTION_BYTES:
        message = f"the section is {size} bytes as JSON; the limit is {limits.SECTION_BYTES}"
        return error(Code.LIMIT_EXCEEDED, SECTION, message)
    return None


def _validate(raw: Any) -> Section:
    try:
        return Section(config=PriorityConfig.model_validate(raw))
    except ValidationError as invalid:
        faults = invalid.errors(include_url=False)
    errors = tuple(capped(map(_word, faults), limits.REPORTED_FAULTS))
    # A check across an entry's fields runs only once they are valid, so the second attempt can fail too.
    with suppress(ValidationError):
        if isinstance(raw, dict) and len(faults) <= limits.REPORTED_FAULTS:
            valid, dropped = _salvage(raw, faults)
            return Section(config=PriorityConfig.model_validate(valid), errors=errors, dropped=dropped)
    return Section(config=PriorityConfig(), errors=errors)


def _word(fault: ErrorDetails) -> Finding:
    finding = word_error(fault, PriorityConfig, SECTION)
    return replace(finding, message=_PASTED) if _is_config_map_form(fault) else finding


def _is_config_map_form(fault: ErrorDetails) -> bool:
    """Whether the fault comes from priorities as the expander's ConfigMap has them: numbers as keys."""
    match fault["loc"], fault["input"]:
        case ("priorities",), str(text):
            return bool(re.search(r"^[\W_]{0,20}\d{1,20}\W?:", text, re.MULTILINE))
        case ("priorities",), dict(table):
            return any(str(key).lstrip("-").isdigit() for key in table)
        case ("priorities", int(), key), _:
            return str(key).lstrip("-").isdigit()
        case ("data",), {"priorities": _}:
            return True
        case (key,), _:
            return key == "expanderPriorities" or str(key).isdigit()
    return False


def _check_bare_keys(raw: Any) -> Iterator[Finding]:
    """Warn of keys without a value, which count as absent. A list needs no warning, since it is empty either way."""
    if not isinstance(raw, dict):
        return
    known = fields_of(PriorityConfig)
    for name, value in raw.items():
        path = (*SECTION, str(name))
        if value is None and name not in known:
            yield warning(Code.UNKNOWN_FIELD, path, unknown_field(PriorityConfig, path[1:]))
        elif value is None and name in _BARE_AT_THE_TOP:
            yield warning(Code.INVALID_VALUE, path, _BARE_AT_THE_TOP[name])
        elif name in _MAY_BE_NULL and isinstance(value, list):
            for index, entry in enumerate(value):
                yield from _check_bare_fields(entry, _MAY_BE_NULL[name], (*path, index))
        elif name in _MAY_BE_NULL:
            yield from _check_bare_fields(value, _MAY_BE_NULL[name], path)


def _check_bare_fields(entry: Any, fields: Iterable[str], path: Path) -> Iterator[Finding]:
    if not isinstance(entry, dict):
        return
    for name in fields:
        # With keepOwnClass, a missing class has a finding of its own.
        reported = name == "priorityClassName" and entry.get("keepOwnClass")
        if name in entry and entry[name] is None and not reported:
            yield warning(Code.INVALID_VALUE, (*path, name), _BARE)


def _salvage(raw: dict[str, Any], faults: list[ErrorDetails]) -> tuple[dict[str, Any], dict[str, dict[int, Any]]]:
    """Remove each invalid list entry or top-level field. An entry with an unknown field loses only that field."""
    valid: dict[str, Any] = {name: copy.copy(value) for name, value in raw.items()}
    dropped: dict[str, dict[int, Any]] = {}
    for fault in faults:
        match fault["loc"]:
            case (str(name), int(index), str(key)) if _only_extra(fault, valid[name][index]):
                valid[name][index] = {other: value for other, value in valid[name][index].items() if other != key}
            case (str(name), int(index), *_):
                dropped.setdefault(name, {})[index] = raw[name][index]
            case (name, *_):
                valid[str(name)] = None
    for name, entries in dropped.items():
        valid[name] = [entry for index, entry in enumerate(valid[name] or []) if index not in entries]
    return without_nulls(valid), dropped


def _only_extra(fault: ErrorDetails, entry: Any) -> bool:
    # With two fields or fewer, the unknown one was probably the selector or the action.
    return fault["type"] == "extra_forbidden" and len(entry) > 2
