"""Which guards and placeholders a plan holds. tests/e2e shows what they do."""

import re
from fnmatch import fnmatchcase

import pytest
import re2
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.features.policies import globs
from autoscaler_priority.planning import planner
from hack.sandbox.charts import ROOT
from tests.builders import plan, pool, rules, shoot

ROOM = {"headroom": [{"name": "web", "requests": {"cpu": 1}}]}
RESERVED = {"priorityClasses": [{"name": "a", "value": 1, "allowedNamespaces": ["b"]}]}


def objects(result, name):
    return next(resource.objects for resource in result.managed_resources if resource.name == name)


def guarded(result):
    (policy, _) = objects(result, "edits")
    return re.findall(r'"(\w+/[^"]+)"', policy["spec"]["matchConditions"][0]["expression"])


def test_only_reservations_hold_up_a_shoot():
    assert [
        (resource.name, resource.gates_ready, resource.lingers) for resource in plan(ROOM | RESERVED).managed_resources
    ] == [
        ("headroom", False, False),
        ("reservations", True, True),
        ("edits", False, False),
    ]


@pytest.mark.parametrize(
    ("section", "fields", "want"),
    [
        pytest.param({}, {}, ["edits"], id="by-default"),
        pytest.param({"handEdits": "Allow"}, {}, [], id="edits-allowed"),
        pytest.param(RESERVED, {"version": "1.29.9"}, [], id="too-old-for-policies"),
        pytest.param(ROOM, {"workers": []}, ["edits"], id="workerless"),
        pytest.param({"headroom": [ROOM["headroom"][0] | {"pool": "gone"}]}, {}, ["edits"], id="unknown-pool"),
    ],
)
def test_bundles(section, fields, want):
    assert [resource.name for resource in plan(section, **fields).managed_resources] == want


def test_what_is_guarded_against_edits():
    section = rules(cpu=1) | ROOM | {"priorityClasses": [{"name": "shoot-platform-critical", "external": True}]}
    assert guarded(plan(section | {"workloads": [{"namespaces": ["a"], "spread": True}]})) == [
        "ConfigMap/autoscaler-priority-status",
        "ConfigMap/cluster-autoscaler-priority-expander",
        "PriorityClass/shoot-workload-critical",
        "MutatingWebhookConfiguration/gardener-extension-autoscaler-priority-shoot",
        "PriorityClass/gardener-extension-autoscaler-priority-headroom",
        "Deployment/autoscaler-priority-headroom-web",
    ]


def test_gardeners_own_ranking_is_not_guarded():
    result = plan(rules(cpu=1) | {"criticalPriorityClasses": False}, [pool("cpu", priority=5)])
    assert guarded(result) == ["ConfigMap/autoscaler-priority-status"]


PIECES = st.sampled_from([*"ab1-*?[]!^.|\\$(", "[a-c]", "[!a]", "[1-a]", "[a-]", "[b-a]"])


@given(
    st.lists(st.lists(PIECES, min_size=1, max_size=3).map("".join), min_size=1, max_size=9),
    st.text("ab1-", min_size=1, max_size=3),
)
@example(["a", "b"], "ab")
@example(["a*"], "ba")
@example(["[!a]"], "b")
@example(["[a-]"], "-")
def test_the_pattern_matches_what_the_globs_do(candidates, name):
    valid = list(filter(globs.is_valid, candidates))
    assert bool(re2.search(globs.pattern(valid), name)) == any(fnmatchcase(name, glob) for glob in valid)


def test_placeholders_for_a_pool():
    section = {"headroom": [{"name": "ml", "replicas": 3, "requests": {"nvidia.com/gpu": 1, "cpu": 0.5}, "pool": "g"}]}
    taints = [{"key": "gpu", "value": "a10", "effect": "NoSchedule"}, {"key": "ml", "effect": "NoExecute"}]
    model = Shoot.model_validate(shoot(section, [pool("g", taints=taints)]))
    (_, deployment) = objects(planner.plan(model, section, landscape=Landscape(pause_image="mirror/pause")), "headroom")
    spec = deployment["spec"]["template"]["spec"]
    assert (deployment["spec"]["replicas"], spec["containers"][0]["image"]) == (3, "mirror/pause")
    assert spec["nodeSelector"] == {"worker.gardener.cloud/pool": "g"}
    assert spec["tolerations"] == [
        {"key": "gpu", "operator": "Exists", "effect": "NoSchedule"},
        {"key": "ml", "operator": "Exists", "effect": "NoExecute"},
    ]
    assert spec["containers"][0]["resources"] == {
        "requests": {"cpu": "0.5", "nvidia.com/gpu": "1"},
        "limits": {"nvidia.com/gpu": "1"},
    }


@pytest.mark.parametrize("page", ["guards", "headroom", "workloads"])
def test_the_sections_in_the_docs_have_no_findings(page):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / f"{page}.md").read_text(), re.DOTALL)
    assert {plan(yaml.safe_load(block)).findings for block in blocks} == {()}
