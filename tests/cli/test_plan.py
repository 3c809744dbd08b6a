"""`plan` and its outputs."""

import json
import re
import subprocess
import sys

import jsonpatch
import pytest
import yaml

from autoscaler_priority.cli.output import track
from autoscaler_priority.webhooks.shoots import mutate
from hack.sandbox.charts import ROOT
from hack.standins.gardenlet import CLOUD_PROFILE
from tests.builders import CASES, pool, rules, shoot, stored

EXAMPLE = ROOT / "examples" / "shoot.yaml"


def cells(result):
    return [re.split(" {2,}", line) for line in result.stdout.splitlines()]


def test_table(cli):
    workers = [pool("spot"), pool("fixed", minimum=9), pool("b"), pool("a")]
    content = json.dumps(shoot(rules(fixed=99, spot=50) | {"fallback": {"enabled": False}}, workers))
    assert cli("plan", "-", stdin=content).stdout.splitlines()[:6] == [
        "Shoot garden-dev/web",
        "ORDER  POOL   MACHINE TYPE  NODES  PRIORITY  FALLBACK  WHY",
        "1      spot   m6i.xlarge    0-9    50        no bound  priorities[1]",
        "2      a      m6i.xlarge    0-9    0         -         defaultPriority",
        "2      b      m6i.xlarge    0-9    0         -         defaultPriority",
        "-      fixed  m6i.xlarge    9-9    99        -         priorities[0]; cannot grow",
    ]


def test_the_tables_show_classes_namespace_selectors_and_headroom(cli):
    section = {
        "criticalPriorityClasses": False,
        "priorityClasses": [
            {"name": "theirs", "external": True},
            {"name": "ours", "value": 5, "allowedNamespaces": ["a", "flux-*"]},
        ],
        "workloads": [
            {
                "namespaceSelector": {"matchLabels": {"tier": "batch"}},
                "priorityClassName": "theirs",
                "keepOwnClass": True,
            }
        ],
        "headroom": [{"name": "web", "replicas": 2, "requests": {"cpu": 3, "memory": "1Gi"}}],
    }
    rows = cells(cli("plan", "-", stdin=json.dumps(shoot(section))))
    assert ["ours", "5", "yes", "no", "a, flux-*"] in rows
    assert ["theirs", "external", "-", "-", "-"] in rows
    assert ["workloads[0]", "all but kube-system", "tier=batch", "all", "class theirs unless the pod names one"] in rows
    assert ["web", "2", "cpu=3, memory=1Gi", "as ranked"] in rows


def test_many_shoots_get_findings_and_a_summary_and_tables_on_request(cli):
    sections = [rules(cpu=1)] * 9 + [rules(gone=1, cpu=2), {"defaultPriority": 1}]
    content = json.dumps([shoot(section, name=f"s{number}") for number, section in enumerate(sections)])
    result = cli("plan", "-", stdin=content)
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 3)
    assert result.stdout.endswith(
        "11 Shoots, 2 with findings: 1 error, 1 warning. Add -o table to see the order of each Shoot's pools.\n"
    )
    ignoring = ["--ignore", "UnknownPool", "--ignore", "DefaultPriorityUnused"]
    result = cli("plan", "-", "-o", "table", "--strict", *ignoring, stdin=content)
    assert (result.exit_code, result.stdout.count("ORDER")) == (0, 11)
    assert result.stdout.endswith("\n\n11 Shoots, 0 with findings: 0 errors, 0 warnings, 2 ignored.\n")


