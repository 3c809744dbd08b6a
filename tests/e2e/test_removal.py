"""What goes and what stays when a section is removed."""

import asyncio

import pytest

from hack.sandbox.processes import until
from hack.sandbox.removal import remove
from hack.standins.shoot_objects import POLICIES
from tests.builders import rules
from tests.scene import CRITICAL, WEBHOOK, eventually

RECONCILES = "autoscaler_priority_reconciles_total"
MARKING = {
    "priorityClasses": [{"name": "ours", "value": 7}],
    "workloads": [{"namespaces": ["apps"], "priorityClassName": "ours"}],
}


async def test_a_clean_removal_logs_no_error(scene, controllers):
    errors = await controllers.replica.metric(RECONCILES, result="error")
    await scene.roll_out(MARKING)
    await scene.roll_out(False)
    await asyncio.sleep(0.3)
    assert await controllers.replica.metric(RECONCILES, result="error") == errors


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


async def test_managed_resources_that_lost_their_extension_are_removed(scene, controllers):
    await scene.roll_out(rules(spot=5) | MARKING)
    await until(scene.published)
    await controllers.stop()
    await remove(scene.seed, scene.extension.path)
    await controllers.restart()
    await eventually(scene.leftovers, [])
    assert (await scene.ranking(), await scene.classes()) == ({"spot": 5, "cpu": 0}, CRITICAL | {"ours": 7})
    assert await scene.shoot.find(WEBHOOK) is None
