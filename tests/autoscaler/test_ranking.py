"""The upstream autoscaler follows a plan's ConfigMap."""

from hack.cloud.autoscaler import pod
from tests import builders

ZONES = ("a", "b", "c")
WORKERS = [
    builders.pool("spot", zones=ZONES),
    builders.pool("cpu", zones=ZONES),
    builders.pool("arm", "m7g.xlarge"),
    builders.pool("large", "m6i.4xlarge", taints=[{"key": "large", "effect": "NoSchedule"}]),
]
SECTION = builders.rules(spot=100, cpu=50)


async def start(autoscaled):
    return await autoscaled(builders.shoot(SECTION, WORKERS), [builders.plan(SECTION, WORKERS).config_map])


async def test_the_best_pool_that_fits_is_asked_to_grow(autoscaled):
    cluster = await start(autoscaled)
    assert await cluster.grows(pod()) == "spot"
    assert await cluster.grows(pod(nodeSelector={"kubernetes.io/arch": "arm64"})) == "arm"
    assert await cluster.grows(pod("8")) is None
    assert await cluster.grows(pod("8", tolerations=[{"key": "large"}])) == "large"
    assert cluster.cloud.history == []
