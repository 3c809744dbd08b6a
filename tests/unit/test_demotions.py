"""Demotions under the real controller: what ends one, and what must not."""

import pytest

from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS
from tests.builders import pool, rules
from tests.memory.world import NAMESPACE, World

SECTION = rules(spot=100, cpu=50)
RANKED, DEMOTED = {"spot": 100, "cpu": 50}, {"spot": 0, "cpu": 50}
POOLS = [pool("spot", zones="ab"), pool("cpu")]


def retry_after(duration):
    return SECTION | {"fallback": {"retryAfter": duration}}


async def demoted(section=SECTION):
    world = World()
    for group in ("spot-z1", "spot-z2", "cpu-z1"):
        world.machine_deployment(group, 0)
    await world.roll_out(section, POOLS)
    world.fail_machine(group="spot-z2")
    await world.settle()
    assert world.ranking == DEMOTED
    return world


@pytest.mark.parametrize(
    ("edited", "want"),
    [
        pytest.param(pool("spot", zones="a"), RANKED, id="the-zone-is-dropped"),
        pytest.param(pool("spot", "c6i.xlarge", zones="ab"), RANKED, id="another-machine-type"),
        pytest.param(pool("spot", zones="ab", providerConfig={"volume": {"iops": 1}}), RANKED, id="provider-config"),
        pytest.param(pool("spot", zones="ab", maximum=20), DEMOTED, id="a-higher-maximum-mends-nothing"),
    ],
)
async def test_an_edit_that_may_mend_the_pool_ends_its_demotion(edited, want):
    world = await demoted()
    world.delete_machine()
    await world.roll_out(SECTION, [edited, pool("cpu")])
    assert world.ranking == want
    assert all("its settings have changed" in message for message in world.messages("PoolRestored"))


async def test_a_new_machine_class_ends_it_once_the_old_machines_have_gone():
    world = await demoted()
    world.machine_deployment("spot-z2", 0, machine_class="new-image")
    await world.settle()
    assert world.ranking == DEMOTED
    world.delete_machine()
    await world.settle()
    assert world.ranking == RANKED


async def test_an_edit_counts_for_nothing_once_a_new_machine_has_failed_too():
    world = await demoted()
    await world.roll_out(SECTION, [pool("spot", "c6i.xlarge", zones="ab"), pool("cpu")])
    world.fail_machine("new", "spot-z2")
    await world.settle()
    for name in ("failed", "new"):
        world.delete_machine(name)
    await world.settle()
    assert world.ranking == DEMOTED


async def test_a_shorter_retry_after_counts_at_once():
    world = await demoted(retry_after("24h"))
    world.delete_machine()
    world.clock.seconds += 3600
    await world.roll_out(retry_after("2h"), POOLS)
    assert world.ranking == DEMOTED
    await world.roll_out(retry_after("30m"), POOLS)
    assert world.ranking == RANKED


async def test_a_tiny_retry_after_makes_no_loop():
    world = await demoted(retry_after("1s"))
    for _ in range(60):
        world.clock.seconds += 10
        await world.reconcile()
    # After 0, 1, 3 and 7 minutes.
    assert len(world.messages("PoolDemoted")) == 4


async def test_a_pool_that_cannot_grow_is_not_demoted():
    world = World()
    await world.roll_out(SECTION, [pool("spot", minimum=9), pool("cpu")])
    world.fail_machine()
    await world.settle()
    assert (world.ranking, world.constraint.reason) == (RANKED, "Applied")


async def test_a_restart_does_not_make_a_prompt_exhaustion_look_slow():
    world = World()
    await world.roll_out(SECTION)
    for _ in range(2):
        # Each retry words the error anew, which renews its time.
        world.machine("m", "spot-z1", "CrashLoopBackOff", "Failed", "ResourceExhausted")
        await world.settle()
        world.clock.seconds += 600
    world.restart()
    await world.settle()
    assert world.ranking == RANKED


async def test_a_restart_restores_no_pool_that_still_fails():
    world = await demoted()
    world.clock.seconds += 3600
    world.machine("failed", "spot-z2", "CrashLoopBackOff", "Failed", "Internal")
    world.restart()
    await world.settle()
    assert (world.ranking, world.messages("PoolRestored")) == (DEMOTED, [])


async def test_a_migration_ends_no_demotion_although_the_node_groups_come_later():
    world = await demoted()
    world.delete_machine()
    groups = ("spot-z1", "spot-z2", "cpu-z1")
    for group in groups:
        world.store.delete(MACHINE_DEPLOYMENTS.path(NAMESPACE, f"{NAMESPACE}-{group}"))
    await world.migrate()
    await world.settle()
    for group in groups:
        world.machine_deployment(group, 0)
        await world.settle()
    assert (world.ranking, world.messages("PoolRestored")) == (DEMOTED, [])
