"""What keeps a node, what a stand-in asks for, and which Machine's removal is written."""

from datetime import UTC, datetime, timedelta

import pytest

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.features.moving import obstacles, stand_ins, view
from autoscaler_priority.gardener import machine_removal
from autoscaler_priority.gardener.machine_deployments import TRIGGER_DELETION
from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS, MACHINES
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.planning import planner
from tests.builders import plan, pool, rules
from tests.memory.store import merged
from tests.memory.world import NAMESPACE, World
from tests.pods import ZONE, affinity, container

SAFE = "cluster-autoscaler.kubernetes.io/safe-to-evict"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
HOST = "kubernetes.io/hostname"
READY = {"conditions": [{"type": "Ready", "status": "True"}]}
SCRATCH = {"volumes": [{"name": "tmp", "emptyDir": {}}]}
RANKED = rules(spot=100, cpu=50)
NOW = datetime(2030, 1, 1, tzinfo=UTC)


def claim(name):
    return {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]}


def volume(name, key, value, **spec):
    required = affinity([(key, "In", value)])["affinity"]["nodeAffinity"][REQUIRED]
    spec |= {"claimRef": {"namespace": "shop", "name": name}, "nodeAffinity": {"required": required}}
    return view.read_volume({"spec": spec})


def seen(kind="ReplicaSet", annotations=None, node=None, budgets=(), status=READY, **spec):
    owners = [{"kind": kind, "name": "web", "controller": True}] if kind else []
    metadata = {"namespace": "shop", "name": "web-1", "uid": "1", "creationTimestamp": "", "labels": {"app": "web"}}
    metadata |= {"ownerReferences": owners, "annotations": annotations}
    pod = {"metadata": metadata, "spec": {"containers": [container(cpu="1")]} | spec, "status": status}
    old = {"metadata": {"name": "old", "resourceVersion": "1", "labels": {ZONE: "b"}}, "status": READY}
    volumes = [volume("a", ZONE, "a"), volume("c", ZONE, "c"), volume("disk", HOST, "old", local={})]
    return view.View(
        nodes={"old": view.read_node(merged(old, node or {}))},
        residents={"old": tuple(filter(None, [view.read_whole_pod(pod)]))},
        budgets=tuple(view.read_budget(merged({"metadata": {"namespace": "shop", "name": "b"}}, it)) for it in budgets),
        volumes={entry.claim: entry for entry in volumes},
    )


def budget(selector, allowed=1, **metadata):
    return {"metadata": metadata, "spec": {"selector": selector}, "status": {"disruptionsAllowed": allowed}}


def obstacle(shoot, **move_back):
    types = {"m6i.xlarge": MachineType.model_validate({"name": "m6i.xlarge", "cpu": "4", "memory": "16Gi"})}
    result = plan(RANKED | {"moveBack": move_back}, [pool("spot", zones="ab"), pool("cpu")], machine_types=types)
    targets = [node for node in result.new_nodes if node.pool.name == "spot"]
    return obstacles.before_a_move("old", shoot, targets, result.config.move_back)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"kind": None, "annotations": {SAFE: "true"}}, "has no controller"),
        ({"kind": "Job", "annotations": {SAFE: "true"}}, "belongs to a Job"),
        ({"kind": "Workflow"}, "might not replace it"),
        ({"annotations": {SAFE: "false"}}, "opts out"),
        ({"annotations": {SAFE: "on-completion"}}, "opts out"),
        ({"kind": "DaemonSet", "annotations": {"karpenter.sh/do-not-disrupt": "true"}}, "opts out"),
        ({"kind": "DaemonSet"}, "no pod to move"),
        ({"kind": "Job", "status": {"phase": "Succeeded"}}, "no pod to move"),
        ({"status": {}}, "is not Ready"),
        (SCRATCH, "has local storage"),
        ({"volumes": [{"name": "logs", "hostPath": {"path": "/hunter2"}}]}, "has local storage"),
        (claim("disk"), "on this node's disk"),
        (claim("unbound"), "volume was not found"),
        (claim("c"), "cannot run on a better pool"),
        ({"nodeSelector": {"hunter2": "yes"}}, "cannot run on a better pool"),
        (affinity([("worker.gardener.cloud/pool", "NotIn", "spot")]), "cannot run on a better pool"),
        ({"containers": [container(cpu="4")]}, "cannot run on a better pool"),
        ({"tolerations": [{"operator": "Exists", "effect": "NoSchedule"}]}, "tolerates every taint"),
        ({"affinity": {"podAffinity": {REQUIRED: [{"topologyKey": HOST}]}}}, "required pod affinity"),
        ({"schedulerName": "hunter2"}, "custom scheduler"),
        ({"resourceClaims": [{"name": "hunter2"}]}, "ResourceClaim"),
        ({"tolerations": [{"operator": "hunter2"}]}, "cannot read"),
        ({"budgets": [budget({}, 0)]}, "allows no eviction"),
        ({"budgets": [budget({}, generation=2)]}, "allows no eviction"),
        ({"budgets": [budget({}), budget({"matchLabels": {"app": "web"}})]}, "more than one"),
        ({"node": {"metadata": {"annotations": {view.SCALE_DOWN_DISABLED: "true"}}}}, "scale-down-disabled"),
        ({"node": {"metadata": {"annotations": {view.DO_NOT_DISRUPT: "true"}}}}, "do-not-disrupt"),
        ({"node": {"spec": {"unschedulable": True}}}, "cordoned"),
    ],
)
def test_what_keeps_a_node(fields, words):
    reason = obstacle(seen(**fields))
    assert words in reason
    assert "hunter2" not in reason


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "StatefulSet"} | claim("a"),
        {"kind": "Workflow", "annotations": {SAFE: "true"}},
        SCRATCH | {"annotations": {f"{SAFE}-local-volumes": "tmp"}},
        {"volumes": [{"name": "tmp", "emptyDir": {"medium": "Memory"}}]},
        {"budgets": [budget(None, 0), budget({}, 0, namespace="other"), budget({"matchLabels": {"app": "api"}}, 0)]},
        {"node": {"metadata": {"annotations": {view.SCALE_DOWN_DISABLED: "false"}}}},
    ],
)
def test_what_does_not(fields):
    assert obstacle(seen(**fields)) is None


