"""An operator's life, by the commands in the docs: prices, a default for all Shoots, and an upgrade."""

import asyncio
import json
import os
import random
import re
import textwrap

import pytest
import yaml

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import CONFIG_MAPS, Resource
from autoscaler_priority.manifests import price_file
from hack.sandbox import gardener_programs
from hack.sandbox.binaries import binary
from hack.sandbox.charts import ROOT, render
from hack.sandbox.crds import OPERATOR_EXTENSIONS
from hack.sandbox.deployment import COMMAND
from hack.sandbox.processes import output_of, run
from tests.builders import pool, rules, shoot
from tests.scene import CONFIG_MAP, CRITICAL, EXPANDER, eventually

MANIFEST = ROOT / "examples" / "registration" / "extension.yaml"
REGISTERED = OPERATOR_EXTENSIONS.path(name="autoscaler-priority")
REGISTRATIONS = Resource("core.gardener.cloud/v1beta1", "ControllerRegistration", "controllerregistrations")
MARK = "autoscaler-priority.extensions.gardener.cloud/manages-expander"
LAST_OPERATION = {
    "type": "Reconcile",
    "state": "Succeeded",
    "progress": 100,
    "description": "Done.",
    "lastUpdateTime": "2030-01-01T00:00:00Z",
}


def blocks(page, language):
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", (ROOT / "docs" / page).read_text(), re.MULTILINE | re.DOTALL)
    return [textwrap.dedent(block) for block in found]


@pytest.fixture
async def follow(landscape, tmp_path):
    """Runs the block of a page that has `text`, against the runtime cluster."""
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist" / "registration").symlink_to(ROOT / "examples" / "registration")
    path = os.pathsep.join([str(COMMAND.parent), str((await binary("kubectl")).parent), os.defpath])
    env = {"PATH": path, "KUBECONFIG": landscape.seed.kubeconfig, "KUBECACHEDIR": tmp_path / "cache"}

    async def call(page, text):
        (block,) = (block for block in blocks(page, "sh") if text in block)
        result = await run("bash", "-eo", "pipefail", "-c", f"cd {tmp_path}\n{block}", env=env)
        assert result.returncode == 0, result.stderr
        return result.stdout

    await output_of(*await landscape.seed.kubectl_command(), "apply", "-f", MANIFEST)
    yield call
    await landscape.seed.admin.delete(REGISTERED)
    for name in price_file.PART_NAMES:
        await landscape.seed.admin.delete(CONFIG_MAPS.path("garden", name))


def refused_by_gardener(value):
    """Gardener takes double braces in a string of the values only as a reference to a resource."""
    if isinstance(value, dict):
        return refused_by_gardener([*value, *value.values()])
    if isinstance(value, list):
        return any(map(refused_by_gardener, value))
    rest = re.sub(r"\{\{ \.resources\.\w+\.data\.\w+ \}\}", "", str(value))
    return "{{" in rest or "}}" in rest


@pytest.fixture
async def operate(landscape, controllers, admission):
    """Stands in for gardener-operator and gardenlet: resolves the Extension's references and renders the charts."""
    seed, servers = landscape.seed.admin, {"extension": landscape.controller, "admission": admission}
    before = {part: server.objects for part, server in servers.items()}

    async def call():
        deployment = (await seed.get(REGISTERED))["spec"]["deployment"]
        for part, chart in (("extension", "controller"), ("admission", "admission-runtime")):
            assert not refused_by_gardener(deployment[part]["values"])
            text = json.dumps(deployment[part]["values"])
            for entry in deployment.get("resources", ()):
                source = await seed.get(CONFIG_MAPS.path("garden", entry["resourceRef"]["name"]))
                assert source["metadata"]["labels"]["gardener.cloud/role"] == "resource-reference"
                for key, value in source["data"].items():
                    text = text.replace(f"{{{{ .resources.{entry['name']}.data.{key} }}}}", value)
            servers[part].configure(objects := await render(chart, json.loads(text)))
            # Gardener keeps a chart's objects in one Secret.
            assert len(json.dumps(objects)) < 2**20

    yield call
    await asyncio.gather(controllers.stop(), admission.stop())
    for part, server in servers.items():
        server.configure(before[part])


def price_list(cheap):
    draw = random.Random(1).uniform
    sizes = {f"m{family}.{size}xlarge": size * draw(0.1, 0.3) for family in range(100) for size in range(1, 11)}
    rows = [f"r{region},{name},{base * draw(1, 1.5):.6f}" for region in range(50) for name, base in sizes.items()]
    rows += [f"eu-west-1,{name},{1 if name == cheap else 2}" for name in ("small", "large")]
    return "\n".join(["Region,Machine type,Price", *rows])


