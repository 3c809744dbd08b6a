"""An outage as an owner sees it, on real API servers: the Shoot, `status`, `fleet` and `explain`."""

import json

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.objects import PODS
from hack.sandbox.processes import until
from tests.builders import pool, rules
from tests.e2e.test_audit import cli
from tests.scene import eventually

POOLS = [pool("spot", "m6i.large"), pool("cpu", "c6i.xlarge")]
SECTION = rules(spot=100, cpu=50)


async def project_member(garden, name):
    """Someone who may list the Shoots of garden-dev, and nothing else."""
    await garden.kubectl("-n=garden-dev", "create", "serviceaccount", name)
    await garden.kubectl("-n=garden-dev", "create", "role", name, "--verb=list", "--resource=shoots")
    await garden.kubectl(
        "-n=garden-dev", "create", "rolebinding", name, f"--role={name}", f"--serviceaccount=garden-dev:{name}"
    )
    return (await garden.identity(name, await garden.token("garden-dev", name))).kubeconfig


async def test_an_outage_shows_on_the_shoot_and_in_every_command(scene, controllers, landscape):
    async def preferred():
        listed = (await scene.garden.get(SHOOTS.path(*scene.key))).get("status", {}).get("constraints", ())
        return next((it["message"] for it in listed if it["type"] == "AutoscalerPriorityPreferred"), "")

    def constraint_writes():
        return len([write for write in controllers.writes() if "/shoots/" in write])

    await controllers.restart("--price-unit=USD/h")
    await scene.roll_out(SECTION, POOLS)
    await until(preferred)
    controllers.forget_calls()
    await scene.machine("refused", "spot-z1", "CrashLoopBackOff", "Failed", "ResourceExhausted")
    assert "1234" not in (await scene.event("PoolExhausted"))["message"]
    await until(constraint_writes)
    writes = constraint_writes()
    for name in ("a", "b"):
        await scene.machine(name, "cpu-z1", "Running", "Successful")

    async def fallback_nodes():
        return json.loads((await cli("status", landscape.shoot.kubeconfig, "-ojson")).stdout)["fallbackNodes"]

    await eventually(fallback_nodes, 2)
    assert (constraint_writes(), "out of capacity" in await preferred()) == (writes, True)

    # The figures follow once the interval is over.
    await controllers.restart("--price-unit=USD/h", "--constraint-interval=1")

    async def figures():
        return (await preferred()).partition(";")[0]

    await eventually(figures, "2 fallback nodes, extra cost 1.4 USD/h")

    member = await project_member(landscape.garden, scene.key.name)
    result = await cli("fleet", member, "--namespace=garden-dev", "-ojson")
    (row,) = (it for it in json.loads(result.stdout)["shoots"] if it["name"] == scene.key.name)
    assert (row["state"], row["fallbackNodes"], row["extraCost"], result.exit_code) == ("onFallback", 2, 1.4, 1)
    assert "name your project's namespace with -n" in (await cli("fleet", member)).stderr
    await landscape.garden.kubectl(
        f"--kubeconfig={member}", "config", "set-context", "--current", "--namespace=garden-dev"
    )
    assert "onFallback" in (await cli("fleet", member)).stdout
    assert "autoscaler-priority fleet" in (await cli("status", member)).stderr
    assert "is not a garden" in (await cli("fleet", landscape.shoot.kubeconfig)).stderr

    await scene.pod("apps", "waiting", cpu="1", dry_run=False)
    try:
        answers = await cli("explain", landscape.shoot.kubeconfig, "-ojson")
        assert [(it["name"], it["grows"]) for it in json.loads(answers.stdout)["pods"]] == [("waiting", ["cpu"])]
        named = await cli("explain", landscape.shoot.kubeconfig, "--namespace=apps", "waiting")
        assert "it cannot grow now: out of capacity" in named.stdout
    finally:
        await scene.delete_all(PODS)
