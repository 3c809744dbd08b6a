"""What happens between gardenlet's requests, and when the shoot refuses an object."""

from autoscaler_priority.kube.objects import SECRETS
from hack.sandbox.processes import until
from hack.standins.resource_manager import condition, with_conditions
from hack.standins.shoot_objects import PRIORITY_CLASSES
from tests.builders import pool, rules
from tests.scene import CONFIG_MAP, CRITICAL, eventually

FOREIGN_DEFAULT = PRIORITY_CLASSES.new({"name": "theirs"}, value=1, globalDefault=True)


def with_default(default, *others):
    classes = [{"name": name, "value": 5, "globalDefault": name == default} for name in (default, *others)]
    return {"priorityClasses": classes}


async def test_an_unhealthy_managed_resource_is_applied_again_at_once(scene):
    await scene.roll_out(rules(spot=1))
    path = scene.resource_path("ranking")

    async def healthy():
        return condition(await scene.seed.get(path), "ResourcesHealthy").get("status") == "True"

    await until(healthy)
    # From Unknown, the resource manager would leave a missing object until its hourly pass.
    await scene.seed.merge(
        f"{path}/status",
        {"status": with_conditions(await scene.seed.get(path), ResourcesHealthy=("Unknown", "ChecksPending", "-"))},
    )
    await scene.shoot.delete(CONFIG_MAP)
    # The real one may not be watching ConfigMaps yet, and then notices in its check each minute.
    await eventually(scene.ranking, {"spot": 1, "cpu": 0}, timeout=90)


async def test_a_deleted_managed_resource_is_restored(scene):
    await scene.roll_out(rules(spot=1))
    before = (await scene.resources())["ranking"]["metadata"]["uid"]
    await scene.seed.delete(scene.resource_path("ranking"))

    async def replaced():
        return (await scene.seed.get(scene.resource_path("ranking")))["metadata"]["uid"] != before

    await until(replaced)
    await eventually(scene.ranking, {"spot": 1, "cpu": 0})
    assert await scene.extension.ready()


async def test_a_deleted_secret_is_restored(scene):
    await scene.roll_out(rules(spot=1))
    names = await scene.secrets()
    for name in names:
        await scene.seed.delete(SECRETS.path(scene.namespace, name))
    await eventually(scene.secrets, names)


async def test_an_edited_managed_resource_is_put_right(scene):
    await scene.roll_out(rules(spot=1))

    async def spec():
        # The controller flips this field between false and absent to have a failed pass repeated.
        return {"forceOverwriteLabels": False} | (await scene.resources())["ranking"]["spec"]

    before = await spec()
    await scene.seed.merge(
        scene.resource_path("ranking"), {"spec": {"keepObjects": True, "secretRefs": [{"name": "other"}]}}
    )
    await eventually(spec, before)


async def test_a_refused_class_is_reported_holds_back_nothing_and_heals(scene):
    await scene.shoot.create(PRIORITY_CLASSES.path(), FOREIGN_DEFAULT)
    workloads = [{"namespaces": ["apps"], "priorityClassName": "ours"}]
    await scene.request(rules(spot=1) | with_default("ours") | {"workloads": workloads})
    error = await scene.last_error()
    assert error["codes"] == ["ERR_RETRYABLE_CONFIGURATION_PROBLEM"]
    assert "theirs is already marked as default" in error["description"]
    assert "theirs is already marked as default" in (await scene.event("ApplyFailed"))["message"]
    assert await scene.ranking() == {"spot": 1, "cpu": 0}
    assert await scene.pod_class("apps") == "ours"

    await scene.shoot.delete(PRIORITY_CLASSES.path(name="theirs"))
    await eventually(scene.extension.ready, True)
    assert await scene.pod_class("other") == "ours"


async def test_a_refused_pass_leaves_no_class_behind(scene):
    await scene.shoot.create(PRIORITY_CLASSES.path(), FOREIGN_DEFAULT)
    await scene.request(with_default("zzz", "aaa"))
    await scene.last_error()
    await scene.roll_out(False)
    assert await scene.classes() == {"theirs": 1}


async def test_the_default_moves_to_a_class_that_is_applied_earlier(scene):
    scene.extension.error_patience = 0
    for default, other in (("zzz", "aaa"), ("aaa", "zzz")):
        await scene.roll_out(with_default(default, other))
        await eventually(lambda: scene.pod_class("apps"), default)
    assert await scene.classes() == CRITICAL | {"aaa": 5, "zzz": 5}


async def test_a_paused_managed_resource_is_named_as_the_cause(scene):
    await scene.roll_out(rules(spot=1))
    await scene.seed.merge(
        scene.resource_path("ranking"), {"metadata": {"annotations": {"resources.gardener.cloud/ignore": "true"}}}
    )
    await scene.request(rules(spot=2))
    assert "paused by the annotation" in (await scene.last_error())["description"]


async def test_names_of_an_invented_provider_are_corrected(scene):
    await scene.roll_out(rules(spot=9, cpu=4), [pool("spot", zones="ab"), pool("cpu")], provider="invented")
    await eventually(scene.ranking, {"spot": 9, "cpu": 4})

    async def reported():
        return any(
            "md1.spot, md2.spot, md1.cpu" in event["message"] for event in await scene.events("NodeGroupsCorrected")
        )

    await until(reported)
    assert await scene.extension.ready()
    assert (await scene.status())["providerStatus"]["correctedPools"] == ["spot", "cpu"]
