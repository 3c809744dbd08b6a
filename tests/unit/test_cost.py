"""Outages, fallback nodes, their cost and the history, in memory and on a fake clock."""

import json
from datetime import timedelta
from decimal import Decimal

import pytest
import structlog
from prometheus_client import REGISTRY
from structlog.testing import LogCapture

from autoscaler_priority.api.constraints import PREFERRED, Constraint, read_figures
from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.features.hooks import Switches
from autoscaler_priority.gardener import reconciler
from autoscaler_priority.gardener.constraints import Listed
from autoscaler_priority.gardener.resources import MACHINES
from autoscaler_priority.kube.objects import timestamp
from autoscaler_priority.reporting import constraints
from tests.builders import SPOT, plan, pool, rules
from tests.memory.store import FakeClock
from tests.memory.world import ASLEEP, NAMESPACE, World

SECTION = rules(spot=100, cpu=50)
POOLS = [pool("spot", "small", maximum=40), pool("cpu", "dear", maximum=40)]
PRICES = {"small": "0.07", "dear": "0.19"}
TAINT = {"key": "team", "value": "a", "effect": "NoSchedule"}


def landscape(prices):
    return Landscape(default_prices={"aws": {"eu-west-1": {name: Decimal(price) for name, price in prices.items()}}})


async def start(workers=POOLS, section=SECTION, prices=PRICES, sizes=None):
    world = World(landscape(prices), Switches(price_unit="USD/h"))
    types = [{"name": name, **size} for name, size in (sizes or {}).items()]
    world.cloud_profile = {"spec": {"machineTypes": types}}
    await world.roll_out(section, workers, operation="Create")
    return world


@pytest.fixture
async def world():
    return await start()


async def run_out(world, name="refused", group="spot-z1"):
    """The cloud refuses a Machine at once, and the autoscaler removes it with its next scan."""
    world.machine(name, group, "CrashLoopBackOff", "Failed", "ResourceExhausted")
    await world.settle()
    world.delete_machine(name)
    await world.settle()


async def join(world, *names, group="cpu-z1", machine_set="first"):
    for name in names:
        world.machine(name, group, "Running", "Successful")
        world.store.patch(MACHINES.path(NAMESPACE, name), {"metadata": {"ownerReferences": [{"name": machine_set}]}})
    await world.settle()


async def leave(world, *names):
    for name in names:
        world.delete_machine(name)
    await world.settle()


async def wait(world, minutes):
    world.clock.seconds += minutes * 60
    await world.settle()


def preferred(world):
    return next(it for it in constraints.desired(world.status, None) if it.type == PREFERRED)


def counted(world):
    return world.status.fallback.nodes if world.status.fallback else 0


def gauge(world, name):
    family = next(it for it in world.controller.metrics.collect() if it.name == f"autoscaler_priority_{name}")
    return {tuple(sample.labels.values()): round(sample.value, 6) for sample in family.samples}


def published(world):
    return json.loads(world.manager.of_kind("ConfigMap")["autoscaler-priority-status"]["data"]["status"])


async def test_a_healthy_shoot_is_not_written_to_when_nodes_come_and_go(world):
    world.seed.requests.clear()
    await join(world, "a", "b")
    await leave(world, "a")
    assert (world.seed.requests, preferred(world).status) == ([], "True")
    assert gauge(world, "node_cost") == {("operator", "USD/h"): 0.19}


