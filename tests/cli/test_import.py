"""`import`."""

import json

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.builders import CASES, pool, rules, shoot

BEFORE = """\
# Our main cluster.
---
kind: Namespace   # untouched
---
kind: Shoot
metadata:
  name: web  # the name
  namespace: "garden-dev"
  creationTimestamp: null
spec:
  provider:
    type: aws
    workers:
      - &base
        name: cpu
        maximum: 3
        priority: 10  # reserved
        # The zones.
        zones: [a]
      - priority: 20
        name: "no"
        maximum: 3
      - <<: *base
        name: copy
      - {name: rest, priority: 0, maximum: 3}
  # Upgrade in March.
  kubernetes:
    version: "1.34"
"""
AFTER = """\
# Our main cluster.
---
kind: Namespace   # untouched
---
kind: Shoot
metadata:
  name: web  # the name
  namespace: "garden-dev"
  creationTimestamp: null
spec:
  provider:
    type: aws
    workers:
      - &base
        name: cpu
        maximum: 3
        # reserved
        # The zones.
        zones: [a]
      - name: "no"
        maximum: 3
      - <<: *base
        name: copy
      - {name: rest, maximum: 3}
  # Upgrade in March.
  kubernetes:
    version: "1.34"
    clusterAutoscaler:
      expander: priority,least-waste
  extensions:
    - type: autoscaler-priority
      providerConfig:
        apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1
        kind: PriorityConfig
        priorities:
          - priority: 20
            pools: ["no"]
          - priority: 10
            pools: [cpu, copy]
"""


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(str.encode, id="clean"),
        pytest.param(lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), id="windows"),
        pytest.param(lambda text: text.rstrip().encode(), id="no-final-newline"),
        pytest.param(lambda text: text.replace("Our", "Ünsér 😀").encode("utf-16"), id="utf-16"),
        pytest.param(lambda text: f"\ufeff{text}".encode("utf-16-be"), id="utf-16-big-endian"),
    ],
)
def test_comments_order_quotes_anchors_and_line_ends_are_kept(cli, tmp_path, saved):
    (file := tmp_path / "shoot.yaml").write_bytes(saved(BEFORE))
    printed = cli("import", file).stdout_bytes
    assert cli("import", "-i", file).stdout == f"Changed {file}\n1 file changed.\n"
    assert file.read_bytes() == saved(AFTER)
    assert printed == (saved(AFTER).decode("utf-16").encode() if b"\0" in saved(AFTER) else saved(AFTER))


ENTRY = "  extensions:\n  - type: autoscaler-priority\n    providerConfig:"
READY = f"""\
kind: Shoot
spec:
  kubernetes: {{clusterAutoscaler: {{expander: priority}}}}
  provider:
    type: aws
    workers:
    - name: a
      priority: 5
{ENTRY}
      handEdits: Deny
"""
RULE = "      priorities:\n      - priority: 5\n        pools: [a]\n"
DONE = READY.replace("      priority: 5\n", "") + RULE
HEAD = "      apiVersion: autoscaler-priority.extensions.gardener.cloud/v1alpha1\n      kind: PriorityConfig\n"
BLOCK = "name: a\n      priority: 5"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((BLOCK, "priority: 5 # why\n      name: a"), ("- name: a", "- # why\n      name: a")),
        ((BLOCK, "{priority: 5, name: a}"), ("name: a", "{name: a}")),
        ((BLOCK, "{ name: a, 'priority': 5 }"), ("name: a", "{ name: a }")),
        ((BLOCK, "{\n      name: a, # x\n      priority: 5,\n    }"), ("name: a", "{\n      name: a, # x\n    }")),
        (("priority}}", "'most-pods'}}"), ("priority}}", "'priority,most-pods'}}")),
        (("{expander: priority}", "{}"), ("priority}}", '"priority,least-waste"}}')),
        (("\n      handEdits: Deny", " {} # todo"), ("\n      handEdits: Deny\n", f" # todo\n{HEAD}")),
        (("\n      handEdits: Deny", ""), ("      handEdits: Deny\n", HEAD)),
        (("handEdits: Deny", "defaultPriority: 3"), ("      handEdits: Deny\n", "")),
        (
            ("Deny\n", "Deny\n        # or Warn\n\n# end\n"),
            ("Deny\n" + RULE, f"Deny\n        # or Warn\n{RULE}\n# end\n"),
        ),
        (("Deny\n", ">-\n        Deny\n"), ("Deny\n", ">-\n        Deny\n")),
        (
            ("\n      handEdits: Deny", " {defaultPriority: 1, handEdits: Deny}"),
            ("\n      handEdits: Deny\n" + RULE, " {handEdits: Deny, priorities: [{priority: 5, pools: [a]}]}\n"),
        ),
        (
            ("kind: Shoot", "kind: Secret\na: [\n---\nkind: Shoot"),
            ("kind: Shoot", "kind: Secret\na: [\n---\nkind: Shoot"),
        ),
    ],
)
def test_only_what_must_change_changes(cli, before, after):
    assert cli("import", "-", stdin=READY.replace(*before)).stdout == DONE.replace(*after)


