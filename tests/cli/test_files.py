"""Files as people have them."""

import json
import os

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.manifests.files import InputError, expand, parse_file, read_file
from autoscaler_priority.manifests.yamltree import nodes
from tests.builders import pool, rules, shoot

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
PRETTY = json.dumps(DATA, indent=2)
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
        pytest.param(json.dumps(DATA | {"x": '"[' * 99 + "\\"}), id="json-with-brackets-in-text"),
        pytest.param(f'{{"kind": "Secret"}}{PRETTY}\n[]\n', id="json-stream"),
        pytest.param(f"# dump\n{{}}\n---\n{PRETTY}\n---\n{OTHER}", id="json-between-separators"),
        pytest.param(PRETTY.replace('"kind"', "kind").replace("3\n", "3,\n"), id="flow-yaml"),
        pytest.param(f"\ufeff{OTHER}\ufeff---\n\ufeff{CLEAN}", id="joined-with-boms"),
        pytest.param(
            CLEAN.replace("cpu, max", "cpu, machineControllerManager: {machineDrainTimeout: 2h}, max")
            .replace("{clusterAutoscaler", "{kubelet: {}, clusterAutoscaler")
            .replace("    workers:", "    workersSettings: {}\n    workers:"),
            id="fields-that-we-do-not-read",
        ),
        pytest.param(f"%YAML 1.1\n---\n{CLEAN}", id="directive"),
        pytest.param(f"{OTHER}a: 1\na: .inf\n---\n{CLEAN}---\n{OTHER}b: [\n", id="faults-in-other-documents"),
        pytest.param(f"kind: List\nitems:\n- {{kind: Secret, a: 1, a: 2}}\n- {json.dumps(DATA)}", id="faulty-item"),
        pytest.param(f'[{{"kind": "Secret", "a": 1, "a": 2}}, {PRETTY}]', id="faulty-json-item"),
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
def test_gives_the_same_as_a_clean_file(cli, planned, content):
    assert summary(planned(content)) == ([10, 0], [])
    assert cli("plan", "--strict", "-", stdin=content).exit_code == 0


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
            "1: error: kind: Kubernetes needs the exact spelling; write `kind: Shoot`",
            id="kind",
        ),
        pytest.param("a: 1\n<<: {a: 2}\n", "1: error: a: Kubernetes lets << overwrite this key", id="late-merge"),
        pytest.param("a: {{ .Values.x }}\n", "1: error: a key must be text; if this is a template", id="template"),
        pytest.param(CLEAN.replace("- type", "- !!int type"), "11: error: the value does not fit", id="tagged-key"),
        pytest.param("a: .inf\n", "1: error: a: .inf is not a number", id="infinity"),
        pytest.param(b"a: 1\nb: caf\xe9\n", "2: error: not readable as text", id="latin-1"),
        pytest.param("a: &a [*a]\n", "1: error: not valid YAML: the alias *a", id="recursive-alias"),
        pytest.param("[" * 100 + "]" * 100, "1: error: nested more than 64 levels", id="deep"),
        pytest.param(BOMB, "17: error: larger than the limit of 16 MiB once aliases are expanded", id="alias-bomb"),
        pytest.param(OTHER, " error: there is no object with `kind: Shoot` here, only 'Secret'", id="other-kind"),
        pytest.param(
            "workers: []\n", " error: there is no object with `kind: Shoot` here; if these are Helm", id="values"
        ),
        pytest.param(f"{OTHER}---\n{CLEAN}x: [\n", "20: error: not valid YAML", id="second-document"),
        pytest.param(f"{CLEAN}---\nx: [\n", "18: error: not valid YAML", id="document-of-no-kind"),
        pytest.param(f"{CLEAN}---\n{OTHER}{CLEAN}", "19: error: kind: duplicate key", id="joined-documents"),
        pytest.param("kind: ShootList\nitems:\n- {a: 1, a: 2}", "3: error: a: duplicate key", id="listed-item"),
        pytest.param("kind: List\nitems: []\nitems: []\n", "3: error: items: duplicate key", id="joined-lists"),
        pytest.param(PRETTY.replace('"spot"\n', '"sopt"\n'), "34: error: spec.extensions[0].", id="json-section"),
        pytest.param(
            '{"kind": "Shoot",\n"spec": {},\n"spec": {}}', "3: error: spec: duplicate key", id="json-duplicate"
        ),
        pytest.param('{"kind": "Secret"}\n{"kind":\n}', "3: error: not valid JSON: Expecting value", id="json-stream"),
        pytest.param('{"kind": "Shoot",\n"a": "\\ud83d"}', "2: error: not valid YAML: found invalid", id="json-half"),
        pytest.param("[" * 5000 + "]" * 5000, "1: error: ", id="deeper-than-the-stack"),
        pytest.param("", " error: there is no object with `kind: Shoot`", id="empty"),
    ],
)
def test_errors_give_file_line_and_path(cli, content, start):
    result = cli("plan", "-", "-o", "yaml", stdin=content)
    message = result.stderr.replace("Shoot garden-dev/web: ", "", 1)
    assert (result.exit_code, message[: len(start) + 8]) == (1, f"<stdin>:{start}")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  provider:", "\tprovider:", "line 5 is indented with a tab"),
        ("    - {name: cpu", "\xa0\xa0\xa0\xa0- {name: cpu", "line 9 has a non-breaking space"),
        ("priority: 10", "priority:\xa010", "line 14 has a non-breaking space"),
        (CLEAN, "// note\n" + PRETTY.replace("{\n", "{ ", 1), "line 1 has a comment, which JSON does not allow"),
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


