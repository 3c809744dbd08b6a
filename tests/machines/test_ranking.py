"""Gardener's autoscaler follows the ranking, and the machine controller delivers and removes its nodes."""

from hack.machines import workloads
from hack.machines.cloud import Behaviour
from tests.machines.cases import BEST, NEXT, shoot, side_by_side


@side_by_side
async def test_the_best_pool_grows_and_the_next_while_it_is_sold_out(lab):
    async with lab.cluster(shoot("ranking", zones=1)) as cluster:
        await cluster.create(workloads.deployment("first"))
        await cluster.ready("first")
        cluster.cloud.set(BEST, Behaviour(error="ResourceExhausted"))
        await cluster.create(workloads.deployment("second"))
        await cluster.ready("second")
        assert list(cluster.cloud.bought.values()) == [BEST, NEXT]
        assert [order for _, order in cluster.timeline.rankings] == [[BEST, NEXT]]
        assert cluster.timeline.lost_nodes() == []
