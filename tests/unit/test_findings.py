"""Start valid, break one thing, and expect exactly one finding in the right place."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.findings import format_path
from hack.sandbox.charts import ROOT
from tests.builders import SPOT, plan, pool, rules, shoot


def rule(**fields):
    return {"priorities": [{"priority": 1} | fields]}


def classes(*entries):
    return {"priorityClasses": [{"name": "a", "value": 1} | entry for entry in entries]}


def workload(**fields):
    return {"workloads": [{"namespaces": ["apps"], "spread": True} | fields]}


def found(result):
    return [
        (
            finding.severity,
            finding.code,
            format_path(finding.path).removeprefix("spec.extensions[0].providerConfig").removeprefix("."),
        )
        for finding in result.findings
    ]


NO_REGEX = "this field takes globs (*, ? and [ab]), not regular expressions"

ERRORS = [
    ({"workloads": workload()["workloads"] * 31}, "ManyWebhookCalls", "workloads"),
    ("text", "InvalidValue", ""),
    ({"kind": "Other"}, "InvalidValue", "kind"),
    ({"priority": []}, "UnknownField", "priority"),
    ({"default_priority": 1}, "UnknownField", "default_priority"),
    ({"defaultPriority": True}, "InvalidValue", "defaultPriority"),
    ({"criticalPriorityClasses": "false"}, "InvalidValue", "criticalPriorityClasses"),
    ({"priorities": [{"pools": ["cpu"]}]}, "MissingField", "priorities[0].priority"),
    (rule(pool=["cpu"]), "UnknownField", "priorities[0].pool"),
    (rule(priority="1"), "InvalidValue", "priorities[0].priority"),
    (rule(priority=-2), "OutOfRange", "priorities[0].priority"),
    (rule(priority=2**31), "OutOfRange", "priorities[0].priority"),
    (rule(pools=[]), "InvalidValue", "priorities[0].pools"),
    (rule(pools=None), "InvalidValue", "priorities[0].pools"),
    (rule(architecture=None), "InvalidValue", "priorities[0].architecture"),
    (rule(pools=["cpu", "gpu"]), "UnknownPool", "priorities[0].pools[1]"),
    (rule(nodeGroupPatterns=["(?=x)"]), "BadPattern", "priorities[0].nodeGroupPatterns[0]"),
    (rule(nodeGroupPatterns=[r"\C"]), "BadPattern", "priorities[0].nodeGroupPatterns[0]"),
    (rule(nodeGroupPatterns=[""]), "InvalidValue", "priorities[0].nodeGroupPatterns[0]"),
    (rule(nodeGroupPatterns=["x" * 513]), "LimitExceeded", "priorities[0].nodeGroupPatterns[0]"),
    (rule(nodeGroupPatterns=["cpu"], pools=["cpu"]), "InvalidValue", "priorities[0]"),
    ({"priorities": [{"priority": 1}] * 201}, "LimitExceeded", "priorities"),
    ({"kind": "x" * 300_000}, "LimitExceeded", ""),
    (classes({"name": "system-x"}), "ReservedClassName", "priorityClasses[0].name"),
    (classes({"name": "gardener-x"}), "ReservedClassName", "priorityClasses[0].name"),
    (classes({"name": "a\n"}), "InvalidValue", "priorityClasses[0].name"),
    (classes({}, {}), "DuplicateClass", "priorityClasses[1].name"),
    (classes({"value": 10**9 + 1}), "OutOfRange", "priorityClasses[0].value"),
    (
        classes({"globalDefault": True}, {"name": "b", "globalDefault": True}),
        "MultipleGlobalDefaults",
        "priorityClasses[1].globalDefault",
    ),
    (workload(priorityClassName="system-made-up"), "UnknownClass", "workloads[0].priorityClassName"),
    (
        workload(priorityClassName="shoot-platform-critical") | {"criticalPriorityClasses": False},
        "UnknownClass",
        "workloads[0].priorityClassName",
    ),
    (workload(priorityClassName="a") | classes({"value": "x"}), "InvalidValue", "priorityClasses[0].value"),
    (workload(namespaces=["kube-system"], selector={}), "SelectorRequired", "workloads[0].selector"),
    ({"workloads": [{"spread": True}]}, "SelectorRequired", "workloads[0].selector"),
    (workload(namespaces=["flux-*"]), "InvalidValue", "workloads[0].namespaces[0]"),
    (workload(selector={"matchLabels": {"a b": "c"}}), "InvalidValue", "workloads[0].selector.matchLabels['a b']"),
    (workload(selector={"matchLabel": {"a": "b"}}), "UnknownField", "workloads[0].selector.matchLabel"),
    (
        workload(selector={"matchExpressions": [{"key": "a", "operator": "In"}]}),
        "InvalidValue",
        "workloads[0].selector.matchExpressions[0]",
    ),
    *(
        (workload(cpuRequest=bad), "InvalidValue", "workloads[0].cpuRequest")
        for bad in ("-1", "1Mi", "0.0001", True, "1e999")
    ),
]

WARNINGS = [
    (rule(pools=["gpu*"]), "RuleMatchesNothing", "priorities[0].pools[0]"),
    (rule(machineTypes=["c5.*"]), "RuleMatchesNothing", "priorities[0].machineTypes"),
    (rule(labels={"a": "b"}), "RuleMatchesNothing", "priorities[0]"),
    (rule(nodeGroupPatterns=["^cpu$"]), "RuleMatchesNothing", "priorities[0].nodeGroupPatterns[0]"),
    ({"priorities": [{"priority": 1}, {"priority": 9, "pools": ["cpu"]}]}, "RuleShadowed", "priorities[1]"),
    (
        {"priorities": [{"priority": 1, "pools": ["c*"]}, {"priority": 9, "pools": ["spot", "cpu"]}]},
        "RuleShadowed",
        "priorities[1].pools[1]",
    ),
    (rule(priority=-1, nodeGroupPatterns=["cpu"]), "RuleShadowed", "priorities[0].nodeGroupPatterns[0]"),
    (rule(capacityType="spot"), "RuleMatchesNothing", "priorities[0].capacityType"),
    (rule(machineTypes=["m6i.*", "^c6i.*"]), "RuleMatchesNothing", "priorities[0].machineTypes[1]"),
    (rule(machineTypes=["m6i.*", "c6i.{large,xlarge}"]), "RuleMatchesNothing", "priorities[0].machineTypes[1]"),
    (rule(labels={"kubernetes.io/arch": "amd64"}), "RuleMatchesNothing", "priorities[0].labels['kubernetes.io/arch']"),
    (rules(cpu=0), "RuleDoesNothing", "priorities[0].priority"),
    (rules(cpu=7) | {"defaultPriority": 7}, "RuleDoesNothing", "priorities[0].priority"),
    (rule(pools=[".*"], optional=True), "RuleMatchesNothing", "priorities[0].pools[0]"),
    (rule(architecture="arm64"), "MachineSizeUnknown", "priorities[0].architecture"),
    ({"cheapestFirst": None}, "InvalidValue", "cheapestFirst"),
    ({"cheapestfirst": None}, "UnknownField", "cheapestfirst"),
    ({"criticalPriorityClasses": None}, "InvalidValue", "criticalPriorityClasses"),
    (workload(priorityClassName=None), "InvalidValue", "workloads[0].priorityClassName"),
    (
        workload(priorityClassName="shoot-workload-critical", keepOwnClass=True, cpuRequest=None),
        "InvalidValue",
        "workloads[0].cpuRequest",
    ),
    (workload(priorityClassName=None, keepOwnClass=True), "RuleDoesNothing", "workloads[0].keepOwnClass"),
    ({"defaultPriority": 5}, "DefaultPriorityUnused", "defaultPriority"),
    (classes({"value": 999_999_601}), "ClassOutranksGardener", "priorityClasses[0].value"),
    (classes({"value": -11}), "ClassBelowCutoff", "priorityClasses[0].value"),
    (workload(spread=False), "RuleDoesNothing", "workloads[0]"),
    (workload(tolerateControlPlane=True), "NoControlPlaneNodes", "workloads[0].tolerateControlPlane"),
    (workload(cpuRequest="0"), "ZeroCPURequest", "workloads[0].cpuRequest"),
]


@pytest.mark.parametrize(
    ("severity", "section", "code", "path"),
    [
        pytest.param(severity, *row, id=f"{row[1]}-{row[2]}")
        for severity, rows in (("error", ERRORS), ("warning", WARNINGS))
        for row in rows
    ],
)
def test_section(severity, section, code, path):
    assert found(plan(section)) == [(severity, code, path)]


EXPANDER = "spec.kubernetes.clusterAutoscaler.expander"


@pytest.mark.parametrize(
    ("fields", "want"),
    [
        ({"expander": None}, ("warning", "ExpanderNotEnabled", EXPANDER)),
        ({"expander": "least-waste,priority"}, ("warning", "ExpanderNotFirst", EXPANDER)),
        ({"expander": "priority,random,least-waste"}, ("warning", "ExpanderInvalid", EXPANDER)),
        *(
            ({"expander": written}, ("error", "ExpanderInvalid", EXPANDER))
            for written in ("priority, least-waste", "priority,", "Priority", "priority,price")
        ),
        (
            {"expander": "priority", "workers": [pool("cpu"), pool("a"), pool("b", "m6i.8xlarge")]},
            ("warning", "TiesAtRandom", EXPANDER),
        ),
        ({"provider": "new"}, ("warning", "ProviderUnknown", "spec.provider.type")),
        ({"workers": [pool("cpu", minimum=9)]}, ("warning", "NoScalablePool", "spec.provider.workers")),
        (
            {"workers": [pool("a"), pool("cpu", minimum=9)]},
            ("warning", "PoolCannotScale", "spec.provider.workers[1].maximum"),
        ),
        (
            {"workers": [pool("cpu", priority=0)]},
            ("error", "NativePriorityConflict", "spec.provider.workers[0].priority"),
        ),
        (
            {"workers": [pool("cpu"), pool("cpu-z1")], "provider": "new"},
            ("warning", "NodeGroupClash", "spec.provider.workers[1].name"),
        ),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_shoot(fields, want):
    assert found(plan(rules(cpu=1), **fields)) == [want]


def test_a_pattern_that_splits_a_pools_zones():
    result = plan(rule(nodeGroupPatterns=["z2$"]), [pool("cpu", zones="ab")])
    assert found(result) == [("warning", "ZonesDiffer", "spec.provider.workers[0].zones")]


@pytest.mark.parametrize(
    "section",
    [
        classes({"value": -10}, {"name": "b", "value": 999_999_599}),
        {"priorities": [{"priority": 1, "pools": ["cpu"]}, {"priority": 2**31 - 1, "pools": ["*"]}]},
        rule(pools=["gpu", "arm*"], machineTypes=["c5.*"], capacityType="spot", optional=True),
        rule(nodeGroupPatterns=["gpu"], optional=True),
        {"priorities": [{"priority": 9}, {"priority": 1, "pools": ["cpu"], "optional": True}]},
        {"priorities": None, "workloads": None, "fallback": None},
        rule(nodeGroupPatterns=[r"cpu|\\C|\Q\C\E"]),
        workload(priorityClassName="gardener-shoot-system-900", cpuRequest=0.25),
    ],
)
def test_the_edges_are_fine(section):
    assert found(plan(section)) == []


def test_all_faults_are_reported_at_once_under_their_own_index():
    section = {"oops": 1, "priorities": [{"priority": "x"}, {"priority": 1, "pools": ["sopt"], "note": ""}]} | classes(
        {"name": "system-a"}, {}, {}
    )
    result = plan(section)
    assert {(code, path) for _, code, path in found(result)} == {
        ("UnknownField", "oops"),
        ("InvalidValue", "priorities[0].priority"),
        ("UnknownField", "priorities[1].note"),
        ("UnknownPool", "priorities[1].pools[0]"),
        ("ReservedClassName", "priorityClasses[0].name"),
        ("DuplicateClass", "priorityClasses[2].name"),
    }
    assert result.manifests() == []


@pytest.mark.parametrize(
    ("section", "hint"),
    [
        (rules(sopt=1), "did you mean 'spot'?"),
        (rules(zzz=1), "use one of: spot, cpu"),
        (rule(machinetypes=["a"]), "did you mean 'machineTypes'?"),
        ({"cheapestFirst": {"poolprice": {}}}, "did you mean 'poolPrices'?"),
        ({"CheapestFirst": {}}, "did you mean 'cheapestFirst'?"),
        ({"machineTypePrices": {}}, "machineTypePrices belongs under cheapestFirst"),
        ({"cheapestFirst": {"defaultPriority": 1}}, "defaultPriority belongs at the top of the section"),
        (rule(pools=None), "has no value; fill it in or remove it"),
        (rule(pools=["cpu"], capacityType=None), "has no value; fill it in or remove it"),
        (rule(pools=[".*cheap.*"]), NO_REGEX),
        (rule(pools=["^(cpu|spot)$"]), NO_REGEX),
        (rule(pools=["cpu{2}+"]), NO_REGEX),
        (rule(pools=["cpu,spot"]), "give each name a list entry of its own"),
        (rule(machineTypes=[r"^m6i\..*"]), NO_REGEX),
        (rule(machineTypes=["m6.*"]), NO_REGEX),
        (rule(nodeGroupPatterns=["shoot-*-spot"]), "so write .* instead of *"),
        (rule(capacityType="spot"), "set instanceMarketOptions.marketType to spot in a pool's providerConfig"),
        (rule(nodeGroupPatterns=["*spot*"]), "it looks like a shell glob, so write '.*spot.*'"),
    ],
)
def test_hints(section, hint):
    assert plan(section).findings[0].message.endswith(hint)


@pytest.mark.parametrize(
    ("section", "ending"),
    [
        (rule(priority="1"), "expected a whole number; remove the quotes"),
        (rule(priority="high"), "expected a whole number"),
        (rule(priority=True), "expected a whole number"),
        ({"cheapestFirst": {"tolerancePercent": 101}}, "use 100 or less"),
        (workload(cpuRequest="lots"), "such as 50m or 0.5, in whole millicores and of at most 1000 cores"),
        ({"headroom": [{"name": "Web", "requests": {"cpu": 1}}]}, "and '-', with a letter or digit at each end"),
    ],
)
def test_the_advice_suits_the_field_and_its_value(section, ending):
    assert plan(section).findings[0].message.endswith(ending)


@pytest.mark.parametrize(
    ("expander", "ending"),
    [
        ("Priority, lest-waste", "no expander 'lest-waste'; did you mean 'least-waste'?"),
        ("Priority, least-waste", "set this field to 'priority,least-waste'"),
    ],
)
def test_an_invalid_expander_is_named_with_its_own_fix(expander, ending):
    assert plan(rules(cpu=1), expander=expander).findings[0].message.endswith(ending)


def test_a_provider_without_spot_pools_is_named():
    (finding,) = plan(rule(capacityType="spot"), [pool("cpu", providerConfig=SPOT)], provider="gcp").findings
    assert "provider 'gcp' has no known way to mark a pool as spot" in finding.message


def test_what_gardener_has_stored_is_not_failed_for_being_newer():
    raw = shoot(rules(cpu=1), expander="priority,newer", provider="new") | {"status": {"technicalID": "shoot--a--b"}}
    assert found(planner.plan(Shoot.model_validate(raw), rules(cpu=1))) == [("warning", "ExpanderInvalid", EXPANDER)]


@pytest.mark.parametrize(
    ("first", "want"),
    [
        pytest.param({"priority": 10, "machineTypes": ["m6i.*"]}, ["RuleShadowed"], id="listed-low-to-high"),
        pytest.param({"priority": 90, "machineTypes": ["m6i.*"]}, [], id="listed-high-to-low"),
        pytest.param({"priority": 10, "pools": ["cpu-*"]}, [], id="an-exception"),
        pytest.param({"priority": 10, "pools": ["cpu", "cpu-spot"]}, [], id="named-outright"),
    ],
)
def test_a_broad_rule_above_a_better_one(first, want):
    workers = [pool("cpu"), pool("cpu-spot"), pool("mem-spot", "r6i.xlarge")]
    result = plan({"priorities": [first, {"priority": 50, "pools": ["*-spot"]}]}, workers)
    assert [finding.code for finding in result.findings] == want


@pytest.mark.parametrize("kind", ["gpu", "arm"])
@pytest.mark.parametrize(
    ("priority", "effect", "warns"),
    [(9, None, True), (9, "PreferNoSchedule", True), (9, "NoSchedule", False), (5, None, False)],
)
def test_a_special_pool_above_the_ordinary_ones(kind, priority, effect, warns):
    types = {"gpu": MachineType(name="gpu", gpu=1), "arm": MachineType(name="arm", architecture="arm64")}
    special = pool("special", kind, taints=[{"key": "a", "effect": effect}] if effect else [])
    result = plan(rules(special=priority, cpu=5), [special, pool("cpu"), pool("spare")], machine_types=types)
    assert (("warning", "UntaintedPoolFirst", "spec.provider.workers[0].taints") in found(result)) == warns


def test_a_rule_for_a_family_may_catch_a_pool_of_fixed_size():
    assert found(plan(rule(machineTypes=["m6i.*"]), [pool("system", minimum=9), pool("cpu")])) == []


@pytest.mark.parametrize(
    "file", [ROOT / "examples" / "shoot.yaml", *(ROOT / "examples" / "shoots").iterdir()], ids=lambda file: file.stem
)
def test_the_examples_give_no_finding(file):
    model = Shoot.model_validate(yaml.safe_load(file.read_text()))
    assert planner.plan(model, model.entry.provider_config).findings == ()


def test_an_entry_replaces_a_critical_class():
    result = plan(classes({"name": "shoot-workload-critical", "value": 7}))
    assert [(entry.name, entry.value) for entry in result.classes] == [
        ("shoot-platform-critical", 999000000),
        ("shoot-workload-critical", 7),
    ]


@pytest.mark.parametrize(
    "section",
    [
        pytest.param(
            classes(*({"name": f"{n:x<253}", "description": "\U0001f600" * 80} for n in range(200))), id="classes"
        ),
        pytest.param(
            {
                "priorities": [
                    {"priority": n, "nodeGroupPatterns": [f"{n}-{m}" + "'" * 500 for m in range(5)]} for n in range(95)
                ]
            },
            id="patterns",
        ),
    ],
)
def test_the_largest_sections_fit_into_a_secret(section):
    result = plan(section)
    assert result.fatal_errors == []
    assert 200_000 < len(json.dumps(result.manifests())) < 2**20


def test_more_node_groups_than_a_config_map_holds():
    result = plan(rule(), [pool(f"p{n}", zones=map(str, range(100))) for n in range(250)])
    assert found(result) == [("error", "LimitExceeded", "priorities")]


WORDS = st.sampled_from(
    [
        *("priorities", "priority", "pools", "labels", "nodeGroupPatterns", "cheapestFirst", "per", "poolPrices"),
        *("priorityClasses", "name", "value", "globalDefault", "workloads", "namespaces", "selector", "matchLabels"),
        *("matchExpressions", "key", "operator", "cpuRequest", "cpu", "*", "("),
    ]
)
ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | WORDS
    | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS | st.text(max_size=3), inner, max_size=4),
)


@given(st.dictionaries(WORDS, ANYTHING, max_size=4))
def test_any_json_gives_printable_findings_and_no_exception(section):
    assert all(str(finding).isprintable() for finding in plan(section).findings)


@pytest.mark.parametrize(
    ("types", "entry", "want"),
    [
        pytest.param(
            ["n2-standard-4", "e2-medium"], "e2.*", ["priorities[0].machineTypes[1]"], id="types-have-no-dots"
        ),
        pytest.param(["m6i.large", "m5d.large"], "m5.*", [], id="a-family-that-this-shoot-lacks"),
    ],
)
def test_a_dot_and_star_beside_an_entry_that_matches(types, entry, want):
    result = plan(rule(machineTypes=[types[0], entry]), [pool("a", types[0]), pool("b", types[1])])
    assert [path for _, _, path in found(result)] == want


@pytest.mark.parametrize(("minimum", "want"), [(0, ["PriceMissing"]), (9, [])])
def test_only_a_pool_that_can_grow_needs_a_price(minimum, want):
    workers = [pool("a", "small"), pool("b", "large"), pool("system", "other", minimum=minimum)]
    result = plan({"cheapestFirst": {"machineTypePrices": {"small": 1, "large": 2}}}, workers)
    assert [finding.code for finding in result.findings] == want