def test_a_file_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("autoscaler_priority.manifests.files.MAX_FILE_BYTES", 2**20)
    (tmp_path / "large").write_bytes(b"#" * (2**20 + 1))
    with pytest.raises(InputError, match="larger than the limit of 1 MiB"):
        read_file(str(tmp_path / "large"))


def test_only_what_aliases_add_counts_against_their_limit():
    assert len(next(nodes.compose("[a, b, c]", budget=nodes.Budget(aliased_bytes=0))).items) == 3
    with pytest.raises(nodes.YamlError, match="once aliases are expanded"):
        next(nodes.compose("[&x a, *x]", budget=nodes.Budget(aliased_bytes=0)))
    with pytest.raises(nodes.YamlError, match="keys and values, which is the limit"):
        next(nodes.compose("[a, b, c]", budget=nodes.Budget(nodes=3)))


def test_a_folder(cli, tmp_path):
    files = {
        "a/web.yaml": CLEAN,
        "b/api.JSON": PRETTY.replace("web", "api").replace('"spot"\n', '"sopt"\n'),
        "b/broken.yml": CLEAN + "x: [\n",
        "b/chart/template.yaml": "{{- if .Values.x }}\n---\nkind: Secret\n{{- end }}\n",
        "b/chart/values.yaml": "a: [\n",
        "b/notes.txt": CLEAN,
        ".git/old.yaml": CLEAN,
        "a/._web.yaml": "\0",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    report = json.loads(cli("plan", "-o", "json", tmp_path).stdout)
    assert [entry["name"] for entry in report["shoots"]] == ["web", "api"]
    assert [(found["file"], found["line"]) for found in report["shoots"][1]["findings"] + report["findings"]] == [
        (f"{tmp_path}/b/api.JSON", 34),
        (f"{tmp_path}/b/broken.yml", 17),
    ]
    (tmp_path / "b/broken.yml").unlink()
    assert [document.name for document in read_file(str(tmp_path)).objects("Shoot")] == ["web", "api"]


def test_an_empty_folder(cli, tmp_path):
    result = cli("plan", tmp_path)
    assert (result.exit_code, "there is no object with `kind: Shoot`" in result.stderr) == (1, True)


SECTION = CLEAN[CLEAN.index("    providerConfig:") :]


@pytest.mark.parametrize(
    ("old", "new", "path", "fix"),
    [
        ("providerConfig", "providerconfig", "spec.extensions[0].providerconfig", "did you mean 'providerConfig'?"),
        ("providerConfig", "config", "spec.extensions[0].config", "'providerConfig'"),
        ("      priorities", "    priorities", "spec.extensions[0].priorities", "indent it under providerConfig"),
        ("    providerConfig", "  providerConfig", "spec.providerConfig", "move it to an entry of spec.extensions"),
        ("    providerConfig", "  - providerConfig", "spec.extensions[1]", "remove the dash"),
        (SECTION, "  cheapestFirst: {}\n", "spec.cheapestFirst", "move it to the providerConfig"),
        ("  extensions", "extensions", "extensions", "move it to spec"),
        (
            "  extensions:\n  - type: autoscaler-priority\n" + SECTION,
            "    extensions: []",
            "spec.provider.extensions",
            "to spec",
        ),
        ("extensions", "Extensions", "spec.Extensions", "did you mean 'extensions'?"),
        ("extensions", "extension", "spec.extension", "did you mean 'extensions'?"),
        (
            "    providerConfig",
            "    enabled: false\n    providerConfig",
            "spec.extensions[0].enabled",
            "disabled: true",
        ),
        ("- type", "- Type", "spec.extensions[0].Type", "did you mean 'type'?"),
        ("clusterAutoscaler", "cluster-autoscaler", "spec.kubernetes.cluster-autoscaler", "'clusterAutoscaler'?"),
        ("{clusterAutoscaler: {expander: priority}}", "{expander: priority}", "spec.kubernetes.expander", "move it"),
        ("cpu, maximum: 3", "cpu, Priority: 3", "spec.provider.workers[1].Priority", "did you mean 'priority'?"),
        ("cpu, maximum: 3", "cpu, providerConfig: {priorities: []}", "spec.provider.workers[1].providerConfig", "move"),
        ("    providerConfig", "  - type: shoot-flux\n    providerConfig", "spec.extensions[1].providerConfig", "move"),
        (SECTION, SECTION + "  - type: autoscaler-priority\n", "spec.extensions[1].type", "listed twice"),
    ],
)
def test_a_misplaced_or_misspelt_key_is_an_error(planned, old, new, path, fix):
    first = planned(CLEAN.replace(old, new))["findings"][0]
    assert (first["severity"], first["path"]) == ("error", path)
    assert fix in first["message"]


@pytest.mark.parametrize("name", ["autoscaler-priorty", "Autoscaler_Priority", "cluster-autoscaler-priority-expander"])
def test_a_near_miss_of_the_type(planned, name):
    (found,) = planned(CLEAN.replace("autoscaler-priority", name))["findings"]
    assert (found["code"], found["line"]) == ("SectionInactive", 11)
    assert found["message"].endswith("did you mean 'autoscaler-priority'?")


PRICED = json.dumps(shoot({"cheapestFirst": {}}, [pool("a", "small"), pool("b", "large")]))
PRICES = "{aws: {eu-west-1: {small: 1, large: 2}}}"


@pytest.mark.parametrize(
    "content",
    [
        pytest.param("aws: {eu-west-1: {small: 1}}\n---\naws: {eu-west-1: {large: 2, small: 1.0}}", id="documents"),
        pytest.param(f"replicaCount: 2\ndefaultPrices: {PRICES}", id="values"),
        pytest.param(f"{PRICES}\n---\nkind: Secret\na: 1\na: 2\n---\nkind: Namespace", id="beside-other-objects"),
        pytest.param(f"defaultPrices: |\n  {PRICES}", id="values-as-text"),
        pytest.param(f"kind: HelmRelease\nspec: {{values: {{defaultPrices: {PRICES}}}}}\n---\n{OTHER}", id="nested"),
    ],
)
def test_forms_of_the_operators_prices(planned, tmp_path, content):
    (tmp_path / "prices").write_text(content)
    assert summary(planned(PRICED, "--default-prices", tmp_path / "prices")) == ([2, 1], [])


@pytest.mark.parametrize(
    ("flag", "content", "fault"),
    [
        ("--default-prices", f"{PRICES}\n---\n{PRICES.replace('2', '3')}", "3: error: aws.eu-west-1.large: an earlier"),
        ("--default-prices", "type,price\na,1", "1: error: prices must be listed by provider"),
        ("--default-prices", "kind: Secret", "1: error: prices must be listed by provider"),
        ("--default-prices", "kind: Secret\nkind: Secret", "2: error: kind: duplicate key"),
        ("--default-config", "image: x\ndefaultConfig:\n  priorites: []", "3: error: priorites: there is no field"),
        ("--default-config", "defaultConfig: |\n  a: 1\n  a: 2", "3: error: a: duplicate key"),
        ("--default-config", "handEdits: Deny\n---\nhandEdits: Warn", "3: error: this is a second default section"),
    ],
)
def test_a_fault_in_an_operators_file_is_that_files(cli, tmp_path, flag, content, fault):
    (tmp_path / "file").write_text(content)
    result = cli("plan", "-", flag, tmp_path / "file", stdin=PRICED)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"{tmp_path}/file:{fault}")


