"""Windows of time, and the headroom that follows them."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.api.schedule import Schedule
from autoscaler_priority.features.headroom import schedules
from autoscaler_priority.planning.findings import format_path
from tests.builders import plan, rules
from tests.memory.world import World

BERLIN = "Europe/Berlin"
OFFICE = {"start": "30 7 * * 1-5", "end": "0 18 * * 1-5", "location": BERLIN}
NIGHTS = {"start": "0 20 * * 1-5", "end": "0 6 * * 2-6", "location": BERLIN}
# In 2030, Berlin skips 02:00 to 03:00 on 31 March, and has that hour twice on 27 October.
EARLY = {"start": "30 2 * * *", "end": "0 5 * * *", "location": BERLIN}


def utc(text):
    return datetime.fromisoformat(f"2030-{text}Z")


def entry(*windows, replicas=0):
    return {"name": "web", "replicas": replicas, "requests": {"cpu": 1}, "schedules": list(windows)}


@pytest.mark.parametrize(
    ("schedule", "now", "is_open", "until"),
    [
        pytest.param(OFFICE, "01-02T06:29:59.9", False, "01-02T06:30", id="just-before-the-start"),
        pytest.param(OFFICE, "01-02T06:30", True, "01-02T17:00", id="at-the-start"),
        pytest.param(OFFICE, "01-02T17:00", False, "01-03T06:30", id="at-the-end"),
        pytest.param(OFFICE, "03-30T12:00", False, "04-01T05:30", id="a-weekend-into-summer-time"),
        pytest.param(NIGHTS, "01-05T02:00", True, "01-05T05:00", id="past-midnight"),
        pytest.param(EARLY, "03-31T00:59", False, "03-31T01:00", id="before-a-skipped-start"),
        pytest.param(EARLY, "03-31T01:00", True, "03-31T03:00", id="a-skipped-start-comes-with-the-jump"),
        pytest.param(EARLY, "10-27T01:10", True, "10-27T04:00", id="stays-open-in-the-repeated-hour"),
        pytest.param({"start": "0 0 29 2 *", "end": "0 0 1 jul ?"}, "01-01T00:00", False, None, id="rare"),
        pytest.param({"start": "0 * * * *", "end": "0 3 * * *"}, "01-01T03:30", False, "01-01T04:00", id="end-wins"),
    ],
)
def test_a_window_at_one_moment(schedule, now, is_open, until):
    until = utc(until) if until else datetime(2032, 2, 29, tzinfo=UTC)
    assert Schedule.model_validate(schedule).at(utc(now)) == (is_open, until)


@pytest.mark.parametrize("seed", range(20))
def test_a_daily_window_follows_the_latest_time_that_the_wall_clock_has_shown(seed):
    rng = random.Random(seed)
    start, end = sorted(rng.sample(range(15, 300, 15), 2))
    cron = "{1} {0} * * *".format
    schedule = Schedule(start=cron(*divmod(start, 60)), end=cron(*divmod(end, 60)), location=BERLIN)
    for midnight in (utc("03-30T23:00"), utc("10-26T22:00")):
        shown = 0
        for minutes in range(0, 420, 5):
            now = midnight + timedelta(minutes=minutes)
            wall = now.astimezone(ZoneInfo(BERLIN))
            shown = max(shown, wall.hour * 60 + wall.minute)
            window = schedule.at(now)
            assert (window.is_open, window.until > now) == (start <= shown < end, True), now


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"start": "61 7 * * *"}, ".start", "bad minute"),
        ({"start": "0 30 7 * * *"}, ".start", "write a cron expression"),
        ({"start": "@daily"}, ".start", "write a cron expression"),
        ({"end": "0 0 30 2 *"}, ".end", "bad day-of-month"),
        ({"end": "0 0 L * *"}, ".end", "write a cron expression"),
        ({"end": "0 0 * * 1#5"}, ".end", "write a cron expression"),
        ({"location": "Berlin"}, ".location", "IANA time zone"),
        ({"location": "../../etc/passwd"}, ".location", "IANA time zone"),
        ({"location": "localtime"}, ".location", "IANA time zone"),
        ({"end": "30  7 * * 1-5"}, "", "never opens"),
    ],
)
def test_a_bad_schedule_is_refused_with_its_path(change, field, words):
    (finding,) = plan({"headroom": [entry(OFFICE | {"replicas": 1} | change)]}).fatal_errors
    assert format_path(finding.path) == f"spec.extensions[0].providerConfig.headroom[0].schedules[0]{field}"
    assert words in finding.message


@pytest.mark.parametrize(
    ("now", "text"),
    [
        ("01-02T05:00", "1 now, 4 from Wed 2030-01-02 07:30 CET"),
        ("01-02T09:30", "4 now, 2 from Wed 2030-01-02 18:00 CET"),
        ("01-02T18:30", "1 now, 0 from Wed 2030-01-02 20:00 CET"),
    ],
)
def test_the_largest_open_window_counts_and_edges_that_change_nothing_are_passed_over(now, text):
    late = {"start": "0 12 * * *", "end": "0 19 * * *", "location": BERLIN, "replicas": 2}
    nights = NIGHTS | {"replicas": 0}
    headroom = Headroom.model_validate(entry(OFFICE | {"replicas": 4}, late, nights, replicas=1))
    assert schedules.describe(headroom, utc(now)) == text


def test_a_window_that_changes_nothing_has_no_next_change():
    headroom = Headroom.model_validate(entry(OFFICE | {"replicas": 1}, replicas=1))
    assert schedules.describe(headroom, utc("01-01T00:00")) == "1 now, with no change scheduled"


async def test_placeholders_follow_the_schedule_without_a_request_and_across_a_restart():
    world = World()
    await world.roll_out(rules(spot=100) | {"headroom": [entry(OFFICE | {"replicas": 4})]})
    await world.reconcile()
    assert world.placeholders == {"web": 0}
    world.clock.seconds += world.requeue_after
    assert abs(world.clock.now() - utc("01-01T06:30")) < timedelta(seconds=1)
    await world.settle()
    assert world.placeholders == {"web": 4}

    # The controller is down while the window closes.
    world.clock.seconds += 12 * 3600
    world.restart()
    await world.settle()
    assert (world.placeholders, len(world.messages("Applied"))) == ({"web": 0}, 1)
