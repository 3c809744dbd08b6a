"""`status` in memory: what a shoot shows goes in, the answer comes out."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from autoscaler_priority.cli.status import autoscaler_status
from autoscaler_priority.cli.status.printing import print_json, print_status
from autoscaler_priority.cli.status.report import judge
from hack.sandbox.charts import ROOT
from tests.shoot_views import (
    AUTOSCALER,
    EXPANDER,
    OURS,
    PREFIX,
    PUBLISHED,
    RANKING,
    autoscaler,
    cluster,
    config_map,
    group,
    node,
    published,
)

QUOTA = {"status": "Backoff", "backoffInfo": {"errorCode": "429", "errorMessage": "no quota"}}
DEMOTION = {
    "pool": "spot",
    "kind": "NodeLate",
    "nodeGroups": [f"{PREFIX}-spot-z1"],
    "zones": ["a"],
    "since": "2026-03-01T11:50:00Z",
    "retryAt": "2026-03-01T12:20:00Z",
}
OLDER = """\
Cluster-autoscaler status at 2026-03-01 12:59:50.5 +0100 CET:
Cluster-wide:
  Health:      Healthy (ready=3 unready=0 (resourceUnready=0) notStarted=0 longNotStarted=0 registered=3)
               LastProbeTime:      2026-03-01 12:59:50.5 +0100 CET m=+60.1
  ScaleUp:     NoActivity (ready=3 registered=3)

NodeGroups:
  Name:        shoot--dev--web-spot-z1
  Health:      Healthy (ready=0 unready=0 registered=0 cloudProviderTarget=0 (minSize=0, maxSize=5))
  ScaleUp:     Backoff (ready=0 cloudProviderTarget=0)
  ScaleDown:   NoCandidates (candidates=0)

  Name:        shoot--dev--web-cpu-z1
  Health:      Healthy (ready=3 unready=0 registered=3 cloudProviderTarget=3 (minSize=1, maxSize=3))
  ScaleUp:     NoActivity (ready=3 cloudProviderTarget=3)