@pytest.mark.parametrize(
    ("content", "want"),
    [
        (json.dumps(rules(cpu=5)), [0, 5]),
        (json.dumps({"replicaCount": 2, "defaultConfig": rules(cpu=5)}), [0, 5]),
        ("defaultConfig: {}", [None, None]),
        ("defaultPrices: {}", [None, None]),
    ],
)
def test_forms_of_the_operators_default(planned, tmp_path, content, want):
    (tmp_path / "default").write_text(content)
    result = planned(json.dumps(shoot(False, expander=None)), "--default-config", tmp_path / "default")
    assert (summary(result)[0], result["fromDefault"]) == (want, want == [0, 5])


def test_the_autoscaler_charts_values_as_a_mapping(planned, tmp_path):
    (tmp_path / "values").write_text("cluster-autoscaler:\n  expanderPriorities:\n    7: [.*cpu.*]\n    '1': [.*]")
    assert summary(planned(CLEAN, "--config-map", tmp_path / "values")) == ([1, 7], [])


def profile(name, cpus, namespace=None, parent=None):
    types = [{"name": machine, "cpu": cpu} for machine, cpu in cpus.items()]
    spec = {"machineTypes": types, "parent": parent and {"kind": "CloudProfile", "name": parent}}
    kind = "NamespacedCloudProfile" if parent else "CloudProfile"
    return {"kind": kind, "metadata": {"name": name, "namespace": namespace}, "spec": spec}


