"""Captures what a release stores, for the upgrade test: python -m hack.capture_release COMMAND...

COMMAND runs that release's `autoscaler-priority`. Set GARDENER_RESOURCE_MANAGER, so that statuses are the real ones.
"""

import asyncio
import contextlib
import signal
import sys
from base64 import b64decode, b64encode
from datetime import UTC, datetime

import yaml

from autoscaler_priority.gardener.resources import CLUSTERS, EXTENSIONS, MACHINE_DEPLOYMENTS, MANAGED_RESOURCES, SHOOTS
from autoscaler_priority.kube import pki
from autoscaler_priority.kube.objects import LEASES, MUTATING_WEBHOOKS, SECRETS, VALIDATING_WEBHOOKS
from hack.sandbox.landscape import new_site, start_landscape
from hack.sandbox.processes import free_port, until
from tests.builders import pool, rules
from tests.scene import ASLEEP, Scene
from tests.takeover import FIXTURES, MANAGED, SHOOT_KINDS, carry_on, settle, watching

HEADER = "# Written by hack/capture_release.py. Any key in here is a throw-away one.\n"
STATES = ["settled", "rule-withdrawn", "class-recreating", "default-staged", "guard-on", "guard-lifting"]
STATES += ["edited-asleep", "removed-asleep", "migrated"]


def section(batch=100, default="base", spot=10):
    values = {"base": 5, "batch": batch, default: 5}
    classes = [{"name": name, "value": value, "globalDefault": name == default} for name, value in values.items()]
    platform = {"priorityClassName": "shoot-platform-critical", "spread": True, "tolerateControlPlane": True}
    workloads = [
        {"namespaces": ["upgrade-platform"], "cpuRequest": "50m"} | platform,
        {"namespaces": ["upgrade-batch"], "priorityClassName": "batch"},
    ]
    return rules(spot=spot, cpu=1) | {"priorityClasses": classes, "workloads": workloads}


@contextlib.contextmanager
def frozen(process):
    process.send(signal.SIGSTOP)
    yield
    process.send(signal.SIGCONT)


async def reach(state, scene, controller):
    """Bring a Shoot to `state`. A rollout stands still for as long as the resource manager does."""

    async def step():
        await asyncio.sleep(2)
        with frozen(controller):
            await scene.manager.start()
            await settle(scene)
            await scene.manager.stop()

    if state.startswith("guard"):
        await scene.roll_out(False, [pool("spot", priority=7), pool("cpu")])
        await settle(scene)
    await scene.request(section())
    await scene.extension.wait_ready()
    await settle(scene)
    await scene.manager.stop()
    await scene.gardenlet.finish()
    edits = {"rule": section(batch=200), "class": section(batch=200), "default": section(default="standard")}
    if edit := edits.get(state.partition("-")[0]):
        await scene.put(edit)
        await scene.gardenlet.begin()
        await scene.extension.deploy(edit)
    elif state.endswith("asleep"):
        await scene.roll_out(section(), **ASLEEP)
        await scene.roll_out(state == "edited-asleep" and section(batch=200, spot=20), **ASLEEP)
    elif state == "migrated":
        await scene.gardenlet.request_migration()
        await scene.extension.wait_migrated()
        await scene.manager.stop()
    elif state != "guard-on":
        await step()
    if state == "class-recreating":
        await step()
    await asyncio.sleep(2)


async def read(server, kinds, namespace="", query=None):
    objects = [kind.new(**obj) for kind in kinds for obj in await server.admin.items(kind.path(namespace), query)]
    for obj in objects:
        del obj["metadata"]["resourceVersion"], obj["metadata"]["creationTimestamp"]
        if not any(entry["operation"] == "Apply" for entry in obj["metadata"].get("managedFields", ())):
            obj["metadata"].pop("managedFields", None)
        if obj["kind"] == "Secret":
            obj["stringData"] = {name: b64decode(value).decode() for name, value in obj.pop("data").items()}
    return objects


def write(name, **content):
    text = yaml.safe_dump(content, sort_keys=False, default_flow_style=None, width=10_000)
    (FIXTURES / f"{name}.yaml").write_text(HEADER + text)


async def launch(landscape, verb, namespace, name):
    # The release issues its certificate from this CA, which never comes due, and rewrites the Secret in its own way.
    authority = pki.new_authority(datetime(2020, 1, 1, tzinfo=UTC), datetime(2220, 1, 1, tzinfo=UTC))
    files = pki.Keyring((authority,), pki.issue(authority, ["localhost"])).files()
    data = {file: b64encode(content).decode() for file, content in files.items()}
    await landscape.seed.admin.create(SECRETS.path(namespace), SECRETS.new({"name": f"{name}-certificates"}, data=data))
    address = f"127.0.0.1:{free_port()}"
    flags = [f"--namespace={namespace}", f"--webhook-url=https://{address}", f"--webhook-bind-address={address}"]
    flags += ["--health-bind-address=0", "--metrics-bind-address=0", "--lease-duration=60"]
    env = {"KUBECONFIG": landscape.seed.kubeconfig, "GARDEN_KUBECONFIG": landscape.garden.kubeconfig}
    return landscape.site.start(verb, [*sys.argv[1:], verb, *flags], env), f"https://{address}"


async def main():
    async with new_site() as site:
        landscape = await start_landscape(site)
        garden, seed, shoot = landscape.garden, landscape.seed, landscape.shoot
        home = landscape.controller.namespace
        controller, url = await launch(landscape, "controller", home, "gardener-extension-autoscaler-priority")
        for state in STATES:
            scene = Scene(landscape, state)
            await reach(state, scene, controller)
            kinds = (SECRETS, MANAGED_RESOURCES, MACHINE_DEPLOYMENTS, EXTENSIONS)
            stored = {
                "garden": await read(garden, [SHOOTS]),
                "seed": await read(seed, [CLUSTERS]) + await read(seed, kinds, scene.namespace),
                "shoot": await read(shoot, SHOOT_KINDS, query=MANAGED),
            }
            async with watching(scene.shoot) as courses:
                await carry_on(scene)
            write(f"shoot-{state}", url=url, **stored, courses=courses)
            await scene.clear()
        await controller.stop(signal.SIGTERM)
        write("controller", url=url, seed=await read(seed, (SECRETS, LEASES), home))

        admission, url = await launch(
            landscape, "admission", "garden", "gardener-extension-admission-autoscaler-priority"
        )
        await until(lambda: garden.admin.items(VALIDATING_WEBHOOKS.path()))
        await admission.stop(signal.SIGTERM)
        ours = {"fieldSelector": "metadata.name=gardener-extension-autoscaler-priority"}
        hooks = await read(garden, (MUTATING_WEBHOOKS, VALIDATING_WEBHOOKS), query=ours)
        write("admission", url=url, seed=await read(seed, (SECRETS, LEASES), "garden"), garden=hooks)


if __name__ == "__main__":
    asyncio.run(main())
