"""The operator's default section: what a Shoot gets of it, and how admission marks the expander."""

import jsonpatch
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.api import limits
from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import planner
from autoscaler_priority.webhooks import shoots
from tests.builders import pool, rules, shoot

MARK = "autoscaler-priority.extensions.gardener.cloud/manages-expander"
LABEL = "extensions.extensions.gardener.cloud/autoscaler-priority"
ON = "priority,least-waste"
DEFAULT = rules(spot=10, gpu=-1) | {"priorityClasses": [{"name": "acme-batch", "value": 5}]}
CLASSES = ["shoot-platform-critical", "shoot-workload-critical", "acme-batch"]
DISABLED = [{"type": "autoscaler-priority", "disabled": True}]
SETTLED = {"lastOperation": {"type": "Reconcile", "state": "Succeeded"}}


def auto(section=False, workers=None, *, expander=None, mark=None, operation=None, status=None, **fields):
    """A Shoot in a landscape with autoEnable."""
    obj = shoot(section, workers, expander=expander, **fields)
    annotations = {key: text for key, text in {MARK: mark, "gardener.cloud/operation": operation}.items() if text}
    obj["metadata"] |= {"annotations": annotations} if annotations else {}
    obj["metadata"] |= {} if fields.get("extensions") == DISABLED else {"labels": {LABEL: "true"}}
    return obj | ({"status": status} if status else {})


def planned(obj, default=DEFAULT, section=None):
    return planner.plan(Shoot.model_validate(obj), section, landscape=Landscape(default_config=default))


def request(new, old):
    return {"operation": "UPDATE" if old else "CREATE", "object": new, "oldObject": old}


def admitted(new, old=None, default=DEFAULT):
    return jsonpatch.apply_patch(new, list(shoots.mutate(request(new, old), default).patch))


def codes(plan):
    return [finding.code for finding in plan.findings]


def test_a_marked_shoot_gets_the_default_and_no_word_of_pools_that_it_lacks():
    plan = planned(auto(expander=ON, mark="true"))
    assert [(ranked.worker.name, ranked.priority) for ranked in plan.pools] == [("spot", 10), ("cpu", 0)]
    assert (plan.from_default, [entry.name for entry in plan.classes], codes(plan)) == (True, CLASSES, [])


def test_a_section_replaces_the_default_whole_even_if_empty():
    plan = planned(auto({}), section={})
    assert (plan.from_default, plan.config_map, [entry.name for entry in plan.classes]) == (False, None, CLASSES[:2])


@pytest.mark.parametrize(
    ("obj", "found"),
    [
        pytest.param(auto(expander=ON), ["DefaultNotApplied"], id="the-owners-expander"),
        pytest.param(auto(expander="least-waste,priority"), ["DefaultNotApplied"], id="as-a-tie-break"),
        pytest.param(auto(workers=[pool("spot", priority=3)], expander=ON), [], id="native"),
        pytest.param(auto(workers=[]), [], id="workerless"),
    ],
)
def test_only_the_ranking_is_withheld(obj, found):
    plan = planned(obj)
    assert (plan.config_map, codes(plan)) == (None, found)
    assert [entry.name for entry in plan.classes] == CLASSES


def test_a_shoot_that_admission_missed_is_told_so():
    plan = planned(auto())
    assert (bool(plan.config_map), codes(plan)) == (True, ["ExpanderNotEnabled"])


def test_a_ranking_that_cannot_be_delivered_leaves_the_classes(monkeypatch):
    monkeypatch.setattr(limits, "MANIFEST_BYTES", 100)
    plan = planned(auto(expander=ON, mark="true"))
    assert (plan.config_map, [entry.name for entry in plan.classes], plan.errors) == (None, CLASSES, [])
    assert "its ranking and headroom are not applied (defaultConfig.priorities: " in plan.findings[0].message


@given(
    names=st.lists(st.sampled_from(["spot", "cpu", "gpu", "a", "a-z1"]), unique=True),
    native=st.booleans(),
    expander=st.sampled_from([None, ON, "random", "random,priority"]),
    default=st.sampled_from(
        [
            DEFAULT,
            {"cheapestFirst": {"per": "cpu", "poolPrices": {"gone": 1}}},
            {"headroom": [{"name": "web", "pool": "gpu", "requests": {"cpu": "1"}}]},
            {"priorities": 3},
            [1],
        ]
    ),
)
def test_the_default_never_gives_an_error_or_a_refusal(names, native, expander, default):
    obj = auto(workers=[pool(name, **({"priority": 1} if native else {})) for name in names], expander=expander)
    obj = admitted(obj, default=default)
    assert planned(obj, default).errors == []
    assert shoots.validate(request(obj, None), {}, default).refusal is None
    assert admitted(obj, default=default) == obj


@pytest.mark.parametrize(
    ("default", "places"),
    [
        pytest.param(DEFAULT, [], id="names-pools"),
        pytest.param({"priorites": []}, [("priorites",)], id="typo"),
        pytest.param(
            {"workloads": [{"namespaces": ["a"], "priorityClassName": "nope"}]},
            [("workloads", 0, "priorityClassName")],
            id="unknown-class",
        ),
        pytest.param(
            {"priorityClasses": [{"name": "a", "value": 1, "globalDefault": True}]},
            [("priorityClasses", 0, "globalDefault")],
            id="global-default",
        ),
        pytest.param({"workloads": [{"namespaces": ["a"], "spread": True}] * 31}, [("workloads",)], id="many-calls"),
    ],
)
def test_check_default(default, places):
    assert [finding.path for finding in planner.check_default(default)] == places


MARKED = auto(expander=ON, mark="true")
OWN = rules(cpu=1)
KEPT = OWN | {"deletionPolicy": "Keep"}
MOVING = {"lastOperation": {"type": "Migrate", "state": "Succeeded"}}


