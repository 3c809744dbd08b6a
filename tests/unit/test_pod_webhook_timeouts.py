"""While the pod webhook hangs, every call times out, and the pod must still be created within the API server's 34 s."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.webhooks import shoots
from tests.builders import plan, shoot

SPREAD = {"spread": True}
CPU = {"cpuRequest": "10m"}
CLASS_AND_CPU = CPU | {"priorityClassName": "shoot-workload-critical"}


def overlapping(change, count):
    """Returns rules that can all select one pod."""
    return [{"namespaces": ["a"], "selector": {"matchLabels": {f"key-{n}": "v"}}} | change for n in range(count)]


def one_for_each_app(change, count):
    return [
        {"namespaces": ["a"], "selector": {"matchLabels": {"all": "v", "app": f"app-{n}"}}} | change
        for n in range(count)
    ]


def entries(result):
    return [entry for manifest in result.manifests() for entry in manifest.get("webhooks", ())]


def seconds_hanging(webhooks, namespace, labels):
    """The namespace has the same labels as the pod. A later webhook changes the pod, which reinvokes ours."""
    seconds = 0
    for entry in webhooks:
        names = entry["namespaceSelector"]["matchExpressions"][0]
        required = [entry[selector].get("matchLabels", {}) for selector in ("namespaceSelector", "objectSelector")]
        in_namespace = (namespace in names["values"]) == (names["operator"] == "In")
        if in_namespace and all(wanted.items() <= labels.items() for wanted in required):
            seconds += entry["timeoutSeconds"] * (2 if entry["reinvocationPolicy"] == "IfNeeded" else 1)
    return seconds


@pytest.mark.parametrize(
    ("rules", "seconds"),
    [
        pytest.param(overlapping(SPREAD, 6), 3, id="6-calls"),
        pytest.param(overlapping(SPREAD, 10), 2, id="10-calls"),
        pytest.param(overlapping(SPREAD, 30), 1, id="30-calls"),
        pytest.param(overlapping(CPU, 5), 3, id="5-reinvoked"),
        pytest.param(overlapping(CPU, 7), 2, id="7-reinvoked"),
        pytest.param(one_for_each_app(CPU, 6), 3, id="6-apps"),
        pytest.param(one_for_each_app(CPU, 10), 2, id="10-apps"),
        pytest.param(one_for_each_app(CLASS_AND_CPU, 50), 1, id="50-apps"),
    ],
)
def test_timeouts_that_were_safe_stay_as_shoots_store_them(rules, seconds):
    result = plan({"workloads": rules})
    assert (result.errors, {entry["timeoutSeconds"] for entry in entries(result)}) == ([], {seconds})


@pytest.mark.parametrize(("count", "seconds"), [(6, 2), (8, 1), (15, 1)])
def test_reinvoked_calls_count_twice(count, seconds):
    result = plan({"workloads": overlapping(CPU, count)})
    assert (result.errors, {entry["timeoutSeconds"] for entry in entries(result)}) == ([], {seconds})


def refusal(rules, earlier=None, **fields):
    old = earlier and shoot({"workloads": earlier})
    request = {"operation": "UPDATE" if old else "CREATE", "object": shoot({"workloads": rules}, **fields)}
    return shoots.validate(request | {"oldObject": old}, {}).refusal


def test_too_many_calls_are_refused_but_fail_no_shoot_that_has_them():
    rules = overlapping(CPU, 16)
    assert "one pod could need 32 webhook calls" in refusal(rules)
    assert "ManyWebhookCalls" in refusal(overlapping(CPU, 17), earlier=rules)
    assert refusal(rules, earlier=rules, version="1.35.0") is None
    result = plan({"workloads": rules})
    assert (result.fatal_errors, len(entries(result))) == ([], 16)


LABELS = st.fixed_dictionaries({"matchLabels": st.dictionaries(st.sampled_from("xy"), st.sampled_from("12"))})
SCOPES = st.fixed_dictionaries(
    {"namespaces": st.sampled_from([[], ["a"], ["b"], ["a", "b"]]), "selector": LABELS, "namespaceSelector": LABELS}
)
REPEATED_RULES = st.tuples(SCOPES, st.sampled_from([SPREAD, CPU, CLASS_AND_CPU]), st.integers(1, 8))


@given(st.lists(REPEATED_RULES, max_size=6))
def test_no_accepted_section_keeps_a_pod_waiting_for_more_than_30_seconds(repeated):
    result = plan({"workloads": [scope | change for scope, change, count in repeated for _ in range(count)]})
    if not result.errors:
        for namespace, x, y in product("abc", "12", "12"):
            assert seconds_hanging(entries(result), namespace, {"x": x, "y": y}) <= 30
