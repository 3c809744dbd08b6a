"""`explain` against the real autoscaler. The fake cloud builds its node templates without the product's code."""

import json

import pytest
from typer.testing import CliRunner

from autoscaler_priority.cli.main import app
from tests.builders import pool, rules, shoot, stored
from tests.pods import GPU, PROFILE, ZONE, affinity, container, pod

POOL = "worker.gardener.cloud/pool"
SPOT = {"key": "spot", "value": "true", "effect": "NoSchedule"}
ANY = [{"operator": "Exists"}]
POOLS = [
    pool("fixed", "large", maximum=0),
    pool("spot", "small", taints=[SPOT], labels={"generation": "7"}),
    pool("arm", "arm", zones=["a", "b"], maximum=1, systemComponents={"allow": False}),
    pool("cpu", "small", zones=["a", "b"], labels={"generation": "5"}, taints=[SPOT | {"effect": "PreferNoSchedule"}]),
    pool("large", "large", zones=["b", "c"], cri={"name": "containerd", "containerRuntimes": [{"type": "gvisor"}]}),
    pool("roomy", "roomy", zones=["c"]),
    pool("gpu", "gpu", taints=[{"key": GPU, "effect": "NoExecute"}]),
]
SECTION = rules(fixed=9, spot=8, arm=7, cpu=6, large=5, roomy=5, gpu=1) | {
    "priorityClasses": [{"name": "idle", "value": -11}, {"name": "edge", "value": -10}]
}
RUNTIME = {
    "apiVersion": "node.k8s.io/v1",
    "kind": "RuntimeClass",
    "metadata": {"name": "heavy"},
    "handler": "heavy",
    "overhead": {"podFixed": {"cpu": "3500m"}},
}
SIDECAR = {"restartPolicy": "Always"}


def sized(limits=None, **requests):
    return {"containers": [container(limits, **requests)]}


PODS = {
    "plain": {},
    "no requests": sized(),
    "toleration": {"tolerations": [SPOT]},
    "toleration of all": {"tolerations": ANY},
    "toleration of another value": {"tolerations": [SPOT | {"value": "false"}]},
    "toleration of another effect": {"tolerations": [SPOT | {"effect": "NoExecute"}]},
    "architecture": {"nodeSelector": {"kubernetes.io/arch": "amd64"}},
    "pool label": {"nodeSelector": {POOL: "roomy"}},
    "pool that cannot grow": {"nodeSelector": {POOL: "fixed"}},
    "system components": {"nodeSelector": {"worker.gardener.cloud/system-components": "true"}},
    "container runtime": {"nodeSelector": {"containerruntime.worker.gardener.cloud/gvisor": "true"}},
    "instance type": {"nodeSelector": {"node.kubernetes.io/instance-type": "large", "kubernetes.io/os": "linux"}},
    "unknown label": {"nodeSelector": {"team": "x"}},
    "zone without room": {"nodeSelector": {ZONE: "b"}},
    "zone by affinity": affinity([(ZONE, "NotIn", "a", "b")]),
    "greater than": affinity([("generation", "Gt", "4")]),
    "less than": affinity([("generation", "Lt", "7")]) | {"tolerations": ANY},
    "second term": affinity([("team", "Exists")], [("generation", "DoesNotExist"), (POOL, "NotIn", "arm")]),
    "all allocatable CPU": sized(cpu="3920m"),
    "much CPU": sized(cpu="12"),
    "much memory": sized(cpu="1", memory="60Gi"),
    "too large": sized(cpu="12", memory="60Gi"),
    "tie that memory settles": sized(cpu="5", memory="28Gi"),
    "limits alone": sized({"cpu": "10"}),
    "request below limit": sized({"cpu": "10"}, cpu="1"),
    "two containers": {"containers": [container(cpu="2500m"), container(cpu="2500m")]},
    "large init container": {"initContainers": [container(memory="50Gi")]},
    "init containers in turn": {"initContainers": [container(cpu="3"), container(cpu="3")]},
    "init after sidecar": {"initContainers": [container(cpu="2") | SIDECAR, container(cpu="3")]},
    "init before sidecar": {"initContainers": [container(cpu="3"), container(cpu="2") | SIDECAR]},
    "overhead": {"runtimeClassName": "heavy"},
    "pod-level request": {"resources": {"requests": {"cpu": "10"}}},
    "pod-level limit": {"resources": {"limits": {"cpu": "10", "memory": "60Gi"}}},
    "ephemeral storage": sized({"ephemeral-storage": "1Gi"}),
    "extended resource": sized({"example.com/dongle": "1"}),
    "GPU": sized({GPU: "1"}) | {"tolerations": ANY},
    "at the cut-off": {"priorityClassName": "edge"},
    "below the cut-off": {"priorityClassName": "idle"},
    "scheduling gate": {"schedulingGates": [{"name": "example.com/wait"}]},
    "within the kubelet's reserve": sized(cpu="4"),
}
FEW = {name: PODS[name] for name in ("toleration", "much CPU", "tie that memory settles")}


def printed(*arguments):
    return json.loads(CliRunner().invoke(app, [*map(str, arguments), "-o", "json"], catch_exceptions=False).stdout)


@pytest.mark.parametrize(
    ("expander", "specs", "known"),
    [
        # The autoscaler buys a node that the pod cannot use, which `explain` says in a note.
        pytest.param("priority,least-waste", PODS, {"within the kubelet's reserve": (["roomy"], "arm")}, id="ranked"),
        pytest.param("least-waste,priority", FEW, {}, id="ranking-breaks-ties"),
        pytest.param("least-waste", FEW, {}, id="ranking-ignored"),
    ],
)
async def test_the_autoscaler_grows_the_pool_that_explain_names(autoscaled, tmp_path, expander, specs, known):
    cluster, pods = shoot(SECTION, POOLS, expander=expander), {name: pod(**spec) for name, spec in specs.items()}
    (file := tmp_path / "all.json").write_text(json.dumps([stored(cluster), PROFILE, RUNTIME, *pods.values()]))
    answers = printed("explain", file, "--pod", file, "--cloud-profile", file)["pods"]
    planned = printed("plan", file)["shoots"][0]["manifests"]
    objects = [entry for entry in planned if entry["kind"] in ("ConfigMap", "PriorityClass")]
    real = await autoscaled(cluster, [*objects, RUNTIME], cloud_profile=PROFILE)

    disagreements = {}
    for (name, manifest), answer in zip(pods.items(), answers, strict=True):
        grown = await real.grows(manifest)
        print(f"{name}: explain {answer['likeliest']} of {answer['grows']}, autoscaler {grown}")
        if grown not in (answer["likeliest"] or [None]):
            disagreements[name] = (answer["likeliest"], grown)
        if name in known:
            assert any(f"'{grown}'" in note and "cannot use" in note for note in answer["notes"])
    assert disagreements == known
