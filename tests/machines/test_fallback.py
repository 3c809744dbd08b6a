"""How long pods wait when the best pool fails, and what could go wrong on the way. The longest cases come first."""

import asyncio
import contextlib

import pytest

from autoscaler_priority.kube.objects import NODES, PODS
from hack.machines import programs, workloads
from hack.machines.cloud import ACCOUNT, HEALTHY, Behaviour, Boot
from hack.machines.lab import new_lab
from tests.machines import figures
from tests.machines.cases import BEST, NEXT, ON_BEST, ZONES, shoot, side_by_side

BLOCKER = "autoscaler-priority.extensions.gardener.cloud/blocker"
INTERNAL = Behaviour(error="Internal")
EXHAUSTED = Behaviour(error="ResourceExhausted")
# Minutes from a pod's creation until the next pool is asked for its node.
BOUND = 3
DEFAULT_AFTER = 15


def blockers(cluster):
    """The canary is left out, as it takes no room. Only the controller removes it."""
    return [pod for pod in cluster.timeline.pods_with(BLOCKER) if pod.labels[BLOCKER] and not pod.removed]


def check_harmless(cluster):
    assert cluster.timeline.lost_nodes() == []
    assert [pod.key for pod in cluster.timeline.pods_with(BLOCKER) if pod.node] == []


async def check_fell_back(name, cluster, pods, *, needed, bound=BOUND):
    # A surplus node would be asked for within a scan or two.
    await asyncio.sleep(25)
    run = figures.note(name, cluster, pods)
    assert {cluster.timeline.machines[pod.node].group.pool for pod in pods} == {NEXT}
    assert run["wait"] <= bound
    assert len(cluster.timeline.machines_of(NEXT)) <= needed + 1
    check_harmless(cluster)


@side_by_side
async def test_the_control_without_fallback(lab):
    async with lab.cluster(shoot("control", {"fallback": {"enabled": False}})) as cluster:
        cluster.cloud.set(BEST, INTERNAL)
        await cluster.create(workloads.deployment("web"))
        with contextlib.suppress(TimeoutError):
            await cluster.ready("web", minutes=45)
        figures.note("fallback off", cluster, cluster.pods("web"))
        assert cluster.timeline.machines_of(BEST)
        assert [order for _, order in cluster.timeline.rankings] == [[BEST, NEXT]]
        assert cluster.timeline.pods_with(BLOCKER) == []


@pytest.mark.parametrize("boot", [Boot.NEVER_JOINS, Boot.NEVER_READY])
@side_by_side
async def test_a_node_that_never_comes(lab, boot):
    async with lab.cluster(shoot("late")) as cluster:
        cluster.cloud.set(BEST, Behaviour(boot=boot))
        await cluster.create(workloads.deployment("web"))
        pods = await cluster.ready("web", minutes=DEFAULT_AFTER + 8)
        name = boot.name.lower().replace("_", " ")
        await check_fell_back(f"node {name}", cluster, pods, needed=1, bound=DEFAULT_AFTER + BOUND)


@side_by_side
async def test_blockers_expire_while_the_controller_is_down(lab):
    async with new_lab() as own, own.cluster(shoot("down", zones=1)) as cluster:
        cluster.cloud.set(BEST, Behaviour(error="Unavailable"))
        await cluster.create(workloads.deployment("web"))
        pods = await cluster.ready("web")
        await own.landscape.controller.replicas[-1].process.stop()
        assert blockers(cluster)

        # The blocked Machine heals, and its node takes the next pod at once.
        cluster.cloud.set(BEST, HEALTHY)
        (healed,) = cluster.timeline.machines_of(BEST)
        await cluster.until(lambda: healed.running, minutes=3)
        await cluster.create(workloads.deployment("later"))
        (later,) = await cluster.ready("later", minutes=1)
        assert later.node == healed.name

        await cluster.until(lambda: not blockers(cluster), minutes=11)
        await asyncio.sleep(30)
        figures.note("heals while the controller is down", cluster, pods)
        assert blockers(cluster) == []
        assert len(cluster.timeline.machines) == 2
        check_harmless(cluster)


@side_by_side
async def test_pods_minutes_apart(lab):
    """The last pod comes when the first blockers would have expired."""
    async with lab.cluster(shoot("apart")) as cluster:
        cluster.cloud.set(BEST, INTERNAL)
        for name, pause in (("first", 40), ("second", 3 * 60), ("third", 8 * 60), ("last", 0)):
            await cluster.create(workloads.deployment(name))
            await asyncio.sleep(pause)
        await cluster.ready("last")
        await check_fell_back("pods minutes apart", cluster, cluster.timeline.pods_in("default"), needed=4)


