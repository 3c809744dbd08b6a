"""`audit` in memory: which workloads it lists, and what a rollout would take over."""

import pytest

from autoscaler_priority.api.selector import Selector
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.audit import takeover, workloads
from tests import builders
from tests.builders import rules
from tests.shoot_views import OURS, cluster, config_map, metadata

BATCH = {"name": "batch", "value": 500}


@pytest.mark.parametrize(
    ("name", "value", "in_template", "default", "verdict"),
    [
        pytest.param("", 0, False, None, "weak", id="no-class"),
        pytest.param("modest", 500, True, None, "weak", id="low-class"),
        pytest.param("spare", -1, True, None, "yields", id="placeholder"),
        pytest.param("spare", -1, False, None, "yields", id="lowered-by-a-rule"),
        pytest.param("spare", -1, True, "spare", "yields", id="names-the-low-default"),
        pytest.param("spare", -1, False, "spare", "weak", id="only-inherits-the-low-default"),
        pytest.param("acme", 900_000_000, True, None, "fine", id="own-high-class"),
        pytest.param("acme", 1_000_000, False, None, "fine", id="as-high-as-workload-critical"),
        pytest.param("acme", 1_000_000, False, "acme", "weak", id="high-default-protects-from-no-one"),
    ],
)
def test_a_class_that_was_chosen_is_respected(name, value, in_template, default, verdict):
    labels = {"app": "a"}
    template = {"spec": {"priorityClassName": name} if in_template else {}}
    workload = {
        "metadata": {"namespace": "kube-system", "name": "a"},
        "spec": {"selector": {"matchLabels": labels}, "template": template},
    }
    pod = {"metadata": {"labels": labels}, "spec": {"priorityClassName": name, "priority": value}}
    judged = workloads.judge_workload("Deployment", workload, workloads.Pods([pod]), default)
    assert (bool(judged.weak_classes), judged.is_low_on_purpose) == (verdict == "weak", verdict == "yields")


def priority_class(name="batch", value=500, origin=None, **fields):
    return {"metadata": metadata(name, origin), "value": value, "preemptionPolicy": "PreemptLowerPriority", **fields}


def check(section, *classes, live=None, **fields):
    shoot, plan = Shoot.model_validate(builders.shoot(section, **fields)), builders.plan(section, **fields)
    return list(takeover.check(shoot, plan, cluster(None, live), classes))


def messages(findings):
    return [finding.message for finding in findings]


def test_a_config_map_loses_its_order_and_keeps_its_other_keys():
    live = config_map(priorities="50: [cpu]", notes="why") | {"binaryData": {"logo": ""}}
    (finding,) = check(rules(spot=100), live=live)
    assert (finding.code, finding.message) == (
        "WouldTakeOver",
        "the ConfigMap kube-system/cluster-autoscaler-priority-expander would be adopted: the order cpu (50) > spot "
        "(unranked) becomes spot (100) > cpu (0); its other keys stay, and edits to them are undone: 'logo', 'notes'. "
        "A copy of the original is saved in kube-system. The original is restored when you remove the ranking",
    )


@pytest.mark.parametrize(
    ("text", "loss"),
    [("7: [spot]", "the order stays spot (100) > cpu (0)"), ("7: ['(']", "the autoscaler rejects it today")],
)
def test_an_order_that_is_not_lost(text, loss):
    assert loss in check(rules(spot=100), live=config_map(priorities=text))[0].message


@pytest.mark.parametrize(
    ("live", "loss", "recreated"),
    [
        ({}, "nothing in it changes", False),
        ({"value": 7}, "its value 7 becomes 500", True),
        ({"preemptionPolicy": "Never"}, "its preemptionPolicy 'Never' becomes 'PreemptLowerPriority'", True),
        ({"globalDefault": True}, "true becomes false, so new pods that name no class get another default", False),
        ({"description": "mine\n"}, r"its description 'mine\n' becomes ''", False),
    ],
)
def test_what_a_class_loses(live, loss, recreated):
    (message,) = messages(check({"priorityClasses": [BATCH]}, priority_class(**live)))
    assert loss in message
    assert ("deleted and recreated" in message) == recreated
    assert message.endswith("from the section. To leave it untouched, set external: true")


def test_the_classes_that_come_unasked_count_too():
    (message,) = messages(check({}, priority_class("shoot-workload-critical")))
    assert "its value 500 becomes 1000000" in message


def test_what_is_ours_external_or_untouched_is_not_listed():
    section = {"priorityClasses": [BATCH | {"globalDefault": True}, {"name": "acme", "external": True}]}
    classes = [priority_class(value=1, origin=OURS), priority_class("acme"), priority_class("other")]
    classes.append(priority_class("former", origin=OURS, globalDefault=True))
    assert check(section | rules(spot=1), *classes, live=config_map(priorities="{}", origin=OURS)) == []
    assert check({}, live=config_map(priorities="1: [cpu]")) == []


def test_another_default_class_would_fail_the_rollout():
    (finding,) = check(
        {"priorityClasses": [BATCH | {"globalDefault": True}]}, priority_class("old", globalDefault=True)
    )
    assert (finding.code, finding.is_error) == ("WouldTakeOver", True)
    assert finding.message.startswith("'old' is the cluster's default class, and a second one is refused")


def test_an_absent_external_class_names_the_pods_that_are_refused():
    rule = {"namespaces": ["apps"], "priorityClassName": "acme"}
    (finding,) = check({"priorityClasses": [{"name": "acme", "external": True}], "workloads": [rule]})
    assert (finding.code, finding.message) == (
        "ExternalClass",
        "the external class 'acme' does not exist, so new pods that name it are refused, and the rules wait for it: "
        "workloads[0]",
    )


def test_the_file_of_another_shoot_is_noticed():
    assert "check that the kubeconfig is this Shoot's" in check({}, name="other")[0].message


def test_a_workload_looks_only_at_pods_that_may_be_its_own():
    looked_at = []

    class Counting(Selector):
        def matches(self, labels):
            looked_at.append(labels)
            return super().matches(labels)

    def pod(app, *owners):
        return {"metadata": {"labels": {"team": "x", "app": app}, "ownerReferences": owners}}

    owned = [pod(f"a{n}", {"controller": True, "kind": "ReplicaSet", "name": f"a{n}-5d8f"}) for n in range(100)]
    bare = [pod(f"a{n}") for n in range(100)]
    selector = Counting.model_validate({"matchLabels": {"team": "x", "app": "a7"}})
    assert workloads.Pods(owned + bare).of("Deployment", "a7", selector) == [owned[7], bare[7]]
    assert len(looked_at) == 2
