"""`make demo` takes examples/shoot.yaml through a sandbox. `make sandbox` leaves the steps to you."""

import argparse
import asyncio
import contextlib
import json
import shlex
import signal
import time

import yaml

from autoscaler_priority.api.constraints import EFFECTIVE, PREFERRED
from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import CONFIG_MAPS, EVENTS, Json, Key
from hack.cloud.clock import Clock
from hack.cloud.machines import Health
from hack.cloud.switchboard import Switchboard
from hack.sandbox.binaries import binary
from hack.sandbox.charts import ROOT
from hack.sandbox.deployment import COMMAND
from hack.sandbox.landscape import Landscape, new_site, start_landscape
from hack.sandbox.processes import output_of, run, until
from hack.standins.extension_client import ExtensionError
from hack.standins.gardenlet import Gardenlet
from hack.standins.resource_manager import MANAGED_BY
from hack.standins.shoot_objects import PRIORITY_CLASSES

EXAMPLE = ROOT / "examples" / "shoot.yaml"
KEY = Key("garden-dev", "web")
CONFIG_MAP = "cluster-autoscaler-priority-expander"
FAILING_POOL, NEXT_POOL = "cpu-spot", "cpu"
# The fake cloud's minutes pass in seconds, so a create need not stay failed for long either.
SCALE = 60
FAILURE_GRACE_SECONDS = 2
CONSTRAINT_INTERVAL_SECONDS = 5
# The operator's prices in the demo, which are made up.
PRICES = {"defaultPrices": {"aws": {"eu-west-1": {"m6i.xlarge": 0.2, "m6i.4xlarge": 0.8, "c6i.xlarge": 0.18}}}}
_MACHINE_COLUMNS = "-o=custom-columns=MACHINE:metadata.name,PHASE:status.currentStatus.phase"


def heading(text: str) -> None:
    print(f"\n== {text}", flush=True)


async def show(landscape: Landscape, gardenlet: Gardenlet, board: Switchboard) -> None:
    garden, shoot = landscape.garden, landscape.shoot
    heading("Admission refuses a copy of examples/shoot.yaml with a typo")
    typo = EXAMPLE.read_text().replace("[cpu-spot]", "[cpu-sopt]")
    refused = await run(*await garden.kubectl_command(), "apply", "-f", "-", stdin=typo)
    print(refused.stdout + refused.stderr, end="")

    heading("kubectl apply -f examples/shoot.yaml")
    print(await garden.kubectl("apply", "-f", EXAMPLE), end="")

    heading("Timeline (gardenlet is a stand-in; arrivals are seen by watches on the shoot)")
    await _timeline(landscape, gardenlet)

    heading(f"In the shoot: ConfigMap kube-system/{CONFIG_MAP}")
    print((await shoot.admin.get(CONFIG_MAPS.path("kube-system", CONFIG_MAP)))["data"]["priorities"], end="")
    heading("In the shoot: kubectl get priorityclasses")
    print(await shoot.kubectl("get", "priorityclasses"), end="")

    await board.serve(gardenlet.shoot)
    await _show_constraint(landscape, "True")

    heading(f"The pool {FAILING_POOL} delivers no nodes (the cloud is a fake, and its minutes pass in seconds)")
    await _switch(landscape, board, "fail-pool", "PoolDemoted")
    print(await landscape.seed.kubectl("get", "machines", "-n", gardenlet.namespace, _MACHINE_COLUMNS), end="")
    await _show_constraint(landscape, "False")
    await _show_status(landscape, "Demoted:")

    heading(f"The pool {FAILING_POOL} heals, and its Machine becomes a node")
    await _switch(landscape, board, "heal-pool", "PoolRestored")
    await _show_constraint(landscape, "True", saying=f"growth: {FAILING_POOL}")
    await _show_outage(landscape, gardenlet, board)


