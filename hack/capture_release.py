"""Captures what a release stores, for the upgrade test: python -m hack.capture_release VERSION COMMAND...

COMMAND runs that release's `autoscaler-priority`, and VERSION names the folder in tests/data/release. Set
GARDENER_RESOURCE_MANAGER, so that statuses are the real ones.
"""

import asyncio
import signal
import sys
from base64 import b64decode, b64encode
from datetime import UTC, datetime

import yaml

from autoscaler_priority.gardener.resources import (
    CLUSTERS,
    EXTENSIONS,
    MACHINE_DEPLOYMENTS,
    MACHINES,
    MANAGED_RESOURCES,
    SHOOTS,
)
from autoscaler_priority.kube import pki
from autoscaler_priority.kube.objects import LEASES, MUTATING_WEBHOOKS, SECRETS, VALIDATING_WEBHOOKS
from hack.sandbox.charts import SEED_NAME
from hack.sandbox.landscape import new_site, start_landscape
from hack.sandbox.processes import free_port, until
from hack.standins.shoot_objects import PRIORITY_CLASSES
from tests.builders import pool, rules
from tests.scene import ASLEEP, Scene, eventually
from tests.takeover import FIXTURES, SHOOT_QUERIES, carry_on, remove_section, settings_flags, settle, watching

HEADER = "# Written by hack/capture_release.py. Any key in here is a throw-away one.\n"
MARK = "autoscaler-priority.extensions.gardener.cloud/manages-expander"
OWNERS_CLASS = PRIORITY_CLASSES.new({"name": "owners"}, value=700)
# Long enough for the controller to take every step that it can, one of which has a delay of two seconds.
PAUSE_SECONDS = 4

PLATFORM_RULE = {
    "namespaces": ["upgrade-platform"],
    "priorityClassName": "shoot-platform-critical",
    "cpuRequest": "50m",
    "spread": True,
    "tolerateControlPlane": True,
}
HEADROOM = {
    "headroom": [
        {"name": "web", "replicas": 2, "requests": {"cpu": "1", "memory": "2Gi"}},
        {"name": "jobs", "requests": {"cpu": "3"}, "pool": "cpu"},
    ]
}
SETTINGS = {
    "--default-prices": {"aws": {"eu-west-1": {"m6i.xlarge": 0.2, "c6i.xlarge": 0.17}}},
    "--default-config": {
        "cheapestFirst": {"per": "cpu"},
        "priorityClasses": [{"name": "acme-batch", "value": 100}],
        "workloads": [PLATFORM_RULE],
    },
}


def section(batch=100, default="base", spot=10):
    values = {"base": 5, "batch": batch, default: 5}
    classes = [{"name": name, "value": value, "globalDefault": name == default} for name, value in values.items()]
    workloads = [PLATFORM_RULE, {"namespaces": ["upgrade-batch"], "priorityClassName": "batch"}]
    return rules(spot=spot, cpu=1) | {"priorityClasses": classes, "workloads": workloads}


def reserving(namespace="upgrade-owners"):
    """A section that reserves a class of its own and an external one, which a rule gives to `namespace`."""
    result = section()
    result["priorityClasses"] += [
        {"name": "reserved", "value": 900, "allowedNamespaces": ["platform", "flux-*"]},
        {"name": "owners", "external": True, "allowedNamespaces": ["team"]},
    ]
    result["workloads"].append({"namespaces": [namespace], "priorityClassName": "owners"})
    return result


def keeping(*more_classes):
    result = section() | {"deletionPolicy": "Keep"}
    result["priorityClasses"] += [{"name": name, "value": 50} for name in more_classes]
    return result


async def roll_out(scene, content, workers=None):
    await scene.roll_out(content, workers)
    await settle(scene)


async def begin_edit(scene, content):
    """Ask for an edit whose rollout stands still, as the resource manager does."""
    await scene.manager.stop()
    await scene.put(content)
    await scene.gardenlet.begin()
    await scene.extension.deploy(content)


