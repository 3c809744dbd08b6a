"""`audit` against a real API server."""

import json

import pytest
import yaml

from autoscaler_priority.kube.objects import CONFIG_MAPS, NODES, PODS, Resource
from hack.sandbox.deployment import COMMAND
from hack.sandbox.processes import run
from tests.builders import rules
from tests.scene import EXPANDER, eventually

KINDS = {kind: Resource("apps/v1", kind, f"{kind.lower()}s") for kind in ("Deployment", "StatefulSet", "DaemonSet")}
STATUS = CONFIG_MAPS.path("kube-system", "cluster-autoscaler-status")


@pytest.fixture
async def audit(scene, landscape):
    async def call(*flags):
        return await run(COMMAND, "audit", f"--kubeconfig={landscape.shoot.kubeconfig}", *flags)

    yield call
    await scene.shoot.delete(STATUS)
    await scene.delete_all(*KINDS.values(), PODS, NODES)


async def workload(scene, kind, namespace, name, *pod_classes):
    labels = {"app": name}
    for number, priority_class in enumerate(pod_classes):
        await scene.pod(namespace, f"{name}-{number}", labels, dry_run=False, priorityClassName=priority_class)
    template = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "main", "image": "none"}]}}
    spec = {"selector": {"matchLabels": labels}, "template": template}
    await scene.shoot.create(KINDS[kind].path(namespace), KINDS[kind].new({"name": name}, spec=spec))


async def test_lists_by_live_pods_and_its_rules_fix_them(scene, audit):
    await workload(scene, "Deployment", "flux-system", "source", "", "system-cluster-critical")
    await workload(scene, "DaemonSet", "kube-system", "agent", "")
    await workload(scene, "StatefulSet", "kube-system", "marked", "system-cluster-critical")
    await workload(scene, "Deployment", "kube-system", "idle")
    await workload(scene, "Deployment", "apps", "shop", "")

    result = await audit("-o", "json")
    report = json.loads(result.stdout)
    assert result.returncode == 1
    assert [
        (entry["name"], entry["podsWithoutCriticalClass"], entry["rule"]["priorityClassName"])
        for entry in report["workloads"]
    ] == [
        ("agent", 1, "system-node-critical"),
        ("source", 1, "system-cluster-critical"),
    ]
    assert report["withoutPods"] == ["kube-system/idle"]
    assert [finding["code"] for finding in report["findings"]] == ["ConfigMapMissing"]
    assert [entry["name"] for entry in json.loads((await audit("-n", "apps", "-o", "json")).stdout)["workloads"]] == [
        "shop"
    ]

    printed = (await audit()).stdout
    await scene.roll_out(yaml.safe_load(printed[printed.index("workloads:") :].split("\n\n")[0]) | rules(spot=1))
    await eventually(lambda: scene.pod_class("kube-system", {"app": "agent"}), "system-node-critical")
    for namespace, name in (("flux-system", "source"), ("kube-system", "agent")):
        await scene.shoot.delete(PODS.path(namespace, f"{name}-0"))
        await scene.pod(namespace, f"{name}-0", {"app": name}, dry_run=False)
    result = await audit("-o", "json")
    assert (result.returncode, json.loads(result.stdout)["workloads"], json.loads(result.stdout)["findings"]) == (
        0,
        [],
        [],
    )


async def test_reports_an_ineffective_config_map(scene, audit):
    async def codes(text):
        await scene.put_config_map(EXPANDER, priorities=text)
        return [finding["code"] for finding in json.loads((await audit("-o", "json")).stdout)["findings"]]

    assert "BadPattern" in await codes("10: ['(']")
    labels = {"node.gardener.cloud/machine-name": "shoot--dev--web-cpu-z1-5d8f7-x2x9k"}
    await scene.shoot.create(NODES.path(), NODES.new({"name": "n1", "labels": labels}))
    # A pool with no node may be what the pattern means.
    assert await codes("10: [spot]") == ["PoolUnranked"]
    status = "nodeGroups:\n- name: shoot--dev--web-cpu-z1\n  health: {}\n"
    await scene.put_config_map("cluster-autoscaler-status", status=status)
    assert await codes("10: [spot]") == ["PatternMatchesNothing", "PoolUnranked"]
