"""An owner's objects are adopted and given back, with tokens from the real token requestor."""

from autoscaler_priority.kube.objects import SECRETS
from tests.gardenlet import handmade
from tests.scene import eventually

# While this rule waits for its class, the controller keeps its access and goes on looking.
WAITING = handmade.SECTION | {
    "priorityClasses": [*handmade.SECTION["priorityClasses"], {"name": "late", "external": True}],
    "workloads": [{"namespaces": ["default"], "priorityClassName": "late"}],
}


async def access(shoot):
    path = SECRETS.path(shoot.namespace, "shoot-access-autoscaler-priority")
    return (await shoot.seed.cluster.admin.get(path))["data"]


async def test_adopting_and_giving_back_across_a_credentials_rotation(shoot):
    await shoot.create(False)
    await handmade.make(shoot)
    await shoot.set_section(WAITING)
    await handmade.assert_adopted(shoot)
    assert await shoot.class_of_new_pod() is None

    before = await access(shoot)
    await shoot.operate("rotate-credentials-start")
    await shoot.operate("rotate-credentials-complete")
    after = await access(shoot)
    assert after["token"] != before["token"]
    assert after["bundle.crt"] != before["bundle.crt"]

    # Only a look with the new token and the new CA can find the class.
    await handmade.make_class(shoot, "late", 7)
    await eventually(shoot.class_of_new_pod, "late", timeout=180)

    await shoot.set_section(False)
    # An adopted class stays as it is, since pods may name it.
    await handmade.assert_given_back(shoot, {"batch": -5, "late": 7})