def test_evict_local_storage_covers_scratch_space_and_no_persistent_volume():
    assert obstacle(seen(**SCRATCH), evictLocalStorage=True) is None
    assert "disk" in obstacle(seen(**claim("disk")), evictLocalStorage=True)


def test_a_stand_in_asks_for_the_pods_place_and_has_nothing_else_of_it():
    siblings = {"labelSelector": {"matchLabels": {"app": "web"}}}
    main = container(cpu="1") | {"env": [{"name": "KEY", "value": "hunter2"}], "ports": [{"hostPort": 80}]}
    shoot = seen(
        containers=[main],
        initContainers=[container(cpu="2")],
        affinity={"podAntiAffinity": {REQUIRED: [siblings | {"topologyKey": HOST}]}},
        topologySpreadConstraints=[siblings | {"topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule"}],
    )
    _, job = stand_ins.for_nodes(["old"], shoot, ["spot"], "pause", NOW).resource(timedelta(minutes=9)).objects
    spec = job["spec"]["template"]["spec"]
    place = affinity([(ZONE, "In", "b"), ("worker.gardener.cloud/pool", "In", "spot")])["affinity"]
    from_pods = siblings | {"namespaces": ["shop"], "topologyKey": HOST}
    from_stand_ins = {"labelSelector": {"matchLabels": job["metadata"]["labels"]}, "topologyKey": HOST}
    assert spec["affinity"] == place | {"podAntiAffinity": {REQUIRED: [from_pods, from_stand_ins]}}
    (pause,) = spec["containers"]
    assert (pause["resources"], pause["ports"][0]["hostPort"]) == ({"requests": {"cpu": "2"}}, 80)
    assert (job["spec"]["activeDeadlineSeconds"], "hunter2" in str(job)) == (540, False)


@pytest.mark.parametrize(
    ("section", "workers", "codes"),
    [
        (RANKED, None, []),
        ({}, None, ["MoveBackUnused"]),
        (RANKED, [pool("spot"), pool("cpu", minimum=9)], ["MoveBackUnused"]),
        (RANKED | {"cheapestFirst": {"poolPrices": {"spot": 0.19, "cpu": 0.2}}}, None, ["MoveBackUnused"]),
        (RANKED | {"cheapestFirst": {"poolPrices": {"spot": 0.18, "cpu": 0.2}}}, None, []),
    ],
)
def test_a_finding_warns_where_nothing_can_ever_move(section, workers, codes):
    findings = plan(section | {"moveBack": {}}, workers).findings
    assert [finding.code for finding in findings if "moveBack" in finding.path] == codes


def test_the_operators_default_may_report_and_not_move():
    assert [finding.path for finding in planner.check_default(RANKED | {"moveBack": {}})] == [("moveBack", "mode")]
    assert planner.check_default(RANKED | {"moveBack": {"mode": "Report"}}) == []


@pytest.mark.parametrize(
    ("group", "machine", "replicas"),
    [
        pytest.param({}, {}, 2, id="settled"),
        pytest.param({"metadata": {"annotations": {TRIGGER_DELETION: "other~2030"}}}, {}, 2, id="beside-another"),
        pytest.param({"metadata": {"annotations": {TRIGGER_DELETION: "m"}}}, {}, 3, id="the-autoscaler-was-first"),
        pytest.param({"status": {"updatedReplicas": 2}}, {}, 3, id="rolling"),
        pytest.param({"spec": {"template": {"spec": {"class": {"name": "new"}}}}}, {}, 3, id="about-to-roll"),
        pytest.param({"status": {"replicas": 4, "updatedReplicas": 4}}, {}, 3, id="scaling-in"),
        pytest.param({}, {"status": {"currentStatus": {"phase": "Terminating"}}}, 3, id="going-already"),
    ],
)
async def test_a_removal_lowers_the_replicas_once_and_only_in_a_settled_group(group, machine, replicas):
    world, key = World(), Key(NAMESPACE, f"{NAMESPACE}-cpu-z1")
    path = MACHINE_DEPLOYMENTS.path(*key)
    world.machine_deployment("cpu-z1", 3)
    world.machine("m", "cpu-z1", "Running", "Successful")
    world.store.patch(path, merged({"status": {"observedGeneration": 1, "replicas": 3, "updatedReplicas": 3}}, group))
    world.store.patch(MACHINES.path(NAMESPACE, "m"), machine)
    before = world.store.objects[path]["metadata"].get("annotations", {}).get(TRIGGER_DELETION, "")
    await machine_removal.remove(world.seed, key, "m", 3, NOW)
    assert world.store.objects[path]["spec"]["replicas"] == 3

    await machine_removal.remove(world.seed, key, "m", 0, NOW)
    if replicas == 2:
        world.store.patch(path, {"status": {"observedGeneration": 2, "replicas": 2, "updatedReplicas": 2}})
    await machine_removal.remove(world.seed, key, "m", 0, NOW)
    after = world.store.objects[path]
    entries = after["metadata"].get("annotations", {}).get(TRIGGER_DELETION, "")
    assert (after["spec"]["replicas"], entries.startswith(before)) == (replicas, True)
    assert entries.endswith("m~2030-01-01T00:00:00Z,m") == (replicas == 2)
