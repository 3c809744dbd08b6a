"""Findings on classes, the rules that give them, their guards and headroom."""

import pytest

from autoscaler_priority.api.cloud_profile import CloudProfile
from autoscaler_priority.planning.findings import format_path
from hack.standins.gardenlet import CLOUD_PROFILE
from tests.builders import plan, pool

MACHINE_TYPES = CloudProfile.model_validate(CLOUD_PROFILE).machine_types
APP = {"matchLabels": {"app": "a"}}
DNS = {"matchLabels": {"k8s-app": "kube-dns"}}
KEEPING = {"selector": APP, "keepOwnClass": True}
RESERVED = {"allowedNamespaces": ["platform"]}
TAINTED = pool("gpu", "g5.xlarge", taints=[{"key": "gpu", "effect": "NoSchedule"}])
VPA = {"kubernetes": {"verticalPodAutoscaler": {"enabled": True}}}
NO_POLICIES = {
    "kubernetes": {"kubeAPIServer": {"admissionPlugins": [{"name": "ValidatingAdmissionPolicy", "disabled": True}]}}
}


def entry(**fields):
    return {"priorityClasses": [{"name": "a", "value": 1} | fields]}


def giving(name, **fields):
    return {"workloads": [{"priorityClassName": name} | (fields or {"namespaces": ["apps"]})]}


def cpu(namespace, selector, request="60m"):
    return {"workloads": [{"namespaces": [namespace], "selector": selector, "cpuRequest": request}]}


def room(requests=None, **fields):
    return {"headroom": [{"name": "web", "requests": requests or {"cpu": 1}} | fields]}


def found(section, **shoot):
    findings = plan(section, machine_types=MACHINE_TYPES, **shoot).findings
    return [f"{finding.severity} {finding.code} {format_path(finding.path[4:])}" for finding in findings]


FAULTS = {
    "warning DefaultClassTooHigh priorityClasses[0].value": [
        entry(value=2_000_000, globalDefault=True) | giving("shoot-workload-critical"),
        entry(value=1_000_000, globalDefault=True),
        entry(name="shoot-platform-critical", value=999_000_000, globalDefault=True),
        entry(name="shoot-workload-critical", value=0),
        {"priorityClasses": [{"name": "a", "value": 9, "globalDefault": True}, {"name": "db-critical", "value": 8}]},
    ],
    "warning ClassOpenToTenants workloads[0]": [
        giving("system-cluster-critical", selector=APP),
        giving("gardener-shoot-system-900", selector=APP),
        entry(**RESERVED) | giving("a", selector=APP),
        entry(**RESERVED)
        | giving("a", namespaceSelector={"matchExpressions": [{"key": "k", "operator": "DoesNotExist"}]}),
    ],
    "error SelectorRequired workloads[0].selector": [
        giving("system-cluster-critical", namespaceSelector={}),
        giving("system-cluster-critical", namespaces=["kube-system"], namespaceSelector=APP),
    ],
    "warning RuleMatchesNothing workloads[0].namespaceSelector": [
        entry() | giving("a", namespaceSelector={"matchLabels": {"kubernetes.io/metadata.name": "kube-system"}})
    ],
    "warning RuleDoesNothing workloads[0].keepOwnClass": [{"workloads": [KEEPING | {"spread": True}]}],
    "warning RuleDoesNothing workloads[0]": [{"workloads": [KEEPING]}],
    "error InvalidValue priorityClasses[0].allowedNamespaces": [entry(globalDefault=True, **RESERVED)],
    "error InvalidValue priorityClasses[0].allowedNamespaces[1]": [
        entry(allowedNamespaces=["a", glob]) for glob in ("flux-.*", "Apps", "a|b", 'a"', "a\\", "a\n", "[z-a]", "[a")
    ],
    "error LimitExceeded priorityClasses[0].allowedNamespaces": [entry(allowedNamespaces=["a*" * 256] * 200)],
    "error UnknownPool headroom[0].pool": [room(pool="cpus")],
    "error InvalidValue headroom[1].name": [{"headroom": room()["headroom"] * 2}],
    "error InvalidValue headroom[0].requests.gpu": [room({"gpu": 1})],
    "error InvalidValue headroom[0].requests.memory": [room({"memory": amount}) for amount in ("512m", 10, "1e1Mi")],
    "error InvalidValue headroom[0].requests['example.com/dongle']": [room({"example.com/dongle": 0.5})],
    "error InvalidValue headroom[0].requests.hugepages-2Mi": [
        room({"hugepages-2Mi": "4Mi"}),
        room({"hugepages-2Mi": "3Mi", "cpu": 1}),
    ],
    "warning HeadroomFitsNoPool headroom[0]": [room({"cpu": 4}), room({"memory": "15Gi"}), room({"amd.com/gpu": 1})],
    "warning HeadroomUnusable headroom[0].requests": [room({"cpu": 0})],
    "warning HeadroomUnusable priorityClasses[0].value": [room() | entry(value=-10)],
    "warning HeadroomUnusable priorityClasses[0].preemptionPolicy": [room() | entry(preemptionPolicy="Never")],
}


