"""Which failed Machines get blockers, for how long, and what the blockers can and cannot do."""

from datetime import datetime
from fractions import Fraction

import hypothesis
import pytest
from hypothesis import strategies as st

from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.features.fallback import blocker_pods
from autoscaler_priority.features.workloads import mutation
from autoscaler_priority.features.workloads.pod_action import PodAction
from hack.standins.gardenlet import CLOUD_PROFILE
from tests.builders import pool, rules
from tests.memory.resource_manager import DENIED
from tests.memory.store import FakeClock
from tests.memory.world import ASLEEP, World

SECTION = rules(spot=100, cpu=50)
POOLS = [pool("spot", zones="ab"), pool("cpu")]
RANKED, DEMOTED = {"spot": 100, "cpu": 50}, {"spot": 0, "cpu": 50}

RUNNING = ("Running", "Successful")
BOOTING = ("Pending", "Processing")
FAILED = ("CrashLoopBackOff", "Failed", "Internal")
EXHAUSTED = ("CrashLoopBackOff", "Failed", "ResourceExhausted")


async def shoot(section=SECTION, pools=POOLS):
    world = World()
    world.cloud_profile = CLOUD_PROFILE
    for worker in pools:
        for number in range(len(worker["zones"])):
            world.machine_deployment(f"{worker['name']}-z{number + 1}", 0)
    await world.roll_out(section, pools)
    return world


def put(world, group, *states, replicas=None, **options):
    """Give a node group these Machines. Those that it has already keep their names and ages."""
    world.machine_deployment(group, len(states) if replicas is None else replicas, **options)
    for number, state in enumerate(states):
        world.machine(f"{group}-{number}", group, *state)


async def after(world, minutes):
    await world.settle()
    world.clock.seconds += minutes * 60
    await world.settle()
    return world.blockers


async def blocked():
    world = await shoot()
    put(world, "spot-z1", FAILED)
    assert await after(world, 1) == {"spot-z1": 1}
    return world


@pytest.mark.parametrize(
    ("states", "replicas", "minutes", "want"),
    [
        pytest.param([FAILED], 1, 0.5, 0, id="within-the-grace"),
        pytest.param([FAILED, FAILED, RUNNING, BOOTING], 4, 1, 2, id="beside-healthy-ones"),
        pytest.param([FAILED, RUNNING], 1, 1, 0, id="a-surge-machine-has-no-seat"),
        pytest.param([FAILED, FAILED, RUNNING], 2, 1, 1, id="a-surge-machine-and-one-more"),
        pytest.param([BOOTING], 1, 14, 0, id="booting"),
        pytest.param([BOOTING], 1, 15, 1, id="late"),
        pytest.param([EXHAUSTED], 1, 0.5, 0, id="exhausted-for-a-moment"),
        pytest.param([EXHAUSTED], 1, 1, 1, id="exhausted-and-not-removed"),
    ],
)
async def test_each_failed_machine_that_the_autoscaler_waits_for_gets_one(states, replicas, minutes, want):
    world = await shoot()
    put(world, "spot-z1", *states, replicas=replicas)
    assert await after(world, minutes) == ({"spot-z1": want} if want else {})
    assert len(world.messages("BlockersPlaced")) == bool(want)


async def test_a_healthy_shoot_has_none_of_the_objects_and_stores_nothing():
    world = await shoot()
    objects, state = set(world.shoot), world.extension.state
    put(world, "spot-z1", FAILED)
    await after(world, 1)
    assert set(world.shoot) > objects
    put(world, "spot-z1", RUNNING)
    await after(world, 4 * 60)
    assert set(world.shoot) == objects
    assert world.extension.state["features"].keys() - {"cost"} == state["features"].keys()


async def test_they_wait_until_the_demotion_is_in_the_shoot():
    world = await shoot()
    world.manager.policy = lambda obj: DENIED if obj["kind"] == "ConfigMap" else None
    put(world, "spot-z1", FAILED)
    assert (await after(world, 1), world.ranking) == ({}, RANKED)
    world.manager.policy = lambda obj: None
    assert (await after(world, 1), world.ranking) == ({"spot-z1": 1}, DEMOTED)


async def test_exhaustion_demotes_nothing_and_a_second_zone_is_blocked_at_once():
    world = await shoot()
    put(world, "spot-z1", EXHAUSTED)
    await after(world, 1)
    put(world, "spot-z2", EXHAUSTED)
    assert (await after(world, 0), world.ranking) == ({"spot-z1": 1, "spot-z2": 1}, RANKED)


