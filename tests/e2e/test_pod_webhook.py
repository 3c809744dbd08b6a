"""The pod webhook must never be the reason that a pod is refused."""

import asyncio
import contextlib
import json
import signal
from base64 import b64encode

from aiohttp import web

from autoscaler_priority.kube.objects import MUTATING_WEBHOOKS
from hack.sandbox.processes import until
from tests.scene import WEBHOOK, eventually

REVIEWS = "autoscaler_priority_admission_reviews_total"


def marking(name, value=None, **rule):
    classes = {} if value is None else {"priorityClasses": [{"name": name, "value": value}]}
    return classes | {"workloads": [{"namespaces": ["apps"], "priorityClassName": name} | rule]}


@contextlib.asynccontextmanager
async def creating_pods(scene):
    """Create pods without a pause, and collect their priorities. A refused pod fails the test."""
    seen = []

    async def create():
        while True:
            priority = (await scene.pod("apps"))["spec"]["priority"]
            if seen[-1:] != [priority]:
                seen.append(priority)

    task = asyncio.create_task(create())
    await until(lambda: seen or task.done())
    yield seen
    if task.done():
        task.result()
    task.cancel()


async def test_no_rules_no_webhook(scene):
    await scene.roll_out(marking("shoot-platform-critical"))
    (entry,) = (await scene.shoot.get(WEBHOOK))["webhooks"]
    assert (entry["failurePolicy"], entry["timeoutSeconds"], entry["rules"][0]["operations"]) == (
        "Ignore",
        3,
        ["CREATE"],
    )
    await scene.roll_out({})
    assert await scene.shoot.find(WEBHOOK) is None


async def test_the_webhook_never_names_an_absent_class(scene):
    async with creating_pods(scene) as seen:
        for section, priority in ((marking("a", 1), 1), (marking("a", 2), 2), (marking("b", 3), 3), (False, 0)):
            await scene.roll_out(section)
            await until(lambda priority=priority: seen[-1] == priority, timeout=5)
    assert [priority for priority in seen if priority] == [1, 2, 3]


async def test_a_class_is_not_touched_while_the_webhook_still_names_it(scene):
    await scene.roll_out(marking("a", 1))
    before = (await scene.resources())["classes"]["spec"]
    scene.manager.pause()
    await scene.request(marking("a", 2))
    await eventually(scene.state, ("Reconcile", "Processing"))
    resources = await scene.resources()
    assert resources["classes"]["spec"] == before
    assert "deletionTimestamp" in resources["workloads"]["metadata"]


async def test_unselected_pods_never_reach_the_webhook(scene, controllers):
    await scene.roll_out(marking("system-cluster-critical", selector={"matchLabels": {"app": "x"}}))
    await eventually(lambda: scene.pod_class("apps", {"app": "x"}), "system-cluster-critical")
    calls = await controllers.replica.metric(REVIEWS)
    assert [await scene.pod_class("apps"), await scene.pod_class("other", {"app": "x"})] == [None, None]
    assert await controllers.replica.metric(REVIEWS) == calls


async def test_right_under_a_global_default_and_system_classes_are_kept(scene):
    default = {"name": "base", "value": 5, "globalDefault": True, "preemptionPolicy": "Never"}
    await scene.roll_out(marking("shoot-workload-critical") | {"priorityClasses": [default]})
    await eventually(lambda: scene.pod_class("apps"), "shoot-workload-critical")
    spec = (await scene.pod("apps"))["spec"]
    assert (spec["priority"], spec["preemptionPolicy"]) == (1_000_000, "PreemptLowerPriority")
    assert (await scene.pod("apps", priorityClassName="system-node-critical"))["spec"]["priority"] == 2_000_001_000