@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_json_keeps_its_layout(cli, indent):
    def stream(section, **fields):
        item = shoot(section, [pool("cpu", labels={"a": "😀"}, **fields)])
        return "".join(json.dumps(part, indent=indent) + "\n" for part in (shoot(False), item))

    result = cli("import", "-", stdin=stream({"handEdits": "Deny"}, priority=5))
    assert result.stdout == stream({"handEdits": "Deny"} | rules(cpu=5))


@pytest.fixture
def classes(tmp_path):
    def write(*manifests):
        items = [{"kind": "PriorityClass", "metadata": {"name": name, "uid": "1"}} | rest for name, rest in manifests]
        (tmp_path / "classes").write_text(json.dumps({"kind": "List", "items": items}))
        return "--priority-classes", tmp_path / "classes"

    return write


def test_priority_classes(cli, classes):
    fields = {"value": -5, "preemptionPolicy": "Never", "globalDefault": True, "description": "Waits: #1\n"}
    flag = classes(
        ("batch", fields),
        ("system-node-critical", {"value": 2000001000}),
        ("gardener-shoot-system-900", {"value": 999999900}),
        ("on", {"preemptionPolicy": "PreemptLowerPriority", "globalDefault": False}),
    )
    result = cli("import", "-", *flag, stdin=DONE)
    assert result.stdout.removeprefix(DONE).splitlines() == [
        "      priorityClasses:",
        "      - name: batch",
        "        value: -5",
        "        preemptionPolicy: Never",
        "        globalDefault: true",
        '        description: "Waits: #1\\n"',
        '      - name: "on"',
        "        value: 0",
    ]
    assert (result.stderr.count("is skipped"), "kubectl" in result.stderr) == (2, False)
    again = cli("import", "-", *flag, "--ignore", "ReservedClassName", stdin=result.stdout)
    assert (again.stdout, again.stderr) == (result.stdout, "")


