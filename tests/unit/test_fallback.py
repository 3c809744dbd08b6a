"""When a pool is demoted and restored, where it goes, and what the plan says of it."""

from datetime import UTC, datetime, timedelta

import hypothesis
import pytest
from hypothesis import strategies as st

from autoscaler_priority.features.fallback.demotion import demote
from autoscaler_priority.features.fallback.health import Pool, PoolHealth, assess
from autoscaler_priority.gardener.machines import Machine
from tests.builders import plan, pool, priority_of, rules

START = datetime(2030, 1, 1, tzinfo=UTC)
MINUTE = timedelta(minutes=1)
SPOT = Pool(name="spot", groups=("z1", "z2"), grace=MINUTE, after=15 * MINUTE, retry_after=30 * MINUTE)
TAINT = {"key": "gpu", "effect": "NoSchedule"}


def at(minutes):
    return START + minutes * MINUTE


def machine(created=0, failure=None, failed=None, *, name="m", group="z1", **fields):
    return Machine(name, group, at(created), failure=failure, failed=None if failed is None else at(failed), **fields)


def history(*moments):
    """Judge at each (minute, machines), through the stored form. Gives the minute of the retry while demoted."""
    records, seen = (), []
    for minute, machines in moments:
        records = assess([SPOT], machines, records, at(minute)).records
        records = [PoolHealth.model_validate_json(health.model_dump_json(by_alias=True)) for health in records]
        seen.append(next(((item.until - START) / MINUTE for item in records if item.demoted), None))
    return seen


@pytest.mark.parametrize(
    ("one", "minute", "kind"),
    [
        pytest.param(machine(0, "error", 0.1), 1.1, "CreateFailed", id="failed-create"),
        pytest.param(machine(0, "error", 10), 11, "CreateFailed", id="slow-failed-create"),
        pytest.param(machine(0), 15, "NodeLate", id="silent"),
        pytest.param(machine(0, "timeout", 10), 10, "NodeLate", id="never-joined"),
    ],
)
def test_a_pool_fails_at_the_moment_that_was_foreseen(one, minute, kind):
    assert assess([SPOT], [one], (), at(minute - 0.01)) == ((), at(minute))
    (health,), review_at = assess([SPOT], [one], (), at(minute))
    assert (health.demoted, health.kind, health.groups, review_at) == (True, kind, ("z1",), at(minute + 30))


@pytest.mark.parametrize("gone", [False, True])
def test_a_slow_exhaustion_counts_at_once_even_if_its_writers_clock_is_ahead(gone):
    (health,), _ = assess([SPOT], [machine(0, "exhausted", 3, gone=gone)], (), at(2.9))
    assert (health.demoted, health.kind) == (True, "ResourceExhausted")


@pytest.mark.parametrize(
    "one",
    [
        pytest.param(machine(0, "exhausted", 0.1), id="prompt-exhaustion"),
        pytest.param(machine(0, joined=True), id="running"),
        pytest.param(machine(0, "error", 0, group="another-pool"), id="another-pool"),
    ],
)
def test_these_demote_nothing(one):
    assert assess([SPOT], [one], (), at(100)) == ((), None)


def test_a_failure_that_heals_at_once_demotes_nothing():
    assert history((0.5, [machine(0, "error", 0.1)]), (2, [machine(0)]), (20, [machine(0, joined=True)])) == [None] * 3


def test_machines_that_go_restore_nothing_and_the_wait_doubles_up_to_eight_times():
    minute, moments, expected = 0, [], []
    for wait in (30, 60, 120, 240, 240):
        moments += [(minute + 1, [machine(minute, "error", minute)]), (minute + wait, []), (minute + wait + 1, [])]
        expected += [minute + 1 + wait, minute + 1 + wait, None]
        minute += wait + 5
    assert history(*moments) == expected


def test_a_pool_that_still_fails_is_not_restored_even_for_a_moment():
    stuck = [machine(0, "error", 0)]
    assert history((1, stuck), (31, stuck), (91, stuck)) == [31, 91, 211]


def test_the_doubling_is_forgotten_after_hours_of_peace():
    assert history((1, [machine(0, "error", 0)]), (31, []), (301, [machine(300, "error", 300)])) == [31, None, 331]


@pytest.mark.parametrize(
    ("machines", "restored"),
    [
        pytest.param([machine(0, joined=True)], True, id="the-failed-one-joins"),
        pytest.param([machine(2, joined=True, name="new")], True, id="a-new-one-joins"),
        pytest.param([machine(2, joined=True, name="new", group="z2")], False, id="in-another-zone"),
        pytest.param([machine(0, joined=True, name="old")], False, id="one-from-before"),
        pytest.param([machine(2, name="new")], False, id="only-booting"),
        pytest.param([machine(2, joined=True, name="new"), machine(0, "error", 0)], False, id="beside-a-failing-one"),
    ],
)
def test_a_node_of_the_group_that_failed_restores_it_early(machines, restored):
    assert history((1, [machine(0, "error", 0)]), (5, machines)) == [31, None if restored else 31]