async def test_fifty_thousand_prices_install_survive_an_upgrade_and_change_without_a_restart(
    landscape, follow, operate, controllers, scene, tmp_path
):
    edited = yaml.safe_load(MANIFEST.read_text())
    (written,) = (yaml.safe_load(block) for block in blocks("landscape.md", "yaml") if "defaultPrices" in block)
    edited["spec"]["deployment"]["extension"]["values"] |= written
    await output_of(*await landscape.seed.kubectl_command(), "apply", "-f", "-", stdin=json.dumps(edited))
    await follow("installation.md", "last-applied-configuration")
    await operate()
    replica = await controllers.restart()
    assert await replica.metric("autoscaler_priority_prices") == 1

    (tmp_path / "prices.csv").write_text(price_list("small"))
    await follow("landscape.md", "--add-to")
    await follow("landscape.md", "prices-extension.yaml")
    await follow("installation.md", "last-applied-configuration")
    await operate()
    await eventually(lambda: replica.metric("autoscaler_priority_prices"), 50_002)
    pools = [pool("a", "small"), pool("b", "large")]
    await scene.roll_out({"cheapestFirst": {}}, pools)
    assert await scene.ranking() == {"a": 2, "b": 1}

    part = CONFIG_MAPS.path("garden", "autoscaler-priority-prices-0")
    await landscape.seed.admin.merge(part, {"data": {"prices": "oops"}})
    await operate()
    await eventually(lambda: replica.metric("autoscaler_priority_price_list_refused"), 1)
    assert await replica.metric("autoscaler_priority_prices") == 50_002

    (tmp_path / "prices.csv").write_text("Region,Type,Price\neu-west-1,small,2\neu-west-1,large,1\n")
    await follow("landscape.md", "aws -o configmaps")
    await operate()
    await eventually(lambda: replica.metric("autoscaler_priority_prices"), 2)
    assert await scene.ranking() == {"a": 2, "b": 1}
    await scene.gardenlet.reconcile()
    assert await scene.ranking() == {"a": 1, "b": 2}


async def test_a_second_price_list_keeps_the_first(landscape, follow, tmp_path):
    for rows in ("aws,eu,a,1\naws,eu,b,2", "gcp,eu,c,3", "aws,eu,b,4"):
        (tmp_path / "prices.csv").write_text(f"Provider,Region,Type,Price\n{rows}\n")
        await follow("landscape.md", "--add-to")
    installed = [await landscape.seed.admin.get(CONFIG_MAPS.path("garden", name)) for name in price_file.PART_NAMES]
    (tmp_path / "now.json").write_text(json.dumps(installed))
    assert price_file.read(str(tmp_path / "now.json")) == {"aws": {"eu": {"a": 1, "b": 4}}, "gcp": {"eu": {"c": 3}}}


async def test_a_default_with_nested_braces_installs(landscape, follow, tmp_path):
    default = "---\n# Ours.\nworkloads:\n- {selector: {matchLabels: {a: b}}, spread: true}\ncheapestFirst: {}\n"
    (tmp_path / "default.yaml").write_text(default, newline="\r\n")
    await follow("landscape.md", "sed")
    deployment = (await landscape.seed.admin.get(REGISTERED))["spec"]["deployment"]
    for part in ("extension", "admission"):
        assert not refused_by_gardener(deployment[part]["values"])
        assert deployment[part]["values"]["defaultConfig"] == yaml.safe_load(default)


@pytest.fixture
async def auto_enable(landscape):
    """The real garden learns of it from a registration, the stand-in from a switch."""
    name = "autoscaler-priority"
    if gardener_programs.API_SERVER:
        resources = [{"kind": "Extension", "type": name, "autoEnable": ["shoot"], "clusterCompatibility": ["shoot"]}]
        await landscape.garden.admin.create(
            REGISTRATIONS.path(), REGISTRATIONS.new({"name": name}, spec={"resources": resources})
        )
    landscape.labeller.auto_enable = True
    yield
    landscape.labeller.auto_enable = False
    await landscape.garden.admin.delete(REGISTRATIONS.path(name=name))


def expander(obj):
    chain = obj["spec"]["kubernetes"].get("clusterAutoscaler", {}).get("expander", "least-waste")
    return chain, obj["metadata"].get("annotations", {}).get(MARK)