async def test_rules_apply_in_order_and_reach_a_sidecar_injected_later(scene, landscape):
    async def inject(request):
        review = await request.json()
        patch = [{"op": "add", "path": "/spec/containers/-", "value": {"name": "sidecar", "image": "none"}}]
        response = {
            "uid": review["request"]["uid"],
            "allowed": True,
            "patchType": "JSONPatch",
            "patch": b64encode(json.dumps(patch).encode()).decode(),
        }
        return web.json_response({"apiVersion": review["apiVersion"], "kind": review["kind"], "response": response})

    everything = {"namespaces": ["apps"], "spread": True, "tolerateControlPlane": True}
    workloads = [
        everything | {"priorityClassName": "shoot-platform-critical", "cpuRequest": "20m"},
        everything | {"cpuRequest": "30m"},
        everything | {"priorityClassName": "shoot-workload-critical"},
    ]
    await scene.roll_out({"workloads": workloads})
    ours = (await scene.shoot.get(WEBHOOK))["webhooks"][0]
    injector = ours | {"name": "injector.example.com", "reinvocationPolicy": "Never"}
    injector["clientConfig"] = {"url": await landscape.site.serve(inject), "caBundle": landscape.site.ca_bundle}
    metadata = {"name": "sidecar-injector", "labels": {"resources.gardener.cloud/managed-by": "test"}}
    await scene.shoot.create(MUTATING_WEBHOOKS.path(), MUTATING_WEBHOOKS.new(metadata, webhooks=[injector]))

    async def injected():
        spec = (await scene.pod("apps", labels={"app": "x"}))["spec"]
        return spec if len(spec["containers"]) == 2 else None

    spec = await until(injected)
    assert [container["resources"]["requests"]["cpu"] for container in spec["containers"]] == ["30m", "30m"]
    assert (spec["priorityClassName"], spec["priority"]) == ("shoot-workload-critical", 1_000_000)
    assert len(spec["affinity"]["podAntiAffinity"]["preferredDuringSchedulingIgnoredDuringExecution"]) == 1
    assert sum("control-plane" in toleration["key"] for toleration in spec["tolerations"]) == 1


async def test_the_standby_answers_and_pods_are_created_with_the_webhook_down(scene, controllers):
    await scene.roll_out(marking("system-cluster-critical"))
    leader, standby = controllers.replica, await controllers.launch().ready()
    await leader.process.stop()
    await eventually(lambda: scene.pod_class("apps"), "system-cluster-critical")
    assert await standby.metric("autoscaler_priority_leader") == 0

    standby.process.send(signal.SIGSTOP)
    assert await scene.pod_class("apps") is None
    await standby.process.stop()
    assert await scene.pod_class("apps") is None


async def test_a_new_ca_reaches_migrated_failed_and_invalid_shoots(scenes, controllers):
    migrated, failed, invalid = scenes(), scenes(), scenes()
    section = marking("system-cluster-critical")
    for scene in (failed, invalid, migrated):
        await scene.roll_out(section)
        await scene.manager.stop()
    await failed.gardenlet.sync("Failed")
    await invalid.extension.deploy({"oops": 1})
    await invalid.last_error()
    await migrated.gardenlet.migrate()

    # Another seed's controller has a CA of its own.
    await controllers.stop()
    await migrated.seed.delete(controllers.certificates)
    await controllers.restart()
    assert await migrated.pod_class("apps") is None
    await migrated.gardenlet.reconcile(restore=True)
    await eventually(lambda: migrated.pod_class("apps"), "system-cluster-critical")

    async def content(scene):
        return (await scene.resources())["workloads"]["spec"]["secretRefs"]

    for scene in (failed, invalid):
        await eventually(lambda scene=scene: content(scene), await content(migrated))


async def test_without_a_webhook_url_the_rules_are_reported_as_not_applied(scene, controllers):
    await controllers.restart("--webhook-url=")
    await scene.roll_out(marking("system-cluster-critical"))
    assert "--webhook-url" in (await scene.event("WebhookNotServed"))["message"]
    assert await scene.shoot.find(WEBHOOK) is None
