"""The product works when installed elsewhere: from a wheel, from a git URL, and by the Dockerfile's steps."""

import json
import shutil
import sys

import pytest

from hack.sandbox.charts import ROOT
from hack.sandbox.processes import output_of
from tests.builders import rules

PINNED = ["--quiet", f"--constraint={ROOT / 'constraints.txt'}"]


@pytest.fixture
def source(tmp_path):
    """What .dockerignore lets through."""
    folder = tmp_path / "source"
    folder.mkdir()
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!") and (ROOT / line[1:]).is_dir():
            shutil.copytree(
                ROOT / line[1:], folder / line[1:], ignore=shutil.ignore_patterns("__pycache__", "*.egg-info")
            )
        elif line.startswith("!"):
            shutil.copy(ROOT / line[1:], folder)
    return folder


async def pip_install(venv, requirement):
    await output_of(sys.executable, "-m", "venv", "--without-pip", venv)
    await output_of(sys.executable, "-m", "pip", "--python", venv / "bin" / "python", "install", *PINNED, requirement)


async def from_wheel(source, venv):
    await output_of(sys.executable, "-m", "pip", "wheel", "--no-deps", f"--wheel-dir={source / 'dist'}", source)
    await pip_install(venv, *(source / "dist").glob("*.whl"))


async def from_git(source, venv):
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["init"], ["add", "."], ["commit", "--message=test"]):
        await output_of(*git, *arguments)
    await pip_install(venv, f"git+{source.as_uri()}")


async def by_dockerfile(source, venv):
    build_stage = (ROOT / "Dockerfile").read_text().split("\nFROM ")[0]
    steps = [line.removeprefix("RUN ") for line in build_stage.splitlines() if line.startswith("RUN ")]
    for step in steps:
        local = step.replace("/opt/venv", str(venv))
        await output_of(
            "sh", "-c", f"cd {source} && {sys.executable + local[6:] if local.startswith('python ') else local}"
        )
    (package,) = venv.glob("lib/*/site-packages/kubernetes_asyncio")
    assert len(list(package.rglob("*.pyc"))) == len(list(package.rglob("*.py")))


@pytest.mark.parametrize("install", [from_wheel, from_git, by_dockerfile])
async def test_plan_and_controller_work(install, source, tmp_path, scene, controllers):
    command = tmp_path / "venv" / "bin" / "autoscaler-priority"
    await install(source, tmp_path / "venv")
    shutil.rmtree(source)

    planned = json.loads(await output_of(command, "plan", "-o", "json", ROOT / "examples" / "shoot.yaml"))
    assert planned["shoots"][0]["pools"][0]["priority"] == 100
    await controllers.restart(command=command)
    await scene.roll_out(rules(spot=1))
    assert await scene.ranking() == {"spot": 1, "cpu": 0}
    await controllers.stop()
