"""Access to a shoot, with a token from the token requestor and the shoot's own RBAC."""

import asyncio
from base64 import b64decode

import pytest
import yaml

from autoscaler_priority.kube.connect import with_token
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import CONFIG_MAPS, PODS, SECRETS
from hack.sandbox.control_plane import SERVICE_ACCOUNTS
from hack.sandbox.processes import until
from hack.standins.shoot_objects import CLUSTER_ROLE_BINDINGS, CLUSTER_ROLES, PRIORITY_CLASSES, ROLE_BINDINGS, ROLES
from tests.builders import rules
from tests.scene import CONFIG_MAP, EXPANDER, eventually

NAME = "gardener-extension-autoscaler-priority"
ACCOUNT = SERVICE_ACCOUNTS.path("kube-system", NAME)
MINE = PRIORITY_CLASSES.path(name="mine")
DATA = {"priorities": "9: [cpu]\n1: [spot]\n", "notes": "ask ops"}
SECTION = rules(spot=5) | {"priorityClasses": [{"name": "mine", "value": 7}]}
EXTERNAL = {
    "priorityClasses": [{"name": "mine", "external": True}],
    "workloads": [{"namespaces": ["apps"], "priorityClassName": "mine"}],
}


async def put_class(scene):
    await scene.shoot.create(PRIORITY_CLASSES.path(), PRIORITY_CLASSES.new({"name": "mine"}, value=3))


async def access_objects(scene):
    paths = [resource.path("kube-system", NAME) for resource in (SERVICE_ACCOUNTS, ROLES, ROLE_BINDINGS)]
    paths += [resource.path(name=NAME) for resource in (CLUSTER_ROLES, CLUSTER_ROLE_BINDINGS)]
    return [path for path in paths if await scene.shoot.find(path)]


async def test_what_exists_is_adopted_with_a_copy_and_given_back(scene):
    await scene.roll_out(False)
    await put_class(scene)
    await scene.put_config_map(EXPANDER, **DATA)
    await scene.roll_out(SECTION)
    assert (await scene.ranking(), (await scene.classes())["mine"]) == ({"spot": 5, "cpu": 0}, 7)
    assert (await scene.shoot.get(CONFIG_MAP))["data"]["notes"] == "ask ops"

    await scene.roll_out(False)
    assert ((await scene.shoot.get(CONFIG_MAP))["data"], await scene.classes()) == (DATA, {"mine": 7})
    assert (await scene.leftovers(), await access_objects(scene)) == ([], [])
    name = (await scene.event("Adopted"))["message"].split("kube-system/")[1].split(".")[0]
    copy = await scene.shoot.get(CONFIG_MAPS.path("kube-system", name))
    priority_class, config_map = yaml.safe_load_all(copy["data"]["objects.yaml"])
    assert (priority_class["value"], config_map["data"]) == (3, DATA)


async def test_a_rule_starts_with_its_class_although_the_token_was_revoked(scene, controllers):
    async def credentials():
        secret = await scene.seed.find(SECRETS.path(scene.namespace, "shoot-access-autoscaler-priority"))
        return secret and [
            b64decode(secret["data"][key]).decode() for key in ("token", "bundle.crt") if "data" in secret
        ]

    await scene.roll_out(EXTERNAL)
    await eventually(scene.constraint_reason, "WaitingForClass")
    assert await scene.pod_class("apps") is None

    token, ca_bundle = await until(credentials)
    ours = with_token("shoot", scene.landscape.shoot.url, token, ca_bundle)
    try:
        assert await ours.find(MINE) is None
        for path in (CONFIG_MAP, PODS.path(), PRIORITY_CLASSES.path(), SECRETS.path("kube-system")):
            with pytest.raises(ApiError, match="403"):
                await ours.get(path)
    finally:
        await ours.close()

    await scene.shoot.delete(ACCOUNT)
    # The API server trusts a token for ten seconds after it has checked it.
    await asyncio.sleep(10)
    await put_class(scene)
    await eventually(lambda: scene.pod_class("apps"), "mine", 60)
    assert (await credentials())[0] != token
    assert token not in controllers.replica.process.output

    await scene.roll_out(False)
    assert (await scene.leftovers(), await access_objects(scene), await scene.classes()) == ([], [], {"mine": 3})


async def test_a_shoot_that_does_not_answer_holds_up_no_other_and_loses_nothing(scenes, controllers):
    silent = await asyncio.start_server(lambda reader, writer: None, "127.0.0.1", 0)
    url = f"https://127.0.0.1:{silent.sockets[0].getsockname()[1]}"
    await controllers.restart(f"--shoot-api-url={url}", "--max-concurrent-reconciles=1")
    dead, other = scenes(), scenes()
    await dead.roll_out(False)
    await put_class(dead)
    await dead.request(SECTION)
    await until(lambda: dead.seed.find(SECRETS.path(dead.namespace, "shoot-access-autoscaler-priority")))

    await other.roll_out(rules(spot=1), hibernation={"enabled": True})
    assert await dead.state() == ("Create", "Processing")
    await dead.gardenlet.finish()
    silent.close()
    assert (await dead.ranking(), await dead.classes()) == (None, {"mine": 3})
    await eventually(dead.constraint_reason, "NotApplied")
    assert "cannot read from the shoot" in (await dead.constraint())[2]
