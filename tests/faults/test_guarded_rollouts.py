"""The guards stop people, and nothing that Gardener or the extension does."""

import asyncio

import pytest

from hack.sandbox.processes import until
from hack.standins.resource_manager import condition
from hack.standins.shoot_objects import DEPLOYMENTS, POLICIES, POLICY_BINDINGS, PRIORITY_CLASSES
from tests.builders import pool, rules
from tests.scene import CONFIG_MAP, CRITICAL, WEBHOOK, eventually
from tests.shoot_users import edit, lift_guards, refusal

CLASS = PRIORITY_CLASSES.path(name="a")


@pytest.fixture
async def scene(scene):
    yield scene
    await lift_guards(scene)


def section(number):
    return rules(cpu=number) | {
        "handEdits": "Deny",
        "priorityClasses": [{"name": "a", "value": number, "allowedNamespaces": ["apps"]}],
        "workloads": [{"namespaces": ["apps"], "priorityClassName": "a"}],
        "headroom": [{"name": "web", "replicas": number, "requests": {"cpu": 1}}],
    }


async def guard(scene):
    await scene.roll_out(section(1))
    await until(lambda: refusal(edit(scene, CLASS)))


async def troubled(scene):
    """The ManagedResources that would make the Shoot unhealthy."""
    return [
        name
        for name, resource in (await scene.resources()).items()
        if resource.get("status", {}).get("observedGeneration") != resource["metadata"]["generation"]
        or any(condition(resource, kind).get("status") != "True" for kind in ("ResourcesApplied", "ResourcesHealthy"))
        or condition(resource, "ResourcesProgressing").get("status") == "True"
    ]


async def replicas_of_placeholders(scene):
    return [obj["spec"]["replicas"] for obj in await scene.shoot.items(DEPLOYMENTS.path("kube-system"))]


@pytest.mark.parametrize("identity", ["manager_account", "manager_bootstrap"])
async def test_the_resource_manager_updates_recreates_and_deletes_everything(scene, landscape, identity):
    scene.manager.identity = getattr(landscape, identity)
    await guard(scene)
    await scene.manager.resync()
    await scene.roll_out(section(2))
    assert (await scene.ranking(), (await scene.classes())["a"]) == ({"spot": 0, "cpu": 2}, 2)
    await eventually(lambda: replicas_of_placeholders(scene), [2])
    # No placeholder runs here.
    await eventually(lambda: troubled(scene), [])
    assert await refusal(edit(scene, CLASS))

    # The guard's own removal races with theirs, so they go while it stays.
    await scene.roll_out({"handEdits": "Deny"})
    await eventually(lambda: replicas_of_placeholders(scene), [])
    assert [await scene.shoot.find(path) for path in (CONFIG_MAP, WEBHOOK, CLASS)] == [None] * 3


async def test_gardeners_own_ranking_takes_over_and_is_not_guarded(scene):
    await guard(scene)
    await scene.roll_out(section(1), [pool("spot", priority=7), pool("cpu")])
    await eventually(scene.ranking, {"spot": 7, "cpu": 0})
    assert not await refusal(edit(scene, CONFIG_MAP))
    assert await refusal(edit(scene, CLASS))


async def test_the_shoot_can_be_deleted(scene):
    await guard(scene)
    await scene.gardenlet.delete()
    assert await scene.leftovers() == []


async def test_removing_the_section_removes_the_guards(scene):
    await guard(scene)
    await scene.roll_out(False)
    assert [await scene.shoot.items(kind.path()) for kind in (POLICIES, POLICY_BINDINGS, DEPLOYMENTS)] == [[]] * 3
    assert await scene.classes() == {}


async def test_what_is_kept_is_no_longer_guarded_and_placeholders_are_not_kept(scene):
    keep = {"deletionPolicy": "Keep", "handEdits": "Deny"}
    await scene.roll_out(section(1) | keep)
    await until(lambda: refusal(edit(scene, CLASS)))
    await scene.roll_out(keep)
    for path in (CLASS, CONFIG_MAP):
        await until(lambda path=path: edit(scene, path))
    await eventually(scene.classes, CRITICAL | {"a": 1})
    assert await replicas_of_placeholders(scene) == []
    assert await refusal(edit(scene, PRIORITY_CLASSES.path(name="shoot-workload-critical")))


async def test_no_pod_is_refused_while_a_rule_with_a_reserved_class_comes_and_goes(scene):
    ruled = section(1) | {"workloads": [{"namespaces": ["new"], "priorityClassName": "a"}]}
    await guard(scene)

    async def create_pods():
        while True:
            await scene.pod("new")

    def claim():
        return refusal(scene.pod("new", priorityClassName="a"))

    await until(claim)
    creating = asyncio.create_task(create_pods())
    await scene.roll_out(ruled)
    await eventually(lambda: scene.pod_class("new"), "a")
    await scene.roll_out(section(1))
    await until(claim)
    assert not creating.done(), creating.exception()
    creating.cancel()
