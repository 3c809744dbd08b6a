"""Runs the commands of docs/migration.md, in both directions."""

import os
import re
import textwrap

import pytest

from autoscaler_priority.gardener.resources import SHOOTS
from hack.sandbox.binaries import binary
from hack.sandbox.charts import ROOT
from hack.sandbox.deployment import COMMAND
from hack.sandbox.processes import run, until
from hack.standins.shoot_objects import PRIORITY_CLASSES
from tests.builders import pool
from tests.scene import CONFIG_MAP, CRITICAL, EXPANDER, Scene, eventually

PAGE = (ROOT / "docs" / "migration.md").read_text()
THEIRS = PRIORITY_CLASSES.path(name="theirs")


@pytest.fixture
async def web(landscape, controllers):
    scene = Scene(landscape, "web")
    yield scene
    await scene.clear()


@pytest.fixture
async def follow(landscape, web, tmp_path):
    for server in (landscape.garden, landscape.shoot):
        (tmp_path / f"{server.name}.kubeconfig").write_text(server.kubeconfig.read_text())
    folders = (COMMAND.parent, (await binary("kubectl")).parent, os.environ["PATH"])
    env = {"PATH": os.pathsep.join(map(str, folders)), "KUBECACHEDIR": tmp_path / "cache"}

    async def section(heading):
        """Run each block, and let gardenlet roll out what it changed. Returns what they printed."""
        text, printed = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0], []
        for block in re.findall(r"```sh\n(.*?) *```", text, re.DOTALL):
            result = await run("bash", "-eo", "pipefail", "-c", f"cd {tmp_path}\n{textwrap.dedent(block)}", env=env)
            assert result.returncode == 0, block + result.stdout + result.stderr
            printed.append(result.stdout)
            if (await web.garden.get(SHOOTS.path(*web.key)))["spec"] != web.gardenlet.shoot["spec"]:
                await web.gardenlet.reconcile()
                if web.gardenlet.entry:
                    await until(web.published)
        assert printed, f"the page has no commands under {heading}"
        return "".join(printed)

    return section


async def test_from_hand_made_objects_and_back(web, follow):
    async def state():
        config_map, theirs = await web.shoot.get(CONFIG_MAP), await web.shoot.get(THEIRS)
        fields = {name: theirs[name] for name in ("value", "globalDefault", "preemptionPolicy", "description")}
        return await web.ranking(), config_map["metadata"]["uid"], theirs["metadata"]["uid"], fields

    await web.roll_out(False)
    await web.put_config_map(EXPANDER, priorities="50:\n- .*-spot-.*\n10:\n- .*\n")
    fields = {"value": 500, "globalDefault": True, "preemptionPolicy": "Never", "description": "Ours"}
    await web.shoot.create(PRIORITY_CLASSES.path(), PRIORITY_CLASSES.new({"name": "theirs"}, **fields))
    before = await state()

    assert "WouldTakeOver" in await follow("From a hand-made ConfigMap and classes")
    assert (await state(), await web.classes()) == (before, CRITICAL | {"theirs": 500})
    await follow("Back to your own")
    assert (await state(), await web.leftovers()) == (before, [])


async def test_from_gardeners_own_field_and_back(web, follow):
    await web.roll_out(False, [pool("spot", priority=7), pool("cpu")], expander="least-waste")
    await eventually(web.ranking, {"spot": 7, "cpu": 0})
    uid = (await web.shoot.get(CONFIG_MAP))["metadata"]["uid"]

    await follow("From `workers[].priority`")
    assert (await web.status())["providerStatus"]["pools"][0]["priority"] == 7
    await follow("Back to `workers[].priority`")
    await eventually(web.ranking, {"spot": 100, "cpu": 0})
    assert (await web.shoot.get(CONFIG_MAP))["metadata"]["uid"] == uid
