"""A new Shoot, from the registration in the garden to the objects in its cluster."""

import pytest

from hack.sandbox.processes import until
from tests.gardenlet.shoot import CLASSES, SECTION
from tests.scene import eventually


@pytest.fixture(scope="module", autouse=True)
async def created(shoot):
    await shoot.create(SECTION)


async def test_the_section_is_in_force(shoot):
    assert await shoot.ranking() == {"spot": 100, "cpu": 10}
    assert await shoot.classes() == CLASSES
    assert await shoot.class_of_new_pod() == "batch"


async def test_our_objects_come_before_system_components_and_those_before_the_worker(gardener, shoot):
    in_shoot = await gardener.create_revisions(f"/{shoot.namespace}/")
    ours = [
        in_shoot["configmaps/kube-system/cluster-autoscaler-priority-expander"],
        in_shoot["mutatingwebhookconfigurations/gardener-extension-autoscaler-priority-shoot"],
        *(in_shoot[f"priorityclasses/{name}"] for name in CLASSES),
    ]
    workloads = ("deployments/kube-system/", "daemonsets/kube-system/")
    components = [
        revision for key, revision in in_shoot.items() if key.startswith(workloads) and "autoscaler-priority" not in key
    ]
    workers = await gardener.create_revisions(f"/{shoot.seed.name}/extensions.gardener.cloud/workers/")
    assert max(ours) < min(components) < workers[f"{shoot.namespace}/{shoot.name}"]


async def test_the_seed_authorizer_lets_events_and_the_constraint_through(shoot):
    await eventually(shoot.constraint, ("True", "Applied"))
    assert "spot" in (await until(lambda: shoot.events("Applied")))[0]


async def test_gardener_finds_the_shoot_healthy(shoot):
    expected = {"ControlPlaneHealthy": "True", "SystemComponentsHealthy": "True"}

    async def conditions():
        listed = (await shoot.status()).get("conditions", ())
        return {entry["type"]: entry["status"] for entry in listed if entry["type"] in expected}

    await eventually(conditions, expected, timeout=120)


async def test_an_edit_is_in_force_when_gardenlet_reports_success(shoot):
    await shoot.set_section(SECTION | {"priorities": [{"priority": 7, "pools": ["cpu"]}]})
    assert await shoot.ranking() == {"spot": 0, "cpu": 7}
