"""A seed whose API server misbehaves."""

import asyncio
import random
import signal

import pytest

from hack.sandbox.processes import until
from hack.sandbox.proxy import Fault, Proxy
from tests.builders import rules
from tests.scene import CRITICAL, eventually

LEADER = "autoscaler_priority_leader"


@pytest.mark.parametrize("fault", [Fault.RESET, Fault.LOSE_ANSWER, 409, 429, 500, 503], ids=str)
async def test_a_whole_life_with_every_fourth_request_failing(scene, controllers, fault):
    dice, injected = random.Random(7), []

    def sometimes(call):
        # A 409 on a create says that the object exists, and no server says that untruly.
        if call.is_lease or (fault == 409 and call.method != "PATCH") or dice.random() > 0.25:
            return None
        injected.append(call)
        return fault

    controllers.seed.fault = sometimes
    for value in (1, 2, 3):
        await scene.roll_out(rules(spot=value) | {"priorityClasses": [{"name": "a", "value": value}]})
        assert (await scene.ranking(), await scene.classes()) == ({"spot": value, "cpu": 0}, CRITICAL | {"a": value})
    await eventually(scene.stray_secrets, set())
    await scene.roll_out(False)
    assert (await scene.ranking(), await scene.classes(), await scene.leftovers()) == (None, {}, [])
    assert len(injected) >= 3


async def test_a_stalled_request_holds_up_only_its_own_shoot(scenes, controllers):
    stalled, other = scenes(), scenes()
    controllers.seed.fault = lambda call: Fault.STALL if call.path.endswith(stalled.namespace) else None
    await stalled.request(rules(spot=1), hibernation={"enabled": True})
    await other.roll_out(rules(spot=2))
    assert await stalled.status() == {}
    controllers.seed.fault = lambda call: None
    await stalled.extension.wait_ready()


async def test_retry_after_is_respected_even_when_asked_again(scene, controllers):
    def throttled():
        return [call.time for call in controllers.seed.calls if call.path.endswith(scene.namespace)]

    controllers.seed.retry_after = 2
    controllers.seed.fault = lambda call: 429 if call.path.endswith(scene.namespace) and len(throttled()) == 1 else None
    await scene.request(rules(spot=1))
    await until(throttled)
    await scene.roll_out(rules(spot=2))
    controllers.seed.retry_after = 1
    assert throttled()[1] - throttled()[0] >= 2


async def test_lasting_refusals_reach_the_status(scene, controllers):
    controllers.seed.fault = lambda call: 403 if call.method == "POST" and call.path.endswith("/secrets") else None
    await scene.request(rules(spot=1))
    assert "/secrets: 403" in (await scene.last_error())["description"]
    controllers.seed.fault = lambda call: None
    await eventually(scene.extension.ready, True)


async def test_watches_that_die_silently_are_replaced(scene, controllers):
    await scene.roll_out(rules(spot=1))
    controllers.seed.silence_open_watches()
    scene.extension.timeout = 150
    await scene.roll_out(rules(spot=2))
    assert await scene.ranking() == {"spot": 2, "cpu": 0}
    await controllers.stop()


async def test_an_api_server_restart(scene, controllers, landscape):
    await scene.roll_out(rules(spot=1))
    process = controllers.replica.process
    await landscape.seed.process.stop()
    await landscape.seed.start()
    await scene.roll_out(rules(spot=2))
    assert await scene.ranking() == {"spot": 2, "cpu": 0}
    assert process.running


async def test_a_garden_outage(scene, landscape):
    await scene.roll_out(rules(spot=1))
    await landscape.garden.process.stop()
    try:
        await scene.extension.deploy(rules(spot=2))
        await scene.extension.wait_ready()
        assert await scene.ranking() == {"spot": 2, "cpu": 0}
    finally:
        await landscape.garden.start()

    async def told():
        return any("spot (2)" in event["message"] for event in await scene.events("Applied"))

    await until(told, 60)


async def two_replicas(controllers, landscape):
    """A leader behind a proxy of its own, and a standby behind the usual one."""
    own = await Proxy(landscape.site, landscape.seed.url).start()
    leader = await controllers.restart("--lease-duration=3", proxy=own)
    return own, leader, await controllers.launch("--lease-duration=3").ready()


async def keep_asking(scene):
    for priority in range(1, 10_000):
        await scene.extension.deploy(rules(spot=priority))
        await asyncio.sleep(0.05)


@pytest.mark.parametrize("fault", [Fault.STALL, Fault.RESET], ids=str)
async def test_a_leader_that_cannot_renew_stops_writing_before_the_standby_starts(scene, controllers, landscape, fault):
    own, leader, standby = await two_replicas(controllers, landscape)
    await scene.roll_out(rules(spot=1))
    # The hardest case: only the Lease is out of reach, so nothing but the leader's own clock stops it.
    own.fault = lambda call: fault if call.is_lease else None
    own.calls.clear()
    asking = asyncio.create_task(keep_asking(scene))
    await until(lambda: sum(call.is_write for call in controllers.seed.calls) > 20)
    asking.cancel()

    old, new = ([call.time for call in proxy.calls if call.is_write] for proxy in (own, controllers.seed))
    assert max(old) < min(new)
    assert [await replica.metric(LEADER) for replica in (leader, standby)] == [0, 1]
    assert await leader.probe("/readyz") == 200

    own.fault = lambda call: None
    await standby.process.stop(signal.SIGTERM)
    await scene.roll_out(rules(spot=0, cpu=5))
    assert (await scene.ranking(), await leader.metric(LEADER)) == ({"spot": 0, "cpu": 5}, 1)


async def test_a_leader_cut_off_entirely_is_replaced(scene, controllers, landscape):
    own, leader, standby = await two_replicas(controllers, landscape)
    own.fault = lambda call: Fault.STALL
    own.silence_open_watches()
    await scene.roll_out(rules(spot=1))
    assert [await replica.metric(LEADER) for replica in (leader, standby)] == [0, 1]


async def test_a_leader_that_was_frozen_writes_nothing_when_it_thaws(scene, controllers, landscape):
    own, leader, _ = await two_replicas(controllers, landscape)
    leader.process.send(signal.SIGSTOP)
    await scene.roll_out(rules(spot=1))
    own.calls.clear()
    leader.process.send(signal.SIGCONT)
    await until(lambda: "Stopped leading" in leader.process.output)
    assert [call for call in own.calls if call.is_write] == []
