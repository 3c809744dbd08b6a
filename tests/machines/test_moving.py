"""Pods come back to the best pool, with Gardener's autoscaler and machine controller at their defaults."""

import asyncio
import contextlib
import json
import os
import signal
import time

from autoscaler_priority.api.base import dig
from autoscaler_priority.kube.objects import NODES
from hack.machines import workloads
from hack.machines.cloud import HEALTHY, Behaviour
from hack.machines.lab import new_lab
from tests.machines.cases import BEST, NEXT, shoot, side_by_side

SOLD_OUT = Behaviour(error="ResourceExhausted")
# For five minutes after the outage's last failure, the autoscaler does not ask the best pool for any pod.
AFTER_SECONDS = 300


@contextlib.asynccontextmanager
async def after_an_outage(name, replicas, min_available):
    """The workload runs on the next pool. The controller has one URL for all shoots, so each gets a lab of its own."""
    section = {"moveBack": {"after": f"{AFTER_SECONDS}s"}}
    async with new_lab() as lab, lab.cluster(shoot(name, section, zones=1), behaviours={BEST: SOLD_OUT}) as cluster:
        cluster.landscape.controller.local_flags = [f"--shoot-api-url={cluster.server.url}"]
        await restart(cluster)
        await cluster.create(workloads.budget("web", min_available), workloads.deployment("web", replicas))
        await cluster.ready("web", replicas, minutes=10)
        assert pools(cluster) == [NEXT] * replicas
        yield cluster


async def restart(cluster):
    controller = cluster.landscape.controller
    await controller.stop()
    await controller.launch().ready()


def pools(cluster):
    return [cluster.timeline.machines[pod.node].group.pool for pod in cluster.pods("web") if pod.ready]


async def phase(cluster):
    return dig(await cluster.gardenlet.extension.state(), "state", "features", "moving", "move", "phase")


async def lines(cluster):
    return dig(await cluster.gardenlet.extension.read(), "status", "providerStatus", "lowerNodes") or []


async def nothing_is_left(cluster):
    async def is_clean():
        nodes = await cluster.server.admin.items(NODES.path())
        marks = json.dumps([[it["spec"], it["metadata"]["labels"], it["metadata"].get("annotations")] for it in nodes])
        stand_ins = cluster.timeline.pods_with("autoscaler-priority.extensions.gardener.cloud/stand-in")
        is_marked = "autoscaler-priority" in marks or "scale-down-disabled" in marks
        return not is_marked and all(pod.removed for pod in stand_ins) and not await phase(cluster)

    await cluster.until(is_clean, minutes=4)


async def all_come_back(cluster, replicas):
    dear = cluster.timeline.machines_of(NEXT)
    await cluster.until(lambda: all(life.removed for life in dear), minutes=20)
    await nothing_is_left(cluster)
    assert pools(cluster) == [BEST] * replicas
    assert sorted(cluster.timeline.lost_nodes()) == sorted(life.name for life in dear)
    assert sorted(cluster.cloud.bought.values()) == sorted([NEXT, BEST] * replicas)
    assert await cluster.events("MoveAbandoned") == []

    lives = cluster.timeline.pods_with("app", "web")
    for moment in (life.removed for life in lives if life.removed):
        assert any(life.ready and life.ready < moment < (life.removed or time.monotonic()) for life in lives)


@side_by_side
async def test_pods_come_back_when_the_best_pool_recovers(lab):
    async with after_an_outage("back", replicas=2, min_available=1) as cluster:
        cluster.cloud.set(BEST, HEALTHY)
        await all_come_back(cluster, 2)
        assert len(await cluster.events("MovedBack")) == 2

        # A boot lasts from the request for a Machine until it runs.
        boot = max(life.running - life.requested for life in cluster.timeline.machines.values() if life.running)
        dear = cluster.timeline.machines_of(NEXT)
        delays = [round(life.removed - life.requested - AFTER_SECONDS) for life in dear]
        print(f"moved {delays} s after being due; a boot took {boot:.0f} s; load {os.getloadavg()[1]:.0f}")
        assert max(delays) <= 2 * boot + 120


@side_by_side
async def test_a_killed_controllers_successor_finishes_the_move(lab):
    async with after_an_outage("killed", replicas=2, min_available=1) as cluster:
        cluster.cloud.set(BEST, HEALTHY)
        await cluster.until(lambda: has_evicted(cluster), minutes=15)
        await cluster.landscape.controller.replicas[-1].process.stop(signal.SIGKILL)
        await restart(cluster)
        await all_come_back(cluster, 2)


def has_evicted(cluster):
    return any(life.removed for life in cluster.timeline.pods_with("app", "web"))


@side_by_side
async def test_a_probe_that_fails_is_undone(lab):
    async with after_an_outage("probe", replicas=1, min_available=0) as cluster:
        (event,) = await cluster.until(lambda: cluster.events("MoveAbandoned"), minutes=15)
        assert f"pool {BEST} delivered no node" in event["message"]
        await nothing_is_left(cluster)
        assert (has_evicted(cluster), cluster.timeline.lost_nodes()) == (False, [])
        assert [line["state"] for line in await lines(cluster)] == ["waiting"]


@side_by_side
async def test_a_budget_that_never_allows_keeps_its_node(lab):
    async with after_an_outage("budget", replicas=1, min_available=1) as cluster:
        cluster.cloud.set(BEST, HEALTHY)

        async def kept():
            return [line["message"] for line in await lines(cluster) if line["state"] == "kept"]

        (message,) = await cluster.until(kept, minutes=10)
        assert "the PodDisruptionBudget web allows no eviction" in message
        await asyncio.sleep(60)
        assert (has_evicted(cluster), list(cluster.cloud.bought.values())) == (False, [NEXT])
        await nothing_is_left(cluster)