async def test_an_outage_is_told_once_however_often_the_autoscaler_tries(world, monkeypatch):
    before = REGISTRY.get_sample_value("autoscaler_priority_outages_total")
    # A sandbox test earlier in this process may have set the global log level to error.
    logs = LogCapture()
    every_level = structlog.make_filtering_bound_logger("debug")
    monkeypatch.setattr(reconciler, "log", structlog.wrap_logger(None, processors=[logs], wrapper_class=every_level))
    for attempt, minutes in enumerate((5, 10, 20, 30, 30)):
        await run_out(world, f"attempt-{attempt}")
        await wait(world, minutes)
        world.restart()
    await world.settle()
    (message,) = world.messages("PoolExhausted")
    assert message.startswith("Pool spot has been out of capacity or quota in zone a since ")
    logged = [(entry["reason"], entry["shoot"]) for entry in logs.entries if "pool" in entry]
    assert logged == [("PoolExhausted", "garden-dev/web")]
    assert REGISTRY.get_sample_value("autoscaler_priority_outages_total") == before + 1
    assert preferred(world)[1:3] == ("False", "PoolExhausted")
    assert gauge(world, "pool_exhausted") == {(NAMESPACE, "spot"): 1}
    assert world.ranking == {"spot": 100, "cpu": 50}


async def test_an_outage_that_nobody_puts_to_the_test_ends_by_itself(world):
    await run_out(world)
    assert 34 * 60 < world.requeue_after <= 35 * 60
    await wait(world, 35)
    assert (preferred(world).status, gauge(world, "pool_exhausted")) == ("True", {})
    assert world.messages("OutageEnded")[0].endswith("because none of its Machines has failed for 35 minutes")


async def test_an_outage_lasts_while_its_machine_does_and_ends_when_that_joins(world):
    world.machine("stuck", "spot-z1", "CrashLoopBackOff", "Failed", "ResourceExhausted")
    await wait(world, 0)
    await wait(world, 120)
    world.machine("stuck", "spot-z1", "Pending", "Processing")
    await world.settle()
    assert preferred(world).status == "False"
    await join(world, "stuck", group="spot-z1")
    assert (preferred(world).status, len(world.messages("PoolExhausted"))) == ("True", 1)


async def test_the_last_node_of_a_zone_does_not_end_the_outage_of_its_own_scale_up(world):
    world.machine("lucky", "spot-z1", "Running", "Successful")
    await run_out(world)
    assert preferred(world).status == "False"
    await join(world, "later", group="spot-z1")
    assert [entry.reason for entry in world.status.history] == ["PoolExhausted", "OutageEnded"]


async def test_fallback_nodes_are_counted_and_priced_until_they_go(world):
    await join(world, "before")
    await run_out(world)
    await join(world, *(f"dear-{number}" for number in range(10)))
    await join(world, "cheap", group="spot-z1")
    await join(world, "afterwards")
    world.restart()
    await world.settle()
    message = "10 fallback nodes, extra cost 1.2 USD/h; 10 in pool cpu instead of pool spot"
    assert preferred(world) == (PREFERRED, "False", "OnFallback", message)
    assert read_figures(message) == (10, Decimal("1.2"), "USD/h")
    assert published(world)["fallback"]["extraCost"] == "1.2"
    assert gauge(world, "fallback_nodes") == {(NAMESPACE, "cpu"): 10}
    assert gauge(world, "fallback_extra_cost") == {(NAMESPACE, "USD/h"): 1.2}

    await leave(world, "before", "dear-0")
    assert counted(world) == 9
    await leave(world, *(f"dear-{number}" for number in range(1, 10)))
    assert (preferred(world).status, gauge(world, "fallback_nodes")) == ("True", {})


async def test_a_machine_counts_once_it_has_joined_even_if_the_outage_is_over_by_then(world):
    await run_out(world)
    world.machine("slow", "cpu-z1", "Pending", "Processing")
    await world.settle()
    await join(world, "cheap", group="spot-z1")
    assert counted(world) == 0
    await join(world, "slow")
    assert counted(world) == 1


async def test_nodes_that_a_demotion_brings_are_counted_and_its_story_is_kept(world):
    world.fail_machine()
    await world.settle()
    assert world.status.planned_priorities == {"spot": 100, "cpu": 50}
    await join(world, "dear")
    await join(world, "failed", group="spot-z1")
    demoted, restored = published(world)["history"]
    assert (counted(world), demoted["reason"], demoted["pool"]) == (1, "PoolDemoted", "spot")
    assert restored["message"] == "Pool spot has its priority back, because a node has joined in a"


