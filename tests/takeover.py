"""What the upgrade test shares with the capture of its fixtures: how a stopped rollout goes on, and who sees it."""

import asyncio
import contextlib

from autoscaler_priority.gardener.resources import MANAGED_RESOURCES
from autoscaler_priority.kube.informer import Informer
from hack.sandbox.charts import ROOT
from hack.sandbox.processes import until
from hack.standins.resource_manager import condition
from hack.standins.shoot_objects import DESCRIPTION, KINDS, MANAGED_BY, PREFIX

FIXTURES = ROOT / "tests" / "data" / "release"
MANAGED = {"labelSelector": ",".join(MANAGED_BY)}
SHOOT_KINDS = [KINDS[kind] for kind in ("PriorityClass", "ConfigMap", "MutatingWebhookConfiguration")]

# The first may go at an upgrade. The second is worded differently by the stand-in and the real resource manager.
_UNCOMPARED = (PREFIX + "delete-on-invalid-update", DESCRIPTION)


def _content(obj):
    metadata = obj["metadata"]
    annotations = {key: value for key, value in metadata.get("annotations", {}).items() if key not in _UNCOMPARED}
    body = {key: value for key, value in obj.items() if key not in ("apiVersion", "kind", "metadata")}
    return {"labels": metadata.get("labels"), "annotations": annotations} | body


@contextlib.asynccontextmanager
async def watching(shoot):
    """Yields each managed object's course, by path: every content that it has had, and None where it was deleted."""
    courses = {}

    def informer(kind):
        def note(key, old, new):
            if not key.name.startswith("stand-in"):
                course = courses.setdefault(kind.path(*key), [])
                # Should the watch break, a new UID still gives a deletion away.
                course += [None] * bool(old and new and old[0] != new[0]) + [new and new[1]]

        return Informer(shoot, kind, lambda obj: (obj["metadata"]["uid"], _content(obj)), note, query=MANAGED)

    async def caught_up():
        for kind, cache in informers.items():
            listed = [(obj["metadata"]["uid"], _content(obj)) for obj in await shoot.items(kind.path(), MANAGED)]
            if dict(listed) != dict(map(cache.get, cache)):
                return False
        return True

    informers = {kind: informer(kind) for kind in SHOOT_KINDS}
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

    # The removal of a sleeping shoot's Extension has ended by now.
    if gardenlet.entry and (await scene.state())[0] == "Migrate":
        await scene.extension.destroy()
        await scene.extension.wait_gone()
        await gardenlet.reconcile(restore=True)
    elif gardenlet.shoot["status"]["hibernated"]:
        await gardenlet.on_schedule(hibernate=False)
    else:
        await scene.manager.start()
        await until(answered, 60)
    await settle(scene)
    await gardenlet.reconcile()
    await settle(scene)
    await scene.manager.resync()