async def test_a_pool_that_cannot_grow_gets_them_without_a_demotion():
    world = await shoot(pools=[pool("spot", minimum=1, maximum=1), pool("cpu")])
    put(world, "spot-z1", FAILED)
    assert (await after(world, 1), world.ranking) == ({"spot-z1": 1}, RANKED)


async def test_a_pod_that_fits_only_the_failing_pool_is_freed_once_even_across_a_restart():
    world = await blocked()
    put(world, "spot-z2", FAILED)
    world.restart()
    assert await after(world, 5) == {"spot-z1": 1}


@pytest.mark.parametrize(
    ("pools", "others"),
    [
        pytest.param([pool("spot")], [], id="one-node-group"),
        pytest.param([pool("spot"), pool("cpu", maximum=1)], [RUNNING], id="the-other-pool-is-full"),
        pytest.param([pool("spot"), pool("cpu")], [FAILED], id="the-other-pool-fails-too"),
    ],
)
async def test_there_are_none_if_a_freed_pod_has_nowhere_to_go(pools, others):
    world = await shoot(rules(spot=100), pools)
    put(world, "spot-z1", FAILED)
    if others:
        put(world, "cpu-z1", *others)
    assert await after(world, 1) == {}


async def test_a_group_whose_node_is_late_is_no_place_for_a_freed_pod():
    world = await shoot(pools=[pool("spot"), pool("cpu", maximum=1)])
    put(world, "spot-z1", BOOTING)
    put(world, "cpu-z1", RUNNING)
    assert (await after(world, 15), world.ranking) == ({}, DEMOTED)


async def test_zones_that_no_label_tells_apart_share_their_anchors():
    world = await shoot()
    put(world, "spot-z1", FAILED, RUNNING, zone_label=False)
    put(world, "spot-z2", FAILED, RUNNING, zone_label=False)
    assert await after(world, 1) == {"spot": 2}
    affinities = [job["spec"]["template"]["spec"]["affinity"] for job in world.manager.of_kind("Job").values()]
    (required,) = [affinity["nodeAffinity"] for affinity in affinities if "nodeAffinity" in affinity]
    (term,) = required["requiredDuringSchedulingIgnoredDuringExecution"]["nodeSelectorTerms"]
    assert [field["values"] for field in term["matchFields"]] == [["node-spot-z1-1"], ["node-spot-z2-1"]]


@pytest.mark.parametrize(("failed", "pods"), [(1, 9), (50, 450), (51, 51), (230, 200)])
async def test_their_number_is_capped(failed, pods):
    world = await shoot(pools=[pool("spot", maximum=300), pool("cpu")])
    put(world, "spot-z1", *[FAILED] * failed)
    await after(world, 1)
    assert sum(job["spec"]["parallelism"] for job in world.manager.of_kind("Job").values()) == pods


def deadlines(world):
    return {name: job["spec"]["activeDeadlineSeconds"] for name, job in world.manager.of_kind("Job").items()}


def minutes_left(world):
    """For each Job, counted from when the shoot got it."""
    jobs = world.manager.of_kind("Job").values()
    ages = [world.clock.now() - datetime.fromisoformat(job["metadata"]["creationTimestamp"]) for job in jobs]
    return [
        (deadline - age.total_seconds()) / 60 for deadline, age in zip(deadlines(world).values(), ages, strict=True)
    ]


async def test_their_deadline_stays_five_to_ten_minutes_ahead_and_they_are_seldom_replaced():
    world = await blocked()
    assert 280 < world.requeue_after <= 300
    names = set()
    for minute in range(60):
        if minute == 22:
            # A node joins, so the anchor needs a new template.
            put(world, "spot-z1", FAILED, RUNNING)
        assert await after(world, 1) == {"spot-z1": 1}
        assert 4.5 < min(minutes_left(world)) <= max(minutes_left(world)) <= 10
        names |= deadlines(world).keys()
    # The first nine, the new anchor, and the fillers once more for their age.
    assert len(names) == 9 + 1 + 8
    assert len(world.messages("BlockersPlaced")) == 1


async def test_jobs_that_expired_while_the_controller_was_down_are_replaced():
    world = await blocked()
    expired = deadlines(world)
    world.restart()
    await after(world, 11)
    assert len(deadlines(world).keys() - expired.keys()) == 9


