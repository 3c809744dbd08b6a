"""Seeded runs that interleave moves with kills, edits, budgets and failures. busy_world.py judges each write."""

import random

import pytest

from tests.builders import rules
from tests.memory.busy_world import BusyWorld, Workload, section

OFF = rules(spot=100, cpu=50)


class Run:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.world = BusyWorld()
        self.config = section(maxNodes=self.rng.choice([1, 2]))

    async def start(self):
        kind = self.rng.choice(["ReplicaSet", "StatefulSet"])
        workloads = [Workload(name="web", replicas=3, cpu="2", kind=kind), Workload(name="api", replicas=2, cpu="1")]
        await self.world.start(self.config, *workloads)
        self.world.become_due()

    async def step(self):
        """The controller, the resource manager, the visits and the shoot, of which any may miss its turn."""
        world, rng = self.world, self.rng
        before = world.phase
        await world.reconcile(killed_after=rng.randrange(3) if rng.random() < 0.1 else None)
        if before == "Checking" and world.phase == "Proving":
            assert world.extension.state["basis"]["sectionJson"].count('"Report"') == 0
            assert not world.operating
        if rng.random() < 0.9:
            world.attempt_all()
        world.clock.seconds += 2
        if rng.random() < 0.9:
            world.tick()
        assert world.phase or world.marks == []

    async def mishap(self):
        world, rng = self.world, self.rng
        match rng.choice(["kill", "edit", "flow", "budget", "cloud", "blind", "refuse", "job", "wait", "wait"]):
            case "kill":
                world.restart()
            case "edit":
                world.request(rng.choice([self.config, self.config, OFF, section(mode="Report")]))
                world.end_flow()
            case "flow":
                world.end_flow(rng.choice(["Processing", "Succeeded", "Succeeded"]))
            case "budget":
                world.budgets = rng.choice([{}, {"web": 2}, {"web": 3}, {"api": 2}])
            case "cloud":
                world.cloud_errors = rng.choice([{}, {"spot": "ResourceExhausted"}, {"spot": "Internal"}])
            case "blind":
                world.unreachable = rng.choice([None, None, "no answer"])
            case "refuse":
                world.refused = rng.choice([set(), set(), {"node"}, {"eviction"}])
            case "job":
                world.workloads["job"] = Workload(name="job", cpu="1", kind="Job")
            case "wait":
                world.clock.seconds += rng.choice([30, 700, 8000])

    async def calm_down(self):
        world = self.world
        world.budgets, world.cloud_errors, world.refused, world.unreachable = {}, {}, set(), None
        world.workloads.pop("job", None)
        world.tick()
        await world.roll_out(OFF)
        await world.run(10)


@pytest.mark.parametrize("seed", range(8))
async def test_no_run_breaks_a_rule_and_none_leaves_anything_behind(seed):
    run = Run(seed)
    await run.start()
    for _ in range(100):
        await run.step()
        if run.rng.random() < 0.1:
            await run.mishap()
    world = run.world
    assert world.fewest_ready["web"] >= 2
    assert world.fewest_ready["api"] >= 1

    await run.calm_down()
    assert (world.phase, world.marks, world.stand_ins, world.rights) == (None, [], {}, set())
    assert (len(world.ready_pods("web")), len(world.ready_pods("api"))) == (3, 2)