@pytest.mark.parametrize(
    ("better", "lower", "expected"),
    [
        pytest.param({}, {"taints": [TAINT]}, 0, id="for-its-taint"),
        pytest.param({}, {"machine": "gpu"}, 0, id="for-its-gpu"),
        pytest.param({"machine": "gpu"}, {}, 0, id="no-use-for-a-gpu"),
        pytest.param({"machine": "gpu", "taints": [TAINT]}, {"machine": "gpu", "taints": [TAINT]}, 3, id="both-alike"),
        pytest.param({"taints": [TAINT]}, {}, 3, id="only-the-better-is-tainted"),
        pytest.param({}, {"minimum": 2}, 1, id="its-minimum"),
        pytest.param({"minimum": 9}, {}, 0, id="the-better-cannot-grow"),
    ],
)
async def test_a_node_that_would_have_been_bought_anyway_is_no_fallback_node(better, lower, expected):
    world = await start([pool("spot", **better), pool("cpu", **lower)], sizes={"gpu": {"gpu": "1"}})
    await run_out(world)
    await join(world, "a", "b", "c")
    assert counted(world) == expected


async def test_the_lowest_pool_is_no_better_pool(world):
    await run_out(world, group="cpu-z1")
    await join(world, "cheap", group="spot-z1")
    assert (len(world.messages("PoolExhausted")), preferred(world).status) == (1, "True")


@pytest.mark.parametrize("still_out", [True, False])
async def test_a_rolling_update_changes_no_count(world, still_out):
    await join(world, "own")
    await run_out(world)
    await join(world, "dear")
    if not still_out:
        await join(world, "cheap", group="spot-z1")
    for old in ("dear", "own"):
        await join(world, f"new-{old}", machine_set="second")
        assert counted(world) == 1
        await leave(world, old)
        assert counted(world) == 1


async def test_the_count_survives_a_migration_that_creates_every_machine_anew(world):
    await join(world, "own")
    await join(world, "cheap", group="spot-z1")
    await run_out(world)
    await join(world, "dear")
    before = preferred(world)

    world.begin_flow(SECTION, POOLS, operation="Migrate")
    await leave(world, "own", "dear", "cheap")
    await world.migrate()
    world.begin_flow(SECTION, POOLS, operation="Restore")
    await world.settle()
    assert (preferred(world), world.requeue_after) == (before, 300)
    await join(world, "own")
    await join(world, "dear")
    await join(world, "cheap", group="spot-z1")
    world.end_flow()
    await wait(world, 1)
    assert preferred(world) == before
    await join(world, "another")
    assert counted(world) == 2


async def test_sleep_ends_outages_and_keeps_the_history(world):
    await run_out(world)
    await join(world, "dear")
    await world.roll_out(SECTION, POOLS, **ASLEEP)
    assert (preferred(world).status, [entry.reason for entry in world.status.history]) == ("True", ["PoolExhausted"])


async def test_an_edit_that_prefers_the_other_pool_leaves_no_fallback_node(world):
    await run_out(world)
    await join(world, "dear")
    await world.roll_out(rules(spot=1, cpu=50), POOLS)
    assert preferred(world).status == "True"


@pytest.mark.parametrize("missing", ["small", "dear"])
async def test_a_figure_that_lacks_a_price_says_so(missing):
    world = await start(prices=PRICES | {missing: "0"})
    await run_out(world)
    await join(world, "dear")
    message = preferred(world).message
    name = {"small": "spot", "dear": "cpu"}[missing]
    assert message.startswith(f"1 fallback node, extra cost unknown, because there is no price for pool {name};")
    assert (read_figures(message), gauge(world, "fallback_extra_cost")) == ((1, None, ""), {})


