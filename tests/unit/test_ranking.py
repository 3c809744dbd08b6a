"""Which pool gets which priority."""

from fnmatch import fnmatchcase

import pytest
import re2
import yaml
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.api.patterns import compile_pattern
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import autoscaler, expander, node_groups, planner
from autoscaler_priority.planning.globs import Names
from tests.builders import SPOT, plan, pool, priority_of, rules, shoot

ARM = {"machine": {"type": "m7g.xlarge", "architecture": "arm64"}}
POOLS = [
    pool("cpu"),
    pool("cpu-spot", labels={"spot": "yes"}, providerConfig=SPOT),
    pool("gpu", "g5.xlarge"),
    pool("arm") | ARM,
]


def priorities(result):
    return {ranked.name: ranked.priority for ranked in result.pools}


@pytest.mark.parametrize(
    ("selectors", "want"),
    [
        pytest.param({"pools": ["cpu"]}, ["cpu"], id="a-name-is-exact"),
        pytest.param({"pools": ["cpu*"]}, ["cpu", "cpu-spot"], id="glob"),
        pytest.param({"pools": ["?pu", "arm"]}, ["cpu", "gpu", "arm"], id="any-entry"),
        pytest.param({"machineTypes": ["m?[ig].*"]}, ["cpu", "cpu-spot", "arm"], id="machine-type"),
        pytest.param({"machineTypes": ["g5.xlarg."]}, [], id="a-dot-is-a-dot"),
        pytest.param({"labels": {"spot": "yes"}}, ["cpu-spot"], id="labels"),
        pytest.param({"capacityType": "spot"}, ["cpu-spot"], id="spot"),
        pytest.param({"capacityType": "onDemand", "pools": ["*pu*"]}, ["cpu", "gpu"], id="on-demand"),
        pytest.param({"architecture": "amd64"}, ["cpu", "cpu-spot", "gpu"], id="amd64-is-the-default"),
        pytest.param({"machineTypes": ["m*"], "architecture": "arm64"}, ["arm"], id="all-selectors"),
        pytest.param({"nodeGroupPatterns": [r"-.pu-z\d+$"]}, ["cpu", "gpu"], id="raw-pattern"),
        pytest.param({}, ["cpu", "cpu-spot", "gpu", "arm"], id="no-selector"),
    ],
)
def test_selectors(selectors, want):
    result = plan({"priorities": [{"priority": 9} | selectors]}, POOLS)
    assert [name for name, priority in priorities(result).items() if priority == 9] == want


def test_the_first_rule_wins_but_the_highest_raw_pattern():
    section = {
        "defaultPriority": 5,
        "priorities": [
            {"priority": 1, "pools": ["cpu-spot"]},
            {"priority": 50, "pools": ["cpu*"]},
            {"priority": 20, "nodeGroupPatterns": ["pu-z"]},
        ],
    }
    assert [(ranked.name, ranked.priority, ranked.reason) for ranked in plan(section, POOLS).pools] == [
        ("cpu", 50, "priorities[1]"),
        ("cpu-spot", 1, "priorities[0]"),
        ("gpu", 20, "priorities[2]"),
        ("arm", 5, "defaultPriority"),
    ]


def test_the_text_has_plain_keys_quoted_patterns_and_a_last_catch_all():
    assert plan(rules(spot=100, cpu=-1)).config_map["data"] == {
        "priorities": "100:\n- '^shoot--dev--web-spot-z1$'\n-1:\n- '^shoot--dev--web-cpu-z1$'\n- '.*'\n"
    }


@pytest.mark.parametrize("section", [None, {}, {"priorities": []}, {"priorities": None}])
def test_no_ranking_no_config_map(section):
    result = plan(section)
    assert (result.config_map, priorities(result), result.findings) == (None, {"spot": None, "cpu": None}, ())


