"""A Shoot whose deletion has failed is deleted by force, while its resource manager is down."""

from autoscaler_priority.kube.objects import NAMESPACES, PODS, Resource
from tests.gardenlet.shoot import SECTION

DEPLOYMENTS = Resource("apps/v1", "Deployment", "deployments")


async def test_force_deletion_waits_for_nothing(shoot):
    seed = shoot.seed.cluster.admin

    async def has_failed():
        return (await shoot.status())["lastOperation"]["state"] == "Failed"

    async def manager_is_down():
        return not await seed.items(PODS.path(shoot.namespace), {"labelSelector": "app=gardener-resource-manager"})

    await shoot.create(SECTION)
    # Gardener allows force only after a deletion has failed with an error such as bad credentials.
    shoot.seed.provider.locked_out.add(shoot.namespace)
    await shoot.delete()
    await shoot.wait_for(has_failed)
    await seed.merge(DEPLOYMENTS.path(shoot.namespace, "gardener-resource-manager"), {"spec": {"replicas": 0}})
    await shoot.wait_for(manager_is_down)
    # gardenlet does not remove this finalizer, even by force, so the Shoot goes only if our controller lets go.
    metadata = (await shoot.extension())["metadata"]
    assert metadata["finalizers"] == ["extensions.gardener.cloud/autoscaler-priority"]
    assert "deletionTimestamp" not in metadata

    await shoot.annotate("confirmation.gardener.cloud/force-deletion", "true")
    await shoot.gone()
    assert not await seed.find(NAMESPACES.path(name=shoot.namespace))