async def _show_outage(landscape: Landscape, gardenlet: Gardenlet, board: Switchboard) -> None:
    garden, cloud = landscape.garden, board.cloud
    heading("The operator lists on-demand prices, so the owner adds what spot nodes cost less")
    discount = {"discounts": [{"capacityType": "spot", "percent": 65}]}
    print(yaml.safe_dump({"cheapestFirst": discount}, default_flow_style=None), end="")
    edit = [{"op": "add", "path": "/spec/extensions/0/providerConfig/cheapestFirst", "value": discount}]
    await garden.kubectl("patch", "shoot", KEY.name, "-n", KEY.namespace, "--type=json", "-p", json.dumps(edit))
    gardenlet.on_step = lambda step: None
    await gardenlet.reconcile()

    heading(f"The pool {FAILING_POOL} runs out, and {NEXT_POOL} grows by 3 nodes (the demo plays the autoscaler)")
    started = time.monotonic()
    cloud.set_health(FAILING_POOL, Health.EXHAUSTED)
    refused = [cloud.request(group.name) for group in cloud.groups_in(FAILING_POOL)]
    await _show_event(landscape, "PoolExhausted", started)
    await until(lambda: all(cloud.machines[name].error_code for name in refused))
    for name in refused:
        cloud.remove(name)
    await cloud.grow(cloud.groups_in(NEXT_POOL)[0].name, 3)
    await _show_constraint(landscape, "False", PREFERRED, "3 fallback nodes")

    heading("In the garden: kubectl describe shoot")
    described = await garden.kubectl("describe", "shoot", KEY.name, "-n", KEY.namespace)
    print(described[described.index("Events:") :], end="")
    await _show_status(landscape, "3 fallback nodes")
    heading("With the garden's kubeconfig: autoscaler-priority fleet")
    listed = await run(COMMAND, "fleet", f"--kubeconfig={garden.kubeconfig}")
    if "onFallback" not in listed.stdout:
        raise RuntimeError(f"fleet does not show the fallback: {listed.stdout}{listed.stderr}")
    print(listed.stdout, end="")


async def _switch(landscape: Landscape, board: Switchboard, command: str, reason: str) -> None:
    started = time.monotonic()
    print(await output_of(board.commands / command, FAILING_POOL), end="", flush=True)
    board.follow()
    await _show_event(landscape, reason, started)


async def _show_event(landscape: Landscape, reason: str, started: float) -> None:
    query = {"fieldSelector": f"reason={reason}"}
    event, *_ = await until(lambda: landscape.garden.admin.items(EVENTS.path(KEY.namespace), query), 60)
    print(f"{time.monotonic() - started:6.2f} s  Event {reason}: {event['message']}")


async def _show_constraint(landscape: Landscape, status: str, kind: str = EFFECTIVE, saying: str = "") -> None:
    async def reached() -> list[Json]:
        constraints = (await landscape.garden.admin.get(SHOOTS.path(*KEY))).get("status", {}).get("constraints", ())
        return [it for it in constraints if (it["type"], it["status"]) == (kind, status) and saying in it["message"]]

    (constraint,) = await until(reached)
    heading(f"In the garden: the Shoot's constraint {kind}")
    print(f"{status} ({constraint['reason']}): {constraint['message']}")


async def _show_status(landscape: Landscape, saying: str) -> None:
    async def caught_up() -> str:
        """The plan that it reads reaches the shoot a moment after the ranking."""
        result = await run(COMMAND, "status", f"--kubeconfig={landscape.shoot.kubeconfig}")
        return result.stdout + result.stderr if not result.returncode and saying in result.stdout else ""

    heading("With the shoot's kubeconfig: autoscaler-priority status (no autoscaler runs in the sandbox)")
    print(await until(caught_up), end="")


async def _timeline(landscape: Landscape, gardenlet: Gardenlet) -> None:
    started = time.monotonic()

    def step(text: str) -> None:
        print(f"{time.monotonic() - started:6.2f} s  {text}", flush=True)

    query = {"labelSelector": ",".join(MANAGED_BY)}
    watches = [
        Informer(
            landscape.shoot.admin,
            kind,
            lambda obj, kind=kind: kind.kind,
            lambda key, old, new: step(f"  {new} {key.name} present"),
            query=query | narrow,
        )
        for kind, narrow in ((CONFIG_MAPS, {"fieldSelector": f"metadata.name={CONFIG_MAP}"}), (PRIORITY_CLASSES, {}))
    ]
    tasks = [asyncio.create_task(watch.run()) for watch in watches]
    for watch in watches:
        await watch.synced.wait()
    gardenlet.on_step = step
    await gardenlet.reconcile()
    for task in tasks:
        task.cancel()


