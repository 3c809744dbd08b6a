"""The real autoscaler on the fake cloud, without the controller: it follows a plan, and the cloud's faults bite."""

from hack.cloud.autoscaler import pod
from hack.cloud.clock import MINUTE
from hack.cloud.machines import Health
from hack.sandbox.processes import until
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


async def test_the_autoscaler_leaves_an_exhausted_pool_by_itself(autoscaled):
    cluster = await start(autoscaled)
    cluster.cloud.set_health("spot", Health.EXHAUSTED)
    name = (await cluster.add_pod(pod()))["metadata"]["name"]
    assert await cluster.asked("cpu", within=15 * MINUTE)
    assert sorted(request.group.zone for request in cluster.provider.requests[:3]) == list(ZONES)
    assert [request.group.pool for request in cluster.provider.requests] == ["spot", "spot", "spot", "cpu"]
    node = await until(lambda: cluster.server.kubectl("get", "pod", name, "-o=jsonpath={.spec.nodeName}"), interval=1)
    assert cluster.cloud.machines[node].group.pool == "cpu"
