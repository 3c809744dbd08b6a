"""What the rules of `workloads` add to a plan."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from autoscaler_priority.api.names import RESERVED_CLASS_PREFIXES
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.features.classes import plan as classes
from autoscaler_priority.features.workloads.webhook import (
    NAME_LABEL,
    PREVIEW_ENDPOINT,
    TOTAL_SECONDS,
    actions,
    most_calls,
    pod_webhook,
)
from autoscaler_priority.planning.findings import (
    SECTION,
    Code,
    Finding,
    Path,
    error,
    near_miss,
    quote,
    suggest,
    warning,
)
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.managed_resource import check_size
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.result import Plan

PATH: Path = (*SECTION, "workloads")

# The search for a near miss is slow, so only the first unknown names get one.
_HINTS = 3
_CORE_DNS = {"k8s-app": "kube-dns", "gardener.cloud/role": "system-component", "origin": "gardener"}
_CORE_DNS_MILLICORES = 50


def plan(inputs: Inputs, result: Plan) -> Plan:
    section = inputs.section
    if not section.workloads:
        return result
    declared = dict.fromkeys(entry.name for entry in (*result.classes, *section.config.priority_classes))
    findings = [*_check_known(section, declared), *_check_given_classes(section), *_check_calls(section)]
    for index, rule in section.workloads.items():
        findings += _check_scope(rule, (*PATH, index))
        findings += _check_changes(rule, (*PATH, index), inputs.shoot)
    webhook = pod_webhook(section.workloads, PREVIEW_ENDPOINT)
    findings += check_size(webhook, PATH)
    return replace(result, workloads=section.workloads, previews=(*result.previews, *webhook)).adding(findings)


def _check_known(section: Section, declared: Collection[str]) -> Iterator[Finding]:
    known = {*declared, *classes.BUILT_IN, *section.dropped_class_names}
    names = {index: rule.priority_class_name for index, rule in section.workloads.items()}
    unknown = [(index, name) for index, name in names.items() if name and name not in known]
    for count, (index, name) in enumerate(unknown):
        yield error(
            Code.UNKNOWN_CLASS,
            (*PATH, index, "priorityClassName"),
            f"class {quote(name)} is unknown, and pods that name a missing class are refused; "
            + _fix_for_unknown(name, declared if count < _HINTS else ()),
            subject=name,
        )


def _fix_for_unknown(name: str, declared: Collection[str]) -> str:
    if name.startswith(RESERVED_CLASS_PREFIXES):
        # That class can preempt everything, so it is offered only to someone who nearly spelt it.
        offered = [known for known in classes.BUILT_IN if known != "system-node-critical" or "-node" in name]
        return suggest(name, offered)
    fix = "add it to priorityClasses, with `external: true` if another tool creates it"
    near = near_miss(name, declared)
    return f"did you mean {quote(near)}? If not, {fix}" if near else fix


def _check_given_classes(section: Section) -> Iterator[Finding]:
    reserved = {entry.name for entry in section.config.priority_classes if entry.allowed_namespaces}
    for index, rule in section.workloads.items():
        name = rule.priority_class_name or ""
        if (name in reserved or name in classes.BUILT_IN) and _open_to_tenants(rule):
            yield warning(
                Code.CLASS_OPEN_TO_TENANTS,
                (*PATH, index),
                f"anyone who can create pods can match this rule, and so get class {quote(name)}; add `namespaces`, "
                "or a namespaceSelector for a label that tenants cannot set",
            )


def _open_to_tenants(rule: WorkloadRule) -> bool:
    """Whether the rule reaches into a namespace that nobody has listed or labelled for it."""
    return not rule.namespaces and not _selects_everything(rule) and rule.namespace_selector.matches({NAME_LABEL: "?"})


def _selects_everything(rule: WorkloadRule) -> bool:
    return not rule.namespaces and rule.selector.empty and rule.namespace_selector.empty


def _check_calls(section: Section) -> Iterator[Finding]:
    if (calls := most_calls(section.config.workloads)) > TOTAL_SECONDS:
        message = (
            f"one pod could need {calls} webhook calls, and a cpuRequest counts as two. With more than "
            f"{TOTAL_SECONDS}, the pod cannot be created while the webhook hangs; merge rules, or give them "
            "different namespaces or different values of one label in matchLabels"
        )
        # With the count as its subject, admission refuses only an edit that changes the count.
        yield error(Code.MANY_WEBHOOK_CALLS, PATH, message, subject=str(calls))


def _check_scope(rule: WorkloadRule, path: Path) -> Iterator[Finding]:
    if _selects_everything(rule):
        message = "this rule would change every pod outside kube-system; add namespaces, namespaceSelector or selector"
        yield error(Code.SELECTOR_REQUIRED, (*path, "selector"), message)
    elif rule.selector.empty and "kube-system" in rule.namespaces:
        message = "this rule would change every pod in kube-system; add a selector"
        yield error(Code.SELECTOR_REQUIRED, (*path, "selector"), message)
    if rule.namespace_selector.match_labels.get(NAME_LABEL) == "kube-system" and "kube-system" not in rule.namespaces:
        message = "a namespaceSelector alone never matches kube-system; list kube-system in `namespaces`"
        yield warning(Code.RULE_MATCHES_NOTHING, (*path, "namespaceSelector"), message)


def _check_changes(rule: WorkloadRule, path: Path, shoot: Shoot) -> Iterator[Finding]:
    if not actions(rule):
        message = "this rule changes nothing; add priorityClassName, spread, cpuRequest or tolerateControlPlane"
        yield warning(Code.RULE_DOES_NOTHING, path, message)
    elif rule.keep_own_class and not rule.priority_class_name:
        message = "keepOwnClass has no effect without priorityClassName; add a class to the rule, or remove this field"
        yield warning(Code.RULE_DOES_NOTHING, (*path, "keepOwnClass"), message)
    if rule.tolerate_control_plane and not shoot.self_hosted:
        yield warning(
            Code.NO_CONTROL_PLANE_NODES,
            (*path, "tolerateControlPlane"),
            "this field has no effect, because only self-hosted shoots have control-plane nodes; remove it",
        )
    if rule.cpu_request == 0:
        yield warning(
            Code.ZERO_CPU_REQUEST,
            (*path, "cpuRequest"),
            "a CPU request of 0 has side effects: pods lose Guaranteed QoS, HPAs on CPU utilisation stop working, a "
            "LimitRange with a CPU minimum refuses the pods, and their CPU never triggers a scale-up; use a small "
            "request such as 10m if any of that matters",
        )
    if rule.cpu_request is not None and "kube-system" in rule.namespaces:
        yield from _check_system_request(rule, (*path, "cpuRequest"), shoot)


def _check_system_request(rule: WorkloadRule, path: Path, shoot: Shoot) -> Iterator[Finding]:
    """Warn of Gardener's VPAs and HPA in kube-system. The Shoot does not show the autoscalers of other pods."""
    vertical = shoot.spec.kubernetes.vertical_pod_autoscaler
    if vertical and vertical.enabled and not _selects_only_core_dns(rule):
        yield warning(
            Code.CPU_REQUEST_OVERRIDDEN,
            path,
            "the Shoot enables verticalPodAutoscaler, so a VPA overrides this request for most of Gardener's pods in "
            "kube-system; select only pods without a VPA, or remove this field",
        )
    # A request of 0 has a finding of its own.
    lowered = 0 < (rule.cpu_request or 0) < _CORE_DNS_MILLICORES and rule.selector.matches(_CORE_DNS)
    if lowered and shoot.spec.system_components.core_dns.autoscaling.mode != "cluster-proportional":
        yield warning(
            Code.CPU_REQUEST_OVERRIDDEN,
            path,
            "a lower CPU request makes CoreDNS's HPA add more replicas, because it aims at 70% of the request; "
            "set spec.systemComponents.coreDNS.autoscaling.mode to cluster-proportional",
        )


def _selects_only_core_dns(rule: WorkloadRule) -> bool:
    return rule.selector.match_labels.get("k8s-app") == "kube-dns" or any(
        (test.key, test.operator, test.values) == ("k8s-app", "In", ["kube-dns"])
        for test in rule.selector.match_expressions
    )
