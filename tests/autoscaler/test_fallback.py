"""The whole chain: a failing Machine, the controller, a resource manager, the real autoscaler, the lower pool."""

import pytest

from hack.bench.fallback import measure
from hack.bench.fallback_chain import LOADS, LOWER, TOP, chain, fall_back
from hack.cloud.autoscaler import pod
from hack.cloud.clock import MINUTE
from hack.cloud.machines import Health
from hack.cloud.mirrors import ACCOUNT


@pytest.mark.parametrize(
    ("case", "load", "lower_nodes"),
    [("failed create", "three zones", 1), ("silent node", "staggered", 2)],
)
async def test_pods_of_a_failing_pool_get_nodes_of_the_next(case, load, lower_nodes):
    run = await measure(case, load, watch=35)
    assert run["bound"] is not None
    assert run["lowerNodes"] == lower_nodes
    # The failing pool is not asked again. How many minutes it all takes is the benchmark's business.
    assert [life for life in run["machines"] if life["pool"] == TOP and life["requested"] > run["demoted"]] == []


async def test_without_fallback_the_zones_of_a_failing_pool_take_turns():
    async with chain(scale=60, zones=3, enabled=False) as made:
        run = await fall_back(made, LOADS["three zones"], Health.FAILING, watch=35 * MINUTE)
    assert (run["demoted"], run["lowerNodes"]) == (None, 0)
    assert len(run["machines"]) > 1


async def test_a_prompt_stock_out_in_one_zone_demotes_nothing():
    async with chain(scale=20, zones=3) as made:
        cluster = made.cluster
        cluster.cloud.set_health(TOP, Health.EXHAUSTED, zone="eu-west-1a")
        for _ in range(3):
            await cluster.add_pod(pod())
        await cluster.start()
        assert await made.until(lambda: len(made.bound) == 3, within=15 * MINUTE)
        assert cluster.cloud.happened("CrashLoopBackOff")
        assert (made.demoted, cluster.cloud.happened("requested", LOWER)) == ([], [])


async def test_a_pool_that_heals_is_asked_first_again():
    async with chain(scale=20, zones=1) as made:
        cluster = made.cluster
        cluster.cloud.set_health(TOP, Health.FAILING)
        await cluster.add_pod(pod())
        await cluster.start()
        assert await made.until(lambda: made.demoted, within=10 * MINUTE)
        await cluster.add_pod(pod())
        assert await cluster.asked(LOWER, within=5 * MINUTE)

        cluster.cloud.set_health(TOP, Health.HEALTHY)
        assert await made.until(lambda: len(made.bound) == 2 and len(made.demoted) == 2, within=15 * MINUTE)
        assert await cluster.grows(pod()) == TOP
        (demoted,), (restored,) = await made.events("PoolDemoted"), await made.events("PoolRestored")
        assert "eu-west-1a" in demoted["message"]
        assert ACCOUNT not in demoted["message"] + restored["message"]