def test_a_node_ends_the_doubling_and_a_judged_failure_does_not_count_twice():
    gone = machine(0, "exhausted", 3, gone=True)
    moments = (3, [gone]), (4, [gone, machine(3.5, joined=True, name="new")]), (4.5, [gone])
    assert history(*moments, (11, [machine(10, "error", 10)])) == [33, None, None, 41]


def growth(result):
    text = result.config_map["data"]["priorities"]
    return {entry.name: {priority_of(group, text) for group in entry.groups} for entry in result.pools}


@pytest.mark.parametrize(
    ("section", "failing", "want"),
    [
        (rules(a=100, b=50, c=10), "a", {"a": {0}, "b": {50}, "c": {10}}),
        (rules(a=100, b=50), "ab", {"a": {1}, "b": {0}, "c": {2}}),
        (rules(a=5, b=-1, c=-1), "a", {"a": {0}, "b": {1}, "c": {1}}),
        (rules(a=2**31 - 1, b=2**31 - 1), "a", {"a": {0}, "b": {2**31 - 1}, "c": {1}}),
        ({"priorities": [{"priority": 9, "nodeGroupPatterns": ["-[ab]-z"]}]}, "a", {"a": {0}, "b": {9}, "c": {1}}),
    ],
)
def test_a_demoted_pool_is_last_in_every_zone(section, failing, want):
    assert growth(demote(plan(section, [pool(name, zones="xy") for name in "abc"]), set(failing))) == want


@hypothesis.given(
    st.lists(st.sampled_from([-1, 0, 1, 2, 50, 2**31 - 1]), min_size=4, max_size=4), st.sets(st.sampled_from("abcd"))
)
@hypothesis.settings(max_examples=60)
def test_demotion_keeps_every_other_order(priorities, failing):
    own = dict(zip("abcd", priorities, strict=True))
    after = {
        name: max(found) for name, found in growth(demote(plan(rules(**own), list(map(pool, own))), failing)).items()
    }
    for one in own:
        for other in own:
            assert (after[one] > after[other]) == ((one not in failing, own[one]) > (other not in failing, own[other]))


REPLACED_SOON = {"machineControllerManager": {"machineCreationTimeout": "10m"}}


def three(**first):
    return [pool("a", **first), pool("b"), pool("c")]


@pytest.mark.parametrize(
    ("section", "workers", "seconds", "codes"),
    [
        (rules(a=2, b=1), three(), {"a": 1080, "b": 1080}, []),
        (rules(a=2, b=1), three(minimum=1), {"a": 1080, "b": 1080}, []),
        (rules(a=2) | {"fallback": {"after": "5m"}}, three(), {"a": 480}, []),
        (rules(a=1, b=1), three(clusterAutoscaler={"maxNodeProvisionTime": "4m"}), {"a": 1440, "b": 1440}, []),
        (rules(a=2, b=1), three(**REPLACED_SOON), {"a": 630, "b": 1080}, []),
        (rules(a=2, b=1) | {"fallback": {"after": "10m"}}, three(**REPLACED_SOON), {"b": 780}, ["FallbackSlow"]),
        (rules(a=2, b=1) | {"fallback": {"enabled": False}}, three(), {}, ["FallbackSlow"]),
        (rules(a=2) | {"fallback": {"after": "20m"}}, three(), {}, ["FallbackSlow"]),
        (rules(a=2), three(clusterAutoscaler={"maxNodeProvisionTime": "1h"}), {"a": 1080}, []),
        # The autoscaler may ask for a second node that never gets ready, before the first one counts as late.
        (rules(a=2) | {"fallback": {"after": "16m"}}, three(), {"a": 2100}, []),
        (rules(a=2), [pool("a"), pool("b", taints=[TAINT])], {"a": 1080}, ["NoFallback"]),
        (rules(a=2), [pool("a", taints=[TAINT]), pool("b", taints=[TAINT])], {"a": 1080}, []),
        (rules(a=2), [pool("a"), pool("b", taints=[TAINT | {"effect": "PreferNoSchedule"}])], {"a": 1080}, []),
        (rules(a=2), [pool("a"), pool("b", minimum=9)], {}, ["NoFallback"]),
        (rules(a=2), [pool("a")], {}, []),
    ],
)
def test_the_plan_states_the_bound_or_what_removes_it(section, workers, seconds, codes):
    result = plan(section, workers)
    assert (result.fallback_seconds, [finding.code for finding in result.findings]) == (seconds, codes)


def test_there_is_no_bound_if_the_autoscaler_ignores_the_ranking():
    assert plan(rules(spot=2), expander="least-waste").fallback_seconds == {}


def test_a_slow_autoscaler_lengthens_the_bound():
    autoscaler = {"expander": "priority", "scanInterval": "30s", "newPodScaleUpDelay": "1m"}
    result = plan(rules(spot=2), kubernetes={"version": "1.34.3", "clusterAutoscaler": autoscaler})
    assert result.fallback_seconds == {"spot": 25 * 60}
