"""`fleet` on saved Shoots. tests/e2e/test_cost.py has it read a garden."""

import json

import pytest
import yaml

from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.reporting import constraints
from hack.sandbox.charts import ROOT
from tests import builders

SINCE = "2026-03-01T02:10:05Z"
POOLS = [{"name": name, "priority": value, "nodeGroups": [], "reason": ""} for name, value in (("spot", 9), ("cpu", 1))]
WHERE = {"pool": "spot", "nodeGroups": [], "zones": ["a"], "since": SINCE}
OUTAGE = {"outages": [WHERE | {"preferred": True}]}
DEMOTION = {"demotions": [WHERE | {"kind": "NodeLate", "retryAt": SINCE}]}


def fallback(nodes, extra, unit="USD/h"):
    pools = [{"pool": "cpu", "insteadOf": "spot", "nodes": nodes}]
    unpriced = [] if extra else ["spot"]
    return {
        "fallback": {"nodes": nodes, "pools": pools, "extraCost": extra, "unpricedPools": unpriced},
        "priceUnit": unit,
    }


def shoot(name, error=None, **status):
    """A Shoot with the constraints that the controller gives for this status."""
    desired = constraints.desired(PriorityStatus.model_validate({"pools": POOLS} | status), error)
    listed = [entry._asdict() | {"lastTransitionTime": SINCE} for entry in desired]
    return builders.shoot({}, name=name) | {"status": {"constraints": listed}}


@pytest.fixture
def fleet(cli, tmp_path):
    def run(shoots, *flags):
        file = tmp_path / "shoots.yaml"
        file.write_text(yaml.safe_dump({"apiVersion": "v1", "kind": "List", "items": shoots}))
        return cli("fleet", file, *flags)

    return run


def test_each_shoot_with_the_extension_gets_its_worst_state_and_the_worst_come_first(fleet):
    disabled = builders.shoot(None, name="disabled")
    disabled["spec"]["extensions"][0]["disabled"] = True
    by_default = builders.shoot(False, name="by-default") | {"status": shoot("any")["status"]}
    result = fleet(
        [
            builders.shoot(False, name="without") | {"status": {}},
            disabled | {"status": {}},
            by_default,
            builders.shoot({}, name="new"),
            shoot("demoted", **DEMOTION),
            shoot("out", **DEMOTION, **OUTAGE),
            shoot("cheap", **fallback(9, "0.1"), **OUTAGE),
            shoot("dear", **fallback(1, "2.2"), **DEMOTION),
            shoot("broken", error="no", **fallback(1, "0.1")),
        ],
        "-ojson",
    )
    answer = json.loads(result.stdout)
    assert [tuple(row[key] for key in ("name", "state", "fallbackNodes", "extraCost")) for row in answer["shoots"]] == [
        ("broken", "notApplied", 1, 0.1),
        ("dear", "onFallback", 1, 2.2),
        ("cheap", "onFallback", 9, 0.1),
        ("out", "exhausted", 0, 0),
        ("demoted", "demoted", 0, 0),
        ("new", "unknown", None, None),
        ("by-default", "ok", 0, 0),
    ]
    assert (answer["totals"]["fallbackNodes"], answer["totals"]["extraCost"]) == (11, 2.4)
    assert (answer["shoots"][1]["since"], result.exit_code) == (SINCE, 1)


@pytest.mark.parametrize("other", [fallback(2, None), fallback(2, "3", "EUR per month, net")])
def test_no_total_is_made_of_a_missing_price_or_two_units(fleet, other):
    answer = json.loads(fleet([shoot("a", **fallback(1, "0.5")), shoot("b", **other)], "-ojson").stdout)
    totals = answer["totals"]
    assert (totals["extraCost"], totals["knownExtraCost"]["USD/h"], totals["fallbackNodes"]) == (None, 0.5, 3)


def test_the_exit_status_tells_a_healthy_fleet_from_trouble(fleet, cli, tmp_path):
    assert fleet([shoot("a")]).exit_code == 0
    assert fleet([shoot("a", **OUTAGE)], "-n", "garden-other").exit_code == 0
    assert fleet([{"apiVersion": "v1", "kind": "ConfigMap"}]).exit_code == 2
    assert cli("fleet", tmp_path / "missing.yaml").exit_code == 2
    assert cli("fleet", "--kubeconfig", tmp_path / "missing").exit_code == 2


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ("NAME   CLOUDPROFILE\nweb    aws\n", "no Kubernetes objects"),
        ("", "no Kubernetes objects"),
        ("kind: Shoot\nspec: [", "not valid YAML"),
        ({"kind": "ShootList", "items": [], "metadata": {"continue": "x"}}, "only one page"),
        ({"kind": "Object", "spec": {"manifest": builders.shoot({})}}, "inside another object"),
        ({"kind": "Shoot", "metadata": {"name": "b", "namespace": "garden-dev"}}, "has no status"),
        ({"kind": "Shoot", "metadata": {"name": "b"}, "status": {}}, "without a namespace"),
        (builders.shoot(False) | {"status": {"constraints": "text"}}, "status.constraints"),
        (builders.shoot(False) | {"status": {"constraints": [1, {"type": []}]}}, "status.constraints[0]"),
        (builders.shoot(False) | {"spec": {"extensions": {"type": "autoscaler-priority"}}}, "spec.extensions"),
    ],
)
def test_input_that_is_not_understood_is_reported_and_the_rest_is_listed(cli, tmp_path, other, words):
    (tmp_path / "other").write_text(other if isinstance(other, str) else json.dumps(other))
    result = cli("fleet", "-", tmp_path / "other", "-ojson", "-n", "garden-dev", stdin=json.dumps(shoot("a")))
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["incomplete"], answer["totals"]["extraCost"]) == (2, True, None)
    assert [row["name"] for row in answer["shoots"]] == ["a"]
    assert words in result.stderr


def test_an_empty_list_and_other_kinds_are_understood(cli, tmp_path):
    (tmp_path / "none").write_text("{kind: List, items: []}")
    (tmp_path / "secret").write_text("kind: Secret")
    assert cli("fleet", "-", tmp_path / "none", tmp_path / "secret", stdin=json.dumps(shoot("a"))).exit_code == 0


def test_figures_that_cannot_be_read_do_not_count_as_zero(fleet):
    newer = shoot("a", **fallback(2, "3"))
    newer["status"]["constraints"][1]["message"] = "two nodes\x1b[2J"
    totals = json.loads(fleet([newer], "-ojson").stdout)["totals"]
    assert (totals["extraCost"], totals["unpricedShoots"]) == (None, 1)
    text = fleet([newer]).stdout
    assert ("The totals leave out 1 Shoot" in text, "\x1b" in text) == (True, False)


def test_a_constraint_of_unknown_status_is_not_ok(fleet):
    unsure = shoot("a")
    unsure["status"]["constraints"][1]["status"] = "Unknown"
    assert json.loads(fleet([unsure], "-ojson").stdout)["shoots"][0]["state"] == "unknown"


def test_the_manual_shows_what_is_printed(fleet):
    result = fleet([shoot("api"), shoot("batch", **fallback(2, None)), shoot("web", **fallback(10, "1.2"))])
    assert f"```text\n{result.stdout}```" in (ROOT / "docs" / "cost.md").read_text()
