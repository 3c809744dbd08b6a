"""What tenants and admins of a shoot may do with the classes and objects that we add."""

import json

import pytest

from autoscaler_priority.features.workloads.pod_action import CHANGED
from autoscaler_priority.kube.objects import CONFIG_MAPS, MUTATING_WEBHOOKS
from hack.sandbox.processes import until
from hack.standins.shoot_objects import DEPLOYMENTS, ORIGIN, PRIORITY_CLASSES
from tests.builders import example, rules
from tests.scene import CONFIG_MAP, WEBHOOK
from tests.shoot_users import edit, kubectl_warnings, label_namespace, lift_guards, refusal

PLATFORM = "shoot-platform-critical"


@pytest.fixture
async def scene(scene):
    yield scene
    await lift_guards(scene)


async def test_a_shoot_shared_by_tenants(scene, landscape):
    section, workers = example("tenants")
    not_opted_out = {"key": "opt-out", "operator": "NotIn", "values": ["yes"]}
    section["priorityClasses"].append({"name": "theirs", "external": True})
    section["workloads"][:0] = [
        {"namespaces": ["named"], "selector": {"matchLabels": {"app": "a"}}, "priorityClassName": PLATFORM},
        {"namespaceSelector": {"matchLabels": {"team": "core"}}, "priorityClassName": PLATFORM},
        {
            "selector": {"matchLabels": {"vip": ""}, "matchExpressions": [not_opted_out]},
            "priorityClassName": PLATFORM,
        },
        {"namespaces": ["vendor"], "priorityClassName": "theirs"},
    ]
    await label_namespace(scene, "core", {"team": "core"})
    await label_namespace(scene, "jobs", {"tier": "batch"})
    await scene.roll_out(section, workers)

    def claim(namespace, labels=None):
        return refusal(scene.pod(namespace, labels=labels, priorityClassName=PLATFORM))

    message = await until(lambda: claim("apps"))
    assert f"PriorityClass {PLATFORM}" in message
    assert "allowedNamespaces" in message
    allowed = ["platform", "flux-system", "kube-system", "named", "core"]
    namespaces = [*allowed, "platform-2", "my-flux-system", "flux", "jobs"]
    assert [namespace for namespace in namespaces if not await claim(namespace)] == allowed
    assert not await claim("apps", {"vip": ""})
    assert await claim("apps", {"vip": "", "opt-out": "yes"})

    # The guard admits whatever a rule gives the class to.
    await until(lambda: _annotation(scene.pod("core")))
    given = [("named", {"app": "a"}), ("core", None), ("apps", {"vip": ""})]
    assert [await scene.pod_class(*pod) for pod in given] == [PLATFORM] * 3

    # keepOwnClass overrides the global default and earlier rules, and only those.
    assert await scene.pod_class("apps") == "standard"
    assert await _annotation(scene.pod("jobs")) == "priorityClassName=batch (workloads[4])"
    assert (await scene.pod("jobs", labels={"vip": ""}))["spec"]["priority"] == 100
    assert (await scene.pod("jobs", priorityClassName="standard"))["spec"]["priority"] == 1000

    # The rule waits for its external class, so the pod gets the global default.
    assert await scene.pod_class("vendor") == "standard"

    spec = {"priorityClassName": PLATFORM, "restartPolicy": "Never", "containers": [{"name": "a", "image": "none"}]}
    job = {"apiVersion": "batch/v1", "kind": "CronJob", "metadata": {"name": "a", "namespace": "apps"}}
    job["spec"] = {"schedule": "@daily", "jobTemplate": {"spec": {"template": {"spec": spec}}}}
    file = landscape.site.write("cron-job.json", json.dumps(job))
    assert "allowedNamespaces" in await kubectl_warnings(scene, "create", "--dry-run=server", f"--filename={file}")


async def _annotation(creation):
    return (await creation)["metadata"].get("annotations", {}).get(CHANGED)


async def test_hand_edits_get_a_warning_or_a_refusal(scene):
    section = rules(cpu=1) | {
        "workloads": [{"namespaces": ["apps"], "spread": True}],
        "headroom": [{"name": "web", "requests": {"cpu": 1}}],
        "priorityClasses": [{"name": "theirs", "external": True}],
    }
    await scene.roll_out(section)
    label = ("label", "--dry-run=server", "priorityclass", PLATFORM, "edited=yes")
    assert "edit the extension's section in the Shoot" in await until(lambda: kubectl_warnings(scene, *label))

    await scene.roll_out(section | {"handEdits": "Deny"})
    assert "edit the extension's section in the Shoot" in await until(lambda: refusal(edit(scene, CONFIG_MAP)))
    placeholders = DEPLOYMENTS.path("kube-system", "autoscaler-priority-headroom-web")
    status = CONFIG_MAPS.path("kube-system", "autoscaler-priority-status")
    for path in (CONFIG_MAP, status, WEBHOOK, PRIORITY_CLASSES.path(name=PLATFORM), placeholders):
        await until(lambda path=path: scene.shoot.find(path))
        assert await refusal(edit(scene, path, {"metadata": {"annotations": {ORIGIN: None}}})), path
        assert await refusal(scene.shoot.delete(path)), path
    assert await refusal(edit(scene, f"{placeholders}/scale", {"spec": {"replicas": 0}}))
    assert await refusal(scene.shoot.delete(MUTATING_WEBHOOKS.path()))

    # A class that was ours once still bears the resource manager's mark.
    marks = (await scene.shoot.get(PRIORITY_CLASSES.path(name=PLATFORM)))["metadata"]["annotations"]
    await scene.shoot.create(
        PRIORITY_CLASSES.path(), PRIORITY_CLASSES.new({"name": "theirs", "annotations": marks}, value=1)
    )
    assert not await refusal(scene.shoot.delete(PRIORITY_CLASSES.path(name="theirs")))
    assert not await refusal(edit(scene, CONFIG_MAPS.path("kube-system", "stand-in-system-component")))