@pytest.mark.parametrize(
    ("provider", "zones", "want"),
    [
        *((name, ["b", "c"], ["-z1", "-z2"]) for name in ("aws", "gcp", "openstack", "stackit", "ironcore", "vsphere")),
        ("local", [], ["-z1"]),
        ("azure", ["3"], ["-z3"]),
        ("azure", [], [""]),
        ("alicloud", ["cn-a"], ["-cn-a"]),
        ("hcloud", ["fsn1-dc14"], ["-fsn1-dc14"]),
        ("ironcore-metal", ["x"], ["-z1", "-zx", "-x", ""]),
        ("metal", ["a", "b"], [""]),
        ("equinixmetal", ["a"], [""]),
        ("unheard-of", ["x"], ["-z1", "-zx", "-x", ""]),
    ],
)
def test_node_group_names(provider, zones, want):
    (ranked,) = plan(rules(cpu=1), [pool("cpu", zones=zones)], provider=provider).pools
    assert list(ranked.groups) == [f"shoot--dev--web-cpu{suffix}" for suffix in want]


@pytest.mark.parametrize(("provider", "want"), [("aws", "shoot-dev-web-cpu-z1"), ("ironcore", "kube-system-cpu-z1")])
def test_an_old_technical_id_on_a_self_hosted_shoot(provider, want):
    raw = shoot(None, [pool("cpu", controlPlane={})], provider=provider) | {"status": {"technicalID": "shoot-dev-web"}}
    assert node_groups.predict(Shoot.model_validate(raw)) == {"cpu": (want,)}


@pytest.mark.parametrize(
    ("observed", "want"),
    [
        pytest.param({}, {"a": ("a1", "x"), "b": ("x",)}, id="nothing-yet"),
        pytest.param({"a": ["a1"]}, {"a": ("a1", "x"), "b": ("x",)}, id="a-zone-still-to-come"),
        pytest.param({"a": ["other"]}, {"a": ("other",), "b": ("x",)}, id="another-name"),
        pytest.param({"b": ["x"]}, {"a": ("a1",), "b": ("x",)}, id="settles-a-clash"),
        pytest.param({"removed": ["x"]}, {"a": ("a1", "x"), "b": ("x",)}, id="a-removed-pool"),
    ],
)
def test_machine_deployments_correct_the_prediction(observed, want):
    assert node_groups.correct({"a": ("a1", "x"), "b": ("x",)}, observed) == want


# The providers' real suffixes, written apart from the product's table.
SUFFIXES = {
    "aws": lambda zones: [f"-z{n + 1}" for n in range(len(zones))],
    "azure": lambda zones: [f"-z{zone}" for zone in zones],
    "alicloud": lambda zones: [f"-{zone}" for zone in zones],
    "metal": lambda zones: [""],
}
SUFFIXES |= dict.fromkeys(["gcp", "openstack", "stackit", "local", "ironcore", "vsphere"], SUFFIXES["aws"])
SUFFIXES |= {"hcloud": SUFFIXES["alicloud"], "equinixmetal": SUFFIXES["metal"]}

NAMES = st.sampled_from(["cpu", "cpu-large", "cpu-z1", "cpu-z1d", "cpu-a", "z1", "web"]) | st.from_regex(
    r"[a-z0-9]([-a-z0-9]{0,13}[a-z0-9])?", fullmatch=True
)
ZONES = st.lists(
    st.sampled_from(["1", "2", "a", "z1", "a-1", "large", "eu.1", "a+b", "(x"]), min_size=1, max_size=3, unique=True
)


@given(
    pools=st.dictionaries(NAMES, st.tuples(ZONES, st.none() | st.integers(-1, 2**31 - 1)), min_size=1, max_size=6),
    scheme=st.sampled_from(sorted(SUFFIXES)),
    known=st.booleans(),
    technical_id=st.sampled_from(["shoot--dev--web", "shoot-dev-web", "shoot--cpu--cpu-z1"]),
    default=st.integers(-1, 100),
)
def test_each_node_group_gets_its_pools_priority_or_a_clash_is_reported(pools, scheme, known, technical_id, default):
    asked = {name: priority for name, (_, priority) in pools.items() if priority is not None}
    section = {"defaultPriority": default, "priorities": rules(**asked)["priorities"] or [{"priority": default}]}
    workers = [pool(name, zones=zones) for name, (zones, _) in pools.items()]
    raw = shoot(section, workers, provider=scheme if known else "unknown") | {"status": {"technicalID": technical_id}}
    result = planner.plan(Shoot.model_validate(raw), section)

    text = result.config_map["data"]["priorities"]
    clashes = " ".join(finding.message for finding in result.findings if finding.code == "NodeGroupClash")
    for name, (zones, _) in pools.items():
        for group in (f"{technical_id}-{name}{suffix}" for suffix in SUFFIXES[scheme](zones)):
            assert priority_of(group, text) == asked.get(name, default) or f"'{group}'" in clashes
    assert priority_of("unforeseen", text) == min([default, *asked.values()])
    assert not (clashes and known and SUFFIXES[scheme] is SUFFIXES["aws"])


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\\"), min_size=1, max_size=200))
def test_any_raw_pattern_comes_out_of_the_text_unchanged(text):
    pattern = rf"\Q{text}\E"
    result = plan({"priorities": [{"priority": 7, "nodeGroupPatterns": [pattern]}]})
    assert yaml.safe_load(result.config_map["data"]["priorities"])[7] == [pattern]