"""


def rows(status):
    return [(pool.name, pool.priority, pool.state) for pool in status.pools]


def codes(status):
    return [finding.code for finding in status.findings]


def test_a_healthy_cluster():
    status = judge(cluster())
    assert [(pool.name, pool.priority, pool.nodes, pool.maximum, pool.state, pool.reason) for pool in status.pools] == [
        ("spot", 100, 0, 10, "can grow", "priorities[0]"),
        ("cpu", 10, 1, 5, "can grow", "priorities[1]"),
    ]
    assert (status.grows_next, status.drift, status.effective, status.findings) == (("spot",), False, True, ())


@pytest.mark.parametrize(
    ("zones", "state", "detail", "grows"),
    [
        pytest.param([{"target": 5}, {"target": 5}], "full", "", "cpu", id="full"),
        pytest.param([{"target": 5}, {}], "can grow", "", "spot", id="one-zone-full"),
        pytest.param(
            [{"up": QUOTA}, {}], "can grow", "back-off in 1 of 2 zones: 429: no quota", "spot", id="one-fails"
        ),
        pytest.param([{"up": QUOTA}, {"target": 5}], "backing off", "back-off in 1 of 2 zones: 429: no quota", "cpu"),
        pytest.param([{"health": "Unhealthy"}], "backing off", "too many nodes are not ready", "cpu", id="unhealthy"),
        pytest.param([{"up": {"status": "InProgress"}}], "can grow", "a scale-up is under way", "spot", id="growing"),
        pytest.param([], "unknown", "the autoscaler does not list it", "cpu", id="unlisted"),
    ],
)
def test_a_pools_state_comes_from_its_zones(zones, state, detail, grows):
    groups = [group(f"spot-z{number}", **zone) for number, zone in enumerate(zones, 1)]
    status = judge(cluster(report=autoscaler(*groups, group("cpu-z1"))))
    assert (status.pools[0].state, status.pools[0].detail, status.grows_next) == (state, detail, (grows,))


@pytest.mark.parametrize(("cpu_nodes", "grows"), [(1, "cpu"), (5, "spot")])
def test_a_demoted_pool_grows_only_as_a_last_resort(cpu_nodes, grows):
    text = "10: [cpu]\n-1: [spot]"
    report = autoscaler(group("spot-z1"), group("cpu-z1", target=cpu_nodes))
    status = judge(cluster(published(text, spot=-1, demotions=[DEMOTION]), config_map(priorities=text), report))
    assert (rows(status)[1], status.grows_next) == (("spot", -1, "demoted"), (grows,))
    assert status.summary == "The cluster follows the section's ranking. Demoted: spot."
    assert status.pools[1].detail == (
        "in a its machines do not become nodes in time; ranked last from 2026-03-01T11:50:00Z to 2026-03-01T12:20:00Z"
    )


def test_drift_shows_the_order_that_is_followed_and_the_last_writer():
    live = config_map(priorities="50: [cpu]\n1: [spot]", origin=OURS)
    live["metadata"]["managedFields"] = [
        {"manager": "gardener-resource-manager", "time": "2026-03-01T10:00:00Z", "fieldsV1": {"f:data": {".": {}}}},
        {"manager": "helm\x1b[2J", "time": "2026-03-01T11:00:00Z", "fieldsV1": {"f:data": {"f:priorities": {}}}},
        {"manager": "kubectl-label", "time": "2026-03-01T11:30:00Z", "fieldsV1": {"f:metadata": {}}},
    ]
    status = judge(cluster(live=live))
    assert (rows(status), status.grows_next) == ([("cpu", 50, "can grow"), ("spot", 1, "can grow")], ("cpu",))
    assert (status.drift, status.effective, codes(status)) == (True, False, ["Drift"])
    assert (
        r"was last written by 'helm\x1b[2J' at 2026-03-01T11:00:00Z; "
        "the cluster follows cpu (50) > spot (1), not spot (100) > cpu (10)."
    ) in status.findings[0].message


AS_JSON = json.dumps(yaml.safe_load(RANKING))


@pytest.mark.parametrize(
    ("live", "version", "found", "grows"),
    [
        pytest.param(f"# ours\r\n{yaml.dump(yaml.safe_load(RANKING))}", "v1.34.3", [], ("spot",), id="reformatted"),
        pytest.param(AS_JSON, "v1.35.0", [], ("spot",), id="quoted-keys-where-they-work"),
        pytest.param(AS_JSON, "v1.34.3", ["Drift", "ConfigMapInvalid"], ("cpu", "spot"), id="and-where-they-do-not"),
        pytest.param("10: ['(']", "v1.34.3", ["Drift", "BadPattern"], ("cpu", "spot"), id="rejected"),
        pytest.param(None, "v1.34.3", ["Drift"], ("cpu", "spot"), id="deleted"),
    ],
)
def test_drift_goes_by_what_the_autoscaler_reads(live, version, found, grows):
    status = judge(cluster(live=live and config_map(priorities=live), version=version))
    assert (list(dict.fromkeys(codes(status))), status.drift, status.grows_next) == (found, bool(found), grows)


def test_a_pool_competes_with_its_best_zone_that_can_grow():
    live = config_map(priorities="100: [spot-z1]\n10: [cpu]\n1: [spot-z2]")
    report = autoscaler(group("spot-z1", target=5), group("spot-z2"), group("cpu-z1"))
    assert judge(cluster(None, live, report)).grows_next == ("cpu",)


@pytest.mark.parametrize(
    ("code", "effective", "grows"),
    [
        ("ExpanderNotEnabled", False, ("cpu", "spot")),
        ("ExpanderNotFirst", False, ("cpu", "spot")),
        ("ExpanderInvalid", False, ()),
        ("NoScalablePool", False, ()),
        ("NativePriorityConflict", False, ("spot",)),
        ("LimitExceeded", True, ("spot",)),
        ("OfANewerRelease", True, ("spot",)),
    ],
)
def test_published_findings_change_the_answer(code, effective, grows):
    status = judge(cluster(published(findings=[{"code": code, "path": "spec", "message": "words"}])))
    assert (status.effective, status.grows_next, codes(status)) == (effective, grows, [code])
    assert status.summary.startswith("The cluster follows" if effective else "The section's ranking is not in effect")


def test_nothing_grows_while_the_whole_cluster_is_unhealthy():
    status = judge(cluster(report=autoscaler(group("spot-z1"), health="Unhealthy")))
    assert status.grows_next == ()
    assert "adds no node" in status.summary


def test_without_the_extension_pools_are_named_from_nodes_and_groups():
    view = cluster(None, config_map(priorities="10: [spot]"))
    status = judge(view)
    assert (rows(status), status.effective) == ([("spot", 10, "can grow"), ("cpu", None, "can grow")], None)
    assert codes(status) == ["PoolUnranked"]
    assert [finding.code for finding in view.absent] == ["SourceUnavailable"]


@pytest.mark.parametrize(
    ("labels", "listed", "pool"),
    [
        pytest.param(node("z1", "z1-z1"), "z1-z1", "z1", id="named-like-a-zone"),
        pytest.param(node("cpu", "cpu-eu-central-1a"), "cpu-eu-central-1a", "cpu", id="zone-by-name"),
        pytest.param(node("cpu", f"cpu-{'x' * 40}"), f"cpu-{'x' * 40}", "cpu", id="machine-name-cut-short"),
        pytest.param({"worker.gardener.cloud/pool": "cpu"}, "cpu-z1", "cpu", id="no-machine-name"),
    ],
)
def test_a_node_and_its_group_are_one_pool(labels, listed, pool):
    view = cluster(None, None, autoscaler(group(listed)), [labels])
    assert view.groups == {pool: (f"{PREFIX}-{listed}",)}
    assert view.technical_id in (PREFIX, None)


@pytest.mark.parametrize(
    ("source", "code", "effective"),
    [
        (PUBLISHED, "SourceUnavailable", None),
        (EXPANDER, "ConfigMapUnreadable", None),
        (AUTOSCALER, "SourceUnavailable", True),
        ("nodes", "SourceUnavailable", True),
    ],
)
def test_a_refused_source_costs_one_sentence(source, code, effective):
    status = judge(cluster(refused=source))
    assert [finding.code for finding in status.findings if "403 forbidden" in finding.message] == [code]
    assert (status.drift, status.effective, status.pools[0].priority) == (False, effective, 100)


def test_without_the_autoscaler_a_pool_is_full_by_its_nodes():
    status = judge(cluster(report=None, nodes=[node("spot")] * 10))
    assert (rows(status), status.grows_next) == ([("spot", 100, "full"), ("cpu", 10, "can grow")], ("cpu",))


def test_a_pool_of_fixed_size_is_full_even_while_a_node_is_missing():
    pool = {
        "name": "cpu",
        "priority": 10,
        "nodeGroups": [f"{PREFIX}-cpu-z1"],
        "reason": "",
        "maximum": 2,
        "fixed": True,
    }
    assert rows(judge(cluster(published(pools=[pool]), report=None))) == [("cpu", 10, "full")]


def test_an_old_report_is_called_old():
    status = judge(cluster(report=autoscaler(group("spot-z1"), time="2026-03-01 09:00:00.1 +0000 UTC")))
    assert "last reported at 2026-03-01T09:00:00+00:00" in status.findings[0].message


def test_the_older_text_format():
    assert autoscaler_status.read(OLDER).time == datetime(2026, 3, 1, 11, 59, 50, tzinfo=UTC)
    status = judge(cluster(report=config_map(AUTOSCALER, status=OLDER)))
    assert (rows(status), status.grows_next) == ([("spot", 100, "backing off"), ("cpu", 10, "full")], ())


def test_our_own_patterns_are_not_blamed_for_a_group_that_the_autoscaler_omits():
    report = autoscaler(group("cpu-z1"))
    assert codes(judge(cluster(report=report))) == []
    assert codes(judge(cluster(None, config_map(priorities=RANKING, origin=OURS), report))) == []


@pytest.mark.parametrize(
    ("prefix", "nodes", "blamed"),
    [(PREFIX, [node("cpu")], False), (PREFIX, [], False), ("shoot--dev--old", [node("cpu")], True)],
)
def test_only_another_clusters_name_is_called_that(prefix, nodes, blamed):
    status = judge(cluster(None, config_map(priorities=f"9: [{prefix}-gone-z1]"), nodes=nodes))
    assert (codes(status)[0], "another cluster" in status.findings[0].message) == ("PatternMatchesNothing", blamed)


SCRAPS = [
    "nodeGroups:\n",
    "- name: a\n",
    "  health: ",
    "Cluster-wide:\n",
    "  Name: b\n",
    "time: ",
    "[",
    "{",
    "&a ",
    "*a",
]
TEXTS = st.lists(st.sampled_from([*SCRAPS, "2026-13-45 99:00:00 +0000\n", "10: ", "null"]) | st.text(max_size=3)).map(
    "".join
)


@settings(max_examples=60)
@given(TEXTS, TEXTS, TEXTS)
def test_any_text_in_the_cluster_gives_a_printable_answer(plan, live, report):
    broken = config_map(PUBLISHED, status=plan, priorities=RANKING)
    status = judge(cluster(broken, config_map(priorities=live), config_map(AUTOSCALER, status=report)))
    assert "SourceUnavailable" in codes(status)
    assert all(text.isprintable() for text in (status.summary, *(finding.message for finding in status.findings)))


OUTAGE = {
    "pool": "spot",
    "nodeGroups": [f"{PREFIX}-spot-z1", f"{PREFIX}-spot-z2"],
    "zones": ["a", "b"],
    "since": "2026-03-01T02:10:04Z",
    "preferred": True,
}
PRICES = [
    {"pool": "spot", "price": "0.07", "origin": "operator"},
    {"pool": "cpu", "price": "0.19", "origin": "operator"},
]
FALLBACK = {"nodes": 3, "pools": [{"pool": "cpu", "insteadOf": "spot", "nodes": 3}]}
ON_FALLBACK = {
    "shoot": {"metadata": {"name": "web", "namespace": "garden-dev"}},
    "outages": [OUTAGE],
    "fallback": FALLBACK | {"extraCost": "0.36"},
    "nodePrices": PRICES,
    "priceUnit": "USD/h",
    "history": [
        {
            "time": "2026-03-01T02:10:05Z",
            "reason": "PoolExhausted",
            "pool": "spot",
            "message": "Pool spot has been out of capacity or quota in zone a since 2026-03-01T02:10:04Z",
        }
    ],
}


@pytest.fixture
def as_json(capsys):
    def run(view):
        print_json(view, judge(view), [])
        return json.loads(capsys.readouterr().out)

    return run


def test_the_cost_comes_from_the_published_prices_and_the_nodes(as_json):
    answer = as_json(cluster(published(**ON_FALLBACK), nodes=[node("spot"), *[node("cpu")] * 4]))
    assert (answer["cluster"], answer["fallbackNodes"]) == ("garden-dev/web", 3)
    assert answer["cost"] == {"total": 0.83, "extra": 0.36, "unit": "USD/h"}
    assert [(it["unitPrice"], it["cost"], it["fallbackNodes"]) for it in answer["pools"]] == [
        ("0.07", 0.07, 0),
        ("0.19", 0.76, 3),
    ]
    assert answer["history"] == ON_FALLBACK["history"]


@pytest.mark.parametrize("prices", [None, PRICES[:1], [PRICES[0], PRICES[1] | {"price": "NaN"}]])
def test_a_figure_that_lacks_a_price_is_unknown(as_json, prices):
    answer = as_json(cluster(published(nodePrices=prices, fallback=FALLBACK | {"unpricedPools": ["cpu"]})))
    assert (answer["cost"]["total"], answer["cost"]["extra"], answer["pools"][1]["cost"]) == (None, None, None)


def test_without_the_nodes_the_total_is_unknown(as_json):
    assert as_json(cluster(published(nodePrices=PRICES), refused="nodes"))["cost"]["total"] is None


def test_a_demoted_pool_keeps_its_planned_priority_and_the_ranking_is_not_in_effect(as_json):
    text = "10: [cpu]\n0: [spot]"
    plan = published(text, spot=0, demotions=[DEMOTION], plannedPriorities={"spot": 100, "cpu": 10})
    answer = as_json(cluster(plan, config_map(priorities=text)))
    assert (answer["effective"], answer["pools"][1]["priority"], answer["pools"][1]["plannedPriority"]) == (
        False,
        0,
        100,
    )


def test_a_refused_object_is_named_as_on_the_shoot():
    status = judge(cluster(published(refusals=["quota exceeded"])))
    assert (status.effective, "quota exceeded" in status.summary) == (False, True)


@pytest.mark.parametrize(
    ("reported", "state", "grows"),
    [
        ("InProgress", "out of capacity", "cpu"),
        ("Backoff", "out of capacity", "cpu"),
        ("NoActivity", "can grow", "spot"),
    ],
)
def test_an_exhausted_pool_grows_next_only_once_the_autoscaler_tries_it_again(reported, state, grows):
    zones = [group(name, up={"status": reported}) for name in ("spot-z1", "spot-z2")]
    status = judge(cluster(published(outages=[OUTAGE]), report=autoscaler(*zones, group("cpu-z1"))))
    assert (status.pools[0].state, status.grows_next) == (state, (grows,))
    assert status.pools[0].detail == "out of capacity or quota in a, b since 2026-03-01T02:10:04Z"


def test_a_group_whose_minimum_never_came_has_no_unready_nodes():
    short = group("spot-z1", target=4, health="Unhealthy")
    short["health"] |= {"minSize": 4, "nodeCounts": {"registered": {"total": 0, "ready": 0}}}
    status = judge(cluster(report=autoscaler(short, group("cpu-z1"))))
    assert status.pools[0].detail == "only 0 of its minimum of 4 nodes have joined"


@pytest.mark.parametrize(("text", "grows"), [("10: [spot]\n1: ['.*']", ("spot",)), ("1: ['.*']", ("cpu", "spot"))])
def test_pools_whose_node_groups_no_source_names_are_still_ranked_and_can_grow(text, grows):
    nodes = [{"worker.gardener.cloud/pool": name} for name in ("spot", "cpu")]
    status = judge(cluster(None, config_map(priorities=text), None, nodes))
    assert (status.grows_next, codes(status)) == (grows, [])


def test_the_manual_shows_what_is_printed(capsys):
    report = autoscaler(group("spot-z1", up=QUOTA), group("spot-z2", up=QUOTA), group("cpu-z1", target=4))
    view = cluster(published(**ON_FALLBACK), report=report, nodes=[node("cpu")] * 4)
    labels = {"autoscaler-priority.extensions.gardener.cloud/headroom": "web"}
    placeholders = {"metadata": {"labels": labels}, "spec": {"replicas": 2}, "status": {"readyReplicas": 2}}
    view = replace(view, headroom=[placeholders])
    print_status(view, judge(view))
    assert f"```text\n{capsys.readouterr().out}```" in (ROOT / "docs" / "status.md").read_text()
