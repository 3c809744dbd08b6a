"""`plan` and its outputs."""

import json
import re
import subprocess
import sys

import pytest
import yaml

from hack.sandbox.charts import ROOT
from hack.standins.gardenlet import CLOUD_PROFILE
from tests.builders import CASES, pool, rules, shoot

EXAMPLE = ROOT / "examples" / "shoot.yaml"


def test_table(cli):
    assert cli("plan", EXAMPLE).stdout.splitlines()[:6] == [
        "Shoot garden-dev/web",
        "ORDER  POOL       MACHINE TYPE  NODES  PRIORITY  WHY",
        "1      cpu-spot   m6i.xlarge    0-30   100       priorities[0]",
        "2      cpu        m6i.xlarge    2-12   50        priorities[1]",
        "2      cpu-large  m6i.4xlarge   0-6    50        priorities[1]",
        "3      compute    c6i.xlarge    0-8    0         defaultPriority",
    ]


def test_the_table_shows_workload_rules(cli):
    last = cli("plan", ROOT / "examples" / "shoots" / "platform-spread.yaml").stdout.splitlines()[-1]
    assert re.split(" {2,}", last) == [
        "workloads[0]",
        "kube-system",
        "app=cloud-controller-manager",
        "class system-cluster-critical, spread over nodes",
    ]


def test_json(planned):
    result = planned(json.dumps(shoot(rules(cpu=50), [pool("cpu")], expander=None)))
    assert (result["name"], result["namespace"]) == ("web", "garden-dev")
    assert result["pools"] == [
        {"name": "cpu", "priority": 50, "nodeGroups": ["shoot--dev--web-cpu-z1"], "reason": "priorities[0]"}
    ]
    assert [(finding["severity"], finding["code"]) for finding in result["findings"]] == [
        ("warning", "ExpanderNotEnabled")
    ]
    assert [manifest["kind"] for manifest in result["manifests"]] == ["ConfigMap", "PriorityClass", "PriorityClass"]


def test_yaml_holds_only_manifests_and_keeps_text_as_text(cli, planned):
    content = json.dumps(shoot(rules(cpu=1) | {"priorityClasses": [{"name": "y", "value": -20, "description": "1e3"}]}))
    result = cli("plan", "-", "-o", "yaml", stdin=content)
    assert list(yaml.safe_load_all(result.stdout)) == planned(content)["manifests"]
    assert ('name: "y"' in result.stdout, 'description: "1e3"' in result.stdout) == (True, True)
    assert "[ClassBelowCutoff]" in result.stderr


@pytest.mark.parametrize(
    ("section", "flags", "status"),
    [
        (rules(cpu=1), ["--strict"], 0),
        ({"defaultPriority": 1}, [], 0),
        ({"defaultPriority": 1}, ["--strict"], 1),
        (rules(x=1), [], 1),
        (None, ["-o", "xml"], 2),
        (None, ["-"], 2),
    ],
)
def test_exit_status(cli, section, flags, status):
    assert cli("plan", "-", *flags, stdin=json.dumps(shoot(section))).exit_code == status


@pytest.mark.parametrize(
    "file", [EXAMPLE, *sorted((ROOT / "examples" / "shoots").iterdir())], ids=lambda file: file.stem
)
def test_examples_pass_strict(cli, file):
    assert cli("plan", "--strict", file).exit_code == 0


def test_users_text_stays_text_in_a_terminal(cli):
    result = cli("plan", "-", stdin=json.dumps(shoot(rules(**{"\x1bc": 1}), [pool("cpu", "[red]x[/]\x1b]0;t\x07")])))
    assert r"[red]x[/]\x1b]0;t\x07" in result.stdout
    assert r"no worker pool '\x1bc'" in result.stdout


def test_gardeners_own_ranking_is_shown_with_its_flaw(planned):
    result = planned(json.dumps(shoot(False, [pool("cpu", priority=100), pool("cpu-z1d", priority=10)])))
    assert [(entry["priority"], entry["reason"]) for entry in result["pools"]] == [(100, "workers[].priority")] * 2


