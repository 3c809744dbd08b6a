"""The rules of `workloads`: their checks, and the webhook calls that they need."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from autoscaler_priority.api.section import WorkloadRule
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import classes
from autoscaler_priority.planning.findings import SECTION, Code, Finding, Path, error, quote, suggest, warning
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.pod_action import PodAction

PATH: Path = (*SECTION, "workloads")

# The API server gives up on a request after 34 s, so one pod's calls must all time out well before.
_TOTAL_SECONDS = 20
_CALL_SECONDS = 3


def actions(rule: WorkloadRule) -> list[PodAction]:
    """The webhook calls of a rule: none, one or two."""
    action = PodAction(
        priority_class_name=rule.priority_class_name,
        spread=rule.spread,
        tolerate_control_plane=rule.tolerate_control_plane,
        cpu_millicores=rule.cpu_request,
    )
    # A CPU request is reinvoked, to reach sidecars that other webhooks add. A class must not be:
    # nothing fills in the pod's priority after the second round.
    if rule.priority_class_name and rule.cpu_request is not None:
        return [replace(action, cpu_millicores=None), PodAction(cpu_millicores=rule.cpu_request)]
    return [action] if action != PodAction() else []


def timeout_seconds(rules: Iterable[WorkloadRule]) -> int:
    return max(1, min(_CALL_SECONDS, _TOTAL_SECONDS // max(1, _most_calls(rules))))


def check_workloads(section: Section, shoot: Shoot, declared: Collection[str]) -> Iterator[Finding]:
    known = [*declared, *classes.BUILT_IN]
    for index, rule in section.workloads.items():
        name = rule.priority_class_name
        if name and name not in known and name not in section.dropped_class_names:
            yield error(
                Code.UNKNOWN_CLASS,
                (*PATH, index, "priorityClassName"),
                f"class {quote(name)} is not sure to exist, and pods that name an absent class are refused; "
                f"declare it in priorityClasses, or {suggest(name, known)}",
                subject=name,
            )
        yield from _check_rule(rule, (*PATH, index), shoot)
    if (calls := _most_calls(section.config.workloads)) > _TOTAL_SECONDS:
        yield warning(
            Code.MANY_WEBHOOK_CALLS,
            PATH,
            f"one namespace has {calls} webhook calls; if one pod needs more than {_TOTAL_SECONDS} and the "
            "webhook hangs, its creation can time out; merge rules that select the same pods",
        )


def _check_rule(rule: WorkloadRule, path: Path, shoot: Shoot) -> Iterator[Finding]:
    if rule.selector.empty and (not rule.namespaces or "kube-system" in rule.namespaces):
        scope, fix = (
            ("all of kube-system", "a selector")
            if rule.namespaces
            else ("the whole cluster", "namespaces or a selector")
        )
        yield error(Code.SELECTOR_REQUIRED, (*path, "selector"), f"this rule would change {scope}; add {fix}")
    if not actions(rule):
        message = "this rule changes nothing; add priorityClassName, spread, cpuRequest or tolerateControlPlane"
        yield warning(Code.RULE_DOES_NOTHING, path, message)
    if rule.tolerate_control_plane and not shoot.self_hosted:
        yield warning(
            Code.NO_CONTROL_PLANE_NODES,
            (*path, "tolerateControlPlane"),
            "only self-hosted shoots have control-plane nodes, and this Shoot has none; remove the field",
        )
    if rule.cpu_request == 0:
        yield warning(
            Code.ZERO_CPU_REQUEST,
            (*path, "cpuRequest"),
            "with no CPU request a pod loses Guaranteed QoS, an HPA on CPU utilisation stops working, a LimitRange "
            "with a CPU minimum refuses the pod, and its CPU never triggers a scale-up; use 10m or so if that matters",
        )


def _most_calls(rules: Iterable[WorkloadRule]) -> int:
    """An upper bound on the calls for one pod."""
    calls: Counter[str] = Counter()
    for rule in rules:
        calls.update(dict.fromkeys(rule.namespaces or [""], len(actions(rule))))
    everywhere = calls.pop("", 0)
    return everywhere + max(calls.values(), default=0)
