"""What the controller decides and reports, in memory and on a fake clock."""

from decimal import Decimal

import pytest
from prometheus_client import REGISTRY

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.gardener.cluster import Cluster
from hack.bench import costly
from tests.builders import pool, rules
from tests.memory.resource_manager import DENIED
from tests.memory.world import CLUSTER, EXTENSION, NAMESPACE, World

SECTION = rules(spot=100, cpu=50)
RANKED, DEMOTED = {"spot": 100, "cpu": 50}, {"spot": 0, "cpu": 50}
IGNORE = {"annotations": {"shoot.gardener.cloud/ignore": "true"}}


@pytest.fixture
async def world():
    world = World()
    await world.roll_out(SECTION, operation="Create")
    return world


def room(**replicas):
    entries = [{"name": name, "replicas": count, "requests": {"cpu": 1}} for name, count in replicas.items()]
    return SECTION | {"headroom": entries}


def at_most_ten_replicas(obj):
    return DENIED if obj["kind"] == "Deployment" and obj["spec"]["replicas"] > 10 else None


async def test_a_new_shoot_is_told_that_its_section_is_new(world):
    (message,) = world.messages("Applied")
    assert message.endswith("Cause: the section is new")
    assert world.constraint[1:] == ("True", "Applied", "Order of growth: spot > cpu")


@pytest.mark.parametrize("last", [{}, {"fail_at": 0}], ids=["works", "fails"])
async def test_the_resource_managers_answers_wake_a_new_shoot_once(last):
    world = World()
    world.request(SECTION)
    await world.reconcile()
    world.controller.woken.clear()
    world.attempt("classes")
    world.attempt("status")
    assert world.controller.woken == []
    world.attempt("ranking", **last)
    assert world.controller.woken == [NAMESPACE]


async def test_a_failing_managed_resource_delays_no_other_ones_answer():
    world = World()
    world.request(SECTION)
    await world.reconcile()
    world.attempt("classes", fail_at=0)
    world.controller.woken.clear()
    world.attempt("ranking")
    assert world.controller.woken == [NAMESPACE]


async def test_a_restart_over_a_shoot_at_rest_makes_no_request(world):
    world.cloud_profile = {"spec": {"machineTypes": [{"name": "m6i.xlarge", "cpu": "4", "memory": "16Gi"}]}}
    await world.roll_out(SECTION)
    world.restart()
    world.seed.requests.clear()
    await world.reconcile()
    assert (world.seed.requests, world.requeue_after) == ([], None)


async def test_an_open_request_is_not_planned_with_the_cluster_of_a_later_flow(world):
    world.request(rules(spot=7))
    world.begin_flow(rules(renamed=7), [pool("renamed"), pool("cpu")])
    await world.settle()
    assert (world.ready, world.ranking) == (False, RANKED)


async def test_confirming_a_deletion_is_no_request_to_plan(world):
    world.begin_flow(False, [pool("cpu")])
    annotations = {"confirmation.gardener.cloud/deletion": "true", "gardener.cloud/timestamp": "2031-01-01T00:00:00Z"}
    world.store.patch(EXTENSION, {"metadata": {"annotations": annotations}})
    await world.settle()
    assert world.ranking == RANKED


@pytest.mark.parametrize("pause", ["ignore", "emergency-stop"])
async def test_a_paused_shoot_gets_a_new_ca_and_no_demotion(world, pause):
    section = SECTION | {"workloads": [{"namespaces": ["a"], "spread": True}]}
    await world.roll_out(section)
    world.begin_flow(section, metadata=IGNORE if pause == "ignore" else None)
    world.emergency_stop, world.ca_bundle = pause == "emergency-stop", "new"
    world.fail_machine()
    await world.settle()
    (webhook,) = world.manager.of_kind("MutatingWebhookConfiguration").values()
    assert (world.ranking, webhook["webhooks"][0]["clientConfig"]["caBundle"]) == (RANKED, "new")
    assert world.requeue_after == 300


async def test_an_ignore_annotation_that_gardenlet_does_not_obey_leaves_fallback_on(world):
    await world.roll_out(SECTION, metadata=IGNORE)
    world.fail_machine()
    await world.settle()
    assert world.ranking == DEMOTED


