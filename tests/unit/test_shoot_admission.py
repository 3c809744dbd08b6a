"""What admission refuses, and what it patches."""

import asyncio
import threading

import pytest

from autoscaler_priority.webhooks import shoots
from autoscaler_priority.webhooks.costly import in_turn
from tests.builders import pool, rules, shoot

FAULTY = rules(gone=1) | {"oops": 1}
BATCH = {"priorityClasses": [{"name": "batch", "value": 5}]}
CRITICAL = ["shoot-platform-critical", "shoot-workload-critical"]


def request(new, old=None):
    return {"operation": "UPDATE" if old else "CREATE", "object": new, "oldObject": old}


def disabled(obj):
    return obj | {"spec": obj["spec"] | {"extensions": [obj["spec"]["extensions"][-1] | {"disabled": True}]}}


def deleting(obj):
    return obj | {"metadata": obj["metadata"] | {"deletionTimestamp": "2030-01-01T00:00:00Z"}}


@pytest.mark.parametrize(
    ("old", "new", "refused"),
    [
        pytest.param(None, shoot(FAULTY), ["UnknownField", "UnknownPool"], id="create"),
        pytest.param(shoot(False), shoot(FAULTY), ["UnknownField", "UnknownPool"], id="enable"),
        pytest.param(shoot(FAULTY), shoot(FAULTY, version="1.35.0"), [], id="unrelated-update"),
        pytest.param(shoot(rules(gone=1)), shoot(rules(cpu=2, gone=1)), [], id="an-old-fault-moves"),
        pytest.param(shoot(rules(gone=1)), shoot(rules(gone=1, lost=2)), ["UnknownPool"], id="a-second-of-a-kind"),
        pytest.param(shoot(rules(spot=1)), shoot(rules(spot=1), [pool("cpu")]), [], id="a-pool-is-removed"),
        pytest.param(
            shoot(rules(cpu=1)), shoot(rules(cpu=1), [pool("cpu", priority=1)]), ["NativePriorityConflict"], id="native"
        ),
        pytest.param(shoot(FAULTY), shoot(False), [], id="remove"),
        pytest.param(shoot(None), deleting(shoot(FAULTY)), [], id="deleting"),
        pytest.param(
            None, shoot({"cheapestFirst": {"per": "cpu", "poolPrices": {"cpu": 1}}}), [], id="no-cloud-profile"
        ),
    ],
)
def test_refuses_only_what_the_request_introduces(old, new, refused):
    refusal = shoots.validate(request(new, old), {}).refusal
    assert [part.rpartition("[")[2].rstrip("]") for part in (refusal.split(" | ") if refusal else [])] == refused


def test_an_old_fault_comes_back_as_a_warning():
    (text,) = shoots.validate(request(shoot(rules(spot=1), [pool("cpu")]), shoot(rules(spot=1))), {}).warnings
    assert text.endswith("[UnknownPool]")


def test_warnings_stay_below_the_total_at_which_the_api_server_cuts_them():
    section = rules(**{f"gone-{number}-{'x' * 60}": 1 for number in range(30)})
    pools = [pool(f"pool-number-{number}") for number in range(12)]
    *whole, note = shoots.validate(request(shoot(section, pools, version="1.35.0"), shoot(section, pools)), {}).warnings
    assert 3000 < sum(map(len, [*whole, note])) <= 3500
    assert all(text.endswith("[UnknownPool]") for text in whole)
    assert int(note.removeprefix("warnings not shown: ").partition(";")[0]) >= 30 - len(whole)


def test_sizes_are_not_missed_here():
    section = {"cheapestFirst": {"per": "cpu", "machineTypePrices": {"m6i.xlarge": 1}}}
    assert shoots.validate(request(shoot(section)), {}).warnings == []


def test_switching_the_critical_classes_off_warns_of_each():
    warnings = shoots.validate(request(shoot({"criticalPriorityClasses": False}), shoot(None)), {}).warnings
    assert [text.split("'")[1] for text in warnings] == CRITICAL


@pytest.mark.parametrize(
    ("new", "removed"),
    [
        pytest.param(shoot(BATCH | rules(cpu=1)), [], id="another-field"),
        pytest.param(shoot(rules(cpu=1)), ["batch"], id="dropped"),
        pytest.param(shoot(None), ["batch"], id="no-section"),
        pytest.param(shoot(BATCH | {"criticalPriorityClasses": False}), CRITICAL, id="critical-off"),
        pytest.param(disabled(shoot(BATCH)), [*CRITICAL, "batch"], id="disabled"),
        pytest.param(shoot(False), [*CRITICAL, "batch"], id="no-entry"),
    ],
)
def test_each_way_to_lose_a_class_is_warned_of(new, removed):
    warnings = shoots.validate(request(new, shoot(BATCH)), {}).warnings
    assert [text.split("'")[1] for text in warnings if text.endswith("[ClassRemoved]")] == removed


@pytest.mark.parametrize(
    "asked",
    [
        pytest.param(request(shoot(rules(cpu=1))), id="already-first"),
        pytest.param(request(shoot({}, expander=None)), id="no-ranking"),
        pytest.param(request(shoot(False, expander=None)), id="not-listed"),
        pytest.param(request(shoot({"cheapestFirst": {}}, [])), id="workerless"),
        pytest.param(
            request(shoot(rules(cpu=1), expander=None), shoot(rules(cpu=1), expander=None)), id="unchanged-spec"
        ),
        pytest.param(request(deleting(shoot(rules(cpu=1), expander=None)), shoot(None)), id="deleting"),
    ],
)
def test_no_patch(asked):
    assert list(shoots.mutate(asked).patch) == []


def test_the_patch_creates_what_is_missing():
    assert shoots.mutate(request(shoot({"cheapestFirst": {}}, expander=None))).patch == [
        {"op": "add", "path": "/spec/kubernetes/clusterAutoscaler", "value": {"expander": "priority,least-waste"}}
    ]


def test_removal_from_a_self_hosted_shoot_says_what_is_left_to_do():
    pools = [pool("control", controlPlane={})]
    (text,) = shoots.validate(request(shoot(False, pools), shoot({}, pools)), {}).warnings
    assert "delete the Extension kube-system/autoscaler-priority in the shoot yourself" in text


async def test_a_projects_costly_reviews_hold_up_no_other_project_and_no_cheap_review():
    gate, started = threading.Event(), []
    costly = request(shoot({"priorities": [{"priority": 1, "nodeGroupPatterns": ["a{0,999}"]}]}))

    def stuck(asked):
        started.append(asked["namespace"])
        return gate.wait(30)

    waiting = [asyncio.create_task(in_turn(stuck, costly | {"namespace": "garden-a"})) for _ in range(10)]
    try:
        await asyncio.sleep(0.01)
        other = await in_turn(lambda _: threading.current_thread(), costly | {"namespace": "garden-b"})
        cheap = await in_turn(lambda _: threading.current_thread(), request(shoot(rules(cpu=1))))
        assert (other is threading.main_thread(), cheap is threading.main_thread()) == (False, True)
        assert started == ["garden-a"]
    finally:
        gate.set()
    assert await asyncio.gather(*waiting) == [True] * 10
