"""Placeholders, from the real Deployment controller through the real scheduler to the real autoscaler."""

import pytest

from autoscaler_priority.features.headroom.placeholders import LABEL
from autoscaler_priority.kube.objects import NODES, PODS, Key
from hack.cloud import autoscaler
from hack.cloud.groups import POOL_LABEL
from hack.sandbox.binaries import binary
from hack.sandbox.processes import until
from hack.standins.shoot_objects import DEPLOYMENTS
from tests import builders
from tests.scene import eventually

OURS = {"labelSelector": LABEL}
REPLICA_SETS = "/apis/apps/v1/namespaces/kube-system/replicasets"
WORKERS = [
    builders.pool("spot"),
    builders.pool("cpu"),
    builders.pool("db", taints=[{"key": "dedicated", "value": "db", "effect": "NoSchedule"}]),
]


@pytest.fixture
async def _deployments(bare_site, bare_shoot):
    flags = [
        f"--kubeconfig={bare_shoot.kubeconfig}",
        "--controllers=deployment-controller,replicaset-controller,serviceaccount-controller",
        "--leader-elect=false",
        "--secure-port=0",
    ]
    process = bare_site.start("controller-manager", [await binary("kube-controller-manager"), *flags])
    yield
    await process.stop()
    for path in (DEPLOYMENTS.path("kube-system"), REPLICA_SETS, PODS.path("kube-system")):
        for obj in await bare_shoot.admin.items(path, OURS):
            await bare_shoot.admin.delete(f"{path}/{Key.of(obj).name}")


@pytest.mark.usefixtures("_deployments")
async def test_placeholders_buy_nodes_and_real_pods_take_them(autoscaled, bare_shoot):
    section = builders.rules(spot=20, cpu=10) | {
        "criticalPriorityClasses": False,
        "handEdits": "Allow",
        "headroom": [{"name": "web", "requests": {"cpu": 3}}, {"name": "db", "requests": {"cpu": 3}, "pool": "db"}],
    }
    cluster = await autoscaled(builders.shoot(section, WORKERS), builders.plan(section, WORKERS).manifests())
    cluster.cloud.boot_time = 30

    async def pool_of(pod):
        name = pod["spec"].get("nodeName")
        return name and (await bare_shoot.admin.get(NODES.path(name=name)))["metadata"]["labels"][POOL_LABEL]

    async def placed():
        pods = await bare_shoot.admin.items(PODS.path("kube-system"), OURS)
        return {pod["metadata"]["labels"][LABEL]: await pool_of(pod) for pod in pods}

    def grown():
        return sorted(entry.machine.group.pool for entry in cluster.cloud.happened("requested"))

    await eventually(placed, {"web": "spot", "db": "db"}, timeout=90)
    assert grown() == ["db", "spot"]

    # The real pod gets the node that is there, and the placeholder that follows buys the next.
    nodes = {node["metadata"]["name"] for node in await bare_shoot.admin.items(NODES.path())}
    path = PODS.path(*Key.of(await cluster.add_pod(autoscaler.pod(cpu="3"))))

    async def bound():
        return (await bare_shoot.admin.get(path))["spec"].get("nodeName")

    assert await until(bound) in nodes
    await eventually(placed, {"web": "spot", "db": "db"}, timeout=90)
    assert grown() == ["db", "spot", "spot"]