@side_by_side
async def test_headroom_on_a_sold_out_pool_lets_other_nodes_go(lab):
    section = {"headroom": [{"name": "spare", "requests": {"cpu": "3"}, "pool": BEST}]}
    # The autoscaler asks again before its delay is over, as it does with Gardener's defaults.
    delays = {"scaleDownDelayAfterAdd": "2m", "scaleDownUnneededTime": "30s"}
    back_off = {"initialNodeGroupBackoffDuration": "30s", "maxNodeGroupBackoffDuration": "1m"}
    async with lab.cluster(
        shoot("spare", section, zones=1, autoscaler=delays | back_off), behaviours={BEST: EXHAUSTED}
    ) as cluster:
        await cluster.create(workloads.bare_pod("short"))
        (pod,) = await cluster.ready("short")
        await cluster.server.admin.delete(PODS.path(*pod.key))
        await cluster.until(lambda: cluster.timeline.machines[pod.node].removed, minutes=10)
        assert await cluster.events("HeadroomPaused")

        cluster.cloud.set(BEST, HEALTHY)
        await cluster.until(lambda: BEST in cluster.cloud.bought.values(), minutes=12)


@pytest.mark.parametrize("run", [1, 2, 3])
@pytest.mark.parametrize("error", ["Internal", "Unavailable", "DeadlineExceeded"])
@side_by_side
async def test_creates_fail_in_three_zones(lab, error, run):
    async with lab.cluster(shoot("fail")) as cluster:
        cluster.cloud.set(BEST, Behaviour(error=error))
        await cluster.create(workloads.deployment("web"))
        await check_fell_back(f"{error}, run {run}", cluster, await cluster.ready("web"), needed=1)
        (event,) = await cluster.events("PoolDemoted")
        assert ACCOUNT not in event["message"]


@side_by_side
async def test_a_burst_of_ten(lab):
    async with lab.cluster(shoot("burst")) as cluster:
        cluster.cloud.set(BEST, INTERNAL)
        await cluster.create(workloads.deployment("web", 10))
        await check_fell_back("burst of 10", cluster, await cluster.ready("web", 10), needed=10)


KINDS = {
    "StatefulSet and Job": [workloads.stateful_set("one"), workloads.job("two")],
    "bare pod": [workloads.bare_pod("one")],
    "tiny pod of a Deployment": [workloads.deployment("one", cpu="1m")],
    "bare pod of 100m": [workloads.bare_pod("one", cpu="100m")],
    "bare pod of 1m without labels": [workloads.bare_pod("one", cpu="1m") | {"metadata": {"name": "one"}}],
}


@pytest.mark.parametrize("kind", KINDS)
@side_by_side
async def test_each_kind_of_pod(lab, kind):
    """Each has a shoot of its own, as a pod can take a node that was bought for another."""
    async with lab.cluster(shoot("kind")) as cluster:
        cluster.cloud.set(BEST, INTERNAL)
        await cluster.create(*KINDS[kind])
        needed = len(KINDS[kind])
        await cluster.until(lambda: sum(bool(pod.ready) for pod in cluster.timeline.pods_in("default")) == needed, 6)
        await check_fell_back(kind, cluster, cluster.timeline.pods_in("default"), needed=needed)


@pytest.mark.parametrize("zones", [1, 3])
@side_by_side
async def test_sold_out_at_the_minimum(lab, zones):
    async with lab.cluster(shoot("minimum", zones=zones, minimum=zones)) as cluster:
        await cluster.create(workloads.deployment("old", zones))
        await cluster.ready("old", zones)
        # The machine controller calls the node groups available a little later, and only then may the autoscaler
        # shrink them.
        await asyncio.sleep(30)
        await cluster.server.admin.delete(workloads.DEPLOYMENTS.path("default", "old"))
        cluster.cloud.set(BEST, EXHAUSTED)
        await cluster.reclaim(BEST)
        await cluster.until(lambda: any(life.failed for life in cluster.timeline.machines_of(BEST)), minutes=2)
        await cluster.create(workloads.deployment("web"))
        await check_fell_back(
            f"exhausted at the minimum, zones: {zones}", cluster, await cluster.ready("web"), needed=1
        )


@side_by_side
async def test_sold_out_from_the_start(lab):
    async with lab.cluster(shoot("start", zones=1, minimum=1), behaviours={BEST: EXHAUSTED}) as cluster:
        await cluster.create(workloads.deployment("web"))
        await check_fell_back("exhausted from the start", cluster, await cluster.ready("web"), needed=1)


