"""`status` reads what the real autoscaler writes, and names the pool that it then grows."""

from autoscaler_priority.cli.status.report import judge
from autoscaler_priority.cli.status.survey import read_cluster
from hack.cloud.autoscaler import pod
from hack.cloud.machines import Health
from tests import builders
from tests.scene import eventually

WORKERS = [builders.pool("spot", zones=("a", "b")), builders.pool("small", maximum=1), builders.pool("cpu")]
SECTION = builders.rules(spot=100, small=50, cpu=10)


async def test_status_follows_back_off_and_a_full_pool(autoscaled):
    shoot, ranking = builders.shoot(SECTION, WORKERS), builders.plan(SECTION, WORKERS).config_map
    # In real time, so that the back-off outlasts the test.
    cluster = await autoscaled(shoot, [ranking], scale=1, flags=["--scan-interval=500ms"])

    async def answer():
        status = judge(await read_cluster(cluster.server.admin))
        return [pool.state for pool in status.pools], status.grows_next

    cluster.cloud.set_health("spot", Health.EXHAUSTED)
    await cluster.add_pod(pod("3"))
    # With no plan published and no machine's name on a Node, an empty pool goes by its node group's name.
    await eventually(answer, (["backing off", "full", "can grow"], ("shoot--dev--web-cpu",)), 120)
    assert await cluster.grows(pod("3")) == "cpu"