async def step(scene, controller):
    """Let the resource manager apply what the controller has written so far, and no more."""
    await asyncio.sleep(PAUSE_SECONDS)
    controller.send(signal.SIGSTOP)
    await scene.manager.start()
    await settle(scene)
    await scene.manager.stop()
    controller.send(signal.SIGCONT)


async def settled(scene, controller):
    await scene.shoot.create(PRIORITY_CLASSES.path(), OWNERS_CLASS)
    await roll_out(scene, reserving())


async def reservations_lifting(scene, controller):
    await settled(scene, controller)
    await begin_edit(scene, reserving("upgrade-others"))


async def class_recreating(scene, controller):
    await roll_out(scene, section())
    await begin_edit(scene, section(batch=200))
    await step(scene, controller)


async def class_releasing(scene, controller):
    """Only the section before this one says Keep."""
    await roll_out(scene, keeping("dropped"))
    await begin_edit(scene, section())


async def default_staged(scene, controller):
    await roll_out(scene, section())
    await begin_edit(scene, section(default="standard"))


async def guard_on(scene, controller):
    """The Shoot moves from workers[].priority, and Gardener has yet to let go of the ConfigMap."""
    await roll_out(scene, False, [pool("spot", priority=7), pool("cpu")])
    await scene.request(section())
    await scene.extension.wait_ready()
    await settle(scene)
    await scene.manager.stop()
    await scene.gardenlet.finish()


async def edited_asleep(scene, controller):
    await roll_out(scene, section() | HEADROOM)
    await scene.roll_out(section() | HEADROOM, **ASLEEP)
    await scene.roll_out(section(batch=200, spot=20) | HEADROOM, **ASLEEP)


async def removed_asleep(scene, controller):
    await roll_out(scene, section())
    await scene.roll_out(section(), **ASLEEP)
    await scene.roll_out(False, **ASLEEP)


async def migrated(scene, controller):
    await roll_out(scene, section() | HEADROOM)
    await scene.gardenlet.request_migration()
    await scene.extension.wait_migrated()
    await scene.manager.stop()


async def demoted(scene, controller):
    """Two pools have failed. The Machine of one has gone since."""

    async def demotions():
        return len((await scene.published())["demotions"])

    await roll_out(scene, section() | rules(spot=10, large=5, cpu=1), [pool("spot"), pool("large"), pool("cpu")])
    await scene.machine("cpu-running", "cpu-z1", "Running", "Successful")
    await scene.failed_machine("spot-failed", "spot-z1")
    await scene.failed_machine("large-failed", "large-z1")
    await eventually(demotions, 2)
    await scene.seed.delete(MACHINES.path(scene.namespace, "large-failed"))
    await settle(scene)


async def kept(scene, controller):
    """One class has been left behind already."""
    await roll_out(scene, keeping("dropped"))
    await roll_out(scene, keeping())


async def headroom(scene, controller):
    await roll_out(scene, section() | HEADROOM | {"handEdits": "Deny"})


async def landscape_default(scene, controller):
    await scene.put(None, [pool("general"), pool("compute", "c6i.xlarge")])
    # As admission does when it switches the expander on.
    await scene.garden.merge(SHOOTS.path(*scene.key), {"metadata": {"annotations": {MARK: "true"}}})
    await scene.gardenlet.reconcile()
    await settle(scene)


# Each brings a new Shoot to the state that it is named after.
STATES = [
    settled,
    reservations_lifting,
    class_recreating,
    class_releasing,
    default_staged,
    guard_on,
    edited_asleep,
    removed_asleep,
    migrated,
    demoted,
    kept,
    headroom,
    landscape_default,
]


async def read(server, kinds, namespace="", query=None):
    objects = [kind.new(**obj) for kind in kinds for obj in await server.admin.items(kind.path(namespace), query)]
    for obj in objects:
        del obj["metadata"]["resourceVersion"], obj["metadata"]["creationTimestamp"]
        if not any(entry["operation"] == "Apply" for entry in obj["metadata"].get("managedFields", ())):
            obj["metadata"].pop("managedFields", None)
        if obj["kind"] == "Secret":
            obj["stringData"] = {name: b64decode(value).decode() for name, value in obj.pop("data").items()}
    return objects