@pytest.mark.parametrize(("want", "section"), [(want, section) for want in FAULTS for section in FAULTS[want]])
def test_fault_in_a_section(want, section):
    assert found(section) == [want]


@pytest.mark.parametrize(
    ("section", "shoot", "want"),
    [
        (cpu("kube-system", DNS, "10m"), {}, "CPURequestOverridden workloads[0].cpuRequest"),
        (cpu("kube-system", APP), VPA, "CPURequestOverridden workloads[0].cpuRequest"),
        (entry(**RESERVED), NO_POLICIES, "GuardInactive priorityClasses[0].allowedNamespaces"),
        ({"handEdits": "Deny"}, NO_POLICIES, "GuardInactive handEdits"),
        ({"handEdits": "Warn"}, {"version": "1.29.9"}, "GuardInactive handEdits"),
        (room(), {"workers": []}, "HeadroomFitsNoPool headroom[0]"),
        (room(), {"workers": [TAINTED, pool("off", maximum=0)]}, "HeadroomFitsNoPool headroom[0]"),
        (
            room({"cpu": 3}, pool="s"),
            {"workers": [pool("s", "m6i.large"), pool("l")]},
            "HeadroomFitsNoPool headroom[0]",
        ),
    ],
)
def test_fault_beside_a_shoot(section, shoot, want):
    assert found(section, **shoot) == [f"warning {want}"]


@pytest.mark.parametrize(
    ("section", "shoot"),
    [
        (entry(value=999_999, globalDefault=True), {}),
        (entry(value=2_000_000, globalDefault=True) | {"criticalPriorityClasses": False}, {}),
        (entry(name="non-critical", value=-5), {}),
        (entry(value=10**9, globalDefault=True, external=True), {}),
        (entry(value=-99, external=True) | room(), {}),
        (entry(**RESERVED) | giving("a", namespaces=["apps"], selector=APP), {}),
        (giving("system-cluster-critical", namespaceSelector=APP), {}),
        (giving("shoot-platform-critical", selector=APP), {}),
        (cpu("kube-system", APP), {}),
        (cpu("kube-system", DNS), VPA),
        (
            cpu("kube-system", DNS, "10m"),
            {"systemComponents": {"coreDNS": {"autoscaling": {"mode": "cluster-proportional"}}}},
        ),
        (cpu("apps", APP), VPA),
        ({}, NO_POLICIES),
        (room({"cpu": "3920m", "memory": "15260Mi"}) | entry(value=-9), {}),
        (room(replicas=0) | entry(value=-10), {}),
        (room({"nvidia.com/gpu": 1}, pool="gpu"), {"workers": [TAINTED]}),
        (room({"cpu": 99}), {"workers": [pool("new", "not-in-the-profile")]}),
    ],
)
def test_what_is_fine(section, shoot):
    assert found(section, **shoot) == []


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("acme-critical", "with `external: true` if another tool creates it"),
        ("node-critical", "with `external: true` if another tool creates it"),
        ("system-critical", "did you mean 'system-cluster-critical'?"),
        ("system-node-critcal", "did you mean 'system-node-critical'?"),
        ("aa", "did you mean 'a'?"),
    ],
)
def test_an_unknown_class_is_not_led_to_the_strongest_one(name, hint):
    (finding,) = plan(entry() | giving(name) | {"criticalPriorityClasses": False}).findings
    assert hint in finding.message
    assert "system-node-critical" not in finding.message.replace(hint, "")


def test_rules_count_toward_the_limit_of_reservations():
    selector = {"matchLabels": {f"k{n}": "" for n in range(200)}}
    section = entry(**RESERVED) | {"workloads": giving("a", namespaceSelector=selector)["workloads"] * 4}
    assert found(section) == ["error LimitExceeded priorityClasses[0].allowedNamespaces"]


def test_the_largest_guards_fit_into_their_secrets():
    classes = [{"name": f"{n:x<253}", "value": 1} | (RESERVED if n < 150 else {}) for n in range(200)]
    sizes = [
        sum(map(len, resource.files.values())) for resource in plan({"priorityClasses": classes}).managed_resources
    ]
    assert [50_000 < size < 700 * 1024 for size in sizes] == [True, True]


def test_placeholders_that_outgrow_their_secret():
    taints = [{"key": f"{n:x<63}", "effect": "NoSchedule"} for n in range(7000)]
    assert found(room(pool="a"), workers=[pool("a", taints=taints)]) == ["error LimitExceeded headroom"]