@pytest.mark.parametrize(
    ("old", "new", "expander", "mark"),
    [
        pytest.param(None, auto(), ON, "true", id="new"),
        pytest.param(None, auto(None, expander="most-pods"), "priority,most-pods", "true", id="listed-bare"),
        pytest.param(None, shoot(False, expander=None), None, None, id="no-auto-enable"),
        pytest.param(None, auto(expander=ON), ON, None, id="the-owners"),
        pytest.param(None, auto(expander="random,priority"), "random,priority", None, id="the-owners-order"),
        pytest.param(None, auto(workers=[pool("a", priority=1)]), None, None, id="native"),
        pytest.param(None, auto(workers=[]), None, None, id="workerless"),
        pytest.param(None, auto(extensions=DISABLED), None, None, id="opted-out"),
        pytest.param(auto(expander=ON), MARKED, ON, "true", id="the-owner-opts-in"),
        pytest.param(MARKED, auto(), ON, "true", id="replace-drops-both"),
        pytest.param(MARKED, auto(expander=ON), ON, "true", id="replace-drops-the-mark"),
        pytest.param(MARKED, auto(expander=ON, mark="false"), ON, "false", id="the-owner-takes-it-back"),
        pytest.param(MARKED, auto(expander=ON, mark="true", extensions=DISABLED), ON, None, id="opts-out"),
        pytest.param(auto(expander=ON, mark="true", extensions=DISABLED), MARKED, ON, None, id="opted-out-unseen"),
        pytest.param(None, auto(OWN), ON, "true", id="switched-on-for-a-section"),
        pytest.param(auto(OWN, expander=ON, mark="true"), MARKED, ON, "true", id="that-section-goes"),
        pytest.param(auto(OWN, expander=ON), auto(expander=ON), ON, None, id="a-section-with-the-owners-goes"),
        pytest.param(None, auto(KEPT), ON, None, id="a-section-whose-config-map-stays"),
        pytest.param(MARKED, auto({}, expander=ON, mark="true"), ON, None, id="a-section-that-does-not-rank"),
        pytest.param(auto(), auto(status=SETTLED), None, None, id="unchanged"),
        pytest.param(auto(), auto(operation="reconcile", status=SETTLED), ON, "true", id="maintenance"),
        pytest.param(auto(), auto(operation="reconcile", status=MOVING), None, None, id="migrating"),
    ],
)
def test_the_expander_and_its_mark(old, new, expander, mark):
    obj = admitted(new, old)
    assert obj["spec"]["kubernetes"].get("clusterAutoscaler", {}).get("expander") == expander
    assert obj["metadata"].get("annotations", {}).get(MARK) == mark


def test_the_mark_outlasts_the_end_of_auto_enable():
    unlabelled = MARKED | {"metadata": MARKED["metadata"] | {"labels": {}}}
    assert admitted(unlabelled, MARKED) == unlabelled


NO_RANKING = [pytest.param(None, id="absent-or-unreadable"), pytest.param({"priorityClasses": []}, id="classes-only")]


@pytest.mark.parametrize("default", NO_RANKING)
@pytest.mark.parametrize(
    "new",
    [
        pytest.param(auto(expander=ON, mark="true", operation="reconcile", status=SETTLED), id="maintenance"),
        pytest.param(auto(expander=ON, mark="true", version="1.35.0"), id="an-edit"),
        pytest.param(auto(expander=ON), id="replace-drops-the-mark"),
    ],
)
def test_the_ranking_returns_with_a_default_that_was_gone(new, default):
    meanwhile = admitted(new, MARKED, default)
    assert (meanwhile["metadata"]["annotations"].get(MARK), meanwhile["spec"]) == ("true", new["spec"])
    assert planned(meanwhile).config_map is not None


@pytest.mark.parametrize("default", NO_RANKING)
def test_without_a_default_ranking_no_shoot_is_newly_marked_and_an_owner_can_still_opt_out(default):
    assert admitted(auto(), None, default) == auto()
    opted_out = admitted(auto(expander=ON, mark="true", extensions=DISABLED), MARKED, default)
    assert MARK not in opted_out["metadata"]["annotations"]


@pytest.mark.parametrize(
    ("old", "new", "default", "removed"),
    [
        pytest.param(auto({}), auto(), None, [], id="auto-enabled-keeps-the-critical-ones"),
        pytest.param(auto(DEFAULT), MARKED, DEFAULT, [], id="the-default-has-them"),
        pytest.param(MARKED, auto(OWN, expander=ON), DEFAULT, [], id="a-section-replaces-the-default"),
        pytest.param(MARKED, auto(extensions=DISABLED), DEFAULT, [], id="opts-out"),
        pytest.param(auto(KEPT), auto(extensions=DISABLED), DEFAULT, [], id="kept"),
        pytest.param(
            auto(KEPT),
            auto({"criticalPriorityClasses": False, "deletionPolicy": "Delete"}),
            None,
            CLASSES[:2],
            id="no-longer",
        ),
        pytest.param(auto(OWN), auto(extensions=[DISABLED[0] | {"providerConfig": KEPT}]), None, [], id="kept-at-last"),
    ],
)
def test_warns_only_of_classes_that_go(old, new, default, removed):
    warnings = shoots.validate(request(new, old), {}, default).warnings
    assert [text.split("'")[1] for text in warnings if text.endswith("[ClassRemoved]")] == removed


def test_the_owner_hears_nothing_of_what_only_the_operator_can_change():
    default = {"cheapestFirst": {}}
    assert [str(finding)[:14] for finding in planned(MARKED, default).findings[:1]] == ["defaultConfig."]
    assert shoots.validate(request(MARKED, None), {}, default).warnings == []
