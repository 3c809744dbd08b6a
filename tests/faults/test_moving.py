"""Eviction, budgets and rights on real API servers. The test plays the shoot's own controllers."""

import json
from base64 import b64decode

import pytest

from autoscaler_priority.access.rights import SECRET_NAME
from autoscaler_priority.features.moving.visits import BUDGETS
from autoscaler_priority.gardener.machine_deployments import TRIGGER_DELETION
from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS, MACHINES
from autoscaler_priority.kube.connect import with_token
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import NODES, PODS, SECRETS
from hack.sandbox.control_plane import SERVICE_ACCOUNTS
from hack.sandbox.processes import until
from hack.standins.shoot_objects import JOBS
from tests.builders import rules

READY = {"conditions": [{"type": "Ready", "status": "True"}]}
OWNER = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web", "uid": "web", "controller": True}
BUDGET = BUDGETS.path("shop", "web")


def section(mode):
    return rules(spot=100, cpu=50) | {"moveBack": {"mode": mode, "after": "1s"}}


async def add_node(scene, pool):
    room = {"cpu": "4", "pods": "10"}
    metadata = {"name": pool, "labels": {"worker.gardener.cloud/pool": pool}}
    await scene.shoot.create(NODES.path(), NODES.new(metadata, status=READY | {"allocatable": room}))
    # The API server taints a new node as not ready.
    await scene.shoot.merge(NODES.path(name=pool), {"spec": {"taints": None}})
    group = MACHINE_DEPLOYMENTS.path(scene.namespace, f"{scene.namespace}-{pool}-z1")
    generation = (await scene.seed.merge(group, {"spec": {"replicas": 1}}))["metadata"]["generation"]
    status = {"observedGeneration": generation, "replicas": 1, "updatedReplicas": 1}
    await scene.seed.merge(f"{group}/status", {"status": status})
    await scene.machine(pool, f"{pool}-z1", "Running", "Successful")
    await scene.seed.merge(MACHINES.path(scene.namespace, pool), {"metadata": {"labels": {"node": pool}}})
    return group


async def add_pod(scene, name, node):
    await scene.pod("shop", name, {"app": "web"}, cpu="1", dry_run=False, nodeName=node)
    await scene.shoot.merge(PODS.path("shop", name), {"metadata": {"ownerReferences": [OWNER]}})
    await scene.shoot.merge(f"{PODS.path('shop', name)}/status", {"status": READY | {"phase": "Running"}})


async def allow(scene, evictions):
    status = {"observedGeneration": 1, "disruptionsAllowed": evictions, "currentHealthy": 2, "desiredHealthy": 1}
    await scene.shoot.merge(f"{BUDGET}/status", {"status": status | {"expectedPods": 2}})


async def line(scene, state):
    async def found():
        return [it["message"] for it in (await scene.published()).get("lowerNodes", ()) if it["state"] == state]

    return (await until(found, 90))[0]


async def refusals(scene):
    """The statuses that the extension's token gets for a patch, an eviction, a deletion and a list of Secrets."""
    data = (await scene.seed.get(SECRETS.path(scene.namespace, SECRET_NAME)))["data"]
    client = with_token(
        "shoot", scene.landscape.shoot.url, *(b64decode(data[key]).decode() for key in ("token", "bundle.crt"))
    )
    eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": "absent"}}
    statuses = []
    for request in (
        client.merge(NODES.path(name="absent"), {}),
        client.create(f"{PODS.path('shop', 'absent')}/eviction", eviction),
        client.delete(PODS.path("shop", "web-1")),
        client.get(SECRETS.path("shop")),
    ):
        with pytest.raises(ApiError) as refused:
            await request
        statuses.append(refused.value.status)
    await client.close()
    return statuses


@pytest.fixture
async def shop(scene):
    await scene.roll_out(section("Report"))
    await add_pod(scene, "web-1", "cpu")
    await add_pod(scene, "web-2", "cpu")
    spec = {"minAvailable": 1, "selector": {"matchLabels": {"app": "web"}}}
    await scene.shoot.create(BUDGETS.path("shop"), BUDGETS.new({"name": "web"}, spec=spec))
    yield scene
    await scene.delete_all(PODS, NODES, BUDGETS)


async def test_a_move_keeps_to_its_rights_and_to_the_budget(shop):
    group = await add_node(shop, "cpu")
    assert "the PodDisruptionBudget web allows no eviction of pod shop/web-1" in await line(shop, "kept")
    assert await refusals(shop) == [403, 403, 403, 403]

    await allow(shop, 1)
    await shop.roll_out(section("Move"))
    (job,) = await until(lambda: shop.shoot.items(JOBS.path("kube-system")), 90)
    assert await refusals(shop) == [404, 404, 403, 403]
    await add_node(shop, "spot")
    await shop.shoot.apply(SERVICE_ACCOUNTS.path("kube-system", "default"), SERVICE_ACCOUNTS.new({"name": "default"}))
    template = job["spec"]["template"]
    for name in ("a", "b"):
        stand_in = PODS.new(template["metadata"] | {"name": name}, spec=template["spec"] | {"nodeName": "spot"})
        await shop.shoot.create(PODS.path("kube-system"), stand_in)

    async def is_withdrawn():
        jobs = await shop.shoot.items(JOBS.path("kube-system"))
        for job in jobs:
            if "deletionTimestamp" in job["metadata"]:
                await shop.shoot.merge(
                    JOBS.path("kube-system", job["metadata"]["name"]), {"metadata": {"finalizers": None}}
                )
        return not jobs

    await until(is_withdrawn, 90)
    assert [taint["effect"] for taint in (await shop.shoot.get(NODES.path(name="cpu")))["spec"]["taints"]] == [
        "NoSchedule"
    ]
    for name in ("a", "b"):
        await shop.shoot.delete(PODS.path("kube-system", name))

    async def has_gone(name):
        return not await shop.shoot.find(PODS.path("shop", name))

    await until(lambda: has_gone("web-1"), 90)
    # Only an eviction uses up a budget.
    assert (await shop.shoot.get(BUDGET))["status"]["disruptionsAllowed"] == 0
    await add_pod(shop, "web-3", "spot")
    assert not await has_gone("web-2")
    await allow(shop, 1)
    await until(lambda: has_gone("web-2"), 90)
    await add_pod(shop, "web-4", "spot")

    assert (await until(lambda: shop.events("MovedBack"), 90))[0]["message"] == (
        "Removed node cpu of pool cpu. The pods now run on spot (pool spot)"
    )
    removed = await shop.seed.get(group)
    assert (removed["spec"]["replicas"], removed["metadata"]["annotations"][TRIGGER_DELETION][:4]) == (0, "cpu~")

    await shop.roll_out(False)
    assert "scale-down-disabled" not in json.dumps(await shop.shoot.get(NODES.path(name="spot")))
    assert await shop.leftovers() == []