@pytest.mark.parametrize(
    ("prices", "extra"),
    [
        ({}, None),
        ({"machineTypePrices": {"dear": 0.3}}, None),
        ({"discounts": [{"capacityType": "spot", "percent": 50}]}, "0.095"),
        ({"poolPrices": {"spot": 0.19}}, "0"),
    ],
)
async def test_a_spot_pool_at_the_on_demand_price_does_not_make_its_outage_look_free(prices, extra):
    workers = [pool("spot", "dear", providerConfig=SPOT), POOLS[1]]
    world = await start(workers, SECTION | {"cheapestFirst": prices})
    await run_out(world)
    await join(world, "dear")
    assert world.status.fallback.extra_cost == extra


@pytest.mark.parametrize(("maximum", "extra"), [(40, "0.1"), (2, "0.05")])
async def test_the_extra_cost_compares_equal_cpus_within_the_better_pools_maximum(maximum, extra):
    sizes = {"small": {"cpu": "4"}, "dear": {"cpu": "8"}}
    world = await start([pool("spot", "small", maximum=maximum), POOLS[1]], sizes=sizes)
    await run_out(world)
    await join(world, "a", "b")
    assert world.status.fallback.extra_cost == extra


async def test_the_history_keeps_the_latest_twenty(world):
    for number in range(11):
        await run_out(world, f"refused-{number}")
        await join(world, f"cheap-{number}", group="spot-z1")
    history = world.status.history
    assert [entry.reason for entry in history] == ["PoolExhausted", "OutageEnded"] * 10
    assert history[0].message == world.messages("PoolExhausted")[1]


async def test_prices_that_rank_nothing_send_no_event(world):
    checksum = world.status.checksum
    world.landscape = landscape(PRICES | {"dear": "0.25"})
    await world.roll_out(SECTION, POOLS)
    assert (world.status.checksum, len(world.messages("Applied"))) == (checksum, 1)
    assert {price.pool: price.price for price in world.status.node_prices} == {"spot": "0.07", "cpu": "0.25"}


def test_a_pool_that_a_rule_ranks_has_a_price_with_its_discount():
    prices = {"poolPrices": {"cpu": 2}, "machineTypePrices": {"small": 1}, "discounts": [{"percent": 60}]}
    result = plan(SECTION | {"cheapestFirst": prices}, POOLS)
    assert {name: price.rounded for name, price in result.node_prices.items()} == {"spot": "0.4", "cpu": "2"}
    assert ([pool.priority for pool in result.pools], result.findings) == ([100, 50], ())


async def test_the_shoot_learns_what_its_nodes_look_like_and_no_more_of_a_provider_config():
    config = {"nodeTemplate": {"capacity": {"cpu": 2}}, "iamInstanceProfile": {"name": "secret"}}
    world = await start([pool("spot", providerConfig=config), pool("cpu")])
    spot, _ = published(world)["shoot"]["spec"]["provider"]["workers"]
    assert spot["providerConfig"] == {"nodeTemplate": {"capacity": {"cpu": 2}}}
    assert "shoot" not in world.extension.provider_status


@pytest.mark.parametrize(
    ("status", "age", "written", "due"),
    [("False", 100, False, 200), ("False", 300, True, None), ("True", 1, True, None), ("False", -9999, True, None)],
)
def test_new_figures_wait_for_the_interval_and_a_flip_does_not(status, age, written, due):
    now = FakeClock().now()
    old, new = Constraint(PREFERRED, "False", "OnFallback", "1"), Constraint(PREFERRED, status, "OnFallback", "2")
    entry = old._asdict() | {"lastUpdateTime": timestamp(now - timedelta(seconds=age))}
    listed = Listed.of({"status": {"constraints": [entry]}})
    assert listed.paced([new], {PREFERRED: timedelta(minutes=5)}, now) == ([new if written else old], due)
