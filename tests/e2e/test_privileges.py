"""The other tests show that the chart grants enough. This one shows that it grants nothing unused."""

import re

from hack.sandbox.charts import render
from hack.sandbox.processes import until
from tests.builders import rules

VERBS = {"POST": "create", "PUT": "update", "PATCH": "patch", "DELETE": "delete"}
PATH = re.compile(r"/apis?(?:/[^/]+)??/v1\w*(?:/namespaces/[^/]+)?/(\w+)(/[^/]+)?(/status)?")


def uses(call):
    if not (match := PATH.fullmatch(call.path)):
        return set()
    verb = VERBS.get(call.method) or ("watch" if call.watch else "get" if match[2] else "list")
    # Server-side apply needs create for an object that is not there yet.
    applied = {(match[1], "create")} if verb == "patch" and match[1] == "managedresources" else set()
    return {(match[1] + (match[3] or ""), verb)} | applied


async def granted(**values):
    roles = [obj for obj in await render("controller", values) if obj["kind"] in ("Role", "ClusterRole")]
    listed = [rule for role in roles for rule in role["rules"]]
    return {(name, verb) for rule in listed for name in rule["resources"] for verb in rule["verbs"]}


async def test_the_controller_uses_every_verb_that_it_is_granted(scene, controllers):
    await scene.seed.merge(controllers.certificates, {"data": {"tls.key": ""}})
    await controllers.restart()
    await scene.roll_out(rules(spot=1))
    await scene.gardenlet.migrate()
    await scene.gardenlet.reconcile(restore=True)
    await scene.gardenlet.delete()
    await until(lambda: any(call.method == "PUT" and call.is_lease for call in controllers.seed.calls))

    assert set().union(*map(uses, controllers.seed.calls)) == await granted(allowMoveBack=False)


async def test_moving_adds_only_the_verbs_that_remove_a_machine():
    added = await granted() - await granted(allowMoveBack=False)
    assert added == {("machinedeployments", "get"), ("machinedeployments", "patch"), ("machines", "get")}