def test_unit_prices(cli, planned, tmp_path):
    (tmp_path / "profile").write_text(json.dumps(CLOUD_PROFILE))
    (tmp_path / "prices").write_text("aws: {eu-west-1: {m6i.large: 0.107}}")
    section = {"cheapestFirst": {"per": "cpu", "machineTypePrices": {"c6i.xlarge": 0.182}}}
    content = json.dumps(shoot(section, [pool("a", "m6i.large"), pool("b", "c6i.xlarge")]))
    flags = ["--cloud-profile", tmp_path / "profile", "--default-prices", tmp_path / "prices"]
    assert [(entry["priority"], entry["unitPrice"]) for entry in planned(content, *flags)["pools"]] == [
        (1, "0.0535"),
        (2, "0.0455"),
    ]
    assert "cheapestFirst: 0.0455 per cpu" in cli("plan", "-", *flags, stdin=content).stdout


CASE_CODES = {
    "01": {"ConfigMapInvalid", "VersionDependent", "ConfigMapRanksNothing"},
    "02": {"ConfigMapInvalid", "ConfigMapRanksNothing"},
    "03": {"ConfigMapInvalid", "ConfigMapRanksNothing"},
    "04": {"PoolUnranked"},
    "05": {"PatternTooWide", "PatternShadowed"},
    "06": {"PatternMatchesNothing", "ConfigMapRanksNothing"},
    "07": {"PatternShadowed", "ConfigMapRanksNothing"},
    "08": {"PatternMatchesNothing", "PoolUnranked", "ConfigMapRanksNothing"},
    "09": set(),
    "10": {"ZonesDiffer"},
}


def effective(result):
    def spell(entry):
        values = entry.get("nodeGroupPriorities", {"": entry["priority"]}).values()
        return f"{entry['name']}={'/'.join('unranked' if value is None else str(value) for value in values)}"

    ignored = all(entry["priority"] is None and "ignored" in entry["reason"] for entry in result["pools"])
    return "ignored" if ignored else " ".join(map(spell, result["pools"]))


@pytest.mark.parametrize("number", CASE_CODES)
def test_config_map_cases_give_the_results_in_their_headers(planned, number):
    (case,) = CASES.glob(f"{number}-*")
    headers = dict(re.findall(r"# (Effective[^:]*): (.*)", case.read_text()))
    content = (CASES / "shoot.yaml").read_text()
    result = planned(content, "--config-map", case)
    assert effective(result) == headers["Effective"]
    assert {finding["code"] for finding in result["findings"]} == CASE_CODES[number]
    upgraded = planned(content.replace("1.33.4", "1.35.0"), "--config-map", case)
    assert effective(upgraded) == headers.get("Effective from 1.35", headers["Effective"])


def test_a_config_map_finding_points_at_the_patterns_line(planned):
    case = CASES / "06-stale-names.yaml"
    finding = planned((CASES / "shoot.yaml").read_text(), "--config-map", case)["findings"][0]
    assert case.read_text().splitlines()[finding["line"] - 1].strip() == "- shoot--dev--webtest-cpu-spot-z.*"


def test_plan_loads_no_kubernetes_client():
    command = [sys.executable, "-X", "importtime", "-m", "autoscaler_priority", "plan", EXAMPLE]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert [name for name in ("pydantic", "kubernetes_asyncio", "aiohttp", "ruamel") if name in imports] == ["pydantic"]


def test_version(cli):
    assert re.fullmatch(r"autoscaler-priority \d+\.\d+\.\d+\n", cli("--version").stdout)


def test_shell_completion():
    env = {"_AUTOSCALER_PRIORITY_COMPLETE": "complete_bash", "COMP_WORDS": "autoscaler-priority a", "COMP_CWORD": "1"}
    result = subprocess.run([sys.executable, "-m", "autoscaler_priority"], env=env, capture_output=True, text=True)
    assert result.stdout.split() == ["audit", "admission"]


@pytest.mark.parametrize("flag", ["--health-bind-address=8081", "--webhook-url=http://x", "--log-level=loud"])
def test_bad_server_flags_are_wrong_usage(cli, flag):
    assert cli("controller", "--kubeconfig=/nonexistent", flag).exit_code == 2
