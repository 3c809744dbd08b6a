"""A shoot that refuses one of our objects keeps all the others."""

from hack.sandbox.processes import until
from hack.standins.resource_manager import condition
from hack.standins.shoot_objects import KINDS, PRIORITY_CLASSES
from tests.builders import rules
from tests.scene import PUBLISHED, WEBHOOK, eventually

OURS = PRIORITY_CLASSES.path(name="ours")
MARKING = {
    "priorityClasses": [{"name": "ours", "value": 7}],
    "workloads": [{"namespaces": ["apps"], "priorityClassName": "ours"}],
}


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
    assert "autoscaler-priority-status" in (await scene.event("ApplyFailed"))["message"]

    async def parts():
        return set(await scene.resources())

    # Left failing, it would make the Shoot's system components unhealthy.
    await eventually(parts, {"ranking", "classes", "edits"})
    assert (await scene.ranking(), await scene.extension.ready()) == ({"spot": 2, "cpu": 0}, True)


async def test_a_refused_headroom_edit_leaves_the_placeholders_that_work(scene):
    def room(**replicas):
        return {"headroom": [{"name": name, "replicas": n, "requests": {"cpu": "1"}} for name, n in replicas.items()]}

    async def placeholders():
        listed = await scene.shoot.items(KINDS["Deployment"].path("kube-system"))
        return {
            obj["metadata"]["name"].rpartition("-")[2]: (obj["spec"]["replicas"], obj["metadata"]["uid"])
            for obj in listed
        }

    async def applied():
        return condition((await scene.resources())["headroom"], "ResourcesApplied").get("status")

    await scene.roll_out(room(web=3))
    before = await until(placeholders)
    await scene.deny("deployments", "object.spec.replicas > 10")
    await scene.roll_out(room(big=20, web=30, zero=0))
    await eventually(scene.constraint_reason, "PartlyApplied")
    await until(lambda: scene.shoot.find(KINDS["Deployment"].path("kube-system", "autoscaler-priority-headroom-zero")))
    await eventually(applied, "True")
    assert (await placeholders()).keys() == {"web", "zero"}
    assert (await placeholders())["web"] == before["web"]
