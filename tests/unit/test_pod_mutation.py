"""What each action does to a pod."""

import jsonpatch
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.features.workloads.pod_action import CHANGED, PodAction
from autoscaler_priority.features.workloads.webhook import pod_webhook
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.webhooks.pods import mutate
from tests.builders import plan

PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
TOLERATION = {"key": "node-role.kubernetes.io/control-plane", "operator": "Exists", "effect": "NoSchedule"}


def mutated(spec, labels=None, **action):
    pod = {"metadata": {"labels": labels} if labels else {}, "spec": spec}
    result = jsonpatch.apply_patch(pod, mutate(pod, PodAction(**action)))
    assert mutate(result, PodAction(**action)) == []
    return result["spec"]


def admitted(pod, *paths):
    for path in paths:
        pod = jsonpatch.apply_patch(pod, mutate(pod, PodAction.from_path(f"/pods/v1/{path}")))
    return pod


def webhooks(*rules):
    (configuration,) = pod_webhook(plan({"workloads": list(rules)}).workloads, Endpoint(""))
    return configuration["webhooks"]


def test_the_class_replaces_a_default_and_clears_what_was_derived_from_it():
    spec = {"priorityClassName": "base", "priority": 5, "preemptionPolicy": "Never"}
    assert mutated(spec, priority_class_name="high") == {"priorityClassName": "high"}


def test_a_system_class_is_kept():
    spec = {"priorityClassName": "system-node-critical", "priority": 2000001000}
    assert mutated(spec, priority_class_name="high") == spec


def test_spread_keeps_other_affinity_and_ignores_per_replica_labels():
    theirs = {"weight": 5, "podAffinityTerm": {"topologyKey": "zone"}}
    affinity = {"nodeAffinity": {"x": 1}, "podAntiAffinity": {PREFERRED: [theirs]}}
    labels = {"app": "db", "statefulset.kubernetes.io/pod-name": "db-0", "controller-revision-hash": "h"}
    ours = {
        "weight": 100,
        "podAffinityTerm": {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "db"}}},
    }
    assert mutated({"affinity": affinity}, labels, spread=True) == {
        "affinity": {"nodeAffinity": {"x": 1}, "podAntiAffinity": {PREFERRED: [theirs, ours]}}
    }
    assert mutated({}, labels, spread=True) == {"affinity": {"podAntiAffinity": {PREFERRED: [ours]}}}


def test_a_pod_without_labels_is_not_spread():
    assert mutated({}, spread=True) == {}


@pytest.mark.parametrize(
    ("before", "added"),
    [([], True), ([{"operator": "Exists", "effect": "NoExecute"}], True), ([{"operator": "Exists"}], False)],
)
def test_toleration(before, added):
    assert mutated({"tolerations": before}, tolerate_control_plane=True) == {
        "tolerations": before + [TOLERATION] * added
    }


@pytest.mark.parametrize(
    ("resources", "millicores", "want"),
    [
        ({}, 50, {"requests": {"cpu": "50m"}}),
        ({"requests": {"cpu": "1", "memory": "1Gi"}}, 0, {"requests": {"cpu": "0", "memory": "1Gi"}}),
        ({"limits": {"cpu": "0.2"}}, 500, {"limits": {"cpu": "0.2"}, "requests": {"cpu": "0.2"}}),
        ({"limits": {"cpu": "2"}, "requests": {"cpu": "1"}}, 1000, {"limits": {"cpu": "2"}, "requests": {"cpu": "1"}}),
    ],
)
def test_cpu_request_of_every_container(resources, millicores, want):
    def spec(value):
        return {"initContainers": [{"resources": value}], "containers": [{"resources": value}, {"resources": value}]}

    assert mutated(spec(resources), cpu_millicores=millicores) == spec(want)


def test_a_pod_level_budget_is_left_alone():
    spec = {"resources": {"limits": {"cpu": "100m"}}, "containers": [{}]}
    assert mutated(spec, cpu_millicores=500) == spec


def test_a_mirror_pod_is_left_alone():
    pod = {"metadata": {"annotations": {"kubernetes.io/config.mirror": "x"}}, "spec": {}}
    assert mutate(pod, PodAction(priority_class_name="high")) == []


def test_a_placeholder_is_left_alone():
    (resource, _) = plan({"headroom": [{"name": "a", "requests": {"cpu": 1}}]}).managed_resources
    pod = resource.objects[1]["spec"]["template"]
    action = PodAction(priority_class_name="high", cpu_millicores=10)
    assert mutate(pod | {"metadata": {"namespace": "kube-system"}}, action) == []
    assert mutate(pod | {"metadata": {"namespace": "apps"}}, action) != []


