"""Hand-made ConfigMaps, read as the autoscaler reads them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.manifests.handmade import reading
from autoscaler_priority.manifests.handmade.review import review
from autoscaler_priority.planning import node_groups
from tests.builders import pool, shoot

METADATA = {"name": "cluster-autoscaler-priority-expander", "namespace": "kube-system"}
SAME = object()


@pytest.mark.parametrize(
    ("text", "up_to_1_34", "from_1_35"),
    [
        ("10: ['a']", {10: ["a"]}, SAME),
        ('"10": [a]', None, {10: ["a"]}),
        ('{"10": ["a"]}', None, {10: ["a"]}),
        ('"010": [a]', None, {10: ["a"]}),
        ("10: [a]\n10: [b]", {10: ["b"]}, SAME),
        ("8: [a]\n010: [b]", {8: ["b"]}, SAME),
        ("0x10: [a]\n1_000: [b]", {16: ["a"], 1000: ["b"]}, SAME),
        ("1e3: [a]\n10.0: [b]", {1000: ["a"], 10: ["b"]}, SAME),
        ("1e6: [a]", {1000000: ["a"]}, None),
        ("1.5: [a]", {1: ["a"]}, None),
        ("~: [a]", {0: ["a"]}, None),
        ("high: [a]", None, SAME),
        ("yes: [a]", None, SAME),
        ("99999999999999999999: [a]", None, SAME),
        ("10: a", None, SAME),
        ("10: [[a]]", None, SAME),
        ("10:\n- *x*", None, SAME),
        ('10: ["a\\.b"]', None, SAME),
        ("10:\n\t- a", None, SAME),
        ("10: ['(?!a)']\n5: [b]", None, SAME),
        ("- a", None, SAME),
        ("10: [cpu-z1?]", None, SAME),
        ("10:\n- cpu-z1?", {10: ["cpu-z1?"]}, SAME),
        ("10: [!!int x]", None, SAME),
        ("10:\n\ufeff - a", None, SAME),
        ("", None, SAME),
        ("10: [no, 010, 1.10]", {10: ["no", "010", "1.10"]}, {10: ["false", "8", "1.1"]}),
        ("10:\n-\n- ''", {10: ["", ""]}, SAME),
        ("10:", {}, SAME),
        ("{}", {}, SAME),
        ("# nothing", {}, SAME),
        ("10: &x [a]\n5: *x", {10: ["a"], 5: ["a"]}, SAME),
        ("<<: {1: [a]}\n2: [b]", {1: ["a"], 2: ["b"]}, SAME),
        ("10: [a]\n---\n20: [b]", {10: ["a"]}, SAME),
    ],
)
def test_parsing(text, up_to_1_34, from_1_35):
    assert reading.read(text, by_json=False).table == up_to_1_34
    assert reading.read(text, by_json=True).table == (up_to_1_34 if from_1_35 is SAME else from_1_35)


def judge(text, metadata=METADATA, workers=None, **fields):
    model = Shoot.model_validate(shoot(False, workers, **fields))
    result = review({"metadata": metadata, "data": {"priorities": text}}, model, node_groups.predict(model))
    return [entry.priority for entry in result.pools], result.findings


@pytest.mark.parametrize(
    ("text", "priorities", "codes"),
    [
        ("9: [spot-z]\n-1: ['.*']", [9, -1], []),
        ("9: [spot-z]\n-2: [cpu-z]", [9, None], ["PriorityTooLow", "PoolUnranked"]),
        ("9: [spot-z]\n1: ['']", [9, 1], ["EmptyPattern"]),
        ("9: [cpu-z]\n9: [spot-z]\n1: ['.*']", [9, 1], ["DuplicatePriority"]),
        ("011: [spot-z]\n1: ['.*']", [9, 1], ["AmbiguousScalar"]),
        ("9: [spot-z]\n1.5: ['.*']", [9, 1], ["AmbiguousScalar", "VersionDependent"]),
        ("9: [spot-z]\n5:\n1: ['.*']", [9, 1], ["ConfigMapRanksNothing"]),
        ("9: [spot-z]\n1: ['.*']\n---\n5: [cpu]", [9, 1], ["ConfigMapRanksNothing"]),
        ("9: [spot-z]\n1: ['(']", [None, None], ["BadPattern"]),
        ("", [None, None], ["ConfigMapInvalid"]),
        ({"9": ["spot"]}, [None, None], ["ConfigMapInvalid"]),
        pytest.param("1:\n" + "- a\n" * 2001, [None, None], ["LimitExceeded"], id="too-many"),
    ],
)
def test_effects(text, priorities, codes):
    found, findings = judge(text)
    assert (found, [finding.code for finding in findings]) == (priorities, codes)


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("SPOT", "case-sensitive"),
        (r"^shoot--dev--web\.shoot--dev--web-spot", "without the namespace in front"),
        ("m6i", "looks like a machine type"),
        ("shoot--dev--old-spot", "names another cluster"),
        ("^spot$", "named like shoot--dev--web-spot-z1"),
    ],
)
def test_why_a_pattern_matches_nothing(pattern, cause):
    assert cause in judge(f"9: ['{pattern}']\n1: ['.*']")[1][0].message


def test_a_pool_named_like_the_shoot_catches_every_pool():
    priorities, findings = judge("9: [web]", workers=[pool("web"), pool("cpu")])
    assert (priorities, findings[0].code) == ([9, 9], "PatternTooWide")


@pytest.mark.parametrize("change", [{"name": "priority-expander"}, {"namespace": "default"}])
def test_a_misplaced_config_map_is_ignored(change):
    priorities, findings = judge("9: [spot]", METADATA | change)
    assert (priorities, findings[0].code) == ([None, None], "ConfigMapMisplaced")


def test_gardener_overwrites_it():
    assert judge("9: ['.*']", workers=[pool("cpu", priority=1)])[1][0].code == "ConfigMapOverwritten"


PIECES = [
    "10",
    "-2",
    "1e3",
    ".inf",
    "1e39",
    "0x",
    ": ",
    ":\n",
    "- ",
    "\n",
    "  ",
    "[",
    "]",
    "{",
    "}",
    "'",
    '"',
    "*",
    "&a ",
    "*a",
    "<<",
    "!!int ",
    "---\n",
    "cpu",
    "\\",
    "(",
    "\0",
    "~",
    "? ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from(["1.33.0", "1.35.0"]))
def test_any_text_is_either_ranked_or_explained(text, version):
    priorities, findings = judge(text, version=version)
    assert None not in priorities or findings
    assert all(str(finding).isprintable() for finding in findings)
