"""What `plan` and `diff` say of schedules."""

import json
import re

from tests.builders import shoot

OFFICE = {"start": "30 7 * * 1-5", "end": "0 18 * * 1-5", "location": "Europe/Berlin", "replicas": 4}


def with_headroom(*schedules):
    entry = {"name": "web", "replicas": 0, "requests": {"cpu": 1}, "schedules": schedules}
    return json.dumps(shoot({"headroom": [entry]}))


def test_plan_shows_the_next_change(cli):
    shown = cli("plan", "-", stdin=with_headroom(OFFICE)).stdout
    assert re.search(r"(0 now, 4 from \w+ \S+ 07:30|4 now, 0 from \w+ \S+ 18:00) CES?T", shown), shown


def test_diff_names_a_new_schedule(cli, tmp_path):
    (tmp_path / "old.json").write_text(with_headroom())
    shown = cli("diff", tmp_path / "old.json", "-", stdin=with_headroom(OFFICE)).stdout
    assert "is now 0 x 1 cpu, 4 from '30 7 * * 1-5' to '0 18 * * 1-5' in Europe/Berlin; it was 0 x 1 cpu" in shown
