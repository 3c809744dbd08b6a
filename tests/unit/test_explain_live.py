"""`explain --kubeconfig` in memory: the controller publishes a shoot, and the command answers from what is in it."""

import pytest

from autoscaler_priority.cli.explain.live import Live, NoPoolsError, answers
from autoscaler_priority.cli.status.cluster import Cluster
from tests import shoot_views
from tests.builders import pool, rules
from tests.memory.world import World

POOLS = [pool("spot", zones=("a", "b")), pool("cpu"), pool("gpu", taints=[{"key": "gpu", "effect": "NoSchedule"}])]
ZONE = "topology.kubernetes.io/zone"


@pytest.fixture
async def world():
    world = World()
    world.cloud_profile = {"spec": {"machineTypes": [{"name": "m6i.xlarge", "cpu": "4", "memory": "16Gi"}]}}
    await world.roll_out(rules(gpu=200, spot=100, cpu=50), POOLS, operation="Create")
    return world


def pod(cpu="1", **spec):
    condition = {"type": "PodScheduled", "status": "False", "message": "0/1 nodes are available"}
    return {
        "metadata": {"name": "web", "namespace": "shop", "uid": "1"},
        "spec": {"containers": [{"name": "web", "resources": {"requests": {"cpu": cpu}}}], **spec},
        "status": {"conditions": [condition]},
    }


def node(name, cpu, **labels):
    size = {"cpu": cpu, "memory": "15Gi"}
    return {
        "metadata": {"labels": shoot_views.node(name) | {ZONE: "a"} | labels},
        "status": {"capacity": size, "allocatable": size, "conditions": [{"type": "Ready", "status": "True"}]},
    }


def explained(world, waiting, nodes=(), daemons=(), report=None):
    found = world.manager.of_kind("ConfigMap") | ({shoot_views.AUTOSCALER: report} if report else {})
    cluster = Cluster.of(version="v1.34.3", config_maps=found, nodes=nodes, refusals={}, now=world.clock.now())
    daemon_sets = [{"spec": {"template": daemon}} for daemon in daemons]
    (answer,) = answers(Live(cluster=cluster, nodes=nodes, daemon_sets=daemon_sets, pods=[waiting]), ())
    return answer


def reason(answer, name):
    return next(entry.reason for entry in answer.pools if entry.name == name)


async def test_pools_without_a_node_are_known_with_their_taints_and_sizes(world):
    answer = explained(world, pod())
    assert (answer.grows, "gpu" in reason(answer, "gpu")) == (("spot",), True)
    assert answer.notes[0] == 'the scheduler says "0/1 nodes are available"'
    assert explained(world, pod("5")).grows == ()


async def test_a_demoted_pool_grows_only_for_a_pod_that_needs_it(world):
    world.fail_machine()
    await world.settle()
    answer = explained(world, pod())
    assert (answer.grows, any("'spot' is demoted" in note for note in answer.notes)) == (("cpu",), True)
    assert explained(world, pod(nodeSelector={ZONE: "b"})).grows == ("spot",)


async def test_a_zone_that_is_out_of_capacity_does_not_grow(world):
    world.machine("refused", "spot-z1", "CrashLoopBackOff", "Failed", "ResourceExhausted")
    await world.settle()
    assert reason(explained(world, pod()), "spot") == "fits in 'b', and grows"
    answer = explained(world, pod(nodeSelector={ZONE: "a"}))
    assert answer.grows == ("cpu",)
    assert reason(answer, "spot").startswith("it cannot grow now: out of capacity or quota in a since")


async def test_a_full_pool_does_not_grow(world):
    groups = [shoot_views.group(name, target=5) for name in ("spot-z1", "spot-z2")]
    answer = explained(world, pod(), report=shoot_views.autoscaler(*groups, shoot_views.group("cpu-z1")))
    assert (answer.grows, reason(answer, "spot")) == (("cpu",), "it cannot grow now: it is at its maximum")


async def test_a_running_node_gives_its_pool_a_size_and_labels(world):
    assert explained(world, pod("3"), [node("spot", "2900m")]).grows == ("cpu",)
    assert explained(world, pod(nodeSelector={"disk": "fast"}), [node("cpu", "4", disk="fast")]).grows == ("cpu",)


async def test_daemon_sets_take_their_share_where_they_run(world):
    on_spot = pod("1", nodeSelector={"worker.gardener.cloud/pool": "spot"})
    assert explained(world, pod("3500m"), daemons=[on_spot]).grows == ("cpu",)


def test_a_cluster_that_publishes_no_pools_gets_no_guess():
    with pytest.raises(NoPoolsError):
        answers(Live(cluster=shoot_views.cluster(), nodes=[], daemon_sets=[], pods=[pod()]), ())
