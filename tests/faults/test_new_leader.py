"""What a new leader does with the shoots that it finds."""

import pytest

from autoscaler_priority.gardener.resources import CLUSTERS, SEEDS
from hack.sandbox import gardener_programs
from hack.sandbox.processes import until
from tests.builders import pool, rules
from tests.scene import ASLEEP, eventually

RECONCILES = "autoscaler_priority_reconciles_total"


async def test_a_new_leader_goes_by_neither_a_newer_cluster_nor_frozen_shoots(scenes, controllers):
    renamed, ignored, stopped = scenes(), scenes(), scenes()
    for scene in (renamed, ignored, stopped):
        await scene.roll_out(rules(spot=100), **ASLEEP)
    await renamed.put(rules(cheap=100), [pool("cheap"), pool("cpu")], **ASLEEP)
    await renamed.gardenlet.begin()
    await ignored.gardenlet.begin(annotations={"shoot.gardener.cloud/ignore": "true"})
    stopped.gardenlet.seed_annotations = {"shoot.gardener.cloud/emergency-stop-reconciliations": "true"}
    await stopped.gardenlet.begin()

    await controllers.stop()
    for scene in (ignored, stopped):
        await scene.seed.delete(scene.resource_path("classes"))
    controllers.forget_calls()
    replica = await controllers.restart()
    await eventually(lambda: replica.metric(RECONCILES, result="skipped"), 2)
    await until(lambda: replica.metric(RECONCILES, result="succeeded"))
    assert [call.path for call in controllers.seed.calls if call.is_write] == []
    assert CLUSTERS.path(name=renamed.namespace) not in [call.path for call in controllers.seed.calls]


async def test_a_leader_that_cannot_list_the_seed_says_so_and_makes_way(scene, controllers):
    await controllers.stop()
    controllers.seed.fault = lambda call: 500 if call.path.endswith("v1alpha1/managedresources") else None
    replica = await controllers.launch("--cache-sync-timeout=3").ready()
    await until(lambda: replica.metric("autoscaler_priority_watch_healthy", resource="extensions"))
    assert await replica.metric("autoscaler_priority_watch_healthy", resource="managedresources") == 0
    await until(lambda: not replica.process.running)
    assert replica.logs()[-1]["error"] == "could not list managedresources within 3 s"
    assert (await scene.seed.get(controllers.lease))["spec"]["holderIdentity"] == ""


@pytest.mark.skipif(bool(gardener_programs.API_SERVER), reason="this Seed is too bare for the real server")
async def test_the_seeds_emergency_stop_is_read_from_the_garden(scene, controllers):
    await scene.roll_out(rules(spot=1))
    metadata = {"name": "sandbox", "labels": {"name.seed.gardener.cloud/sandbox": "true"}}
    metadata["annotations"] = {"shoot.gardener.cloud/emergency-stop-reconciliations": "true"}
    await scene.garden.create(SEEDS.path(), SEEDS.new(metadata, spec={}))
    try:
        await controllers.stop()
        await scene.failed_machine()
        replica = await controllers.restart()
        await until(lambda: replica.metric(RECONCILES, result="skipped"))
        assert await scene.ranking() == {"spot": 1, "cpu": 0}
    finally:
        await scene.garden.delete(SEEDS.path(name="sandbox"))
    await eventually(scene.ranking, {"spot": 0, "cpu": 1})