async def test_a_default_for_all_shoots(follow, operate, auto_enable, controllers, admission, scenes, tmp_path):
    (default,) = (block for block in blocks("landscape.md", "yaml") if "default.yaml" in block)
    (tmp_path / "default.yaml").write_text(default)
    pools = [pool("spot", providerConfig={"instanceMarketOptions": {"marketType": "spot"}}), pool("cpu")]
    (tmp_path / "shoots.yaml").write_text(json.dumps(shoot(False, pools, expander=None)))
    (tmp_path / "prices.csv").write_text(blocks("landscape.md", "csv")[0])
    await follow("landscape.md", "> prices.yaml")
    assert re.search(r"\n1 +spot .* 100 ", await follow("landscape.md", "--default-config"))
    for page, text in (("installation.md", "replicaCount"), ("landscape.md", "sed"), ("monitoring.md", "alerts")):
        await follow(page, text)
    await operate()

    # Admission is registered, and down.
    await admission.launch().ready()
    await admission.stop()
    plain, handmade = scenes(), scenes()
    path = SHOOTS.path(*plain.key)
    assert expander(await plain.put(False, pools, expander=None)) == ("least-waste", None)
    with pytest.raises(ApiError, match="failed calling webhook"):
        await handmade.put(rules(cpu=1), pools)

    await asyncio.gather(admission.launch().ready(), controllers.restart())
    status = {"seedName": "sandbox", "lastOperation": LAST_OPERATION}
    await plain.garden.merge(path + "/status", {"status": status})
    marked = ("priority,least-waste", "true")
    maintenance = {"metadata": {"annotations": {"gardener.cloud/operation": "reconcile"}}}
    assert expander(await plain.garden.merge(path, maintenance)) == marked
    assert expander(await plain.garden.merge(path, {"metadata": {"annotations": None}})) == marked
    plain.gardenlet.auto_enable = handmade.gardenlet.auto_enable = True
    await plain.gardenlet.reconcile()
    assert (await plain.ranking(), await plain.classes()) == ({"spot": 100, "cpu": 0}, CRITICAL | {"acme-batch": 100})

    (opt_out,) = (yaml.safe_load(block) for block in blocks("landscape.md", "yaml") if "disabled" in block)
    assert expander(await plain.garden.merge(path, opt_out)) == ("priority,least-waste", None)
    await plain.gardenlet.reconcile()
    # Pods may name the default's classes by now, so those stay.
    assert (await plain.ranking(), await plain.classes()) == (None, CRITICAL | {"acme-batch": 100})
    await plain.manager.stop()

    await handmade.put_config_map(EXPANDER, priorities="7: [.*]")
    await handmade.roll_out(False, pools)
    assert (await handmade.shoot.get(CONFIG_MAP))["data"] == {"priorities": "7: [.*]"}
    assert MARK in (await handmade.event("DefaultNotApplied"))["message"]

    await follow("installation.md", "keepObjects")
    values = (await plain.seed.get(REGISTERED))["spec"]["deployment"]["extension"]["values"]
    assert (values["keepObjects"], values["replicaCount"], values["defaultConfig"]) == (
        True,
        3,
        yaml.safe_load(default),
    )


async def test_an_owner_who_switches_the_expander_on_keeps_the_config_map(scene, controllers, tmp_path):
    (tmp_path / "default").write_text(json.dumps(rules(spot=5)))
    await controllers.restart(f"--default-config={tmp_path / 'default'}")
    await scene.roll_out(None, expander=None)
    await scene.roll_out(None)
    assert "ranking" not in await scene.resources()
    assert await scene.ranking() == {"spot": 5, "cpu": 0}


async def test_a_shoot_that_refuses_the_default_is_not_held_up(scene, controllers, tmp_path):
    (tmp_path / "default").write_text(json.dumps(rules(spot=5)))
    await controllers.restart(f"--default-config={tmp_path / 'default'}")
    await scene.roll_out(None, expander=None)
    await scene.deny_updates(EXPANDER, CONFIG_MAP)
    scene.extension.error_patience = 0
    await scene.roll_out(None, [pool("spot"), pool("more")], expander=None)
    assert "owners-policy" in (await scene.event("DefaultNotApplied"))["message"]
    await eventually(scene.constraint_reason, "RankingIgnored")
    # Left failing, the ManagedResource would make the Shoot unhealthy.
    await eventually(lambda: scene.seed.find(scene.resource_path("ranking")), None)
    assert await scene.shoot.find(CONFIG_MAP)
