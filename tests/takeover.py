"""What the upgrade test shares with the capture of its fixtures: how a stopped rollout goes on, and who sees it."""

import asyncio
import contextlib
import json

from autoscaler_priority.gardener.resources import MANAGED_RESOURCES
from autoscaler_priority.kube.informer import Informer
from hack.sandbox.charts import ROOT
from hack.sandbox.processes import until
from hack.standins.resource_manager import condition
from hack.standins.shoot_objects import DESCRIPTION, KINDS, MANAGED_BY, PREFIX, PRIORITY_CLASSES

FIXTURES = ROOT / "tests" / "data" / "release"
# Each kind in the shoot, with the query for the objects that matter. An owner's external class has no label.
SHOOT_QUERIES = {kind: {"labelSelector": ",".join(MANAGED_BY)} for kind in KINDS.values()}
SHOOT_QUERIES[PRIORITY_CLASSES] = {
    "fieldSelector": "metadata.name!=system-cluster-critical,metadata.name!=system-node-critical"
}

# The first may go at an upgrade. The second is worded differently by the stand-in and the real resource manager.
_UNCOMPARED = (PREFIX + "delete-on-invalid-update", DESCRIPTION)


def _content(obj):
    metadata = obj["metadata"]
    annotations = {key: value for key, value in metadata.get("annotations", {}).items() if key not in _UNCOMPARED}
    body = {key: value for key, value in obj.items() if key not in ("apiVersion", "kind", "metadata", "status")}
    return {"labels": metadata.get("labels"), "annotations": annotations} | body


def _version(obj):
    return obj["metadata"]["uid"], _content(obj)


@contextlib.asynccontextmanager
async def watching(shoot):
    """Yields each object's course, by path: every content that it has had, and None where it was deleted."""
    courses = {}

    def informer(kind):
        def note(key, old, new):
            if key.name.startswith("stand-in"):
                return
            course = courses.setdefault(kind.path(*key), [])
            # Should the watch break, a new UID still gives a deletion away.
            if old and (not new or new[0] != old[0]):
                course.append(None)
            if new:
                course.append(new[1])

        return Informer(shoot, kind, _version, note, query=SHOOT_QUERIES[kind])

    async def caught_up():
        for kind, cache in informers.items():
            listed = await shoot.items(kind.path(), SHOOT_QUERIES[kind])
            if dict(map(_version, listed)) != dict(map(cache.get, cache)):
                return False
        return True

    informers = {kind: informer(kind) for kind in SHOOT_QUERIES}
    tasks = [asyncio.create_task(cache.run()) for cache in informers.values()]
    try:
        await asyncio.gather(*(cache.synced.wait() for cache in informers.values()))
        yield courses
        await until(caught_up)
    finally:
        for task in tasks:
            task.cancel()


async def settle(scene):
    """Wait until every ManagedResource is applied, and none has been written for a moment."""

    async def quiet():
        before = await scene.seed.items(MANAGED_RESOURCES.path(scene.namespace))
        if not all(
            condition(obj, "ResourcesApplied").get("status") == "True"
            and obj["status"]["observedGeneration"] == obj["metadata"]["generation"]
            for obj in before
        ):
            return False
        await asyncio.sleep(0.2)
        return before == await scene.seed.items(MANAGED_RESOURCES.path(scene.namespace))

    await until(quiet, 60)


async def carry_on(scene):
    """Let Gardener end what it had begun. Then follow the next reconcile of the Shoot, and an hourly pass."""
    gardenlet = scene.gardenlet

    async def answered():
        return (await scene.state())[1] == "Succeeded"

    if gardenlet.entry and (await scene.state())[0] == "Migrate":
        gardenlet.shoot_state = await scene.extension.state()
        await scene.extension.destroy()
        await scene.extension.wait_gone()
        await gardenlet.reconcile(restore=True)
    elif gardenlet.shoot["status"]["hibernated"]:
        if not gardenlet.entry:
            # A removal ends while the shoot sleeps.
            await scene.extension.wait_gone()
        await gardenlet.on_schedule(hibernate=False)
    else:
        await scene.manager.start()
        await until(answered, 60)
    await settle(scene)
    await gardenlet.reconcile()
    await settle(scene)
    await scene.manager.resync()


async def remove_section(scene):
    """Take the extension out of the Shoot, and return the course of each object that outlasts that."""
    async with watching(scene.shoot) as courses:
        await scene.roll_out(False)
    return {path: course for path, course in courses.items() if course[-1]}


def settings_flags(site, settings):
    """The controller's flags for the operator's files. `settings` has each file's content under its flag."""
    return [f"{flag}={site.write(flag.lstrip('-') + '.json', json.dumps(value))}" for flag, value in settings.items()]
