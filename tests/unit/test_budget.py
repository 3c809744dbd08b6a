"""No section costs much to plan. These tests count work; the benchmark times it."""

import difflib
import fnmatch
from functools import reduce

import pytest
import re2
from hypothesis import given
from hypothesis import strategies as st

from autoscaler_priority.api import limits, patterns
from autoscaler_priority.planning.findings import BUDGET
from hack.bench import costly
from tests.builders import plan, pool


def raw(*texts):
    return {
        "priorities": [
            {"priority": 1, "nodeGroupPatterns": list(texts[n : n + 200])} for n in range(0, len(texts), 200)
        ]
    }


def named(texts):
    return {"priorities": [{"priority": 1, "pools": texts[n : n + 200]} for n in range(0, len(texts), 200)]}


@pytest.fixture
def calls(monkeypatch):
    """The patterns and globs compiled, and the searches for a near miss."""
    seen = []
    for module, name in ((re2, "compile"), (fnmatch, "translate"), (difflib, "get_close_matches")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args, real=real, **more: seen.append(args) or real(*args, **more))
    return seen


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        pytest.param(raw("a{0,999}" * 10), "counted repeats", id="counted-repeats"),
        pytest.param(raw("((a{0,10}){0,10}){0,10}" * 9), "counted repeats", id="nested-repeats"),
        pytest.param(raw(r"\pL(?i)\Q\E{99}"), "counted repeats", id="a-repeat-after-nothing"),
        pytest.param(raw("(?i)[" + r"\PL" * 160 + "]"), "Unicode classes", id="unicode-classes"),
        pytest.param(raw(*(f"a{n}" for n in range(12_000))), "nodeGroupPatterns", id="plain-patterns"),
        pytest.param(named([f"{'*a' * 250}{n}" for n in range(400)]), "globs", id="globs"),
        pytest.param(named([f"{'*a' * 250}{n}" for n in range(40)]), "globs", id="wildcards"),
        pytest.param(named([f"[ -\uffff]{n}" for n in range(30)]), "globs", id="wide-ranges"),
        pytest.param({"oops": [{}] * 50_000}, "many entries", id="invalid-and-huge"),
    ],
)
def test_a_costly_section_is_refused_before_any_work(calls, section, cause):
    (finding,) = plan(section).findings
    assert (finding.severity, finding.code, finding.subject, calls) == ("error", "LimitExceeded", BUDGET, [])
    assert "the limit is 100000" in finding.message
    assert cause in finding.message


@pytest.mark.parametrize(
    ("section", "workers"),
    [
        pytest.param(raw(*(f"(.?){{60}}q{n}" for n in range(5))), costly.workers(100), id="patterns-times-pools"),
        pytest.param(named([f"*{n}" for n in range(1500)]), costly.workers(200), id="globs-times-pools"),
        pytest.param({"cheapestFirst": {}}, costly.workers(1000), id="pools"),
        pytest.param({"priorities": [{"priority": 1}]}, costly.workers(2, zones=4000), id="zones"),
        pytest.param({"priorities": [{"priority": 1}]}, [pool("a" * 100_000)], id="a-long-name"),
    ],
)
def test_pools_count_too(section, workers):
    assert [finding.subject for finding in plan(section, workers).errors] == [BUDGET]
    assert plan(section).errors == []


def test_the_estimate_does_not_depend_on_what_only_the_controller_knows():
    section, workers = costly.largest(costly.KINDS["patterns and pools"])
    observed = {worker["name"]: tuple(f"{worker['name']}-{n}" for n in range(5)) for worker in workers}
    assert plan(section, workers, groups=observed).errors == []


def test_pools_do_not_count_against_a_section_of_classes():
    assert plan({"priorityClasses": [{"name": "a", "value": 1}]}, costly.workers(1000)).findings == ()


@pytest.mark.parametrize(
    ("section", "workers"),
    [
        pytest.param(*costly.at_the_limits(pools=150), id="at-the-limits"),
        pytest.param(raw(*(rf"^shoot--dev--web-pool-{n}-z\d+$" for n in range(200))), costly.workers(), id="patterns"),
        pytest.param(raw(*(f".*pool-{n}.*" for n in range(200))), costly.workers(100), id="plain-patterns"),
        pytest.param(raw(r"^\p{L}+-[a-z0-9-]{1,63}-z\d{1,2}$", ".{0,63}spot"), costly.workers(20), id="some-of-each"),
    ],
)
def test_far_more_than_people_write_is_admitted(section, workers):
    assert plan(section, workers).errors == []


@pytest.mark.parametrize("kind", costly.KINDS)
def test_the_benchmarks_sections_are_admitted(kind):
    assert plan(*costly.KINDS[kind](1)).fatal_errors == []


def test_findings_and_near_misses_are_capped():
    findings = plan(named([f"pool-{n}" for n in range(10_000)]), costly.workers(20)).findings
    assert len(findings) == limits.FINDINGS_OF_A_KIND
    assert sum("did you mean" in finding.message for finding in findings) == limits.NEAR_MISS_COMPARISONS // 20
    assert findings[-1].message.endswith("(further findings are not shown)")
    assert len(plan({f"field{n}": 1 for n in range(1000)}).findings) == limits.REPORTED_FAULTS


@pytest.mark.parametrize(("depth", "code"), [(50, "UnknownField"), (100_000, "LimitExceeded")])
def test_a_deep_section_is_a_finding(depth, code):
    section = {"oops": reduce(lambda inner, _: [inner], range(depth), [])}
    assert [finding.code for finding in plan(section).findings] == [code]


def test_no_one_gets_a_costly_pattern_compiled(calls):
    with pytest.raises(ValueError, match="more than 100000 steps"):
        patterns.compile_pattern("a{0,999}" * 10)
    assert calls == []


PIECES = st.sampled_from(
    [
        *"ab.()|*+?é[]{}",
        r"\pL",
        r"\W",
        "[^a]",
        "[]a]",
        "[[:^alpha:]]",
        r"[\x{100}-\x{ffff}]",
        r"\Q(a\E",
        r"\Q\E",
        "(?i)",
    ]
) | st.sampled_from(["{9}", "{0,30}", "{20,}", "(?:", "(ab)", r"\(", "[(]"])


@given(st.lists(PIECES, min_size=1, max_size=8).map("".join))
def test_the_estimate_is_not_below_the_size_that_re2_compiles(pattern):
    options = re2.Options()
    options.log_errors, options.never_capture = False, True
    try:
        size = re2.compile(pattern, options).programsize
    except re2.error:
        size = 0
    assert size <= patterns.cost(pattern).once
