"""A control plane moves between two gardenlets."""

from autoscaler_priority.kube.objects import NAMESPACES
from hack.sandbox.processes import until
from tests.gardenlet.shoot import CLASSES, CRITICAL, SECTION


async def uids(shoot):
    return {name: metadata["uid"] for name, metadata in (await shoot.delivered()).items()}


async def test_the_objects_stay_and_the_new_seed_takes_them_over(gardener, shoot):
    await shoot.create(SECTION)
    before, source = await uids(shoot), shoot.seed

    await shoot.migrate(await gardener.add_seed())
    assert await uids(shoot) == before
    assert await shoot.classes() == CLASSES
    # The webhook leads to the new seed, and trusts its certificate.
    assert await shoot.class_of_new_pod() == "batch"
    assert not await source.cluster.admin.find(NAMESPACES.path(name=shoot.namespace))
    await until(lambda: shoot.events("Migrated"))

    await shoot.set_section({"priorities": [{"priority": 7, "pools": ["cpu"]}]})
    assert await shoot.ranking() == {"spot": 0, "cpu": 7}
    assert await shoot.classes() == CRITICAL
