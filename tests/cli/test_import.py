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
    "content",
    [BEFORE, BEFORE.replace("\n", "\r\n").encode("utf-8-sig"), BEFORE.encode("utf-16")],
    ids=["clean", "windows", "utf-16"],
)
def test_comments_order_quotes_and_anchors_are_kept(cli, content):
    result = cli("import", "-", stdin=content)
    assert (result.stdout, result.stderr) == (AFTER, "")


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
        ("08", [0] * 6, False),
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
    ],
    ids=["nothing", "ranked", "shared-anchor"],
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