@pytest.mark.parametrize("zones", [1, 3])
@side_by_side
async def test_sold_out_during_a_rolling_update(lab, zones):
    async with lab.cluster(shoot("rolling", zones=zones, minimum=zones)) as cluster:
        await cluster.create(workloads.deployment("old", zones))
        await cluster.ready("old", zones)
        cluster.cloud.set(BEST, EXHAUSTED)
        await cluster.roll(BEST)
        await cluster.until(lambda: any(life.failed for life in cluster.timeline.machines_of(BEST)), minutes=2)
        await cluster.create(workloads.deployment("web"))
        pods = await cluster.ready("web", minutes=8)
        await check_fell_back(f"exhausted while rolling, zones: {zones}", cluster, pods, needed=1)


@side_by_side
async def test_a_machine_heals_while_it_is_blocked(lab):
    async with lab.cluster(shoot("heals")) as cluster:
        cluster.cloud.set(BEST, Behaviour(error="Unavailable"))
        await cluster.create(workloads.deployment("web"))
        pods = await cluster.ready("web")
        cluster.cloud.set(BEST, HEALTHY)
        await cluster.until(lambda: not blockers(cluster) and cluster.timeline.rankings[-1][1] == [BEST, NEXT], 3)
        await check_fell_back("heals while blocked", cluster, pods, needed=1)
        assert sorted(cluster.cloud.bought.values()) == [NEXT, BEST]


@pytest.mark.parametrize("zones", [1, 2])
@side_by_side
async def test_a_slow_boot_beside_a_failed_machine(lab, zones):
    """With two zones each pod is tied to one, so a blocker in the wrong zone would free the wrong pod."""
    async with lab.cluster(shoot("slow", zones=zones)) as cluster:
        first, last = ({"topology.kubernetes.io/zone": zone} for zone in (ZONES[0], ZONES[zones - 1]))
        cluster.cloud.set(BEST, Behaviour(boot_seconds=200))
        await cluster.create(workloads.deployment("slow", nodeSelector=first))
        await cluster.until(lambda: cluster.cloud.bought, minutes=2)
        cluster.cloud.set(BEST, INTERNAL)
        await cluster.create(workloads.deployment("failed", nodeSelector=last))
        pods = [*await cluster.ready("slow"), *await cluster.ready("failed")]
        run = figures.note(f"slow boot beside a failure, zones: {zones}", cluster, pods)
        assert run["wait"] <= BOUND
        assert sorted(cluster.cloud.bought.values()) == [NEXT, BEST]
        check_harmless(cluster)


@side_by_side
async def test_a_pod_that_fits_only_the_failing_pool(lab):
    async with lab.cluster(shoot("pinned")) as cluster:
        cluster.cloud.set(BEST, Behaviour(error="Unavailable"))
        await cluster.create(workloads.deployment("web", **ON_BEST))
        await cluster.until(lambda: blockers(cluster), minutes=4)
        await asyncio.sleep(3 * 60)
        assert len(cluster.timeline.machines) <= 2
        cluster.cloud.set(BEST, HEALTHY)
        pods = await cluster.ready("web")
        await cluster.until(lambda: not blockers(cluster), minutes=3)
        assert figures.note("fits only the failing pool", cluster, pods)["nodes"] <= 2
        check_harmless(cluster)


@side_by_side
async def test_a_healthy_rolling_update_and_a_scale_down_see_no_blocker(lab):
    delays = {"scaleDownDelayAfterAdd": "30s", "scaleDownUnneededTime": "30s"}
    async with lab.cluster(shoot("healthy", zones=1, autoscaler=delays)) as cluster:
        await cluster.create(workloads.deployment("web", 2))
        await cluster.ready("web", 2)
        old = list(cluster.timeline.machines.values())
        await cluster.roll(BEST)
        await cluster.until(lambda: all(life.removed for life in old), minutes=6)
        await cluster.ready("web", 2)
        await cluster.server.admin.delete(workloads.DEPLOYMENTS.path("default", "web"))

        async def empty():
            return not await cluster.server.admin.items(NODES.path())

        await cluster.until(empty, minutes=6)
        assert cluster.timeline.pods_with(BLOCKER) == []
        assert [order for _, order in cluster.timeline.rankings] == [[BEST, NEXT]]


UPSTREAM_LOADS = {"Deployment": workloads.deployment("web"), "bare pod": workloads.bare_pod("web", cpu="100m")}


@pytest.mark.parametrize("kind", UPSTREAM_LOADS)
@side_by_side
async def test_the_upstream_autoscaler_heeds_blockers_too(lab, kind):
    if not programs.UPSTREAM_AUTOSCALER:
        pytest.skip("CLUSTER_AUTOSCALER names no binary")
    async with lab.cluster(shoot("upstream"), upstream=True) as cluster:
        cluster.cloud.set(BEST, INTERNAL)
        await cluster.create(UPSTREAM_LOADS[kind])
        await check_fell_back(f"upstream autoscaler, {kind}", cluster, await cluster.ready("web"), needed=1)
