"""A workload rule in words. `diff` compares these, so they leave nothing out."""

from autoscaler_priority.api.selector import Requirement, Selector
from autoscaler_priority.api.workloads import WorkloadRule


def changes(rule: WorkloadRule) -> str:
    unless = " unless the pod names one" if rule.keep_own_class else ""
    parts = [
        f"class {rule.priority_class_name}{unless}" if rule.priority_class_name else "",
        "spread over nodes" if rule.spread else "",
        f"CPU request {rule.cpu_request}m" if rule.cpu_request is not None else "",
        "tolerate control plane" if rule.tolerate_control_plane else "",
    ]
    return ", ".join(filter(None, parts)) or "none"


def tests(selector: Selector) -> list[str]:
    """Each as `kubectl --selector` takes it."""
    labels = (f"{key}={value}" for key, value in selector.match_labels.items())
    return [*labels, *map(_test, selector.match_expressions)]


def _test(test: Requirement) -> str:
    match sorted(set(test.values)):
        case []:
            return test.key if test.operator == "Exists" else f"!{test.key}"
        case [value] if test.operator == "In":
            return f"{test.key}={value}"
        case values:
            return f"{test.key} {test.operator.lower()} ({', '.join(values)})"
