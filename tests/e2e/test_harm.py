"""Whatever happens between requests, or to another Shoot, a running cluster keeps what it has."""

import asyncio

import pytest

from autoscaler_priority.gardener.resources import CLUSTERS, MACHINES, SEEDS
from hack.sandbox import gardener_programs
from hack.sandbox.processes import until
from hack.standins.resource_manager import condition
from hack.standins.shoot_objects import POLICIES, PRIORITY_CLASSES
from tests.builders import pool, rules
from tests.scene import ASLEEP, CRITICAL, PUBLISHED, WEBHOOK, eventually

PASSES = "autoscaler_priority_reconciles_total"
OURS = PRIORITY_CLASSES.path(name="ours")
MARKING = {
    "priorityClasses": [{"name": "ours", "value": 7}],
    "workloads": [{"namespaces": ["apps"], "priorityClassName": "ours"}],
}
# As the release admitted it, at seconds of CPU for each plan.
COSTLY = {"priorities": [{"priority": 1, "nodeGroupPatterns": [f"{n}" + "a{0,999}" * 10 for n in range(100)]}]}


async def test_a_policy_that_refuses_an_unchanged_class_costs_neither_class_nor_webhook_nor_ready(scene):
    await scene.roll_out(MARKING)
    before = [(await scene.shoot.get(path))["metadata"]["uid"] for path in (OURS, WEBHOOK)]
    await scene.deny_updates("ours", OURS)
    await scene.manager.resync()
    assert "This does not hold up the Shoot" in (await scene.event("ApplyFailed"))["message"]

    scene.extension.error_patience = 0
    await scene.roll_out(MARKING)
    assert condition((await scene.resources())["classes"], "ResourcesApplied")["reason"] == "ApplyFailed"
    assert [(await scene.shoot.get(path))["metadata"]["uid"] for path in (OURS, WEBHOOK)] == before
    assert await scene.pod_class("apps") == "ours"


async def test_a_refused_status_config_map_harms_nothing(scene):
    await scene.roll_out(rules(spot=1))
    await until(scene.published)
    await scene.deny_updates("autoscaler-priority-status", PUBLISHED)
    scene.extension.error_patience = 0
    await scene.roll_out(rules(spot=2))
    assert "extension-autoscaler-priority-status" in (await scene.event("ApplyFailed"))["message"]

    async def parts():
        return set(await scene.resources())

    # Left failing, it would make the Shoot's system components unhealthy.
    await eventually(parts, {"ranking", "classes", "edits"})
    assert (await scene.ranking(), await scene.extension.ready()) == ({"spot": 2, "cpu": 0}, True)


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
    await eventually(lambda: replica.metric(PASSES, result="skipped"), 2)
    await until(lambda: replica.metric(PASSES, result="succeeded"))
    assert [call.path for call in controllers.seed.calls if call.is_write] == []
    assert CLUSTERS.path(name=renamed.namespace) not in [call.path for call in controllers.seed.calls]


async def test_a_costly_section_is_refused_unless_it_was_applied_before(scenes, controllers):
    new, old = scenes(), scenes()
    await new.put(None)
    await new.gardenlet.begin()
    await new.extension.deploy(COSTLY)
    assert "[LimitExceeded]" in (await new.last_error())["description"]

    # What an older release left: this section, applied, and no state.
    await old.roll_out(rules(spot=1))
    await controllers.stop()
    await old.put(COSTLY)
    changed = await old.seed.merge(old.extension.path, {"spec": {"providerConfig": COSTLY}})
    status = {"observedGeneration": changed["metadata"]["generation"], "state": None}
    await old.seed.merge(f"{old.extension.path}/status", {"status": status})
    await controllers.restart()
    old.extension.error_patience = 0
    await old.gardenlet.reconcile()
    await old.gardenlet.migrate()
    await old.gardenlet.reconcile(restore=True)
    assert (await old.ranking(), await old.classes()) == ({"spot": 1, "cpu": 0}, CRITICAL)
    assert (await old.event("LimitExceeded"))["type"] == "Warning"


async def test_a_damaged_state_costs_only_what_it_held(scene, controllers):
    await scene.roll_out(rules(spot=1))
    await scene.failed_machine()
    await eventually(scene.ranking, {"spot": 0, "cpu": 1})
    await scene.seed.delete(MACHINES.path(scene.namespace, "failed"))
    await asyncio.sleep(0.3)
    await scene.seed.merge(f"{scene.extension.path}/status", {"status": {"state": {"verdicts": "damaged"}}})
    await scene.roll_out(rules(spot=2))
    assert await scene.ranking() == {"spot": 2, "cpu": 0}
    assert controllers.replica.process.running


async def test_a_clean_removal_logs_no_error(scene, controllers):
    errors = await controllers.replica.metric(PASSES, result="error")
    await scene.roll_out(MARKING)
    await scene.roll_out(False)
    await asyncio.sleep(0.3)
    assert await controllers.replica.metric(PASSES, result="error") == errors


@pytest.mark.parametrize("how", ["removed", "disabled-in-the-same-edit", "by-the-operator"])
async def test_keep_leaves_the_config_map_and_classes_and_nothing_else(scene, controllers, how):
    keep = {"deletionPolicy": "Keep"}
    if how == "by-the-operator":
        await controllers.restart("--keep-objects")
    await scene.roll_out(rules(spot=5) | MARKING | (keep if how == "removed" else {}))
    await scene.failed_machine()
    await eventually(scene.ranking, {"spot": 0, "cpu": 1})
    if how == "disabled-in-the-same-edit":
        await scene.roll_out(
            False, extensions=[{"type": "autoscaler-priority", "disabled": True, "providerConfig": keep}]
        )
    else:
        await scene.roll_out(False)
    assert (await scene.ranking(), await scene.classes()) == ({"spot": 5, "cpu": 0}, CRITICAL | {"ours": 7})
    assert (await scene.leftovers(), await scene.shoot.find(WEBHOOK), await scene.published()) == ([], None, None)
    assert await scene.shoot.items(POLICIES.path()) == []


async def test_keep_holds_for_the_edit_that_takes_it_away_and_external_lets_go(scene):
    other = {"name": "other", "value": 1}
    await scene.roll_out(rules(spot=5) | {"deletionPolicy": "Keep", "priorityClasses": [{"name": "kept", "value": 1}]})
    await scene.roll_out(MARKING | {"priorityClasses": [*MARKING["priorityClasses"], other]})
    await scene.roll_out(MARKING | {"priorityClasses": [{"name": "ours", "external": True}]})
    assert await scene.pod_class("apps") == "ours"
    await scene.roll_out(False)
    assert (await scene.ranking(), await scene.classes()) == ({"spot": 5, "cpu": 0}, {"kept": 1, "ours": 7})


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
        await until(lambda: replica.metric(PASSES, result="skipped"))
        assert await scene.ranking() == {"spot": 1, "cpu": 0}
    finally:
        await scene.garden.delete(SEEDS.path(name="sandbox"))
    await eventually(scene.ranking, {"spot": 0, "cpu": 1})
