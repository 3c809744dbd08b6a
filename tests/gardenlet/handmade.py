"""An owner's own ConfigMap and class, and what the extension does about them."""

import yaml

from autoscaler_priority.kube.objects import CONFIG_MAPS, SECRETS
from hack.sandbox.control_plane import SERVICE_ACCOUNTS
from hack.sandbox.processes import until
from tests.builders import rules
from tests.gardenlet.shoot import CRITICAL, EXPANDER, PRIORITY_CLASSES
from tests.scene import eventually

DATA = {"priorities": "10:\n- .*cpu.*\n", "note": "Ask the platform team"}
SECTION = rules(spot=100, cpu=10) | {"priorityClasses": [{"name": "batch", "value": -5}]}


async def make_class(shoot, name, value):
    await (await shoot.connect()).create(PRIORITY_CLASSES.path(), PRIORITY_CLASSES.new({"name": name}, value=value))


async def make(shoot):
    config_map = CONFIG_MAPS.new({"name": "cluster-autoscaler-priority-expander"}, data=DATA)
    await (await shoot.connect()).create(CONFIG_MAPS.path("kube-system"), config_map)
    await make_class(shoot, "batch", 5)


async def assert_adopted(shoot):
    owner = await shoot.connect()
    assert await shoot.ranking() == {"spot": 100, "cpu": 10}
    assert (await owner.get(EXPANDER))["data"]["note"] == DATA["note"]
    assert await shoot.classes() == CRITICAL | {"batch": -5}

    (message,) = await until(lambda: shoot.events("Adopted"))
    name = message.partition("kube-system/")[2].partition(".")[0]
    copy = (await owner.get(CONFIG_MAPS.path("kube-system", name)))["data"]["objects.yaml"]
    originals = {obj["kind"]: obj for obj in yaml.safe_load_all(copy)}
    assert originals["ConfigMap"]["data"] == DATA
    assert originals["PriorityClass"]["value"] == 5


async def assert_given_back(shoot, classes):
    """Wait until the ConfigMap is as the owner made it, only `classes` remain, and our access to the shoot is gone."""
    owner = await shoot.connect()

    async def data():
        return (await owner.get(EXPANDER))["data"]

    async def leftovers():
        rbac = "/apis/rbac.authorization.k8s.io/v1"
        paths = [SERVICE_ACCOUNTS.path(), f"{rbac}/roles", f"{rbac}/clusterroles"]
        listed = [obj for path in paths for obj in await owner.items(path)]
        listed += await shoot.seed.cluster.admin.items(SECRETS.path(shoot.namespace))
        return [obj["metadata"]["name"] for obj in listed if "autoscaler-priority" in obj["metadata"]["name"]]

    await eventually(data, DATA, timeout=120)
    await eventually(shoot.classes, classes, timeout=120)
    await eventually(leftovers, [], timeout=120)
