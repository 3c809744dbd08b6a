"""Gardener's steps in an awkward order, and what must not be mistaken for a request or for proof."""

import asyncio
import json

import pytest

from autoscaler_priority.gardener.resources import MACHINES, SHOOTS
from hack.sandbox.processes import until
from tests.builders import pool, rules
from tests.scene import ASLEEP, CONFIG_MAP, PUBLISHED, eventually

PASSES = "autoscaler_priority_reconciles_total"
RENAMED = [pool("cheap"), pool("cpu")]
DEMOTED = {"spot": 0, "cpu": 1}


async def next_second():
    """Times in objects have whole seconds."""
    await asyncio.sleep(1.1)


async def test_an_open_request_is_not_planned_with_the_cluster_of_a_later_flow(scene, controllers):
    await scene.roll_out(rules(spot=100))
    await controllers.stop()
    await scene.request(rules(spot=100))
    await next_second()
    await scene.put(rules(cheap=100), RENAMED)
    await scene.gardenlet.begin()
    controllers.forget_calls()
    replica = await controllers.restart()
    await until(lambda: replica.metric(PASSES))
    assert [call.path for call in controllers.seed.calls if call.is_write] == []
    await scene.gardenlet.reconcile()
    assert await scene.ranking() == {"cheap": 100, "cpu": 0}


async def test_confirming_a_deletion_is_no_request_to_plan(scene, controllers):
    await scene.roll_out(rules(spot=100))
    await next_second()
    await scene.put(rules(spot=100), RENAMED)
    await scene.gardenlet.begin()
    skipped = await controllers.replica.metric(PASSES, result="skipped")
    controllers.forget_calls()
    await scene.extension.annotate({"confirmation.gardener.cloud/deletion": "true"})
    await eventually(lambda: controllers.replica.metric(PASSES, result="skipped"), skipped + 1)
    assert [call.path for call in controllers.seed.calls if call.is_write] == []


async def test_machines_that_a_restore_creates_anew_prove_nothing(scene):
    await scene.roll_out(rules(spot=5))
    await scene.failed_machine()
    await scene.event("PoolDemoted")
    await scene.gardenlet.migrate()
    await scene.seed.delete(MACHINES.path(scene.namespace, "failed"))
    await scene.machine("old", "spot-z1", "Running", "Successful")
    await scene.gardenlet.reconcile(restore=True)
    assert await scene.ranking() == DEMOTED


async def test_an_ignore_annotation_that_gardenlet_does_not_heed_leaves_fallback_on(scene):
    await scene.put(rules(spot=5))
    annotations = {"shoot.gardener.cloud/ignore": "true"}
    await scene.garden.merge(SHOOTS.path(*scene.key), {"metadata": {"annotations": annotations}})
    await scene.gardenlet.reconcile()
    await scene.failed_machine()
    await eventually(scene.ranking, DEMOTED)


async def test_a_status_config_map_that_is_refused_later_leaves_nothing_failing(scene):
    await scene.roll_out(rules(spot=1))
    await until(scene.published)
    await scene.deny_updates("autoscaler-priority-status", PUBLISHED)
    await scene.manager.resync()
    await eventually(lambda: scene.seed.find(scene.resource_path("status")), None)


@pytest.mark.parametrize("upgrade", [False, True], ids=["restart", "upgrade"])
async def test_new_prices_wait_for_the_next_reconcile_and_are_named(scene, controllers, tmp_path, upgrade):
    await scene.roll_out({"cheapestFirst": {}}, [pool("small", "m6i.large"), pool("big", "c6i.xlarge")])
    await controllers.stop()
    if upgrade:
        await scene.seed.merge(f"{scene.extension.path}/status", {"status": {"state": None}})
    (tmp_path / "prices").write_text(json.dumps({"aws": {"eu-west-1": {"m6i.large": 2, "c6i.xlarge": 0.9}}}))
    controllers.forget_calls()
    replica = await controllers.restart(f"--default-prices={tmp_path / 'prices'}")
    await until(lambda: replica.metric(PASSES))
    assert [call.path for call in controllers.seed.calls if call.is_write] == []

    async def told():
        return any("Cause: new prices from the operator" in event["message"] for event in await scene.events("Applied"))

    await scene.gardenlet.reconcile()
    assert await scene.ranking() == {"big": 2, "small": 1}
    await until(told)


async def test_a_removal_that_is_stuck_while_the_shoot_wakes_says_why(scene, controllers):
    await controllers.restart("--apply-timeout=1")
    await scene.roll_out(rules(spot=1))
    await scene.roll_out(rules(spot=1), **ASLEEP)
    await scene.shoot.merge(CONFIG_MAP, {"metadata": {"finalizers": ["example.com/stuck"]}})
    try:
        await scene.request(False)
        assert "overdue to remove" in (await scene.last_error())["description"]
    finally:
        await scene.shoot.merge(CONFIG_MAP, {"metadata": {"finalizers": None}})


async def test_odd_values_come_back_from_the_stored_basis_as_they_were(scene, controllers):
    section = {"cheapestFirst": {"poolPrices": {"spot": 1e-07, "cpu": 1.0}}, "fallback": {}, "handEdits": None}
    await scene.roll_out(section, [pool("spot", providerConfig={"x": [None, {}], "y": {}}), pool("cpu")])
    await until(scene.published)
    assert "handEdits" in str((await scene.status())["providerStatus"]["findings"])
    await controllers.stop()
    controllers.forget_calls()
    replica = await controllers.restart()
    await until(lambda: replica.metric(PASSES))
    assert [call.path for call in controllers.seed.calls if call.is_write] == []
