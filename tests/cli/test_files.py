"""Files as people have them."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.cli.files import InputError, parse_file
from tests.builders import shoot

CLEAN = """\
kind: Shoot
metadata: {name: web, namespace: garden-dev}
spec:
  kubernetes: {clusterAutoscaler: {expander: priority}}
  provider:
    type: aws
    workers:
    - {name: spot, maximum: 3}
    - {name: cpu, maximum: 3}
  extensions:
  - type: autoscaler-priority
    providerConfig:
      priorities:
      - priority: 10
        pools: [spot]
"""
DATA = yaml.safe_load(CLEAN)
OTHER = "kind: Secret\nmetadata: {name: x}\n"


def summary(result):
    return [entry["priority"] for entry in result["pools"]], [finding["code"] for finding in result["findings"]]


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(CLEAN.encode("utf-8-sig"), id="bom"),
        pytest.param(CLEAN.replace("\n", "\r\n").encode("utf-16"), id="powershell"),
        pytest.param(CLEAN.replace("\n", "\r\n").rstrip(), id="crlf"),
        pytest.param(f"---\n# empty\n---\n{OTHER}---\ntext\n---\n{CLEAN}...\n---\n", id="other-documents"),
        pytest.param(json.dumps(DATA, indent="\t"), id="json"),
        pytest.param(json.dumps(DATA | {"x": "\U0001f600 \\ud83d"}), id="json-with-surrogates"),
        pytest.param(json.dumps([DATA]), id="json-array"),
        pytest.param(yaml.safe_dump({"kind": "List", "items": [yaml.safe_load(OTHER), DATA]}), id="list"),
        pytest.param(
            json.dumps({"kind": "ShootList", "items": [{key: DATA[key] for key in ("metadata", "spec")}]}),
            id="api-list",
        ),
        pytest.param(
            CLEAN + "status:\n  lastOperation: {lastUpdateTime: 2030-01-01T00:00:00Z}\n  conditions: null\n",
            id="kubectl-get",
        ),
        pytest.param(
            CLEAN.replace("{name: spot", "&pool {name: spot").replace(
                "{name: cpu, maximum: 3}", "{<<: *pool, name: cpu}"
            ),
            id="merge-key",
        ),
        pytest.param(CLEAN.replace("priority: 10", "priority: 10.0"), id="whole-float"),
    ],
)
def test_gives_the_same_as_a_clean_file(planned, content):
    assert summary(planned(content)) == ([10, 0], [])


@pytest.mark.parametrize(
    ("old", "new", "priorities", "reading"),
    [
        ("priority: 10", "priority: 010", [8, 0], "'010' as 8"),
        ("priority: 10", "priority: 1_0", [10, 0], "'1_0' as 10"),
        ("spot", "no", [10, 0], "'no' as false"),
        ("      priorities:", "      criticalPriorityClasses: off\n      priorities:", [10, 0], "'off' as false"),
    ],
)
def test_warns_where_kubernetes_reads_a_scalar_differently(planned, old, new, priorities, reading):
    result = planned(CLEAN.replace(old, new))
    assert summary(result)[0] == priorities
    assert {finding["code"] for finding in result["findings"]} == {"AmbiguousScalar"}
    assert reading in result["findings"][0]["message"]


@pytest.mark.parametrize(
    "content",
    [json.dumps(shoot(False)), CLEAN.replace("    providerConfig:", "    disabled: true\n    providerConfig:")],
    ids=["absent", "disabled"],
)
def test_an_inactive_section(planned, content):
    result = planned(content)
    assert (summary(result), result["manifests"]) == (([None, None], ["SectionInactive"]), [])


def test_a_namespace_that_hides_the_project(planned):
    assert summary(planned(CLEAN.replace("garden-dev", "team"))) == ([10, 0], ["ProjectUnknown"])


@pytest.mark.parametrize("name", ["", "name: Web, ", "name: 'web ', "])
def test_a_name_that_no_shoot_can_have(planned, name):
    assert summary(planned(CLEAN.replace("name: web, ", name))) == ([10, 0], ["InvalidValue"])


BOMB = "a: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("content", "start"),
    [
        pytest.param(
            CLEAN.replace("[spot]", "[sopt]"),
            "15: error: spec.extensions[0].providerConfig.priorities[0].pools[0]: the Shoot has no",
            id="section",
        ),
        pytest.param(
            CLEAN.replace("name: cpu, maximum: 3", "name: cpu, maximum: x"),
            "9: error: spec.provider.workers[1].maximum: 'x' is not valid",
            id="shoot",
        ),
        pytest.param(
            CLEAN + "      priorities: []\n",
            "16: error: spec.extensions[0].providerConfig.priorities: duplicate key, first on line 13",
            id="duplicate",
        ),
        pytest.param(
            CLEAN.replace("  extensions:", "\xa0\xa0extensions:"),
            "10: error: the key starts with a non-breaking",
            id="non-breaking-space-that-parses",
        ),
        pytest.param(
            CLEAN.replace("Shoot", "shoot"),
            " error: there is no object with `kind: Shoot` here, only 'shoot'",
            id="kind",
        ),
        pytest.param("a: 1\n<<: {a: 2}\n", "1: error: a: Kubernetes lets << overwrite this key", id="late-merge"),
        pytest.param("a: {{ .Values.x }}\n", "1: error: a key must be text; if this is a template", id="template"),
        pytest.param("a: .inf\n", "1: error: a: .inf is not a number", id="infinity"),
        pytest.param(b"a: 1\nb: caf\xe9\n", "2: error: not readable as text", id="latin-1"),
        pytest.param("a: &a [*a]\n", "1: error: not valid YAML: the alias *a", id="recursive-alias"),
        pytest.param("[" * 100 + "]" * 100, "1: error: nested more than 64 levels", id="deep"),
        pytest.param(BOMB, "17: error: larger than the limit of 16 MiB once aliases are expanded", id="alias-bomb"),
        pytest.param(b"#" * (8 * 2**20 + 1), " error: larger than the limit of 8 MiB", id="large"),
        pytest.param("", " error: there is no object with `kind: Shoot`", id="empty"),
    ],
)
def test_errors_give_file_line_and_path(cli, content, start):
    result = cli("plan", "-", "-o", "yaml", stdin=content)
    assert (result.exit_code, result.stderr[: len(start) + 8]) == (1, f"<stdin>:{start}")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  provider:", "\tprovider:", "line 5 is indented with a tab"),
        ("    - {name: cpu", "\xa0\xa0\xa0\xa0- {name: cpu", "line 9 has a non-breaking space"),
        ("priority: 10", "priority:\xa010", "line 14 has a non-breaking space"),
        ("kind:", "```yaml\nkind:", "line 1 is a Markdown fence"),
    ],
)
def test_a_syntax_error_names_what_pasting_left_behind(cli, old, new, cause):
    result = cli("plan", "-", stdin=CLEAN.replace(old, new))
    assert (result.exit_code, result.stderr.split("; ")[1]) == (1, cause)


def test_one_bad_file_among_several(cli, tmp_path):
    (tmp_path / "two").write_text(f"{CLEAN}---\n{CLEAN.replace('web', 'api')}")
    (tmp_path / "other").write_text(OTHER)
    result = cli("plan", "-o", "json", tmp_path / "missing", tmp_path / "other", tmp_path / "two", tmp_path)
    report = json.loads(result.stdout)
    assert (result.exit_code, [entry["name"] for entry in report["shoots"]]) == (1, ["web", "api"])
    assert [finding["message"] for finding in report["findings"]] == [
        "cannot be read: No such file or directory",
    ]


@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 20),
    st.sampled_from([*"[]{}:&*!|>'\"\t\n%-", "<<: ", "!!int ", "\ufeff", "\0"]),
)
def test_a_damaged_file_is_read_or_refused_with_a_line(position, length, insert):
    try:
        outcome = parse_file("f", (CLEAN[:position] + insert + CLEAN[position + length :]).encode()).documents
    except InputError as invalid:
        outcome = invalid.faults[0].line
    assert outcome