def test_progress_is_shown_on_a_terminal_and_only_there(capsys, monkeypatch):
    assert (list(track([1, 2], "Planning", slow=True)), capsys.readouterr().err) == ([1, 2], "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert (list(track([1, 2], "Planning", slow=True)), "Planning" in capsys.readouterr().err) == ([1, 2], True)


@pytest.mark.parametrize(
    "content",
    [shoot(rules(spot=1) | {"fallback": {"enabled": False}}), shoot(False, [pool("spot", priority=1), pool("cpu")])],
    ids=["off", "native"],
)
def test_a_wait_without_a_bound_is_null_and_the_lowest_tier_has_none(planned, content):
    assert [entry.get("fallbackSeconds", "absent") for entry in planned(json.dumps(content))["pools"]] == [
        None,
        "absent",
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
    result = planned(json.dumps(stored(shoot(rules(cpu=50), [pool("cpu")], expander=None))))
    assert (result["name"], result["namespace"]) == ("web", "garden-dev")
    assert result["pools"] == [
        {"name": "cpu", "priority": 50, "nodeGroups": ["shoot--dev--web-cpu-z1"], "reason": "priorities[0]"}
    ]
    assert [(finding["severity"], finding["code"]) for finding in result["findings"]] == [
        ("warning", "ExpanderNotEnabled")
    ]
    assert [manifest["kind"] for manifest in result["manifests"]][:3] == ["ConfigMap", "PriorityClass", "PriorityClass"]


def test_yaml_holds_only_manifests_and_keeps_text_as_text(cli, planned):
    content = json.dumps(shoot(rules(cpu=1) | {"priorityClasses": [{"name": "y", "value": -20, "description": "1e3"}]}))
    result = cli("plan", "-", "-o", "yaml", stdin=content)
    printed, manifests = list(yaml.safe_load_all(result.stdout)), planned(content)["manifests"]
    for manifest in manifests:
        manifest["metadata"].setdefault("labels", {})["preview"] = "not to be applied"
    assert printed == manifests
    assert ('name: "y"' in result.stdout, 'description: "1e3"' in result.stdout) == (True, True)
    assert "[ClassBelowCutoff]" in result.stderr
    assert result.stdout.startswith("# This is a preview")


@pytest.mark.parametrize(
    ("section", "flags", "status"),
    [
        (rules(cpu=1), ["--strict"], 0),
        ({"defaultPriority": 1}, [], 0),
        ({"defaultPriority": 1}, ["--strict"], 1),
        (rules(x=1), [], 1),
        (None, ["-o", "xml"], 2),
        (None, ["-"], 2),
        (None, ["--ignore", "NoSuchCode"], 2),
        (None, ["/nonexistent", "--ignore", "InvalidFile"], 1),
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
    assert [entry["priceOrigin"] for entry in planned(content, *flags)["pools"]] == ["operator", "machineTypePrices"]
    assert [row[-1] for row in cells(cli("plan", "-", *flags, stdin=content))[2:4]] == [
        "cheapestFirst: 0.0455 per cpu (machineTypePrices)",
        "cheapestFirst: 0.0535 per cpu (operator)",
    ]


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
    assert [name for name in ("pydantic", "kubernetes_asyncio", "aiohttp", "rich.progress") if name in imports] == [
        "pydantic"
    ]


def test_version(cli):
    assert re.fullmatch(r"autoscaler-priority \d+\.\d+\.\d+\n", cli("--version").stdout)


def test_shell_completion():
    env = {"_AUTOSCALER_PRIORITY_COMPLETE": "complete_bash", "COMP_WORDS": "autoscaler-priority a", "COMP_CWORD": "1"}
    result = subprocess.run([sys.executable, "-m", "autoscaler_priority"], env=env, capture_output=True, text=True)
    assert result.stdout.split() == ["audit", "admission"]


@pytest.mark.parametrize("flag", ["--health-bind-address=8081", "--webhook-url=http://x", "--log-level=loud"])
def test_bad_server_flags_are_wrong_usage(cli, flag):
    assert cli("controller", "--kubeconfig=/nonexistent", flag).exit_code == 2


@pytest.mark.parametrize("expander", [None, "most-pods", "least-waste,priority"])
def test_a_manifest_is_planned_as_admission_will_store_it(planned, expander):
    manifest = shoot(rules(spot=5), expander=expander)
    patch = mutate({"operation": "CREATE", "object": manifest}).patch
    admitted = planned(json.dumps(stored(jsonpatch.apply_patch(manifest, patch))))
    assert planned(json.dumps(manifest)) == admitted
    assert (admitted["findings"], admitted["pools"][0]["fallbackSeconds"] > 0) == ([], True)
    assert planned(json.dumps(stored(manifest)))["pools"][0]["fallbackSeconds"] is None


def test_the_operators_ranking_counts_on_admission_too(planned, tmp_path):
    (tmp_path / "default").write_text(json.dumps(rules(spot=5)))
    result = planned(json.dumps(shoot(False, expander=None)), "--default-config", tmp_path / "default")
    assert (result["findings"], result["pools"][0]["fallbackSeconds"] > 0) == ([], True)


def test_among_several_shoots_each_finding_names_its_own(cli):
    unreadable = shoot({}, [{"name": 5}], name="c")
    fleet = json.dumps([shoot(rules(spot=1), name="a"), shoot(rules(sopt=1), name="b"), unreadable])
    lines = [line for line in cli("plan", "-", stdin=fleet).output.splitlines() if "error:" in line]
    assert [line.split(": ")[2] for line in lines] == ["Shoot garden-dev/b", "Shoot garden-dev/c"]
    assert json.loads(cli("plan", "-", "-o", "json", stdin=fleet).stdout)["findings"][0]["shoot"] == "garden-dev/c"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("# generated\n20:\n- .*spot.*\n10:\n- .*cpu.*\n- gone\n", 6),
        ("---\n20: [.*spot.*]\n10: [.*]\n10: [.*cpu.*, gone]\n", 4),
        ("priorities: |-\n  20: [.*spot.*]\n  10: [.*cpu.*, gone]\n", 3),
    ],
)
def test_priorities_without_their_config_map(planned, tmp_path, text, line):
    (tmp_path / "priorities").write_text(text)
    result = planned(json.dumps(shoot(False)), "--config-map", tmp_path / "priorities")
    assert {entry["name"]: entry["priority"] for entry in result["pools"]} == {"spot": 20, "cpu": 10}
    assert [found["line"] for found in result["findings"] if found["code"] == "PatternMatchesNothing"] == [line]


@pytest.mark.parametrize(
    "section",
    [
        {"priorities": "# ours\n20:\n- .*spot.*\n"},
        {"priorities": {"20": [".*spot.*"]}},
        {"priorities": [{"20": [".*spot.*"]}]},
        {"20": [".*spot.*"]},
        {"expanderPriorities": {"20": [".*spot.*"]}},
        {"data": {"priorities": "20: [.*]"}},
    ],
)
def test_a_config_map_pasted_into_the_section_is_recognized(planned, section):
    assert any("import --config-map" in found["message"] for found in planned(json.dumps(shoot(section)))["findings"])