async def _announce(landscape: Landscape, board: Switchboard) -> None:
    for program in (await binary("kubectl"), COMMAND):
        (board.commands / program.name).symlink_to(program)
    servers = {"GARDEN": landscape.garden, "SEED": landscape.seed, "SHOOT": landscape.shoot}
    variables = {name: server.kubeconfig for name, server in servers.items()}
    variables |= {"KUBECONFIG": landscape.garden.kubeconfig, "KUBECACHEDIR": landscape.site.folder / "kubectl"}
    lines = [f"export {name}={shlex.quote(str(value))}\n" for name, value in variables.items()]
    file = landscape.site.write("env", "".join(lines) + f'export PATH={shlex.quote(str(board.commands))}:"$PATH"\n')
    heading("The sandbox is up; Ctrl-C stops it")
    print(f"In another terminal, run this and follow docs/getting-started.md:\n\n    . {shlex.quote(str(file))}\n")
    print("That gives you kubectl, autoscaler-priority, fail-pool POOL and heal-pool POOL, and three kubeconfigs:")
    print(f"$GARDEN (the default), $SEED and $SHOOT. Logs are in {landscape.site.folder}.")
    print(f"The Shoot {KEY.namespace}/{KEY.name} is examples/shoot.yaml without the extension.")
    print("Edit, delete or reapply it, and the stand-in gardenlet rolls it out.", flush=True)


async def stay_up(landscape: Landscape, gardenlet: Gardenlet, board: Switchboard) -> None:
    plain = yaml.safe_load(EXAMPLE.read_text())
    del plain["spec"]["extensions"], plain["spec"]["kubernetes"]["clusterAutoscaler"]
    await landscape.garden.kubectl("apply", "-f", "-", stdin=yaml.safe_dump(plain))
    await gardenlet.reconcile()
    await board.serve(gardenlet.shoot)
    await _announce(landscape, board)
    gardenlet.on_step = lambda step: print(f"  {step}", flush=True)
    gardenlet.extension.error_patience = 5
    seen: Json | None = gardenlet.shoot["spec"]
    while True:
        await asyncio.sleep(0.5)
        board.follow()
        shoot = await landscape.garden.admin.find(SHOOTS.path(*KEY))
        if (spec := shoot and shoot["spec"]) != seen:
            seen = spec
            heading("Reconciling" if spec else "Deleting")
            await board.make_way_for(shoot)
            try:
                await (gardenlet.reconcile() if spec else gardenlet.delete())
                await board.serve(shoot and gardenlet.shoot)
                print("  done", flush=True)
            except (ExtensionError, TimeoutError) as error:
                print(f"  failed: {error}", flush=True)


async def main(*, stay: bool) -> None:
    task = asyncio.current_task()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    async with new_site() as site:
        heading("Starting etcd, three kube-apiservers, admission and the controller on loopback")
        landscape = await start_landscape(site, None if stay else PRICES)
        controller = landscape.controller.launch(
            f"--failure-grace={FAILURE_GRACE_SECONDS}",
            f"--constraint-interval={CONSTRAINT_INTERVAL_SECONDS}",
            "--price-unit=USD/h",
        )
        await asyncio.gather(landscape.admission.launch().ready(), controller.ready())
        # The garden's API server learns of a new webhook by watch.
        await asyncio.sleep(1)
        gardenlet = landscape.gardenlet(KEY)
        board = Switchboard(site.folder, landscape.seed.admin, landscape.shoot.admin, gardenlet.namespace, Clock(SCALE))
        site.stack.push_async_callback(board.close)
        await (stay_up if stay else show)(landscape, gardenlet, board)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stay", action="store_true", help="show nothing, and stay up until Ctrl-C")
    with contextlib.suppress(asyncio.CancelledError):
        asyncio.run(main(stay=parser.parse_args().stay))
    heading("Every process has stopped")