SIZES, OTHER_SIZES = {"small": 1, "large": 8}, {"small": 8, "large": 1}
TEAM = {"kind": "NamespacedCloudProfile", "name": "aws"}


@pytest.mark.parametrize(
    ("reference", "profiles", "want"),
    [
        pytest.param({"name": "aws"}, [profile("aws", SIZES), profile("gcp", OTHER_SIZES)], ([1, 2], []), id="by-name"),
        pytest.param(None, [profile("aws", SIZES)] * 2, ([1, 2], []), id="twice"),
        pytest.param(
            None, [profile("aws", OTHER_SIZES), profile("aws", SIZES)], ([1, 2], ["ProfileMismatch"]), id="rivals"
        ),
        pytest.param(None, [profile("aws", SIZES)], ([1, 2], []), id="none-named"),
        pytest.param(
            {"name": "aws"},
            [profile("aws", SIZES), profile("aws", OTHER_SIZES, parent="aws")],
            ([1, 2], []),
            id="by-kind",
        ),
        pytest.param(
            TEAM,
            [
                profile("aws", {"large": 8}, "garden-dev", "base"),
                profile("aws", OTHER_SIZES, "garden-other", "base"),
                profile("base", {"small": 1}),
            ],
            ([1, 2], []),
            id="by-namespace-with-parent",
        ),
        pytest.param(TEAM, [profile("aws", SIZES, parent="base")], ([1, 2], ["ProfileMismatch"]), id="no-parent"),
    ],
)
def test_the_shoots_own_profile_is_used(planned, tmp_path, reference, profiles, want):
    (tmp_path / "profiles").write_text(json.dumps(profiles))
    section = {"cheapestFirst": {"per": "cpu", "machineTypePrices": {"small": 1, "large": 2}}}
    content = json.dumps(shoot(section, [pool("a", "small"), pool("b", "large")], cloudProfile=reference))
    assert summary(planned(content, "--cloud-profile", tmp_path / "profiles")) == want