@pytest.mark.parametrize(
    ("manifests", "cause"),
    [
        ([("a", {"value": 1, "globaldefault": True})], "did you mean 'globalDefault'?"),
        ([("a", {"value": 1}), ("a", {"value": 2})], "the class 'a' is defined twice"),
        ([("own", {"value": 2})], "'own' is defined differently"),
        ([("a", {"value": 1, "globalDefault": True})], "[MultipleGlobalDefaults]"),
    ],
)
def test_classes_that_cannot_be_imported(cli, classes, manifests, cause):
    content = json.dumps(shoot({"priorityClasses": [{"name": "own", "value": 1, "globalDefault": True}]}))
    result = cli("import", "-", *classes(*manifests), stdin=content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_in_place(cli, tmp_path):
    (fleet := tmp_path / "fleet").mkdir()
    untouched = {"done.yaml": DONE, "other.yaml": "kind: Secret\n", "bad.yaml": f"{READY}---\n{READY}{RULE}"}
    for name, content in (untouched | {"own.yaml": READY, "../outside": READY}).items():
        (fleet / name).write_text(content)
    (fleet / "own.yaml").chmod(0o640)
    (fleet / "link.yaml").symlink_to("../outside")
    result = cli("import", "-i", fleet, tmp_path / "outside")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (1, "2 files changed, 1 could not be imported.")
    assert {file.name: file.read_text() for file in fleet.iterdir()} == untouched | {
        "own.yaml": DONE,
        "link.yaml": DONE,
    }
    assert ((fleet / "link.yaml").is_symlink(), (fleet / "own.yaml").stat().st_mode & 0o777) == (True, 0o640)


@pytest.mark.parametrize("arguments", [["-i", "-"], ["a", "b"], [CASES]])
def test_wrong_usage(cli, arguments):
    assert cli("import", *arguments).exit_code == 2


@pytest.mark.parametrize(
    ("pattern", "want"),
    [
        ("^spot$", [{"priority": 9, "pools": ["spot"]}, {"priority": 5, "pools": ["cpu"]}]),
        ("SPOT", [{"priority": 9, "pools": ["spot"]}, {"priority": 5, "pools": ["cpu"]}]),
        (
            r"shoot--dev--web\.shoot--dev--web-spot",
            [{"priority": 9, "pools": ["spot"]}, {"priority": 5, "pools": ["cpu"]}],
        ),
        ("c6i", [{"priority": 9, "machineTypes": ["c6i.large"]}, {"priority": 5, "pools": ["cpu"]}]),
        ("large", [{"priority": 5, "pools": ["cpu"]}]),
    ],
)
def test_a_pattern_that_matches_nothing_but_plainly_means_something(cli, tmp_path, pattern, want):
    (tmp_path / "values").write_text(json.dumps({"expanderPriorities": {"9": [pattern], "5": ["cpu"]}}))
    content = json.dumps(shoot(False, [pool("spot", "c6i.large"), pool("cpu")]))
    result = cli("import", "-", "--config-map", tmp_path / "values", stdin=content)
    assert json.loads(result.stdout)["spec"]["extensions"][0]["providerConfig"]["priorities"] == want
    assert ("[OrderChanged]" in result.stderr) == (len(want) == 2)


def test_a_config_map_of_another_cluster_is_refused(cli):
    result = cli("import", CASES / "shoot.yaml", "--config-map", CASES / "06-stale-names.yaml")
    assert (result.exit_code, result.stdout, "it names another cluster" in result.stderr) == (1, "", True)


def test_json_stays_json_and_an_existing_section_is_added_to(cli):
    item = shoot({"criticalPriorityClasses": False}, [pool("cpu", priority=5)], expander="most-pods")
    listed = json.loads(cli("import", "-", stdin=json.dumps({"kind": "List", "items": [shoot(False), item]})).stdout)
    assert listed["items"] == [
        shoot(False),
        shoot({"criticalPriorityClasses": False} | rules(cpu=5), [pool("cpu")], expander="priority,most-pods"),
    ]


@pytest.mark.parametrize(
    ("number", "want", "says_so"),
    [
        ("01", [5, 5, 30, 5, 70, 5], True),
        ("02", [0, 0, 0, 20, 80, 0], True),
        ("03", [1, 1, 30, 1, 60, 1], True),
        ("04", [0, 0, 40, 0, 90, 0], False),
        ("05", [1, 1, 50, 50, 50, 1], False),
        ("08", [0, 45, 45, 15, 45, 0], True),
        ("09", [5, 5, 50, 20, 100, 5], False),
        ("10", [1, 1, 60, 1, 1, 1], True),
    ],
)
def test_cases(cli, planned, number, want, says_so):
    result = cli("import", CASES / "shoot.yaml", "--config-map", *CASES.glob(f"{number}-*"))
    assert result.stdout.startswith((CASES / "shoot.yaml").read_text())
    after = planned(result.stdout)
    assert ([entry["priority"] for entry in after["pools"]], after["findings"]) == (want, [])
    assert (result.exit_code, "[OrderChanged]" in result.stderr) == (0, says_so)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(shoot(False)), "there is nothing to import"),
        (json.dumps(shoot(rules(cpu=1), [pool("cpu", priority=1)])), "already ranks pools"),
        (BEFORE.replace("  kubernetes:", "  kubernetes: &k") + "other: *k\n", "would change other parts"),
        (READY.replace("autoscaler-priority", "autoscaler-priorty"), "did you mean"),
        (READY.replace("      handEdits", "    handEdits"), "indent it under providerConfig"),
    ],
    ids=["nothing", "ranked", "shared-anchor", "near-miss", "misplaced"],
)
def test_refusals(cli, content, cause):
    result = cli("import", "-", stdin=content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def order(result):
    """Each pool's place among the distinct priorities."""
    values = [-9 if entry["priority"] is None else entry["priority"] for entry in result["pools"]]
    return [sorted(set(values)).index(value) for value in values]


NAMES = ["cpu", "cpu-large", "cpu-z1d", "gpu", "no", "010"]
PROVIDERS = st.sampled_from(["aws", "metal", "ironcore"])
QUICK = settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])


