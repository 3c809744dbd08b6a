"""What all commands have in common."""

import json
import re
import shlex
import subprocess
import sys

import pytest
import typer
import yaml

from autoscaler_priority.cli.main import app
from hack.sandbox.charts import ROOT
from tests.builders import pool, rules, shoot, stored

PATTERNS = {"priorities": "5: ['.*cpu.*']"}
FILES = {
    "ranked": shoot(rules(cpu=5)),
    "priced": shoot({"cheapestFirst": {"per": "cpu"}}),
    "plain": shoot(False),
    "unmarked": shoot(None, expander="least-waste"),
    "native": shoot(False, [pool("a", priority=5)]),
    "no-expander": stored(shoot(rules(cpu=5), expander="least-waste")),
    "pod": {"kind": "Pod", "metadata": {"name": "shop"}, "spec": {"containers": [{}]}},
    "profile": {
        "kind": "CloudProfile",
        "metadata": {"name": "aws"},
        "spec": {"machineTypes": [{"name": "m6i.xlarge", "cpu": "4"}]},
    },
    "prices": {"aws": {"eu-west-1": {"m6i.xlarge": 2, "unsold": 0}}},
    "default": rules(cpu=77),
    "configmap": {"kind": "ConfigMap", "metadata": {"name": "cluster-autoscaler-priority-expander"}, "data": PATTERNS},
    "classes": {"kind": "PriorityClass", "metadata": {"name": "batch"}, "value": 5},
}


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    """Each of FILES lies in a folder of its name."""
    for name, content in FILES.items():
        (tmp_path / name / "below").mkdir(parents=True)
        (tmp_path / name / "below" / "file.yaml").write_text(json.dumps(content))
        (tmp_path / name / "README.md").write_text("Not: [YAML")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    return lambda line: cli(*shlex.split(line))


@pytest.mark.parametrize(
    ("line", "status", "text"),
    [
        ("plan priced --cloud-profile profile --default-prices prices", 0, "0.5 per cpu (operator)"),
        ("plan unmarked --default-config default", 0, "77"),
        ("plan plain --config-map configmap", 0, "pattern '.*cpu.*'"),
        ("explain ranked --pod pod --cloud-profile profile", 0, "pool 'cpu' grows"),
        ("diff plain ranked", 1, "pool 'cpu' now grows before 'spot'"),
        ("diff plain plain --new-default-config default", 1, "default section now applies"),
        ("import -i native", 0, "1 file changed"),
        ("import -i plain --config-map configmap --priority-classes classes", 0, "1 file changed"),
        ("prices prices --cloud-profile profile", 0, "m6i.xlarge: 2"),
        # The Shoot was read, or the command would not have come as far as the cluster.
        ("audit --shoot ranked --kubeconfig absent.kubeconfig", 1, "absent.kubeconfig"),
    ],
)
def test_a_folder_stands_for_its_files(run, line, status, text):
    result = run(line)
    assert (result.exit_code, text in result.output) == (status, True), result.output


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("plan no-expander", "ExpanderNotEnabled"),
        ("explain no-expander --pod pod", "ExpanderNotEnabled"),
        ("diff ranked no-expander", "ExpanderNotEnabled"),
        ("import plain/below/file.yaml --config-map configmap", "PoolUnranked"),
        ("prices prices", "PriceSuspect"),
    ],
)
def test_a_finding_can_be_ignored(run, line, code):
    assert [f"[{code}]" in run(line + flag).output for flag in ("", f" --ignore {code}")] == [True, False]


def test_only_commands_without_findings_lack_ignore():
    commands = typer.main.get_command(app).commands
    lacking = [name for name, command in commands.items() if all("--ignore" not in p.opts for p in command.params)]
    assert lacking == ["fleet", "schema", "controller", "admission"]


@pytest.mark.parametrize(
    ("line", "used", "unused"),
    [
        (
            "plan examples/shoot.yaml",
            "cli.shoots",
            r"\.handmade|\.(choice|compare|report)$|\.kube\.client|webhooks|^(aiohttp|asyncio|rich|structlog)$",
        ),
        (
            "controller --kubeconfig absent",
            "structlog",
            r"handmade|printing|cli\.(shoots|output)",
        ),
    ],
)
def test_a_command_loads_only_its_own_work(line, used, unused):
    code = (
        "import atexit, sys; atexit.register(lambda: print('loaded', *sys.modules))\n"
        "from autoscaler_priority.__main__ import main; main()"
    )
    result = subprocess.run([sys.executable, "-c", code, *line.split()], cwd=ROOT, capture_output=True, text=True)
    loaded = result.stdout.rpartition("loaded")[2].split()
    assert any(name.endswith(used) for name in loaded)
    assert list(filter(re.compile(unused).search, loaded)) == []


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.MULTILINE | re.DOTALL)


def test_the_offline_commands_of_the_pages_run(cli, run, tmp_path):
    """The other commands need a cluster, and run in tests/e2e and tests/faults."""
    (tmp_path / "prices.csv").write_text(*blocks("landscape.md", "csv"))
    (tmp_path / "default.yaml").write_text(*(text for text in blocks("landscape.md", "yaml") if "default.yaml" in text))
    (tmp_path / "shoots.yaml").write_text(json.dumps(FILES["unmarked"]))
    (tmp_path / "installed.yaml").write_text("{kind: List, items: []}")
    lines = "".join([*blocks("commands.md", "sh"), *blocks("landscape.md", "sh")])
    found = re.findall(r"^autoscaler-priority ([^<>|\n]*)(?:< (\S+))?", lines, re.MULTILINE)
    assert len(found) == 9
    for line, source in found:
        assert cli(*shlex.split(line), stdin=source and (ROOT / source).read_text()).exit_code == 0, line


def test_the_sections_of_the_pages_have_no_findings(planned, tmp_path):
    (whole,), (priced, spot) = (map(yaml.safe_load, blocks(page, "yaml")) for page in ("configuration.md", "prices.md"))
    workers = [pool("cpu-spot", **spot), pool("reserved"), pool("cpu"), pool("compute", "c6i.xlarge")]
    sizes = [{"name": name, "cpu": "4"} for name in ("m6i.xlarge", "c6i.xlarge")]
    (tmp_path / "sizes.json").write_text(json.dumps(FILES["profile"] | {"spec": {"machineTypes": sizes}}))
    for section in (whole["spec"]["extensions"][0]["providerConfig"], priced):
        result = planned(json.dumps(shoot(section, workers)), "--cloud-profile", tmp_path / "sizes.json")
        assert result["findings"] == []


def test_the_page_gives_the_pipeline_that_import_does(run):
    pipeline = run("import native/below/file.yaml").stderr.splitlines()[-1].strip()
    assert f"{pipeline}\n" in blocks("commands.md", "sh")
