"""One mishap at a time, judged only by what a shoot and gardenlet see, so that any release can be put to it."""

import asyncio
import itertools
import json
import re

import pytest
from aiohttp import web

from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import VALIDATING_WEBHOOKS
from hack.sandbox import gardener_programs
from hack.sandbox.processes import until
from hack.standins.resource_manager import condition
from hack.standins.shoot_objects import PRIORITY_CLASSES
from tests.builders import rules
from tests.scene import ASLEEP, CONFIG_MAP, WEBHOOK

RECONCILES = "autoscaler_priority_reconciles_total"
OURS = PRIORITY_CLASSES.path(name="ours")
MARKING = {
    "priorityClasses": [{"name": "ours", "value": 7}],
    "workloads": [{"namespaces": ["apps"], "priorityClassName": "ours"}],
}


async def uid(scene, path):
    found = await scene.shoot.find(path)
    return found and found["metadata"]["uid"]


async def upkeep_has_run(replica, shoots=1):
    async def done():
        return await replica.metric(RECONCILES, operation="Upkeep") >= shoots

    await until(done)


@pytest.fixture
async def outage(scene):
    """The classes are applied. Then a webhook of the owner's breaks, and the hourly pass over them fails."""

    async def broken(request):
        return web.Response(status=500)

    async def fails():
        try:
            await scene.shoot.merge(f"{OURS}?dryRun=All", {})
        except ApiError as error:
            return error.status == 500
        return False

    await scene.roll_out(MARKING)
    hook = {
        "name": "broken.example.com",
        "clientConfig": {"url": await scene.landscape.site.serve(broken)},
        "rules": [
            {"apiGroups": ["*"], "apiVersions": ["*"], "resources": ["priorityclasses"], "operations": ["UPDATE"]}
        ],
        "sideEffects": "None",
        "admissionReviewVersions": ["v1"],
    }
    path, webhook = VALIDATING_WEBHOOKS.path(name="broken"), await uid(scene, WEBHOOK)
    await scene.shoot.apply(path, VALIDATING_WEBHOOKS.new({"name": "broken"}, webhooks=[hook]))
    await until(fails)
    await scene.manager.resync()
    assert condition((await scene.resources())["classes"], "ResourcesApplied")["reason"] == "ApplyFailed"
    yield webhook
    await scene.shoot.delete(path)


async def test_a_shoot_that_does_not_answer_holds_up_only_new_content_and_is_not_blamed(scene, outage):
    scene.extension.error_patience = 0
    await scene.roll_out(MARKING)
    await scene.request(MARKING | {"priorityClasses": [{"name": "ours", "value": 7, "description": "New."}]})
    assert "codes" not in await scene.last_error()


async def test_a_policy_that_refuses_an_unchanged_class_does_not_get_it_deleted(scene):
    await scene.roll_out(MARKING)
    before = await uid(scene, OURS)
    await scene.deny_updates("ours", OURS)
    await scene.manager.resync()
    assert await uid(scene, OURS) == before


async def test_a_leader_whose_caches_never_fill_exits(scene, controllers):
    await controllers.stop()
    controllers.seed.fault = lambda call: 500 if call.path.endswith("v1alpha1/managedresources") else None
    replica = controllers.launch("--cache-sync-timeout=1")
    await until(lambda: not replica.process.running)
    assert re.search("could not list [a-z, ]*managedresources", replica.process.output)


async def test_an_edit_that_will_be_tolerated_is_not_announced_as_invalid(scene):
    async def warnings():
        return [event["reason"] for reason in ("SectionInvalid", "UnknownPool") for event in await scene.events(reason)]

    await scene.roll_out(rules(spot=1))
    await scene.put(rules(sopt=1))
    assert await until(warnings) == ["UnknownPool"]


async def test_a_removal_counts_no_error_although_the_watch_has_yet_to_show_it(scene, controllers):
    replica = await controllers.restart()
    await scene.roll_out(MARKING, **ASLEEP)
    group = MACHINE_DEPLOYMENTS.path(scene.namespace, f"{scene.namespace}-cpu-z1")

    def lag(call):
        if (call.method, call.path) == ("PATCH", scene.extension.path):
            controllers.seed.silence_open_watches()

    # From the write that lifts the finalizer on, the watches are behind. What they brought before asks for a pass.
    controllers.seed.fault = lag
    await scene.request(False, **ASLEEP)
    labels = itertools.cycle(["spot", "cpu"])
    async with asyncio.timeout(30):
        while await scene.extension.read():
            await scene.seed.merge(group, {"metadata": {"labels": {POOL_LABEL: next(labels)}}})
    await asyncio.sleep(0.5)
    assert await replica.metric(RECONCILES, result="error") == 0
    await controllers.stop()


@pytest.mark.skipif(not gardener_programs.RESOURCE_MANAGER, reason="GARDENER_RESOURCE_MANAGER is not set")
async def test_the_real_resource_manager_heeds_the_settings_that_make_it_heal_only_hourly(scene):
    await scene.roll_out(rules(spot=1))
    lines = (json.loads(line) for line in scene.manager._process.output.splitlines() if "Starting workers" in line)
    # It logs no period. The number of workers is set beside it, and is 5 by default.
    assert [line["worker count"] for line in lines if line["controller"] == "managedresource"] == [20]


async def test_a_removal_that_is_stuck_while_the_shoot_wakes_says_why(scene, controllers):
    await controllers.restart("--apply-timeout=1")
    await scene.roll_out(rules(spot=1))
    await scene.roll_out(rules(spot=1), **ASLEEP)
    await scene.shoot.merge(CONFIG_MAP, {"metadata": {"finalizers": ["example.com/stuck"]}})
    try:
        await scene.request(False)
        assert "did not remove" in (await scene.last_error())["description"]
    finally:
        await scene.shoot.merge(CONFIG_MAP, {"metadata": {"finalizers": None}})