async def test_an_invalid_section_fails_the_request_and_the_last_one_stays_at_work(world):
    await world.roll_out({"oops": 1})
    world.fail_machine()
    await world.settle()
    assert (world.extension.error_codes, world.ranking) == (("ERR_CONFIGURATION_PROBLEM",), DEMOTED)
    await world.roll_out(SECTION)
    assert world.messages("Applied")[-1].endswith("Cause: an earlier error is resolved")


async def test_a_resource_manager_that_never_comes_is_reported_after_the_timeout(world):
    world.request(rules(spot=1))
    states = []
    for seconds in (0, 119, 1):
        world.clock.seconds += seconds
        await world.reconcile()
        states.append(world.extension.last_state)
    assert states == ["Processing", "Processing", "Error"]


async def test_a_silent_node_demotes_by_the_clock_and_the_clock_restores(world):
    world.machine("silent", "spot-z1", "Pending", "Processing")
    await world.reconcile()
    assert world.requeue_after == 15 * 60
    world.clock.seconds += 15 * 60
    await world.settle()
    assert (world.ranking, world.constraint.reason) == (DEMOTED, "PoolDemoted")
    world.delete_machine("silent")
    await world.reconcile()
    world.clock.seconds += world.requeue_after
    await world.settle()
    assert (world.ranking, len(world.messages("PoolRestored"))) == (RANKED, 1)


async def test_machines_that_a_restore_creates_anew_prove_nothing(world):
    world.fail_machine()
    await world.settle()
    world.delete_machine()
    await world.migrate()
    world.machine("restored", "spot-z1", "Running", "Successful")
    await world.settle()
    assert (world.ready, world.ranking) == (True, DEMOTED)


@pytest.mark.parametrize("time", ["9999-12-31T23:59:59Z", "9999-12-31T23:59:59-23:00", "0001-01-01T00:00:00+23:00"])
async def test_a_machine_with_an_absurd_time_blocks_nothing(world, time):
    world.machine("odd", "spot-z1", "CrashLoopBackOff", "Failed", updated=time)
    world.clock.seconds += 61
    await world.roll_out(SECTION)
    assert (world.ready, world.ranking) == (True, DEMOTED)


async def test_a_demotion_counts_once_although_its_first_status_write_conflicts(world):
    def counted():
        return REGISTRY.get_sample_value("autoscaler_priority_demotions_total", {"kind": "CreateFailed"})

    def conflict(method, path):
        if path == EXTENSION:
            world.store.patch(EXTENSION, {})

    before = counted()
    world.fail_machine()
    world.seed.before_write = conflict
    assert not await world.reconcile()
    world.seed.before_write = lambda *_: None
    await world.settle()
    assert (counted() - before, len(world.messages("PoolDemoted"))) == (1, 1)


async def test_a_demotion_that_the_shoot_refuses_is_not_reported_as_applied(world):
    world.manager.policy = lambda obj: DENIED if obj["metadata"]["name"].endswith("expander") else None
    world.fail_machine()
    await world.settle()
    assert (world.ready, world.ranking, world.status.applied) == (True, RANKED, False)
    assert world.constraint.reason == "NotApplied"
    assert world.constraint.message.endswith("spot > cpu")

    world.manager.policy = lambda obj: None
    await world.settle()
    assert (world.ranking, world.constraint.reason) == (DEMOTED, "PoolDemoted")
    assert world.constraint.message.endswith("cpu > spot")


async def test_a_section_stays_planned_when_its_shoot_outgrows_the_budget():
    section, pools = costly.largest(costly.KINDS["counted repeats"])
    section = {"priorities": [{"priority": 100, "pools": [pools[0]["name"]]}, *section["priorities"]]}
    world = World()
    await world.roll_out(section, pools)
    world.fail_machine(group=f"{pools[0]['name']}-z1")
    await world.roll_out(section, costly.workers(14))
    assert (world.ready, len(world.status.demotions)) == (True, 1)
    assert "LimitExceeded" in [finding.code for finding in world.status.findings]

    world.delete_machine()
    world.clock.seconds += 30 * 60
    world.restart()
    await world.settle()
    assert (world.status.demotions, world.status.pools[0].name) == ((), pools[0]["name"])
    # An edit is held to the budget.
    await world.roll_out(section | {"defaultPriority": -1}, costly.workers(14))
    assert world.extension.error_codes == ("ERR_CONFIGURATION_PROBLEM",)