@pytest.mark.parametrize("kind", ["PriorityClass", "Pod", "Job"])
async def test_a_shoot_that_refuses_them_keeps_its_demotion_and_is_told(kind):
    world = await shoot()
    world.manager.policy = lambda obj: DENIED if obj["kind"] == kind and "blocker" in obj["metadata"]["name"] else None
    put(world, "spot-z1", FAILED)
    await after(world, 1)
    await after(world, 10)
    assert [name for name in world.shoot if "blocker" in name] == []
    assert (world.ranking, world.ready, world.failing) == (DEMOTED, True, [])
    (message,) = world.messages("BlockersRefused")
    assert DENIED in message
    assert DENIED in world.constraint.message

    world.manager.policy = lambda obj: None
    assert await after(world, 10) == {"spot-z1": 1}
    assert DENIED not in world.constraint.message


async def test_an_error_that_passes_does_not_withdraw_them():
    world = await blocked()
    world.attempt("blockers", fail_at=0, cause="connection refused")
    await world.reconcile()
    assert (await after(world, 0), world.messages("BlockersRefused")) == ({"spot-z1": 1}, [])


async def test_an_error_that_lasts_counts_as_a_refusal():
    world = await shoot()
    world.manager.policy = lambda obj: 'failed calling webhook "theirs"' if obj["kind"] == "Pod" else None
    put(world, "spot-z1", FAILED)
    await after(world, 1)
    await after(world, 1)
    assert (world.failing, len(world.messages("BlockersRefused"))) == ([], 1)


@pytest.mark.parametrize("section", [SECTION | {"fallback": {"enabled": False}}, {}, False])
async def test_they_go_with_fallback_the_ranking_or_the_extension(section):
    world = await blocked()
    await world.roll_out(section, POOLS)
    assert [name for name in world.shoot if "blocker" in name] == []


async def test_a_shoot_that_goes_to_sleep_loses_them():
    world = await blocked()
    await world.roll_out(SECTION, POOLS, **ASLEEP)
    world.attempt_all()
    assert [name for name in world.shoot if "blocker" in name] == []


async def test_nothing_is_written_to_a_machine_or_its_deployment():
    world = await blocked()
    assert world.seed.requests
    assert [request for request in world.seed.requests if "machine.sapcloud.io" in str(request)] == []


def objects(cpus=4, count=1):
    seats = blocker_pods.Seats(pool=Worker(name="spot"), zone_labels=(), count=count, nodes=(), cpus=Fraction(cpus))
    jobs, now = blocker_pods.jobs([seats], "pause"), FakeClock().now()
    return blocker_pods.manifests(jobs, "pause", {job.key: now for job in jobs}, now)


def test_none_can_bind_preempt_or_buy_a_node_and_each_says_what_it_is():
    classes = {obj["metadata"]["name"]: obj for obj in objects() if obj["kind"] == "PriorityClass"}
    jobs = [obj for obj in objects() if obj["kind"] == "Job"]
    assert len(jobs) == 9
    for job in jobs:
        pod = job["spec"]["template"]
        assert pod["spec"]["containers"][0]["resources"]["requests"]["cloud-tpus.google.com/none"] == "1"
        assert classes[pod["spec"]["priorityClassName"]]["preemptionPolicy"] == "Never"
        assert pod["metadata"]["annotations"]["cluster-autoscaler.kubernetes.io/pod-scale-up-delay"] == "8760h"
        assert "meant to stay pending" in pod["metadata"]["annotations"]["kubernetes.io/description"]
        assert job["metadata"]["annotations"]["resources.gardener.cloud/skip-health-check"] == "true"


def test_no_workload_rule_changes_one():
    for job in (obj for obj in objects() if obj["kind"] == "Job"):
        pod = job["spec"]["template"]
        pod["metadata"]["namespace"] = "kube-system"
        action = PodAction(priority_class_name="mine", cpu_millicores=100)
        assert mutation.changes(pod, action, names_own_class=True) == {}


@hypothesis.given(st.sampled_from([1, 2, 4, 48, 448]), st.lists(st.floats(0, 1), min_size=1, max_size=4))
def test_the_ladder_fills_every_node_whatever_its_daemon_sets_take(cpus, shares):
    """Seats the fillers as the autoscaler does: by priority, each on the first node where it fits."""
    free = [int(cpus * 1000 * share) for share in shares]
    made = objects(cpus, len(free))
    values = {obj["metadata"]["name"]: obj["value"] for obj in made if obj["kind"] == "PriorityClass"}
    jobs = [obj["spec"] for obj in made if obj["kind"] == "Job"]
    for job in sorted(jobs, key=lambda job: -values[job["template"]["spec"]["priorityClassName"]]):
        request = int(job["template"]["spec"]["containers"][0]["resources"]["requests"].get("cpu", "0m")[:-1])
        for _ in range(job["parallelism"]):
            node = next((index for index, room in enumerate(free) if room >= request), None)
            if node is not None:
                free[node] -= request
    assert max(free) <= cpus * 1000 / 128
