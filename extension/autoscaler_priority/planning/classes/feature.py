"""The PriorityClasses of a section."""

from collections.abc import Iterator
from dataclasses import replace

from autoscaler_priority.api.section import PriorityClass
from autoscaler_priority.planning.findings import SECTION, Code, Finding, error, quote, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.result import Plan

PLATFORM_CRITICAL = "shoot-platform-critical"
WORKLOAD_CRITICAL = "shoot-workload-critical"
PLATFORM_CRITICAL_VALUE = 999_000_000

_CRITICAL = {
    PLATFORM_CRITICAL: (PLATFORM_CRITICAL_VALUE, "Add-ons that the cluster's workloads depend on."),
    WORKLOAD_CRITICAL: (1_000_000, "Workloads that must outlast ordinary ones."),
}

# The classes that every shoot has without us.
BUILT_IN = (
    "system-cluster-critical",
    "system-node-critical",
    *(f"gardener-shoot-system-{level}" for level in (600, 700, 800, 900)),
)

_LOWEST_OF_GARDENER = 999_999_600
_AUTOSCALER_CUTOFF = -10


def plan(inputs: Inputs, result: Plan) -> Plan:
    return replace(result, classes=declared_classes(inputs.section)).adding(check_classes(inputs.section))


def declared_classes(section: Section) -> tuple[PriorityClass, ...]:
    """The classes to create, highest first."""
    classes = {}
    if section.config.critical_priority_classes:
        for name, (value, description) in _CRITICAL.items():
            classes[name] = PriorityClass(name=name, value=value, description=description)
    classes |= {entry.name: entry for entry in section.config.priority_classes}
    own = (entry for entry in classes.values() if not entry.external)
    return tuple(sorted(own, key=lambda entry: (-entry.value, entry.name)))


def check_classes(section: Section) -> Iterator[Finding]:
    first_index: dict[str, int] = {}
    default: str | None = None
    for index, entry in section.classes.items():
        path, name = (*SECTION, "priorityClasses", index), quote(entry.name)
        if (first := first_index.setdefault(entry.name, index)) != index:
            message = f"priorityClasses[{first}] already declares {name}; remove or rename one"
            yield error(Code.DUPLICATE_CLASS, (*path, "name"), message, subject=entry.name)
        if entry.global_default and default:
            message = f"{default} is already the global default, and a cluster has only one; unset one"
            yield error(Code.MULTIPLE_GLOBAL_DEFAULTS, (*path, "globalDefault"), message)
        elif entry.global_default:
            default = name
        if entry.value > _LOWEST_OF_GARDENER:
            yield warning(
                Code.CLASS_OUTRANKS_GARDENER,
                (*path, "value"),
                f"pods of {name} can preempt Gardener's own system pods; use less than {_LOWEST_OF_GARDENER}",
            )
        if entry.value < _AUTOSCALER_CUTOFF:
            yield warning(
                Code.CLASS_BELOW_CUTOFF,
                (*path, "value"),
                f"pending pods of {name} never trigger a scale-up; use {_AUTOSCALER_CUTOFF} or more if they should",
            )