@pytest.mark.parametrize(("repeats", "reason"), [(1, "Applied"), (10, "NotApplied")], ids=["planned", "unparsable"])
async def test_a_costly_section_that_an_earlier_release_applied_does_not_fail_its_shoot(world, repeats, reason):
    section = {"priorities": [{"priority": 1, "nodeGroupPatterns": [f"{n}" + "a{0,999}" * repeats for n in range(50)]}]}
    generation = world.store.patch(EXTENSION, {"spec": {"providerConfig": section}})["metadata"]["generation"]
    world.store.patch(EXTENSION, {"status": {"observedGeneration": generation, "state": None}})
    await world.roll_out(section)
    assert (world.ready, world.constraint.reason, len(world.classes)) == (True, reason, 2)


@pytest.mark.parametrize(
    ("edit", "kept"),
    [
        pytest.param(room(web=3, zbig=20), {"web": 3}, id="a-new-entry"),
        pytest.param(room(big=20, web=4, zbig=30), {"web": 4}, id="two-around-an-edit"),
        pytest.param(room(web=20, other=1), {"web": 3, "other": 1}, id="an-edit"),
    ],
)
async def test_a_refused_headroom_entry_costs_no_working_placeholder(world, edit, kept):
    await world.roll_out(room(web=3))
    world.manager.policy = at_most_ten_replicas
    world.manager.watch = lambda: "web" in world.placeholders or pytest.fail("the working placeholders went")
    for _ in range(2):
        await world.roll_out(edit)
        assert (world.ready, world.placeholders, world.failing) == (True, kept, [])
        assert (world.constraint.reason, DENIED in world.constraint.message) == ("PartlyApplied", True)

    world.restart()
    world.clock.seconds += 3600
    world.seed.requests.clear()
    await world.reconcile()
    assert world.seed.requests == []
    await world.roll_out(room(web=5))
    assert (world.placeholders, world.constraint.status) == ({"web": 5}, "True")


async def test_a_status_config_map_that_is_refused_later_leaves_nothing_failing(world):
    world.manager.policy = lambda obj: DENIED if obj["metadata"]["name"].endswith("-status") else None
    await world.roll_out(rules(spot=7))
    assert (world.ready, world.failing, world.constraint.status) == (True, [], "True")
    assert DENIED in world.messages("ApplyFailed")[-1]


@pytest.mark.parametrize("deleting", [False, True])
async def test_managed_resources_without_an_extension_go_and_leave_the_config_map_and_classes(world, deleting):
    await world.roll_out(room(web=1))
    world.begin_flow(False, metadata={"deletionTimestamp": "2030-01-01T00:00:00Z"} if deleting else None)
    for _ in range(3):
        await world.controller.actuator.remove_orphans(NAMESPACE, Cluster.from_json(world.store.objects[CLUSTER]))
        world.attempt_all()
    assert (world.leftovers, world.ranking, len(world.classes)) == ([], RANKED, 2)
    assert bool(world.placeholders) == deleting


async def test_a_default_that_cannot_be_read_leaves_each_shoot_its_own():
    world = World(Landscape(default_config=SECTION))
    await world.roll_out(None, expander=None, operation="Create")
    world.landscape = Landscape(default_config_unreadable=True)
    await world.roll_out(None, expander=None)
    assert (world.ready, world.ranking) == (True, RANKED)


async def test_prices_that_cannot_be_read_reorder_no_pools():
    pools = [pool("spot", "small"), pool("cpu", "large")]
    world = World(Landscape(default_prices={"aws": {"eu-west-1": {"small": Decimal(1), "large": Decimal(2)}}}))
    await world.roll_out({"cheapestFirst": {}}, pools)
    world.landscape = Landscape(prices_unreadable=True)
    await world.roll_out({"cheapestFirst": {}}, pools)
    assert world.ranking == {"spot": 2, "cpu": 1}


async def test_a_damaged_state_costs_only_what_it_held(world):
    world.store.patch(EXTENSION, {"status": {"state": {"features": {"fallback": {"pools": 7}}}}})
    await world.settle()
    assert (world.ready, world.ranking, "basis" in world.extension.state) == (True, RANKED, True)
