"""From a failing Machine in the seed to the ConfigMap in the shoot, and to what the owner sees."""

import asyncio

from autoscaler_priority.gardener.resources import MACHINES, SHOOTS
from hack.sandbox.processes import until
from hack.sandbox.removal import remove
from tests.builders import pool, rules
from tests.scene import ASLEEP, eventually

POOLS = [pool("spot", zones=["eu-1a", "eu-1b"]), pool("cpu")]
SECTION = rules(spot=100, cpu=50)
RANKED, DEMOTED = {"spot": 100, "cpu": 50}, {"spot": 0, "cpu": 50}
EFFECTIVE = ("True", "Applied", "Order of growth: spot > cpu")


async def test_a_failing_pool_is_demoted_and_restored_and_the_owner_sees_why(scene, controllers):
    await scene.roll_out(SECTION, POOLS)
    await eventually(scene.constraint, EFFECTIVE)
    # An edit that waits for the maintenance window, and a flow that has got no further than the Cluster.
    await scene.put(rules(spot=100, cpu=7), POOLS)
    await scene.gardenlet.begin()

    await scene.failed_machine(group="spot-z2")
    await eventually(scene.ranking, DEMOTED)
    message = (await scene.event("PoolDemoted"))["message"]
    assert "Pool spot is ranked last, because the cloud fails to create its machines (CreateFailed in eu-1b)" in message
    await eventually(scene.constraint, ("False", "PoolDemoted", f"{message}. Order of growth: cpu > spot"))
    assert await scene.extension.ready()
    assert await controllers.replica.metric("autoscaler_priority_pool_demoted", shoot_namespace=scene.namespace) == 1

    async def published():
        status = await scene.published()
        return [entry["name"] for entry in status["pools"]], [entry["zones"] for entry in status["demotions"]]

    await eventually(published, (["cpu", "spot"], [["eu-1b"]]))
    assert "1234" not in str([await scene.status(), await scene.published(), message])

    await scene.machine("failed", "spot-z2", "Running", "Successful")
    await eventually(scene.ranking, RANKED)
    assert "a node has joined in eu-1b" in (await scene.event("PoolRestored"))["message"]
    await eventually(scene.constraint, EFFECTIVE)
    assert [event["count"] for event in await scene.events("Applied")] == [1]


async def test_a_demotion_outlives_its_machine_a_restart_a_migration_and_an_invalid_edit(scene, controllers):
    await scene.roll_out(SECTION, POOLS)
    await scene.request({"oops": 1}, POOLS)
    await scene.last_error()
    await scene.gardenlet.sync("Failed")
    await scene.failed_machine()
    await eventually(scene.ranking, DEMOTED)
    await scene.event("PoolDemoted")
    await scene.seed.delete(MACHINES.path(scene.namespace, "failed"))

    await controllers.restart()
    await scene.roll_out(SECTION, POOLS)
    await scene.gardenlet.migrate()
    await scene.gardenlet.reconcile(restore=True)
    assert await scene.ranking() == DEMOTED
    assert [event["count"] for event in await scene.events("PoolDemoted")] == [1]

    await scene.roll_out(SECTION | {"fallback": {"enabled": False}}, POOLS)
    await eventually(scene.ranking, RANKED)


async def test_exhaustion_counts_only_if_it_was_slow_and_then_even_if_it_is_gone_at_once(scenes):
    prompt, slow, asleep = scenes(), scenes(), scenes()
    await asleep.roll_out(SECTION, POOLS, **ASLEEP)
    for scene in (prompt, slow):
        await scene.roll_out(SECTION, POOLS)
        await scene.manager.stop()
    await asleep.failed_machine()
    await prompt.machine("m", "spot-z1", "CrashLoopBackOff", "Failed", "ResourceExhausted")
    await prompt.machine("draining", "spot-z1", "Terminating", "Failed", "Internal", seconds_ago=600)
    # The API server sets the time of creation, so the answer is dated ahead instead.
    await slow.machine("m", "spot-z1", "CrashLoopBackOff", "Failed", "ResourceExhausted", seconds_ago=-100)
    await slow.seed.delete(MACHINES.path(slow.namespace, "m"))
    assert "(ResourceExhausted in eu-1a)" in (await slow.event("PoolDemoted"))["message"]
    assert [(await scene.status())["providerStatus"]["demotions"] for scene in (prompt, asleep)] == [[], []]


async def test_updates_of_running_machines_cause_no_pass(scene, controllers):
    await scene.roll_out(SECTION, POOLS)
    await scene.machine("node", "spot-z1", "Running", "Successful")
    await until(scene.published)
    await asyncio.sleep(0.5)
    passes = await controllers.replica.metric("autoscaler_priority_reconciles_total")
    for phase in ("Unknown", "Running"):
        await scene.machine("node", "spot-z1", phase, "Successful", seconds_ago=5)
    await asyncio.sleep(0.3)
    assert await controllers.replica.metric("autoscaler_priority_reconciles_total") == passes


async def test_the_constraint_leaves_others_alone_is_written_on_change_only_and_goes_with_the_section(
    scene, controllers
):
    times = {"lastTransitionTime": "2030-01-01T00:00:00Z", "lastUpdateTime": "2030-01-01T00:00:00Z"}
    theirs = {"type": "HibernationPossible", "status": "True", "reason": "Fine", "message": "Fine."} | times
    await scene.put(SECTION, POOLS)
    await scene.garden.merge(f"{SHOOTS.path(*scene.key)}/status", {"status": {"constraints": [theirs]}})
    await scene.roll_out(SECTION, POOLS)
    await eventually(scene.constraint, EFFECTIVE)
    controllers.forget_calls()
    await scene.roll_out(rules(spot=9, cpu=5), POOLS)

    async def causes():
        return {event["message"].rpartition("Cause: ")[2] for event in await scene.events("Applied")}

    await eventually(causes, {"the section is new", "an edit of the section"})
    assert [write for write in controllers.writes() if "/shoots/" in write] == []

    async def reason():
        return (await scene.constraint())[:2]

    await scene.roll_out(SECTION, POOLS, expander="least-waste")
    await eventually(reason, ("False", "RankingIgnored"))
    await scene.request({"oops": 1}, POOLS)
    await eventually(reason, ("False", "NotApplied"))
    await scene.roll_out(False)
    await eventually(scene.constraint, None)
    assert (await scene.garden.get(SHOOTS.path(*scene.key)))["status"]["constraints"] == [theirs]


async def test_a_shoot_that_gardenlet_has_not_named_yet_gets_no_constraint_of_another_project(scene):
    """A project's namespace need not be named after it, so only the technical ID ties a Shoot to its Extension."""
    await scene.roll_out(SECTION, POOLS)
    await eventually(scene.constraint, EFFECTIVE)
    await remove(scene.garden, SHOOTS.path(*scene.key))
    await scene.put({"oops": 1}, [pool("mine")])
    # The watcher has seen the new Shoot once it tells of its faults.
    await scene.event("SectionInvalid")
    await asyncio.sleep(0.5)
    assert await scene.constraint() is None
