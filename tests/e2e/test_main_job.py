"""From a section in the Shoot to objects in the shoot, before system components."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from autoscaler_priority.kube.objects import CONFIG_MAPS
from hack.standins.extension_client import ExtensionError
from hack.standins.gardenlet import SYSTEM_COMPONENT
from hack.standins.shoot_objects import PRIORITY_CLASSES
from tests.builders import pool, priority_of, rules
from tests.scene import CRITICAL, EXPANDER, eventually


async def before_system_components(scene, resource):
    """The shoot's objects by name, at the revision of etcd that deployed the system component."""
    revision = (await scene.shoot.get(SYSTEM_COMPONENT))["metadata"]["resourceVersion"]
    listed = await scene.shoot.get(resource.path(), {"resourceVersion": revision, "resourceVersionMatch": "Exact"})
    return {obj["metadata"]["name"]: obj for obj in listed["items"]}


async def test_objects_come_before_system_components_with_a_slow_resource_manager(scene):
    await scene.manager.start()
    for spot, value in ((100, 7), (3, 8)):
        scene.manager.pause()
        section = rules(spot=spot, cpu=50) | {"priorityClasses": [{"name": "batch", "value": value}]}
        flow = asyncio.create_task(scene.roll_out(section))
        await asyncio.wait([flow], timeout=1.5)
        scene.manager.resume()
        await flow

        text = (await before_system_components(scene, CONFIG_MAPS))[EXPANDER]["data"]["priorities"]
        assert priority_of(f"{scene.namespace}-spot-z1", text) == spot
        classes = await before_system_components(scene, PRIORITY_CLASSES)
        assert {name: classes[name]["value"] for name in (*CRITICAL, "batch")} == CRITICAL | {"batch": value}


async def test_status_holds_the_effective_ranking(scene):
    await scene.roll_out(rules(spot=100))
    status = await scene.status()
    assert await scene.state() == ("Create", "Succeeded")
    assert status["providerStatus"]["pools"] == [
        {"name": "spot", "priority": 100, "nodeGroups": [f"{scene.namespace}-spot-z1"], "reason": "priorities[0]"},
        {"name": "cpu", "priority": 0, "nodeGroups": [f"{scene.namespace}-cpu-z1"], "reason": "defaultPriority"},
    ]


async def test_managed_resources_follow_gardeners_conventions(scene):
    await scene.roll_out(rules(spot=100))
    resources = await scene.resources()
    assert set(resources) == {"ranking", "classes", "edits", "status"}
    for resource in resources.values():
        (secret,) = (entry["name"] for entry in resource["spec"]["secretRefs"])
        references = [
            value for key, value in resource["metadata"]["annotations"].items() if key.startswith("reference.")
        ]
        assert references == [secret]
        assert "class" not in resource["spec"]
        assert resource["spec"]["injectLabels"] == {"shoot.gardener.cloud/no-cleanup": "true"}


async def test_updates_leave_no_old_secret_and_deletion_leaves_nothing(scene):
    for priority in (1, 2, 1):
        await scene.roll_out(rules(spot=priority))
        assert await scene.ranking() == {"spot": priority, "cpu": 0}
        assert await scene.stray_secrets() == set()
    await scene.roll_out({"criticalPriorityClasses": False, "priorityClasses": [{"name": "only", "value": 1}]})
    assert (await scene.ranking(), await scene.classes()) == (None, {"only": 1})
    await scene.roll_out(False)
    assert (await scene.extension.read(), await scene.classes(), await scene.leftovers()) == (None, {}, [])


async def test_no_section_gives_the_critical_classes_and_leaves_a_hand_made_config_map(scene):
    await scene.put_config_map(EXPANDER, priorities="7: [cpu]")
    await scene.roll_out(None)
    assert await scene.classes() == CRITICAL
    await scene.roll_out(False)
    assert await scene.ranking() == {"spot": None, "cpu": 7}


