"""Reads a section. What is sound is kept, so that one fault does not hide the next."""

import copy
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from autoscaler_priority.api import limits
from autoscaler_priority.api.base import without_nulls
from autoscaler_priority.api.section import Headroom, PriorityClass, PriorityConfig, Rule, WorkloadRule
from autoscaler_priority.planning.findings import SECTION, Code, Finding, error
from autoscaler_priority.planning.wording import word_error

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Section:
    """The sound parts of a section, with list entries under the index that the user gave them."""

    config: PriorityConfig
    errors: tuple[Finding, ...] = ()
    dropped: Mapping[str, Mapping[int, Any]] = field(default_factory=dict)

    @property
    def ranks(self) -> bool:
        config = self.config
        return bool(config.priorities or self.dropped.get("priorities")) or config.cheapest_first is not None

    @property
    def rules(self) -> dict[int, Rule]:
        return self._indexed("priorities", self.config.priorities)

    @property
    def classes(self) -> dict[int, PriorityClass]:
        return self._indexed("priorityClasses", self.config.priority_classes)

    @property
    def workloads(self) -> dict[int, WorkloadRule]:
        return self._indexed("workloads", self.config.workloads)

    @property
    def headroom(self) -> dict[int, Headroom]:
        return self._indexed("headroom", self.config.headroom)

    @property
    def dropped_class_names(self) -> set[str]:
        entries = self.dropped.get("priorityClasses", {}).values()
        return {str(entry.get("name")) for entry in entries if isinstance(entry, dict)}

    def _indexed(self, name: str, entries: list[T]) -> dict[int, T]:
        dropped = self.dropped.get(name, {})
        indices = (index for index in range(len(entries) + len(dropped)) if index not in dropped)
        return dict(zip(indices, entries, strict=True))


def parse_section(raw: Any) -> Section:
    raw = {} if raw is None else without_nulls(raw)
    if (size := len(json.dumps(raw, separators=(",", ":")))) > limits.SECTION_BYTES:
        message = f"the section is {size} bytes as JSON; the limit is {limits.SECTION_BYTES}"
        return Section(config=PriorityConfig(), errors=(error(Code.LIMIT_EXCEEDED, SECTION, message),))
    try:
        return Section(config=PriorityConfig.model_validate(raw))
    except ValidationError as invalid:
        faults = invalid.errors(include_url=False)
    errors = tuple(word_error(fault, PriorityConfig, SECTION) for fault in faults[: limits.REPORTED_FAULTS])
    sound, dropped = _salvage(raw, faults)
    try:
        return Section(config=PriorityConfig.model_validate(sound), errors=errors, dropped=dropped)
    except ValidationError:
        # A check across an entry's fields runs only once they are sound. It is reported next time.
        return Section(config=PriorityConfig(), errors=errors)


def _salvage(raw: Any, faults: list[ErrorDetails]) -> tuple[dict[str, Any], dict[str, dict[int, Any]]]:
    """Remove each faulty list entry or top-level field. An entry survives a mere unknown field."""
    if not isinstance(raw, dict):
        return {}, {}
    sound = copy.deepcopy(raw)
    dropped: dict[str, dict[int, Any]] = {}
    for fault in faults:
        match fault["loc"]:
            case (str(name), int(index), str(key)) if _only_extra(fault, sound[name][index]):
                del sound[name][index][key]
            case (str(name), int(index), *_):
                dropped.setdefault(name, {})[index] = raw[name][index]
            case (name, *_):
                sound[name] = None
    for name, entries in dropped.items():
        sound[name] = [entry for index, entry in enumerate(sound[name] or []) if index not in entries]
    return without_nulls(sound), dropped


def _only_extra(fault: ErrorDetails, entry: Any) -> bool:
    # With two fields or fewer, the unknown one was probably the selector or the action.
    return fault["type"] == "extra_forbidden" and len(entry) > 2
