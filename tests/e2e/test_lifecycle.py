"""Every state that a shoot can be in."""

import pytest

from autoscaler_priority.gardener.resources import CLUSTERS, EXTENSIONS
from hack.sandbox.processes import until
from hack.standins.extension_client import OPERATION
from tests.builders import pool, rules
from tests.scene import ASLEEP, CONFIG_MAP, CRITICAL, WEBHOOK, eventually

SPREAD = {"workloads": [{"namespaces": ["apps"], "spread": True}]}


async def assert_untouched(scenes, controllers, scene):
    """Once a later request has been served, an earlier one has been seen."""
    later = scenes()
    await later.roll_out(None, **ASLEEP)
    assert [write for write in controllers.writes() if f"/{scene.namespace}/" in write] == []


async def test_going_to_sleep_and_edits_while_asleep_wait_for_nothing(scene):
    await scene.roll_out(rules(spot=1))
    await scene.manager.stop()
    for priority in (2, 3):
        await scene.roll_out(rules(spot=priority), **ASLEEP)
        assert (await scene.status())["providerStatus"]["applied"] is False
    assert await scene.ranking() == {"spot": 1, "cpu": 0}
    assert await scene.stray_secrets() == set()
    assert "when the shoot wakes up" in (await scene.event("Deferred"))["message"]

    await scene.roll_out(rules(spot=3))
    assert await scene.ranking() == {"spot": 3, "cpu": 0}
    assert (await scene.status())["providerStatus"]["applied"] is True


async def test_created_asleep_and_woken_waits_for_the_resource_manager(scene):
    section = rules(spot=1) | {
        "priorityClasses": [{"name": "base", "value": 5, "globalDefault": True}],
        "workloads": [{"namespaces": ["apps"], "priorityClassName": "shoot-platform-critical"}],
    }
    await scene.roll_out(section, **ASLEEP)
    assert set(await scene.resources()) == {"ranking", "classes", "edits", "status"}

    await scene.put(section)
    await scene.gardenlet.begin()
    await scene.extension.deploy(section)
    await eventually(scene.state, ("Reconcile", "Processing"))
    await scene.manager.start()
    await scene.extension.wait_ready()
    assert (await scene.ranking(), await scene.classes()) == ({"spot": 1, "cpu": 0}, CRITICAL | {"base": 5})
    await eventually(lambda: scene.pod_class("apps"), "shoot-platform-critical")
    assert await scene.pod_class("other") == "base"


async def test_removal_while_asleep_ends_at_once_so_that_the_section_can_come_back(scene, controllers):
    await scene.roll_out(rules(spot=1) | SPREAD)
    await scene.roll_out(rules(spot=1) | SPREAD, **ASLEEP)
    await scene.roll_out(False, **ASLEEP)
    await scene.extension.wait_gone()
    await scene.roll_out(rules(spot=2), **ASLEEP)
    await scene.roll_out(rules(spot=2))
    assert (await scene.ranking(), await scene.classes()) == ({"spot": 2, "cpu": 0}, CRITICAL)
    assert await scene.shoot.find(WEBHOOK) is None


@pytest.mark.parametrize("state_is_lost", [False, True], ids=["with-state", "without-state"])
async def test_removal_after_a_migration_while_asleep_orphans_nothing_and_needs_no_controller(
    scene, controllers, state_is_lost
):
    section = rules(spot=1) | SPREAD
    await scene.roll_out(section | ({} if state_is_lost else {"priorityClasses": [{"name": "dropped", "value": 1}]}))
    await scene.gardenlet.migrate()
    scene.gardenlet.loses_state = state_is_lost
    await scene.put(section, **ASLEEP)
    await scene.gardenlet.reconcile(restore=True)
    await scene.roll_out(False, **ASLEEP)
    await scene.extension.wait_gone()

    controllers.forget_calls()
    await scene.roll_out(False)
    await eventually(scene.leftovers, [])
    # Without the state, nothing says that the ConfigMap and classes are ours, and a sleeping shoot cannot be asked.
    kept = ({"spot": 1, "cpu": 0}, CRITICAL) if state_is_lost else (None, {})
    assert (await scene.ranking(), await scene.classes(), await scene.shoot.find(WEBHOOK)) == (*kept, None)
    assert [write for write in controllers.writes() if f"/{scene.namespace}/" in write] == []


async def test_disabling_removes_everything(scene):
    await scene.roll_out(rules(spot=1))
    await scene.roll_out(False, extensions=[{"type": "autoscaler-priority", "disabled": True}])
    assert (await scene.ranking(), await scene.classes(), await scene.leftovers()) == (None, {}, [])


@pytest.mark.parametrize("state", [pytest.param({}, id="awake"), pytest.param(ASLEEP, id="asleep")])
async def test_shoot_deletion_waits_for_no_object_in_the_shoot(scene, state):
    await scene.roll_out(rules(spot=1) | SPREAD)
    await scene.roll_out(rules(spot=1) | SPREAD, **state)
    await scene.shoot.merge(CONFIG_MAP, {"metadata": {"finalizers": ["example.com/stuck"]}})
    await scene.gardenlet.delete()
    await scene.shoot.merge(CONFIG_MAP, {"metadata": {"finalizers": None}})
    assert (await scene.leftovers(), await scene.classes()) == ([], CRITICAL)


