"""Headroom that is pinned to a pool which delivers no nodes."""

import itertools

import pytest

from tests.builders import pool, rules
from tests.memory.world import World

ROOM = {
    "headroom": [
        {"name": "pinned", "replicas": 2, "requests": {"cpu": 1}, "pool": "spot"},
        {"name": "anywhere", "requests": {"cpu": 1}},
    ]
}
WHOLE, PAUSED = {"pinned": 2, "anywhere": 1}, {"pinned": 0, "anywhere": 1}
_NUMBERS = itertools.count()


async def shoot(section=ROOM, minimum=0, **spec):
    world = World()
    for group in ("spot-z1", "spot-z2", "cpu-z1"):
        world.machine_deployment(group, 0)
    await world.roll_out(section, [pool("spot", zones="ab", minimum=minimum), pool("cpu")], **spec)
    return world


async def after(world, minutes):
    await world.settle()
    world.clock.seconds += minutes * 60
    await world.settle()
    return world.placeholders


def ask_in_vain(world):
    """The cloud is out of capacity, and the autoscaler removes the Machine at once."""
    name = f"m{next(_NUMBERS)}"
    world.machine(name, "spot-z1", "CrashLoopBackOff", "Failed", "ResourceExhausted")
    world.delete_machine(name)


async def paused(**spec):
    world = await shoot(**spec)
    ask_in_vain(world)
    assert await after(world, 5) == WHOLE
    ask_in_vain(world)
    assert await after(world, 0) == PAUSED
    return world


async def test_it_is_paused_when_the_autoscaler_asks_in_vain_again_and_retried_after_twice_the_delay():
    world = await paused()
    assert world.status.paused_headroom == ("spot",)
    world.restart()
    assert await after(world, 119) == PAUSED
    assert await after(world, 1) == WHOLE
    assert [event.reason for event in world.events if "Headroom" in event.reason] == [
        "HeadroomPaused",
        "HeadroomResumed",
    ]


async def test_the_pause_follows_the_shoots_own_delay():
    autoscaler = {"expander": "priority", "scaleDownDelayAfterAdd": "10m"}
    world = await paused(kubernetes={"version": "1.34.3", "clusterAutoscaler": autoscaler})
    assert await after(world, 19) == PAUSED
    assert await after(world, 1) == WHOLE


async def test_a_node_of_the_pool_ends_the_pause():
    world = await paused()
    world.machine("good", "spot-z2", "Running", "Successful")
    assert await after(world, 0) == WHOLE


@pytest.mark.parametrize(
    "section", [ROOM, ROOM | rules(spot=1), ROOM | rules(spot=1) | {"fallback": {"enabled": False}}]
)
@pytest.mark.parametrize(
    ("state", "minutes"), [(("CrashLoopBackOff", "Failed", "Internal"), 5), (("Pending", "Processing"), 15)]
)
async def test_a_machine_that_fails_or_is_late_pauses_it_with_or_without_fallback(section, state, minutes):
    world = await shoot(section)
    world.machine_deployment("spot-z1", 1)
    world.machine("m", "spot-z1", *state)
    assert await after(world, minutes - 1) == WHOLE
    assert await after(world, 1) == PAUSED


async def test_a_sold_out_zone_does_not_pause_it_while_another_delivers():
    world = await shoot()
    for number in range(3):
        ask_in_vain(world)
        await after(world, 0.5)
        world.machine(f"good{number}", "spot-z2", "Running", "Successful")
        assert await after(world, 6) == WHOLE
    assert world.messages("HeadroomPaused") == []


async def test_a_failed_machine_that_no_pod_asked_for_does_not_pause_it():
    world = await shoot(minimum=1)
    world.machine_deployment("spot-z1", 1)
    world.machine("m", "spot-z1", "CrashLoopBackOff", "Failed", "ResourceExhausted")
    assert await after(world, 30) == WHOLE


async def test_an_entry_that_is_switched_off_is_not_reported_as_paused():
    world = await shoot({"headroom": [ROOM["headroom"][0] | {"replicas": 0}]})
    world.machine_deployment("spot-z1", 1)
    world.fail_machine()
    await after(world, 10)
    assert (world.messages("HeadroomPaused"), world.status.paused_headroom) == ([], None)
