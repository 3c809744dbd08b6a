"""An operator registers today's code while a Shoot runs under the last release."""

import pytest

from autoscaler_priority.kube.objects import PODS
from hack.sandbox.charts import ROOT
from hack.sandbox.processes import output_of
from tests.gardenlet.shoot import CLASSES, SECTION

RELEASE = "40ca322"


@pytest.fixture
async def release(gardener, tmp_path):
    archive = tmp_path / "release.tar"
    await output_of("git", "-C", ROOT, "archive", f"--output={archive}", RELEASE, "extension", "examples/registration")
    await output_of("tar", "--extract", f"--file={archive}", f"--directory={tmp_path}")
    await gardener.register(RELEASE, tmp_path)
    yield
    await gardener.register("current", ROOT)


async def rolled_out(shoot, tag):
    async def only_this_tag():
        query = {"labelSelector": "app.kubernetes.io/name=gardener-extension-autoscaler-priority"}
        pods = await shoot.seed.cluster.admin.items(PODS.path(), query)
        return {pod["spec"]["containers"][0]["image"].rpartition(":")[2] for pod in pods} <= {tag}

    await shoot.wait_for(only_this_tag)


async def versions(shoot):
    """The status ConfigMap is left out, since a release may add to what it says."""
    delivered = await shoot.delivered()
    del delivered["ConfigMap/autoscaler-priority-status"]
    return {name: (metadata["uid"], metadata.get("generation")) for name, metadata in delivered.items()}


async def test_an_upgrade_changes_nothing_in_a_running_shoot(gardener, shoot, release):
    await rolled_out(shoot, RELEASE)
    await shoot.create(SECTION)
    before = await versions(shoot)

    await gardener.register("current", ROOT)
    await rolled_out(shoot, "current")
    assert await shoot.class_of_new_pod() == "batch"
    await shoot.operate("reconcile")
    assert before.items() <= (await versions(shoot)).items()
    assert await shoot.ranking() == {"spot": 100, "cpu": 10}
    assert await shoot.classes() == CLASSES

    # What the last release created is still known to be ours.
    await shoot.set_section(False)
    assert await shoot.classes() == {}
