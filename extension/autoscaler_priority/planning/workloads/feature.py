"""What the rules of `workloads` add to a plan."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from autoscaler_priority.api.section import WorkloadRule
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.classes import feature as classes
from autoscaler_priority.planning.findings import SECTION, Code, Finding, Path, error, quote, suggest, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.planning.workloads.webhook import TOTAL_SECONDS, actions, most_calls

PATH: Path = (*SECTION, "workloads")


def plan(inputs: Inputs, result: Plan) -> Plan:
    section = inputs.section
    declared = [entry.name for entry in (*result.classes, *section.config.priority_classes)]
    findings = check_workloads(section, inputs.shoot, dict.fromkeys(declared))
    return replace(result, workloads=section.workloads).adding(findings)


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
    if (calls := most_calls(section.config.workloads)) > TOTAL_SECONDS:
        yield warning(
            Code.MANY_WEBHOOK_CALLS,
            PATH,
            f"one namespace has {calls} webhook calls; if one pod needs more than {TOTAL_SECONDS} and the "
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