async def test_deletion_of_a_shoot_that_never_had_a_resource_manager(scene):
    await scene.roll_out(rules(spot=1), **ASLEEP)
    await scene.gardenlet.begin(deletionTimestamp="2030-01-01T00:00:00Z")
    await scene.extension.destroy()
    await scene.extension.wait_gone()
    assert await scene.leftovers() == []


async def test_deletion_without_a_cluster(scene):
    await scene.roll_out(rules(spot=1))
    await scene.seed.delete(CLUSTERS.path(name=scene.namespace))
    await scene.extension.destroy()
    await scene.extension.wait_gone()
    assert (await scene.ranking(), await scene.leftovers()) == (None, [])


async def test_force_deletion_never_waits(scene):
    await scene.roll_out(rules(spot=1) | SPREAD)
    await scene.manager.stop()
    await scene.gardenlet.request_deletion(force=True)
    await scene.extension.wait_gone()
    assert ["deletionTimestamp" in obj["metadata"] for obj in (await scene.resources()).values()] == [True] * 5
    assert await scene.secrets() == set()


@pytest.mark.parametrize("state", [pytest.param({}, id="awake"), pytest.param(ASLEEP, id="asleep")])
async def test_migration_keeps_the_objects_and_restore_takes_them_over(scene, state):
    section = rules(spot=1) | SPREAD
    await scene.roll_out(section)
    await scene.roll_out(section, **state)
    uid = (await scene.shoot.get(CONFIG_MAP))["metadata"]["uid"]
    await scene.gardenlet.migrate()
    assert (await scene.leftovers(), await scene.classes()) == ([], CRITICAL)
    assert await scene.shoot.find(WEBHOOK)

    await scene.gardenlet.reconcile(restore=True)
    assert await scene.state() == ("Restore", "Succeeded")
    await scene.roll_out(section)
    assert (await scene.shoot.get(CONFIG_MAP))["metadata"]["uid"] == uid
    await scene.roll_out(False)
    assert (await scene.ranking(), await scene.classes()) == (None, {})


async def test_after_migration_only_restore_does_anything(scenes, scene, controllers):
    await scene.roll_out(rules(spot=1))
    await scene.gardenlet.request_migration()
    await scene.extension.wait_migrated()
    await until(scene.released)
    controllers.forget_calls()
    await scene.extension.deploy(rules(spot=2))
    await assert_untouched(scenes, controllers, scene)

    await scene.extension.annotate({OPERATION: "restore"})
    await scene.extension.wait_ready()
    assert await scene.ranking() == {"spot": 2, "cpu": 0}


async def test_nothing_happens_during_wait_for_state(scenes, scene, controllers):
    await scene.put(rules(spot=1))
    await scene.gardenlet.begin()
    await scene.extension.deploy(rules(spot=1), "wait-for-state")
    await assert_untouched(scenes, controllers, scene)


async def test_a_failed_restore_keeps_its_annotation(scene):
    await scene.put({"nonsense": 1})
    await scene.gardenlet.request(restore=True)
    await eventually(scene.state, ("Restore", "Error"))
    assert (await scene.extension.read())["metadata"]["annotations"][OPERATION] == "restore"


async def test_a_failed_shoot_is_skipped_until_a_new_flow(scenes, scene, controllers):
    await scene.roll_out(rules(spot=1))
    await scene.gardenlet.sync("Failed")
    controllers.forget_calls()
    await scene.extension.deploy(rules(spot=2))
    await assert_untouched(scenes, controllers, scene)
    await scene.extension.destroy()
    await assert_untouched(scenes, controllers, scene)

    await scene.gardenlet.delete()
    assert await scene.leftovers() == []


@pytest.mark.parametrize("spec", [{"type": "other"}, {"class": "seed"}, {"class": "garden"}], ids=str)
async def test_other_types_and_classes_are_ignored(scenes, scene, controllers, spec):
    await scene.put(None)
    await scene.gardenlet.begin()
    metadata = {"name": "autoscaler-priority", "annotations": {OPERATION: "reconcile"}}
    await scene.seed.create(
        EXTENSIONS.path(scene.namespace), EXTENSIONS.new(metadata, spec={"type": "autoscaler-priority"} | spec)
    )
    await assert_untouched(scenes, controllers, scene)


async def test_a_workerless_shoot_gets_classes_and_no_config_map(scene):
    await scene.roll_out({"priorities": [{"priority": 1, "pools": ["*"]}]}, [])
    assert (await scene.ranking(), await scene.classes()) == (None, CRITICAL)


async def test_a_self_hosted_shoot(scenes):
    scene = scenes("kube-system")
    await scene.roll_out(rules(cpu=5), [pool("masters", controlPlane={}), pool("cpu")])
    assert "seed" not in (await scene.seed.get(CLUSTERS.path(name="kube-system")))["spec"]
    assert await scene.ranking() == {"masters": 0, "cpu": 5}


async def test_a_resource_manager_that_never_comes_is_reported(scene, controllers):
    await controllers.restart("--apply-timeout=1")
    await scene.put(rules(spot=1))
    await scene.gardenlet.begin("Create")
    await scene.extension.deploy(rules(spot=1))
    error = await scene.last_error()
    assert "did not apply ManagedResource extension-autoscaler-priority-classes, " in error["description"]
    assert "codes" not in error
    await scene.manager.start()
    await scene.extension.wait_ready()
