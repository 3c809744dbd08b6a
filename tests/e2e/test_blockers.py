"""Blockers on a real API server: that it takes them, and what happens when it does not."""

import json

from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS
from autoscaler_priority.kube.objects import PODS, Resource
from hack.sandbox.deployment import COMMAND
from hack.sandbox.processes import run, until
from hack.standins.resource_manager import condition
from hack.standins.shoot_objects import JOBS
from tests.builders import rules
from tests.scene import CRITICAL, eventually

QUOTAS = Resource("v1", "ResourceQuota", "resourcequotas")
BLOCKERS = {"labelSelector": "autoscaler-priority.extensions.gardener.cloud/blocker"}
RANKED, DEMOTED = {"spot": 100, "cpu": 50}, {"spot": 0, "cpu": 50}


async def fail(scene, count):
    await scene.seed.merge(
        MACHINE_DEPLOYMENTS.path(scene.namespace, f"{scene.namespace}-spot-z1"), {"spec": {"replicas": count}}
    )
    for number in range(count):
        await scene.failed_machine(f"failed-{number}")


async def in_shoot(scene):
    """Each Job's number of pods, the number of bare pods, and the number of classes."""
    jobs = await scene.shoot.items(JOBS.path(), BLOCKERS)
    pods = await scene.shoot.items(PODS.path(), BLOCKERS)
    return [job["spec"]["parallelism"] for job in jobs], len(pods), len(await scene.classes()) - len(CRITICAL)


async def test_blockers_come_follow_the_failed_machines_and_go(scene):
    async def conditions():
        resource = (await scene.resources())["blockers"]
        return [condition(resource, kind).get("status") for kind in ("ResourcesApplied", "ResourcesHealthy")]

    kubeconfig = f"--kubeconfig={scene.landscape.shoot.kubeconfig}"
    await scene.roll_out(rules(spot=100, cpu=50))
    await scene.manager.stop()
    await fail(scene, 2)
    await scene.manager.start()
    await eventually(lambda: in_shoot(scene), ([2] * 9, 1, 8))
    await scene.event("BlockersPlaced")

    async def status_names_them():
        return "blocker pods in kube-system" in (await run(COMMAND, "status", kubeconfig)).stdout

    await until(status_names_them)
    audit = json.loads((await run(COMMAND, "audit", kubeconfig, "--output=json")).stdout)
    assert "blocker" not in str(audit)

    await scene.machine("failed-0", "spot-z1", "Running", "Successful")
    await eventually(lambda: in_shoot(scene), ([1] * 9, 1, 8))
    await eventually(conditions, ["True", "True"])

    await scene.machine("failed-1", "spot-z1", "Running", "Successful")
    await eventually(lambda: in_shoot(scene), ([], 0, 0))
    await eventually(scene.ranking, RANKED)


async def test_a_quota_on_pods_leaves_the_demotion_and_is_reported(scene):
    """The quota lets the Jobs in, and would refuse only their pods."""
    path = QUOTAS.path("kube-system", "no-pods")
    await scene.shoot.apply(path, QUOTAS.new({"name": "no-pods"}, spec={"hard": {"pods": "0"}}))
    try:
        await scene.shoot.merge(f"{path}/status", {"status": {"hard": {"pods": "0"}, "used": {"pods": "0"}}})
        await scene.roll_out(rules(spot=100, cpu=50))
        await fail(scene, 1)
        assert "exceeded quota: no-pods" in (await scene.event("BlockersRefused"))["message"]

        async def withdrawn():
            return "blockers" not in await scene.resources(), await in_shoot(scene)

        await eventually(withdrawn, (True, ([], 0, 0)))
        assert (await scene.ranking(), await scene.extension.ready()) == (DEMOTED, True)
    finally:
        await scene.shoot.delete(path)