async def test_immutable_fields_of_many_classes_change_at_once(scene):
    scene.extension.error_patience = 0
    for value, policy in ((1, "Never"), (2, "PreemptLowerPriority")):
        classes = [{"name": f"c{number}", "value": value, "preemptionPolicy": policy} for number in range(14)]
        await scene.roll_out({"criticalPriorityClasses": False, "priorityClasses": classes})
        assert await scene.classes() == {f"c{number}": value for number in range(14)}


async def test_a_section_that_cannot_be_interpreted_fails_and_changes_nothing(scene):
    await scene.roll_out(rules(spot=100))
    before = {name: obj["spec"] for name, obj in (await scene.resources()).items()}
    scene.extension.error_patience = 0
    with pytest.raises(ExtensionError) as raised:
        await scene.roll_out(rules(spot=1) | {"prioritys": [], "priorityClasses": [{"name": "system-x", "value": 1}]})
    assert raised.value.codes == ["ERR_CONFIGURATION_PROBLEM"]
    assert "providerConfig.prioritys: there is no field 'prioritys'; did you mean 'priorities'?" in str(raised.value)
    assert "[ReservedClassName]" in str(raised.value)
    assert {name: obj["spec"] for name, obj in (await scene.resources()).items()} == before
    assert await scene.ranking() == {"spot": 100, "cpu": 0}

    # The old error must not outlive the new request, or gardenlet would give up on a slow run.
    scene.manager.pause()
    await scene.request(rules(spot=2))
    await eventually(scene.state, ("Reconcile", "Processing"))
    assert "lastError" not in await scene.status()
    scene.manager.resume()
    await scene.gardenlet.finish()
    assert await scene.ranking() == {"spot": 2, "cpu": 0}


async def test_a_missing_pool_is_skipped_with_a_warning(scene):
    await scene.roll_out({"priorities": [{"priority": 9, "pools": ["gone", "cpu"]}]})
    assert await scene.ranking() == {"spot": 0, "cpu": 9}
    assert (await scene.event("UnknownPool"))["type"] == "Warning"


async def test_prices_use_the_clusters_cloud_profile_and_the_charts_defaults(scene):
    workers = [pool("small", "m6i.large"), pool("big", "m6i.4xlarge"), pool("compute", "c6i.xlarge")]
    # Per CPU: small 0.05 from the chart, big 0.025, compute 0.01 in place of the chart's 0.225.
    prices = {"m6i.4xlarge": 0.4, "c6i.xlarge": 0.04}
    await scene.roll_out({"cheapestFirst": {"per": "cpu", "machineTypePrices": prices}}, workers)
    assert await scene.ranking() == {"compute": 3, "big": 2, "small": 1}


async def test_ready_although_gardenlets_clock_is_ahead(scene):
    await scene.roll_out(rules(spot=1))
    await scene.extension.deploy(rules(spot=1), now=datetime.now(UTC) + timedelta(minutes=5))
    await eventually(scene.extension.ready, True)


async def test_a_reconcile_that_changes_nothing_takes_three_requests(scene, controllers):
    await scene.roll_out(rules(spot=1))
    await scene.event("Applied")
    await asyncio.sleep(0.5)
    controllers.forget_calls()
    await scene.gardenlet.reconcile()
    await asyncio.sleep(0.5)
    calls = [call for call in controllers.seed.calls + controllers.garden.calls if not call.watch and not call.is_lease]
    assert [
        (call.method, call.path.rpartition("/")[2]) for call in calls if scene.key.name in call.path or call.is_write
    ] == [
        ("GET", scene.namespace),
        ("PATCH", "status"),
        ("PATCH", "autoscaler-priority"),
    ]


async def test_a_section_nested_beyond_the_parser_harms_only_its_own_shoot(scenes):
    deep, sound = scenes(), scenes()
    section = {}
    for _ in range(300):
        section = {"priorities": section}
    await deep.put(None)
    await deep.gardenlet.begin()
    await deep.extension.deploy(section)
    assert (await deep.last_error())["codes"] == ["ERR_CONFIGURATION_PROBLEM"]
    await sound.roll_out(rules(spot=1))
    assert await sound.ranking() == {"spot": 1, "cpu": 0}
