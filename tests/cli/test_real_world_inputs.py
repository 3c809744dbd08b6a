"""Each file in tests/data/inputs, run by the command in its header, gives the result that the header calls right."""

import difflib
import json
import re
import shlex

import pytest
import yaml

from hack.sandbox.charts import ROOT

INPUTS = ROOT / "tests" / "data" / "inputs"


def text_of(number):
    (file,) = INPUTS.glob(f"{number}-*.yaml")
    return file.read_text()


@pytest.fixture
def case(cli, monkeypatch):
    monkeypatch.chdir(INPUTS)

    def call(number, *flags):
        command = re.match(r"# Command: .*?autoscaler-priority ([^|\n]*)", text_of(number))[1]
        return cli(*shlex.split(command), *flags, stdin=re.sub(r"(?m)^#.*\n", "", text_of(number)))

    return call


def priorities(shoot):
    return {pool["name"]: pool["priority"] for pool in shoot["pools"]}


UNRANKED = {"cheap": None, "dear": None}
# The priorities, then each finding's code with the words that matter in it.
PLANS = {
    "03": (UNRANKED, [("UnknownField", "only type, providerConfig and disabled, so indent it")]),
    "04": ({"cpu": 10, "cpu-spot": 10, "mem-spot": 50}, [("RuleShadowed", "'cpu-spot' already matched priorities[0]")]),
    "05": ({"single": 1, "double": 1}, []),
    "06": ({"reserved": 1, "hourly": 3, "gpu": 2}, [("PriceSuspect", "about 450 times")]),
    "07": ({"two": 1, "eight": 2}, []),
    "08": (
        {"two": 2, "eight": 1},
        [("ProfileMismatch", "'site-a', and --cloud-profile holds only CloudProfile 'site-b'")],
    ),
    "09": ({"intel": 10, "graviton": 10}, [("MachineSizeUnknown", "amd64 is assumed")]),
    "10": (UNRANKED, [("ExpanderInvalid", "not 'priority, least-waste'")]),
    "12": ({"rack-a": 1, "rack-b": 1}, [("SectionInactive", "is not listed")]),
    "14": ({"cheap": 40, "dear": 5}, []),
    "17": ({"cheap": 10, "dear": 0}, []),
    "18": ({"cheap": 10, "dear": 0}, []),
    "19": ({"a": 1, "b": 2}, []),
    "20": ({"cheap": 0, "dear": 0}, [("RuleMatchesNothing", "not regular expressions")] * 2),
    "21": (UNRANKED, [("DefaultClassTooHigh", "pods without a class get priority 2000000")]),
    "22": ({"steady": 1, "burst": 1}, [("PriceSuspect", "'burst' is a spot pool")]),
    "23": (UNRANKED, [("InvalidValue", "write `cheapestFirst: {}`")]),
}


@pytest.mark.parametrize("number", PLANS)
def test_plan(case, number):
    want, findings = PLANS[number]
    result = case(number, "-o", "json", "--strict")
    shoots = json.loads(result.stdout)["shoots"]
    assert (result.exit_code, len(shoots)) == (1 if findings else 0, 2 if number == "18" else 1)
    for shoot in shoots:
        assert priorities(shoot) == want
        assert [found["code"] for found in shoot["findings"]] == [code for code, _ in findings]
        for found, (_, words) in zip(shoot["findings"], findings, strict=True):
            assert words in found["message"]


@pytest.mark.parametrize(
    ("number", "line"), [("03", "    priorities:"), ("10", "      expander: priority, least-waste")]
)
def test_an_error_stands_at_its_key(case, number, line):
    (found,) = json.loads(case(number, "-o", "json").stdout)["shoots"][0]["findings"]
    assert (found["severity"], text_of(number).splitlines()[found["line"] - 1]) == ("error", line)


def test_01_import_names_a_command_that_removes_the_field(case):
    assert case("01").stderr.splitlines()[-1].strip() == (
        "kubectl -n garden-acme get shoot shop -o yaml | autoscaler-priority import - | kubectl replace -f -"
    )


def test_11_a_gdch_node_group_is_ranked(case):
    table = yaml.safe_load(next(yaml.safe_load_all(case("11").stdout))["data"]["priorities"])
    assert any(re.search(pattern, "acme--shop-cheap-1") for pattern in table[10])


def test_12_import_says_that_the_order_changes(cli):
    assert "[OrderChanged]" in cli("import", "-", stdin=text_of("12")).stderr


def test_13_machine_types_stay_machine_types(case, planned):
    result = case("13")
    assert next(yaml.safe_load_all(result.stdout))["spec"]["extensions"][0]["providerConfig"]["priorities"] == [
        {"priority": 50, "machineTypes": ["m7i.xlarge"]},
        {"priority": 10, "machineTypes": ["m5.xlarge"]},
    ]
    assert "new (50) > old (10) [OrderChanged]" in result.stderr
    assert priorities(planned(result.stdout)) == {"old": 10, "new": 50}


@pytest.mark.parametrize("number", ["15", "16"])
def test_only_the_line_with_priority_goes(case, planned, number):
    result = case(number)
    changes = difflib.ndiff(text_of(number).splitlines(), result.stdout.splitlines())
    gone = [line[1:].strip() for line in changes if line.startswith("-")]
    assert gone == ["priority: 20"]
    assert priorities(planned(result.stdout)) == {"main": 20, "spare": 0}


def test_02_the_wait_for_the_lower_pool_has_a_stated_bound(case):
    (shoot,) = json.loads(case("02", "-o", "json").stdout)["shoots"]
    assert ([pool.get("fallbackSeconds") for pool in shoot["pools"]], shoot["findings"]) == ([1080, None], [])
    assert case("02").stdout.splitlines()[2].split()[-2:] == ["18m", "priorities[0]"]