@QUICK
@given(
    table=st.dictionaries(
        st.sampled_from([-5, -1, 0, 1, 50, 2**31 - 1, 2**40]),
        st.lists(st.sampled_from([*NAMES, ".*", "z2$", "large-z", "^nothing$"]), max_size=2),
        max_size=4,
    ),
    provider=PROVIDERS,
)
def test_the_order_of_a_config_map_is_kept(cli, planned, tmp_path, table, provider):
    metadata = {"name": "cluster-autoscaler-priority-expander", "namespace": "kube-system"}
    (file := tmp_path / "map").write_text(
        json.dumps({"kind": "ConfigMap", "metadata": metadata, "data": {"priorities": yaml.safe_dump(table)}})
    )
    content = yaml.safe_dump(shoot(False, [pool(name, zones="ab") for name in NAMES], provider=provider))
    after = planned(cli("import", "-", "--config-map", file, stdin=content).stdout)
    assert (order(after), after["findings"]) == (order(planned(content, "--config-map", file)), [])


@QUICK
@given(priorities=st.dictionaries(st.sampled_from(NAMES), st.integers(-1, 3), min_size=1), provider=PROVIDERS)
def test_the_order_of_native_priorities_is_kept_or_the_change_is_told(cli, planned, priorities, provider):
    workers = [pool(name) | ({"priority": priorities[name]} if name in priorities else {}) for name in NAMES]
    content = yaml.safe_dump(shoot(False, workers, provider=provider))
    result = cli("import", "-", stdin=content)
    after = planned(result.stdout)
    assert ([entry["priority"] for entry in after["pools"]], after["findings"]) == (
        [priorities.get(name, 0) for name in NAMES],
        [],
    )
    assert order(after) == order(planned(content)) or "[OrderChanged]" in result.stderr


def test_a_hard_link_stays_one_file(cli, tmp_path):
    (tmp_path / "one.yaml").write_text(READY)
    (tmp_path / "two.yaml").hardlink_to(tmp_path / "one.yaml")
    assert cli("import", "-i", tmp_path / "one.yaml").exit_code == 0
    assert (tmp_path / "two.yaml").read_text() == DONE
    assert (tmp_path / "two.yaml").samefile(tmp_path / "one.yaml")


@pytest.mark.parametrize(
    ("marks", "owner"),
    [
        ({"annotations": {"meta.helm.sh/release-name": "base"}}, "the Helm release 'base'"),
        ({"labels": {"app.kubernetes.io/managed-by": "Helm"}}, "the tool 'Helm'"),
        ({"labels": {"kustomize.toolkit.fluxcd.io/name": "infra"}}, "the Flux Kustomization 'infra'"),
        ({"annotations": {"argocd.argoproj.io/tracking-id": "app:x/y:/a"}}, "the Argo CD application 'app'"),
        ({"ownerReferences": [{"kind": "KubeVirt", "name": "main"}]}, "the KubeVirt 'main'"),
    ],
)
def test_the_owner_of_a_class_is_named(cli, classes, marks, owner):
    result = cli("import", "-", *classes(("a", {"metadata": {"name": "a"} | marks})), stdin=DONE)
    assert f"'a' belongs to {owner}, which" in result.stderr