def test_a_stand_in_is_left_alone():
    spec = {"priorityClassName": "gardener-extension-autoscaler-priority-stand-in", "containers": [{}]}
    assert mutate({"metadata": {"namespace": "kube-system"}, "spec": spec}, PodAction(priority_class_name="high")) == []


def set_by_request(*fields):
    return {"managedFields": [{"fieldsV1": {"f:spec": {f"f:{field}": {} for field in fields}}}]}


@pytest.mark.parametrize(
    ("metadata", "before", "after"),
    [
        pytest.param(set_by_request("containers"), None, "batch", id="no-class"),
        pytest.param(set_by_request("containers"), "given", "batch", id="from-the-default-or-an-earlier-rule"),
        pytest.param(set_by_request("containers", "priorityClassName"), "own", "own", id="own-class"),
        pytest.param({}, "unsure", "unsure", id="no-record-of-the-request"),
        pytest.param({}, None, "batch", id="no-record-and-no-class"),
    ],
)
def test_keep_own_class(metadata, before, after):
    pod = admitted({"metadata": metadata, "spec": {"priorityClassName": before}}, "class=batch/keep-own/control-plane")
    assert pod["spec"] == {"priorityClassName": after, "tolerations": [TOLERATION]}


def test_the_annotation_holds_the_last_change_to_each_field():
    pod = {"metadata": {"labels": {"app": "a"}, "annotations": {"a/b": "c"}}, "spec": {"containers": [{}]}}
    calls = ["class=a/spread/rule=0", "cpu=20m", "class=b/spread/control-plane/rule=12", "cpu=30m", "cpu=20m"]
    assert admitted(pod, *calls)["metadata"]["annotations"] == {
        "a/b": "c",
        "autoscaler-priority.extensions.gardener.cloud/changed": "priorityClassName=b (workloads[12]), "
        "spread (workloads[0]), cpuRequest=20m, tolerateControlPlane (workloads[12])",
    }


@pytest.mark.parametrize(("spare", "annotated"), [(0, True), (-1, False)])
def test_the_annotation_never_makes_a_pod_too_large(spare, annotated):
    filler = "x" * (256 * 1024 - len(CHANGED + "priorityClassName=a") - len("kü".encode()) - spare)
    pod = admitted({"metadata": {"annotations": {"k": "ü" + filler}}, "spec": {}}, "class=a")
    assert (pod["spec"], CHANGED in pod["metadata"]["annotations"]) == ({"priorityClassName": "a"}, annotated)


def test_only_rules_with_newer_fields_have_their_index_in_the_url():
    rule = {"namespaces": ["a"], "priorityClassName": "shoot-workload-critical"}
    entries = webhooks(
        rule | {"spread": True},
        rule | {"keepOwnClass": True, "cpuRequest": "5m"},
        {"namespaceSelector": {"matchLabels": {"a": "b"}}, "spread": True},
    )
    assert [entry["clientConfig"]["url"] for entry in entries] == [
        "/pods/v1/class=shoot-workload-critical/spread",
        "/pods/v1/class=shoot-workload-critical/keep-own/rule=1",
        "/pods/v1/cpu=5m/rule=1",
        "/pods/v1/spread/rule=2",
    ]


def test_the_stored_form_of_a_url():
    action = PodAction(priority_class_name="a.b-c", spread=True, tolerate_control_plane=True, cpu_millicores=0)
    assert PodAction.from_path("/pods/v1/class=a.b-c/spread/control-plane/cpu=0m") == action
    assert PodAction.from_path("/pods/v1/spread/other") is None


@given(
    st.builds(
        PodAction,
        priority_class_name=st.sampled_from([None, "spread", "a.b", "x" * 253]),
        spread=st.booleans(),
        tolerate_control_plane=st.booleans(),
        cpu_millicores=st.none() | st.integers(0, 1_000_000),
        keep_own_class=st.booleans(),
        rule=st.none() | st.integers(0, 49),
    ).filter(lambda action: action.priority_class_name or not action.keep_own_class)
)
def test_every_action_survives_its_url(action):
    assert PodAction.from_path(action.path) == action


def test_a_rule_without_namespaces_stays_out_of_kube_system():
    elsewhere = {"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["kube-system"]}
    team = {"key": "team", "operator": "Exists"}
    entries = webhooks(
        {"selector": {"matchLabels": {"a": "b"}}, "spread": True},
        {"namespaceSelector": {"matchLabels": {"a": "b"}, "matchExpressions": [team]}, "spread": True},
    )
    assert [entry["namespaceSelector"] for entry in entries] == [
        {"matchExpressions": [elsewhere]},
        {"matchLabels": {"a": "b"}, "matchExpressions": [elsewhere, team]},
    ]