async def snapshot(scene):
    garden, seed, shoot = scene.landscape.garden, scene.landscape.seed, scene.landscape.shoot
    kinds = (SECRETS, MANAGED_RESOURCES, MACHINE_DEPLOYMENTS, MACHINES, EXTENSIONS)
    return {
        "garden": await read(garden, [SHOOTS]),
        "seed": await read(seed, [CLUSTERS]) + await read(seed, kinds, scene.namespace),
        "shoot": [obj for kind, query in SHOOT_QUERIES.items() for obj in await read(shoot, [kind], query=query)],
    }


async def sequel(scene):
    """How the release itself goes on from a state, up to the removal of the section."""
    async with watching(scene.shoot) as courses:
        await carry_on(scene)
    status = (await scene.status())["providerStatus"] if scene.gardenlet.entry else {}
    return {"courses": courses, "providerStatus": status, "left": await remove_section(scene)}


def write(file, **content):
    text = yaml.safe_dump(content, sort_keys=False, default_flow_style=None, width=10_000)
    file.write_text(HEADER + text)
    print(file)


async def launch(landscape, command, namespace, name):
    # The release issues its certificate from this CA, which never comes due, and rewrites the Secret in its own way.
    authority = pki.new_authority(datetime(2020, 1, 1, tzinfo=UTC), datetime(2220, 1, 1, tzinfo=UTC))
    files = pki.Keyring((authority,), pki.issue(authority, ["localhost"])).files()
    data = {file: b64encode(content).decode() for file, content in files.items()}
    await landscape.seed.admin.create(SECRETS.path(namespace), SECRETS.new({"name": f"{name}-certificates"}, data=data))
    address = f"127.0.0.1:{free_port()}"
    flags = [f"--namespace={namespace}", f"--webhook-url=https://{address}", f"--webhook-bind-address={address}"]
    flags += ["--health-bind-address=0", "--metrics-bind-address=0", "--lease-duration=60"]
    env = {"KUBECONFIG": landscape.seed.kubeconfig, "GARDEN_KUBECONFIG": landscape.garden.kubeconfig}
    env["SEED_NAME"] = SEED_NAME
    return landscape.site.start(name, [*command, *flags], env), f"https://{address}"


async def capture_controller(landscape, command, folder):
    home = landscape.controller.namespace
    command = [*command, "controller", *settings_flags(landscape.site, SETTINGS)]
    controller, url = await launch(landscape, command, home, "gardener-extension-autoscaler-priority")
    for reach in STATES:
        state = reach.__name__.replace("_", "-")
        scene = Scene(landscape, state)
        await reach(scene, controller)
        await asyncio.sleep(PAUSE_SECONDS)
        stored = await snapshot(scene)
        write(folder / f"shoot-{state}.yaml", url=url, **stored, **await sequel(scene))
        await scene.clear()
    await controller.stop(signal.SIGTERM)
    own = await read(landscape.seed, (SECRETS, LEASES), home)
    write(folder / "controller.yaml", url=url, settings=SETTINGS, seed=own)


async def capture_admission(landscape, command, folder):
    name = "gardener-extension-admission-autoscaler-priority"
    admission, url = await launch(landscape, [*command, "admission"], "garden", name)
    await until(lambda: landscape.garden.admin.items(VALIDATING_WEBHOOKS.path()))
    await admission.stop(signal.SIGTERM)
    ours = {"fieldSelector": "metadata.name=gardener-extension-autoscaler-priority"}
    hooks = await read(landscape.garden, (MUTATING_WEBHOOKS, VALIDATING_WEBHOOKS), query=ours)
    own = await read(landscape.seed, (SECRETS, LEASES), "garden")
    write(folder / "admission.yaml", url=url, seed=own, garden=hooks)


async def main(version, *command):
    folder = FIXTURES / version
    folder.mkdir(exist_ok=True)
    async with new_site() as site:
        landscape = await start_landscape(site)
        await capture_controller(landscape, command, folder)
        await capture_admission(landscape, command, folder)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
