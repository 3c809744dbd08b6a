"""Sharing the ConfigMap's name with Gardener's own workers[].priority."""

import asyncio

import pytest

from autoscaler_priority.gardener.resources import MANAGED_RESOURCES
from hack.sandbox.processes import until
from hack.standins.resource_manager import condition
from hack.standins.workers import NATIVE
from tests.builders import pool, rules
from tests.scene import ASLEEP, CONFIG_MAP, eventually

NATIVE_POOLS = [pool("spot", priority=7), pool("cpu")]
NATIVE_RANKING = {"spot": 7, "cpu": 0}


async def uid(scene):
    return (await scene.shoot.get(CONFIG_MAP))["metadata"]["uid"]


async def settle(scene):
    """Wait until every ManagedResource is applied and nothing more is being written."""

    async def snapshot():
        return await scene.seed.items(MANAGED_RESOURCES.path(scene.namespace))

    async def quiet():
        before = await snapshot()
        await asyncio.sleep(0.5)
        return before == await snapshot() and all(
            condition(obj, "ResourcesApplied").get("status") == "True"
            and obj["status"]["observedGeneration"] == obj["metadata"]["generation"]
            for obj in before
        )

    await until(quiet)


async def start_native(scene):
    await scene.roll_out(False, NATIVE_POOLS)
    await eventually(scene.ranking, NATIVE_RANKING)
    await settle(scene)


async def test_from_native_to_ours_without_a_gap_or_a_fight(scene):
    scene.manager.recheck_seconds = 5
    await start_native(scene)
    before = await uid(scene)
    await scene.roll_out(rules(cpu=9))
    await settle(scene)
    assert (await scene.ranking(), await uid(scene)) == ({"spot": 0, "cpu": 9}, before)

    scene.manager.recheck_seconds = 0.2
    await scene.roll_out(False)
    assert await scene.ranking() is None


@pytest.mark.parametrize(
    "section",
    [
        pytest.param(False, id="extension-removed"),
        pytest.param({}, id="ranking-removed"),
        pytest.param(rules(cpu=9), id="both-set"),
    ],
)
async def test_from_ours_to_native_without_a_gap_or_a_fight(scene, section):
    await scene.roll_out(rules(cpu=9))
    before = await uid(scene)
    await scene.roll_out(section, NATIVE_POOLS)
    await settle(scene)
    assert (await scene.ranking(), await uid(scene)) == (NATIVE_RANKING, before)
    assert "ranking" not in await scene.resources()


async def test_both_set_is_a_warning(scene):
    await scene.roll_out(rules(cpu=9), NATIVE_POOLS)
    assert "the section's ranking is not applied" in (await scene.event("NativePriorityConflict"))["message"]


async def test_no_orphan_when_there_is_no_autoscaler_to_take_over(scene):
    await scene.roll_out(rules(cpu=9))
    await scene.roll_out(False, [pool("spot", priority=7, minimum=9)])
    assert await scene.ranking() is None


async def test_turning_back_halfway_restores_the_native_ranking(scene, controllers):
    await start_native(scene)
    await scene.request(rules(cpu=9))
    await scene.extension.wait_ready()
    assert await scene.ranking() == {"spot": 0, "cpu": 9}

    await scene.roll_out(False, NATIVE_POOLS)
    await eventually(scene.ranking, NATIVE_RANKING)
    # Any pass over our ManagedResource overwrites the ConfigMap, so Gardener's must have the last word.
    assert [write for write in controllers.writes() if write.endswith(("-ranking", NATIVE))][-1].endswith(NATIVE)
    await settle(scene)
    await scene.roll_out(False)
    await eventually(scene.ranking, None)


async def test_a_native_shoot_with_classes_alone_causes_no_pass_of_gardeners(scene, controllers):
    await scene.roll_out({}, NATIVE_POOLS)
    await settle(scene)
    controllers.forget_calls()
    await scene.roll_out({}, NATIVE_POOLS)
    assert [write for write in controllers.writes() if "/managedresources/" in write] == []


async def test_handover_while_asleep(scene):
    await start_native(scene)
    await scene.roll_out(rules(cpu=9), **ASLEEP)
    await scene.roll_out(rules(cpu=9))
    await settle(scene)
    assert await scene.ranking() == {"spot": 0, "cpu": 9}
    native = await scene.seed.get(MANAGED_RESOURCES.path(scene.namespace, NATIVE))
    assert [entry["name"] for entry in native["status"]["resources"]] == ["stand-in-for-autoscaler-rbac"]
