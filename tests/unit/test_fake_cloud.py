"""The fake cloud in memory, and what is made of the fallback benchmark's results."""

import json

import pytest

from hack.bench import fallback, fallback_picture
from hack.cloud.clock import Clock
from hack.cloud.groups import groups_of
from hack.cloud.machines import Cloud, Health
from hack.sandbox.processes import until
from hack.standins.gardenlet import CLOUD_PROFILE
from tests import builders


def groups(*workers):
    return groups_of(builders.shoot(None, list(workers)), CLOUD_PROFILE)


def test_a_pool_is_divided_among_its_zones_as_gardener_divides_it():
    found = groups(builders.pool("cpu", zones="abc", minimum=2, maximum=10))
    assert [(group.name, group.zone, group.minimum, group.maximum) for group in found.values()] == [
        ("shoot--dev--web-cpu-z1", "a", 1, 4),
        ("shoot--dev--web-cpu-z2", "b", 1, 3),
        ("shoot--dev--web-cpu-z3", "c", 0, 3),
    ]


def test_a_node_has_less_room_than_the_template_of_its_group():
    (group,) = groups(builders.pool("gpu", "g5.xlarge")).values()
    rest = {"pods": "110", "nvidia.com/gpu": "1"}
    assert group.template()["status"]["allocatable"] == {"cpu": "4", "memory": "16Gi"} | rest
    assert group.node("n")["status"]["allocatable"] == {"cpu": "3920m", "memory": "16001269760"} | rest


class SteppingClock(Clock):
    """Jumps ahead instead of waiting, which is right for one Machine at a time."""

    time = 0

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.time += seconds
        await super().sleep(0)


@pytest.mark.parametrize(
    ("health", "want"),
    [
        (Health.HEALTHY, [(5, "Pending", ""), (185, "Running", "")]),
        (Health.SILENT, [(5, "Pending", ""), (1260, "Failed", ""), (1260, "removed", ""), (1260, "requested", "")]),
        (Health.FAILING, [(5, "CrashLoopBackOff", "Internal"), (1295, "Failed", "Internal")]),
        (Health.EXHAUSTED, [(5, "CrashLoopBackOff", "ResourceExhausted"), (1210, "Failed", "ResourceExhausted")]),
    ],
)
async def test_the_life_of_a_machine(health, want):
    async with Cloud(groups(builders.pool("cpu")), SteppingClock(1)).running() as cloud:
        cloud.set_health("cpu", health)
        cloud.request("shoot--dev--web-cpu-z1")
        await until(lambda: len(cloud.history) > len(want), interval=0)
        assert [(entry.at, entry.what, entry.machine.error_code) for entry in cloud.history[1 : len(want) + 1]] == want


def test_the_picture_shows_the_saved_results():
    results = json.loads(fallback_picture.RESULTS.read_text())
    assert fallback_picture.PICTURE.read_text() == fallback_picture.draw(results)


@pytest.mark.parametrize(("wait", "missed"), [(22, 0), (22.1, 1), (None, 1)])
def test_the_benchmark_fails_on_a_long_wait(wait, missed):
    runs = [{"case": case, "load": "burst", "wait": wait} for case in ("silent node", "silent node, fallback off")]
    assert len(fallback.misses({"runs": runs})) == missed