def test_a_type_takes_its_profiles_only_architecture(planned, tmp_path):
    arm = profile("aws", SIZES)
    arm["spec"]["machineCapabilities"] = [{"name": "architecture", "values": ["arm64"]}]
    (tmp_path / "profiles").write_text(json.dumps(arm))
    content = json.dumps(shoot({"priorities": [{"priority": 5, "architecture": "arm64"}]}, [pool("a", "small")]))
    assert summary(planned(content, "--cloud-profile", tmp_path / "profiles")) == ([5], [])


def test_a_pipe_in_a_folder_is_not_opened(cli, tmp_path):
    (tmp_path / "web.yaml").write_text(CLEAN)
    os.mkfifo(tmp_path / "pipe.yaml")
    assert expand([str(tmp_path)], []) == [str(tmp_path / "web.yaml")]


@pytest.mark.parametrize("escape", ["%ed%a0%80", "%c0%80", "%f7%bf%bf%bf"])
def test_a_tag_that_is_no_text_is_an_error_on_its_line(escape):
    (unread,) = parse_file("f", f"a: 1\nb: !{escape} 2\n".encode()).unread
    assert (unread.fault.line, unread.fault.finding.message) == (2, "not valid YAML: a tag's % escape is no character")


@pytest.mark.parametrize("text", ["- a\n" * 30, "a: 1\n---\n" * 15, "[" + "a," * 30 + "]", "{a: 1}\n---\n" * 15])
def test_yaml_past_the_limit_is_refused_before_it_is_parsed(monkeypatch, text):
    monkeypatch.setattr(nodes, "MAX_NODES", 20)
    monkeypatch.setattr(nodes, "compose", None)
    (unread,) = parse_file("f", text.encode()).unread
    assert "keys and values, which is the limit" in unread.fault.finding.message


def test_a_list_of_other_data_makes_no_documents():
    file = parse_file("f", json.dumps([1, {"a": 2}, [{}], {"Kind": "shoot"}, DATA]).encode())
    assert [item.position for item in file.manifests] == [(3,), (4,)]


@pytest.mark.parametrize("text", [f"// exported\n{PRETTY}", '/* exported */\n[{"a":1}]'])
def test_a_comment_above_json_is_named(text):
    (unread,) = parse_file("f", text.encode()).unread
    assert (unread.fault.line, "line 1 has a comment" in unread.fault.finding.message) == (1, True)


API = "kind: Shoot\nmetadata:\n  name: api\n  namespace: garden-dev\n"
ITEM = "- kind: Shoot\n  metadata: {name: %s}\n"


@pytest.mark.parametrize(
    ("text", "shoot", "line"),
    [
        (f"{API}spec:\n\tregion: a\n", "garden-dev/api", 6),
        (f"{API}  labels: a: b\n", "garden-dev/api", 5),
        (f"{API}spec: {{a: 1, a: 2}}\n", "garden-dev/api", 5),
        (f"{API}spec: *gone\n", "garden-dev/api", 5),
        (f"items:\n{ITEM % 'a'}{ITEM % 'b'}  spec: a: b\n{ITEM % 'c'}kind: List\n", "b", 6),
        (f"items:\n{ITEM % 'a'}kind: a: b\n", "", 4),
        ('{"kind": "ShootList", "items": [\n{"metadata": {"name": "a"},\n"spec": {"x": 1 ]}]}', "a", 3),
        ("kind: Secret\nmetadata: {name: a}\ndata: a: b\n", "", 3),
    ],
)
def test_a_document_that_cannot_be_parsed_is_reported_with_its_shoot_and_line(text, shoot, line):
    (unread,) = parse_file("f", f"a: 1\n---\n{text}".encode()).unread
    assert (unread.fault.shoot, unread.fault.line) == (shoot, line + 2)


@pytest.mark.parametrize(
    "entry", ["{a,b,c,d}", '{"a":1,"b":2}', "{a: {b}}", '["a":1,"b":2]', "['a':1,'b':2]", "[{a},{b}]", "[? a,? b]"]
)
def test_flow_style_past_the_limit_is_known_without_parsing(monkeypatch, entry):
    text, budget = f"- {entry}\n" * 10, nodes.Budget()
    next(nodes.compose(text, budget=budget))
    # No mark stands for the root.
    monkeypatch.setattr(nodes, "MAX_NODES", nodes.MAX_NODES - budget.nodes - 2)
    assert nodes.is_too_large(text)
