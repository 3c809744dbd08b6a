"""The workload rules in words. `diff` compares these words, so they leave nothing out."""

from collections.abc import Iterator

from autoscaler_priority.api.selector import Requirement, Selector
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.features.output import Change, Description, Kind, Row, Side, all_names
from autoscaler_priority.planning.result import Plan


def describe(plan: Plan) -> Description:
    return Description(rows=[_row(index, rule) for index, rule in plan.workloads.items()])


def _row(index: int, rule: WorkloadRule) -> Row:
    return {
        "WORKLOAD RULE": f"workloads[{index}]",
        "NAMESPACES": ", ".join(rule.namespaces) or "all but kube-system",
        "NAMESPACE LABELS": ", ".join(_tests(rule.namespace_selector)) or None,
        "PODS": ", ".join(_tests(rule.selector)) or "all",
        "CHANGE": _changes(rule),
    }


def diff(old: Side, new: Side) -> Iterator[Change]:
    before, after = ([(_scope(rule), _changes(rule)) for rule in side.plan.workloads.values()] for side in (old, new))
    gone = [rule for rule in before if rule not in after]
    for scope, effect in (rule for rule in after if rule not in before):
        if earlier := next((rule for rule in gone if rule[0] == scope), None):
            gone.remove(earlier)
            yield Change(Kind.WORKLOAD_RULE, f"new {scope} now get: {effect} (before: {earlier[1]})")
        else:
            yield Change(Kind.WORKLOAD_RULE, f"new {scope} now get: {effect}")
    for scope, effect in gone:
        yield Change(Kind.WORKLOAD_RULE, f"new {scope} no longer get: {effect}")
    if [rule for rule in before if rule in after] != [rule for rule in after if rule in before]:
        yield Change(
            Kind.WORKLOAD_RULE, "the order of the workload rules changes; a later rule overrides an earlier one"
        )


def _scope(rule: WorkloadRule) -> str:
    pods = "pods" if rule.selector.empty else f"pods with {all_names(_tests(rule.selector))}"
    where = all_names(rule.namespaces) or "any namespace but kube-system"
    labels = "" if rule.namespace_selector.empty else f" labelled {all_names(_tests(rule.namespace_selector))}"
    return f"{pods} in {where}{labels}"


def _changes(rule: WorkloadRule) -> str:
    unless = " unless the pod names one" if rule.keep_own_class else ""
    parts = [
        f"class {rule.priority_class_name}{unless}" if rule.priority_class_name else "",
        "spread over nodes" if rule.spread else "",
        f"CPU request {rule.cpu_request}m" if rule.cpu_request is not None else "",
        "tolerate control plane" if rule.tolerate_control_plane else "",
    ]
    return ", ".join(filter(None, parts)) or "none"


def _tests(selector: Selector) -> list[str]:
    """Spell each test as `kubectl --selector` takes it."""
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
