"""The node groups of the test clouds, and the picture that is made of the fallback runs."""

import json

from hack.cloud.groups import groups_of
from hack.machines import picture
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


def test_the_picture_shows_the_saved_results():
    results = json.loads(picture.RESULTS.read_text())
    assert picture.PICTURE.read_text() == picture.draw(results)
