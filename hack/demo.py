"""`make demo` takes examples/shoot.yaml through a sandbox. `make sandbox` does the same and stays up."""

import argparse
import asyncio
import contextlib
import signal
import time

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import CONFIG_MAPS, EVENTS, Json, Key
from hack.sandbox.charts import ROOT
from hack.sandbox.landscape import Landscape, new_site, start_landscape
from hack.sandbox.processes import run, until
from hack.standins.extension_client import ExtensionError
from hack.standins.gardenlet import Gardenlet
from hack.standins.resource_manager import MANAGED_BY
from hack.standins.shoot_objects import PRIORITY_CLASSES

EXAMPLE = ROOT / "examples" / "shoot.yaml"
KEY = Key("garden-dev", "web")
CONFIG_MAP = "cluster-autoscaler-priority-expander"


def heading(text: str) -> None:
    print(f"\n== {text}", flush=True)


async def show(landscape: Landscape, gardenlet: Gardenlet) -> None:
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

    heading("In the garden: kubectl describe shoot")
    await until(lambda: garden.admin.items(EVENTS.path(KEY.namespace), {"fieldSelector": "reason=Applied"}))
    described = await garden.kubectl("describe", "shoot", KEY.name, "-n", KEY.namespace)
    print(described[described.index("Events:") :], end="")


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


async def stay_up(landscape: Landscape, gardenlet: Gardenlet) -> None:
    heading("The sandbox is up; Ctrl-C stops it")
    print(f"kubectl: {(await landscape.garden.kubectl_command())[0]}")
    for server in (landscape.garden, landscape.seed, landscape.shoot):
        print(f"{server.name + ':':8} --kubeconfig={server.kubeconfig}")
    print(f"logs:    {landscape.site.folder}")
    print(
        f"Edit, delete or reapply the Shoot {KEY.namespace}/{KEY.name}, and the stand-in gardenlet rolls it out.",
        flush=True,
    )
    gardenlet.on_step = lambda step: print(f"  {step}", flush=True)
    gardenlet.extension.error_patience = 5
    seen: Json | None = gardenlet.shoot["spec"]
    while True:
        await asyncio.sleep(0.5)
        spec = (await landscape.garden.admin.find(SHOOTS.path(*KEY)) or {}).get("spec")
        if spec != seen:
            seen = spec
            heading("Reconciling" if spec else "Deleting")
            try:
                await (gardenlet.reconcile() if spec else gardenlet.delete())
                print("  done", flush=True)
            except (ExtensionError, TimeoutError) as error:
                print(f"  failed: {error}", flush=True)


async def main(*, stay: bool) -> None:
    task = asyncio.current_task()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    async with new_site() as site:
        heading("Starting etcd, three kube-apiservers, admission and the controller on loopback")
        landscape = await start_landscape(site)
        await asyncio.gather(landscape.admission.launch().ready(), landscape.controller.launch().ready())
        # The garden's API server learns of a new webhook by watch.
        await asyncio.sleep(1)
        gardenlet = landscape.gardenlet(KEY)
        await show(landscape, gardenlet)
        if stay:
            await stay_up(landscape, gardenlet)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stay", action="store_true", help="stay up until Ctrl-C")
    with contextlib.suppress(asyncio.CancelledError):
        asyncio.run(main(stay=parser.parse_args().stay))
    heading("Every process has stopped")
