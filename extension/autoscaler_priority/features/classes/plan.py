"""The PriorityClasses of a section."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.features.classes.manifest import priority_class
from autoscaler_priority.planning.findings import SECTION, Code, Finding, Path, error, listing, quote, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.result import Plan

PLATFORM_CRITICAL = "shoot-platform-critical"
WORKLOAD_CRITICAL = "shoot-workload-critical"
PLATFORM_CRITICAL_VALUE = 999_000_000
WORKLOAD_CRITICAL_VALUE = 1_000_000

_CRITICAL = {
    PLATFORM_CRITICAL: (PLATFORM_CRITICAL_VALUE, "Add-ons that the cluster's workloads depend on."),
    WORKLOAD_CRITICAL: (WORKLOAD_CRITICAL_VALUE, "Workloads that must outlast ordinary ones."),
}

# The classes that every shoot has without us.
BUILT_IN = {
    "system-cluster-critical": 2_000_000_000,
    "system-node-critical": 2_000_001_000,
    **{f"gardener-shoot-system-{level}": 999_999_000 + level for level in (600, 700, 800, 900)},
}
_CALLED_CRITICAL = re.compile(r"(?<!non-)(?<!not-)(?<!less-)\bcritical\b")
_LOWEST_OF_GARDENER = min(BUILT_IN.values())
# The autoscaler adds no node for a pod whose priority is below this.
AUTOSCALER_CUTOFF = -10


def plan(inputs: Inputs, result: Plan) -> Plan:
    section, classes = inputs.section, declared_classes(inputs.section)
    result = replace(result, classes=classes, previews=(*result.previews, *map(priority_class, classes)))
    return result.adding([*_check_classes(section), *_check_default(section, classes)])


def class_path(index: int) -> Path:
    return (*SECTION, "priorityClasses", index)


def declared_classes(section: Section) -> tuple[PriorityClass, ...]:
    """Return the classes to create, highest first."""
    critical = _critical() if section.config.critical_priority_classes else ()
    classes = {entry.name: entry for entry in (*critical, *section.config.priority_classes)}
    own = (entry for entry in classes.values() if not entry.external)
    return tuple(sorted(own, key=lambda entry: (-entry.value, entry.name)))


@cache
def _critical() -> list[PriorityClass]:
    return [PriorityClass(name=name, value=value, description=text) for name, (value, text) in _CRITICAL.items()]


def _check_classes(section: Section) -> Iterator[Finding]:
    first_index: dict[str, int] = {}
    default: str | None = None
    for index, entry in section.classes.items():
        path, name = class_path(index), quote(entry.name)
        if (first := first_index.setdefault(entry.name, index)) != index:
            message = f"priorityClasses[{first}] already has the name {name}; remove or rename one of the two"
            yield error(Code.DUPLICATE_CLASS, (*path, "name"), message, subject=entry.name)
        if entry.global_default and default:
            message = f"class {default} is already the global default; set globalDefault on only one class"
            yield error(Code.MULTIPLE_GLOBAL_DEFAULTS, (*path, "globalDefault"), message)
        elif entry.global_default:
            default = name
        if entry.external:
            # Its value is for its owner to choose, and the one given here is not used.
            continue
        if entry.value > _LOWEST_OF_GARDENER:
            yield warning(
                Code.CLASS_OUTRANKS_GARDENER,
                (*path, "value"),
                f"pods of class {name} can preempt Gardener's own system pods; use less than {_LOWEST_OF_GARDENER}",
            )
        if entry.value < AUTOSCALER_CUTOFF:
            yield warning(
                Code.CLASS_BELOW_CUTOFF,
                (*path, "value"),
                f"pods of class {name} never trigger a scale-up; use {AUTOSCALER_CUTOFF} or more if they should",
            )


def _check_default(section: Section, classes: Sequence[PriorityClass]) -> Iterator[Finding]:
    """Warn if pods without a class rank as high as a class with "critical" in its name."""
    indices = {entry.name: index for index, entry in section.classes.items()}
    default = next((entry for entry in section.classes.values() if entry.global_default), None)
    critical = [entry for entry in classes if _CALLED_CRITICAL.search(entry.name) and not entry.global_default]
    if default is None:
        for entry in critical:
            if entry.value <= 0:
                message = f"class {quote(entry.name)} does not rank above pods without a class; use a value above 0"
                yield warning(Code.DEFAULT_CLASS_TOO_HIGH, (*class_path(indices[entry.name]), "value"), message)
    elif not default.external and (reached := [entry for entry in critical if entry.value <= default.value]):
        yield warning(
            Code.DEFAULT_CLASS_TOO_HIGH,
            (*class_path(indices[default.name]), "value"),
            f"pods without a class get priority {default.value}, so they rank at least as high as "
            f"{listing(f'{quote(entry.name)} ({entry.value})' for entry in reached)}; "
            f"use less than {reached[-1].value}, or raise the critical classes",
        )
