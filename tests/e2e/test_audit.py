"""`audit` and `status` against a real API server."""

import asyncio
import json
import re
import sys

import pytest
import yaml
from typer.testing import CliRunner

from autoscaler_priority.cli.main import app
from autoscaler_priority.kube.objects import CONFIG_MAPS, NODES, PODS, Resource
from hack.sandbox.charts import ROOT
from hack.sandbox.processes import until
from hack.standins.shoot_objects import PRIORITY_CLASSES
from tests import builders, shoot_views
from tests.builders import rules
from tests.scene import CONFIG_MAP, EXPANDER, eventually

KINDS = {kind: Resource("apps/v1", kind, f"{kind.lower()}s") for kind in ("Deployment", "StatefulSet", "DaemonSet")}
STATUS = CONFIG_MAPS.path("kube-system", "cluster-autoscaler-status")


async def cli(command, kubeconfig, *flags):
    """In a thread, as the command runs an event loop of its own."""
    arguments = [command, f"--kubeconfig={kubeconfig}", *map(str, flags)]
    return await asyncio.to_thread(CliRunner().invoke, app, arguments, catch_exceptions=False)


def codes_of(result):
    return [finding["code"] for finding in json.loads(result.stdout)["findings"]]


@pytest.fixture
async def audit(scene, landscape):
    yield lambda *flags: cli("audit", landscape.shoot.kubeconfig, *flags)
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
    assert result.exit_code == 1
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
    assert (result.exit_code, json.loads(result.stdout)["workloads"], json.loads(result.stdout)["findings"]) == (
        0,
        [],
        [],
    )


async def test_reports_an_ineffective_config_map(scene, audit):
    async def codes(text):
        await scene.put_config_map(EXPANDER, priorities=text)
        return codes_of(await audit("-o", "json"))

    assert "BadPattern" in await codes("10: ['(']")
    labels = {"node.gardener.cloud/machine-name": "shoot--dev--web-cpu-z1-5d8f7-x2x9k"}
    await scene.shoot.create(NODES.path(), NODES.new({"name": "n1", "labels": labels}))
    # A pool with no node may be what the pattern means.
    assert await codes("10: [spot]") == ["PoolUnranked"]
    status = "nodeGroups:\n- name: shoot--dev--web-cpu-z1\n  health: {}\n"
    await scene.put_config_map("cluster-autoscaler-status", status=status)
    assert await codes("10: [spot]") == ["PatternMatchesNothing", "PoolUnranked"]


async def test_a_misspelt_namespace_fails(audit):
    result = await audit("-n", "kube-sytem")
    assert result.exit_code == 1
    assert "there is no namespace 'kube-sytem'; did you mean 'kube-system'? [NamespaceMissing]" in result.stdout
    result = await audit("-n", "kube-sytem", "--ignore=NamespaceMissing", "--ignore=ConfigMapMissing", "-ojson")
    assert (result.exit_code, codes_of(result)) == (0, [])


async def test_from_take_over_to_drift(scene, landscape, audit):
    section = rules(spot=100) | {"priorityClasses": [{"name": "batch", "value": 500}]}
    file = landscape.site.write("audited.json", json.dumps(builders.shoot(section, name=scene.key.name)))
    await scene.put_config_map(EXPANDER, priorities="50: [cpu]", notes="why")
    await scene.shoot.create(PRIORITY_CLASSES.path(), PRIORITY_CLASSES.new({"name": "batch"}, value=7))
    assert codes_of(await audit("--shoot", file, "-ojson")) == ["WouldTakeOver", "WouldTakeOver"]

    await scene.roll_out(section)
    assert codes_of(await audit("--shoot", file, "-ojson")) == []
    await until(lambda: scene.shoot.find(CONFIG_MAPS.path("kube-system", shoot_views.PUBLISHED)))
    assert "The cluster follows the section's ranking.\nOrder: spot (100) > cpu (0)" in (await audit()).stdout

    prefix = f"shoot--dev--{scene.key.name}"
    groups = [
        shoot_views.group("spot-z1", up={"status": "Backoff"}, prefix=prefix),
        shoot_views.group("cpu-z1", prefix=prefix),
    ]
    await scene.put_config_map(shoot_views.AUTOSCALER, **shoot_views.autoscaler(*groups, time="")["data"])
    await scene.shoot.create(NODES.path(), NODES.new({"name": "n1", "labels": {"worker.gardener.cloud/pool": "cpu"}}))
    result = await cli("status", landscape.shoot.kubeconfig)
    assert result.exit_code == 0
    assert [line.split()[:5] for line in result.stdout.splitlines()[3:5]] == [
        ["spot", "100", "0/5", "backing", "off"],
        ["cpu", "0", "1/5", "can", "grow"],
    ]
    assert "Grows next, if the pod fits: cpu." in result.stdout

    await scene.shoot.merge(f"{CONFIG_MAP}?fieldManager=old-pipeline", {"data": {"priorities": "50: [cpu]"}})
    result = await cli("status", landscape.shoot.kubeconfig, "-ojson")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["drift"], report["growsNext"]) == (1, True, ["cpu"])
    assert [(pool["name"], pool["priority"], pool["state"]) for pool in report["pools"]] == [
        ("cpu", 50, "can grow"),
        ("spot", None, "backing off"),
    ]
    assert "last written by 'old-pipeline' at 20" in report["findings"][0]["message"]
    assert codes_of(await audit("-ojson")) == ["Drift"]
    assert (await cli("status", landscape.shoot.kubeconfig, "--ignore=Drift")).exit_code == 0


async def test_status_through_a_credential_plugin_for_a_user_without_rights(scene, landscape):
    site = landscape.site
    await scene.pod("apps")
    answer = site.write("login.json", json.dumps({"token": await landscape.shoot.token("apps", "default")}))
    config = json.loads(landscape.shoot.kubeconfig.read_text())
    extension = {"name": "client.authentication.k8s.io/exec", "extension": {"shootRef": {"name": "web"}}}
    config["clusters"][0]["cluster"]["extensions"] = [extension]
    plugin = {
        "apiVersion": "client.authentication.k8s.io/v1",
        "command": sys.executable,
        "args": [str(ROOT / "hack" / "standins" / "gardenlogin.py")],
        "env": [{"name": "ANSWER", "value": str(answer)}],
        "provideClusterInfo": True,
        "interactiveMode": "Never",
    }
    config["users"][0]["user"] = {"exec": plugin}
    kubeconfig = site.write("gardenctl.kubeconfig", json.dumps(config))
    result = await cli("status", kubeconfig, "--strict")
    assert (result.exit_code, result.stdout.count('User "system:serviceaccount:apps:default" cannot')) == (1, 4)

    site.write("login.json", json.dumps({"token": "expired"}))
    result = await cli("status", kubeconfig)
    assert (result.exit_code, result.stdout, result.stderr) == (1, "", "error: GET /version: 401 Unauthorized\n")


async def test_the_commands_of_the_manual_run(audit, landscape, monkeypatch):
    monkeypatch.chdir(ROOT)
    await landscape.shoot.namespace("monitoring")
    page = (ROOT / "docs" / "status.md").read_text()
    lines = re.findall(r"^autoscaler-priority (\w+) --kubeconfig \S+(.*)$", page, re.MULTILINE)
    results = [await cli(command, landscape.shoot.kubeconfig, *flags.split()) for command, flags in lines]
    assert [(result.exit_code, "Nothing ranks the pools." in result.stdout) for result in results] == [(0, True)] * 3