def test_gdch_drops_the_start_of_the_namespace():
    (ranked,) = plan(rules(cpu=1), [pool("cpu", zones="ab")], provider="gdch").pools
    assert list(ranked.groups) == ["dev--web-cpu-1", "dev--web-cpu-2"]


@pytest.mark.parametrize(
    ("provider", "want"),
    [("aws", [20, 10]), ("metal", [20, 20]), ("ironcore", [1, 1]), ("ironcore-metal", [1, 1]), ("gdch", [0, 0])],
)
def test_what_each_provider_makes_of_native_priorities(provider, want):
    workers = [pool("rack", priority=20), pool("rack-b", priority=10)]
    assert list(priorities(plan(None, workers, provider=provider)).values()) == want


def test_a_pool_that_cannot_grow_has_no_place_in_the_order():
    pools = plan(rules(system=99, spot=9), [pool("system", minimum=9), pool("spot"), pool("cpu")]).pools
    assert [[ranked.name for ranked in tier] for tier in expander.tiers(pools)] == [["spot"], ["cpu"], ["system"]]
    assert expander.describe_order(pools) == "spot (9) > cpu (0); system cannot grow"


@pytest.mark.parametrize(
    ("written", "want"),
    [
        (None, "priority,least-waste"),
        ("most-pods,priority,most-pods", "priority,most-pods"),
        ("least-waste, priority,", "priority,least-waste"),
        ("Priority LeastWaste", "priority,least-waste"),
        ("random,least-nodes", "priority,least-nodes,random"),
        ("newer", "priority,newer"),
    ],
)
def test_the_chain_with_priority(written, want):
    assert autoscaler.chain_with_priority(Shoot.model_validate(shoot(None, expander=written))) == want


GLOBS = st.lists(st.sampled_from([*"ab-.*?[]!", "[a-b]", "[!a]", "[]a]", "[b-a]", "[.-]"]), min_size=1, max_size=6)


@given(st.lists(GLOBS.map("".join), min_size=1, max_size=3), st.lists(st.text("ab-.[]!", max_size=5), max_size=30))
def test_globs_mean_what_they_do_to_fnmatch(globs, names):
    assert Names(names).matching(globs) == {name for name in names if any(fnmatchcase(name, glob) for glob in globs)}


@given(
    st.lists(st.sampled_from(["a", "b", "-", "^", "$", ".*", r"\.", r"\-", "."]), max_size=5).map("".join),
    st.lists(st.text("ab-.", max_size=4), min_size=10),
)
def test_patterns_that_skip_the_compiler_match_as_re2_does(pattern, names):
    assert list(filter(compile_pattern(pattern), names)) == [name for name in names if re2.search(pattern, name)]


def test_a_shoot_that_was_stored_gives_the_same_plan():
    section = {"priorities": [{"priority": 9, "capacityType": "spot"}, {"priority": 20, "architecture": "arm64"}]}
    workers = [*POOLS, pool("system", controlPlane={}, taints=[{"key": "a", "effect": "NoSchedule"}])]
    model = Shoot.model_validate(shoot(section, workers, provider="aws") | {"status": {"technicalID": "shoot-a-b"}})
    stored = Shoot.model_validate(model.model_dump(mode="json", by_alias=True, exclude_defaults=True))
    assert planner.plan(stored, section) == planner.plan(model, section)
    assert priorities(planner.plan(stored, section))["cpu-spot"] == 9
