"""Reads a section. What is sound is kept, so that one fault does not hide the next."""

import copy
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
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
from autoscaler_priority.planning.findings import SECTION, Code, Finding, capped, error, warning
from autoscaler_priority.planning.wording import unknown_field, word_error

T = TypeVar("T")

_SETTINGS = ("defaultPriority", "criticalPriorityClasses", "deletionPolicy", "handEdits")
# Below the top, validation refuses null for all other fields.
_MAY_BE_NULL = {
    "cheapestFirst": ("tolerancePercent",),
    "fallback": ("after",),
    "headroom": ("pool",),
    "workloads": ("priorityClassName", "cpuRequest"),
}
_BARE = "has no value, and counts as left out; fill it in or remove it"
_PASTED = (
    "this is the form of the expander's ConfigMap, and the section takes a list of rules; convert it with "
    "`autoscaler-priority import --config-map`, or write `priorities: [{priority: 20, nodeGroupPatterns: [...]}]`"
)


@dataclass(frozen=True, kw_only=True)
class Section:
    """The sound parts of a section, with list entries under the index that the user gave them."""

    config: PriorityConfig
    errors: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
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
        """Only a ranking and headroom look at each pool, so only their cost grows with the Shoot."""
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
        return error(Code.LIMIT_EXCEEDED, SECTION, "the section is nested hundreds of levels deep; no field is")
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
    # A check across an entry's fields runs only once they are sound. It is reported next time.
    with suppress(ValidationError):
        if isinstance(raw, dict) and len(faults) <= limits.REPORTED_FAULTS:
            sound, dropped = _salvage(raw, faults)
            return Section(config=PriorityConfig.model_validate(sound), errors=errors, dropped=dropped)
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
    """A key with nothing after it counts as absent. Say so, unless it means the same left empty, as a list does."""
    if not isinstance(raw, dict):
        return
    known = fields_of(PriorityConfig)
    for name, value in raw.items():
        path = (*SECTION, str(name))
        if value is None and name not in known:
            yield warning(Code.UNKNOWN_FIELD, path, unknown_field(PriorityConfig, path[1:]))
        elif value is None and name == "cheapestFirst":
            message = "has no value, so nothing is ranked by price; write `cheapestFirst: {}` or remove it"
            yield warning(Code.INVALID_VALUE, path, message)
        elif value is None and name == "moveBack":
            yield warning(Code.INVALID_VALUE, path, "has no value, so nothing moves; write `moveBack: {}` or remove it")
        elif value is None and name in _SETTINGS:
            yield warning(Code.INVALID_VALUE, path, _BARE)
        elif name in _MAY_BE_NULL:
            entries = enumerate(value) if isinstance(value, list) else [(None, value)]
            for (index, entry), key in product(entries, _MAY_BE_NULL[name]):
                # Beside keepOwnClass, a class that is left out has a finding of its own.
                if isinstance(entry, dict) and entry.get(key, "") is None and not entry.get("keepOwnClass"):
                    yield warning(Code.INVALID_VALUE, (*path, key) if index is None else (*path, index, key), _BARE)


def _salvage(raw: dict[str, Any], faults: list[ErrorDetails]) -> tuple[dict[str, Any], dict[str, dict[int, Any]]]:
    """Remove each faulty list entry or top-level field. An entry survives a mere unknown field."""
    sound: dict[str, Any] = {name: copy.copy(value) for name, value in raw.items()}
    dropped: dict[str, dict[int, Any]] = {}
    for fault in faults:
        match fault["loc"]:
            case (str(name), int(index), str(key)) if _only_extra(fault, sound[name][index]):
                sound[name][index] = {other: value for other, value in sound[name][index].items() if other != key}
            case (str(name), int(index), *_):
                dropped.setdefault(name, {})[index] = raw[name][index]
            case (name, *_):
                sound[str(name)] = None
    for name, entries in dropped.items():
        sound[name] = [entry for index, entry in enumerate(sound[name] or []) if index not in entries]
    return without_nulls(sound), dropped


def _only_extra(fault: ErrorDetails, entry: Any) -> bool:
    # With two fields or fewer, the unknown one was probably the selector or the action.
    return fault["type"] == "extra_forbidden" and len(entry) > 2
