"""What `plan` and `diff` say of schedules and of moving back."""

import json
import re

from tests.builders import rules, shoot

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


def with_move_back(move_back):
    return json.dumps(shoot(rules(spot=100, cpu=50) | {"moveBack": move_back}))


def test_plan_shows_moving_back_and_its_next_window(cli):
    nights = {"start": "0 20 * * *", "end": "0 6 * * *"}
    shown = cli("plan", "-", stdin=with_move_back({"schedules": [nights]})).stdout
    assert re.search(r"Move +30m +1 +10% +blocks a move +(from .* 20:00|now, until .* 06:00) UTC", shown), shown


def test_diff_names_a_change_of_moving_back(cli, tmp_path):
    (tmp_path / "old.json").write_text(with_move_back(None))
    shown = cli("diff", tmp_path / "old.json", "-", stdin=with_move_back({"mode": "Report"})).stdout
    assert "moveBack is now on (mode Report, after 30m, maxNodes 1, minSavingPercent 10); it was off" in shown
