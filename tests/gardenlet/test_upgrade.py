"""An operator registers today's code while a Shoot runs under the last release."""

import pytest

from autoscaler_priority.kube.objects import PODS
from hack.sandbox.charts import ROOT
from hack.sandbox.processes import output_of
from tests.gardenlet.shoot import CLASSES, FLOW_SECONDS, SECTION
from tests.scene import eventually

RELEASE = "40ca322"


@pytest.fixture
async def release(gardener, tmp_path):
    archive = tmp_path / "release.tar"
    await output_of("git", "-C", ROOT, "archive", f"--output={archive}", RELEASE, "extension", "examples/registration")
    await output_of("tar", "--extract", f"--file={archive}", f"--directory={tmp_path}")
    await gardener.register(RELEASE, tmp_path)
    yield
    await gardener.register("current", ROOT)


async def image_tags(seed):
    query = {"labelSelector": "app.kubernetes.io/name=gardener-extension-autoscaler-priority"}
    pods = await seed.cluster.admin.items(PODS.path(), query)
    return {pod["spec"]["containers"][0]["image"].rpartition(":")[2] for pod in pods}


async def versions(shoot):
    """Return each object's UID and generation, but not the status ConfigMap's, to which a release may add."""
    delivered = await shoot.delivered()
    del delivered["ConfigMap/autoscaler-priority-status"]
    return {name: (metadata["uid"], metadata.get("generation")) for name, metadata in delivered.items()}


async def test_an_upgrade_changes_nothing_in_a_running_shoot(gardener, shoot, release):
    async def todays_code_is_gone():
        # A seed on which no Shoot needs the extension has no pod of it at all.
        return "current" not in await image_tags(shoot.seed)

    await shoot.wait_for(todays_code_is_gone)
    await shoot.create(SECTION)
    assert await image_tags(shoot.seed) == {RELEASE}
    before = await versions(shoot)

    await gardener.register("current", ROOT)
    await eventually(lambda: image_tags(shoot.seed), {"current"}, timeout=FLOW_SECONDS)
    assert await shoot.class_of_new_pod() == "batch"
    await shoot.operate("reconcile")
    assert before.items() <= (await versions(shoot)).items()
    assert await shoot.ranking() == {"spot": 100, "cpu": 10}
    assert await shoot.classes() == CLASSES

    # What the last release created is still known to be ours.
    await shoot.set_section(False)
    assert await shoot.classes() == {}
