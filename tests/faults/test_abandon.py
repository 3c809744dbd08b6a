"""The provision time is lowered only when that is safe, and is always put back."""

import itertools
import signal

import pytest

from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS, MACHINES
from hack.sandbox.charts import render
from hack.sandbox.processes import until
from tests.builders import rules
from tests.scene import eventually

TIME = "autoscaler.gardener.cloud/max-node-provision-time"
FLAGS = ["--abandon-failed-machines", "--no-leader-election"]
GARDENERS = {TIME: "12m"}


@pytest.fixture(scope="module", autouse=True)
async def may_patch(landscape):
    def roles(objects):
        return [obj for obj in objects if obj["kind"] == "ClusterRole"]

    await landscape.seed.apply(roles(await render("controller", {"abandonFailedMachines": True})))
    yield
    await landscape.seed.apply(roles(await render("controller")))


class Group:
    def __init__(self, scene):
        self.scene = scene
        self.path = MACHINE_DEPLOYMENTS.path(scene.namespace, f"{scene.namespace}-spot-z1")

    async def roll_out(self):
        await self.scene.roll_out(rules(spot=100, cpu=50))
        await self.scene.seed.merge(self.path, {"metadata": {"annotations": GARDENERS}})
        return self

    async def annotations(self):
        return (await self.scene.seed.get(self.path))["metadata"].get("annotations")

    async def time(self):
        return (await self.annotations())[TIME]


async def test_it_waits_for_the_demotion_spares_a_booting_node_and_ends_with_the_section(scene, controllers):
    await controllers.restart(*FLAGS)
    group = await Group(scene).roll_out()
    scene.manager.pause()
    await scene.failed_machine()
    await scene.event("PoolDemoted")
    assert await group.annotations() == GARDENERS
    scene.manager.resume()
    await eventually(group.time, "30s")
    assert await scene.ranking() == {"spot": 0, "cpu": 50}

    await scene.machine("booting", "spot-z1", "Pending", "Processing")
    await eventually(group.annotations, GARDENERS)
    await scene.seed.delete(MACHINES.path(scene.namespace, "booting"))
    await eventually(group.time, "30s")

    await controllers.stop()
    assert await group.annotations() == GARDENERS
    await controllers.restart(*FLAGS)
    await eventually(group.time, "30s")
    await scene.request(False)
    await scene.extension.wait_gone()
    assert await group.annotations() == GARDENERS


async def test_it_is_put_back_after_a_kill_at_any_write(scenes, controllers):
    await controllers.restart(*FLAGS)
    for nth in itertools.count(1):
        group = await Group(scene := scenes()).roll_out()
        await until(scene.published)
        process, writes = controllers.replica.process, itertools.count(1)

        def kill_at_nth(call, process=process, writes=writes, nth=nth, namespace=scene.namespace):
            if call.is_write and f"/{namespace}/" in call.path and next(writes) == nth:
                process.send(signal.SIGKILL)

        async def lowered_or_killed(group=group, process=process):
            return not process.running or await group.time() == "30s"

        controllers.seed.after = kill_at_nth
        await scene.failed_machine()
        await until(lowered_or_killed)
        controllers.seed.after = lambda call: None
        lowered = await group.time() == "30s"
        await process.stop()
        await scene.seed.delete(MACHINES.path(scene.namespace, "failed"))
        await controllers.restart(*FLAGS)
        await eventually(group.annotations, GARDENERS)
        await scene.clear()
        if lowered:
            break
    assert nth > 3
