"""What each action does to a pod."""

import jsonpatch
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.planning.workloads.pod_action import PodAction
from autoscaler_priority.webhooks.pods import mutate
from tests.builders import plan

PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
TOLERATION = {"key": "node-role.kubernetes.io/control-plane", "operator": "Exists", "effect": "NoSchedule"}


def mutated(spec, labels=None, **action):
    pod = {"metadata": {"labels": labels} if labels else {}, "spec": spec}
    result = jsonpatch.apply_patch(pod, mutate(pod, PodAction(**action)))
    assert mutate(result, PodAction(**action)) == []
    return result["spec"]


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
    )
)
def test_every_action_survives_its_url(action):
    assert PodAction.from_path(action.path) == action


@pytest.mark.parametrize(("count", "seconds"), [(6, 3), (10, 2), (20, 1)])
def test_timeouts_shrink_so_that_a_hanging_webhook_cannot_use_up_the_request(count, seconds):
    configuration = plan({"workloads": [{"namespaces": ["a"], "spread": True}] * count}).manifests()[-1]
    assert [entry["timeoutSeconds"] for entry in configuration["webhooks"]] == [seconds] * count


def test_a_rule_without_namespaces_stays_out_of_kube_system():
    (entry,) = plan({"workloads": [{"selector": {"matchLabels": {"a": "b"}}, "spread": True}]}).manifests()[-1][
        "webhooks"
    ]
    assert entry["namespaceSelector"] == {
        "matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["kube-system"]}]
    }
