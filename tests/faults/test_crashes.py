"""Kills the controller after each write of each operation in turn."""

import asyncio
import itertools
import signal
from collections.abc import Callable
from dataclasses import dataclass

import pytest

from hack.sandbox.processes import until
from tests.builders import pool, rules
from tests.scene import ASLEEP, CRITICAL, WEBHOOK, eventually

OLD = rules(spot=1) | {
    "priorityClasses": [{"name": "a", "value": 1}],
    "workloads": [{"namespaces": ["apps"], "priorityClassName": "a"}],
}
NEW = rules(spot=2) | {
    "priorityClasses": [{"name": "a", "value": 2, "globalDefault": True}],
    "workloads": [{"namespaces": ["apps"], "priorityClassName": "a"}],
}
NATIVE_POOLS = [pool("spot", priority=7), pool("cpu")]
# A killed leader would hold the Lease for its whole duration.
FLAGS = ["--no-leader-election"]


async def nothing(scene):
    return None


async def rolled_out(scene):
    await scene.roll_out(OLD)


async def migrated(scene):
    await scene.roll_out(OLD)
    await scene.gardenlet.migrate()


async def native(scene):
    await scene.roll_out(False, NATIVE_POOLS)
    await eventually(scene.ranking, {"spot": 7, "cpu": 0})


async def halfway_from_native(scene):
    await native(scene)
    await scene.request(OLD)
    await scene.extension.wait_ready()


async def shoot_state(scene):
    return await scene.ranking(), await scene.classes(), await scene.shoot.find(WEBHOOK) is not None


def applied(value):
    async def check(scene):
        await scene.extension.wait_ready()
        # Read at once: this is the moment at which gardenlet would go on.
        assert await shoot_state(scene) == ({"spot": value, "cpu": 0}, CRITICAL | {"a": value}, True)
        assert await scene.stray_secrets() == set()
        assert (await scene.extension.read())["metadata"]["finalizers"] == [
            "extensions.gardener.cloud/autoscaler-priority"
        ]

    return check


async def deferred(scene):
    await scene.extension.wait_ready()
    assert await scene.stray_secrets() == set()
    await scene.roll_out(NEW)
    assert await shoot_state(scene) == ({"spot": 2, "cpu": 0}, CRITICAL | {"a": 2}, True)


async def deleted(scene):
    await scene.extension.wait_gone()
    assert (await shoot_state(scene), await scene.leftovers()) == ((None, {}, False), [])


async def left_behind(scene):
    await scene.extension.wait_gone()
    assert (await scene.classes(), await scene.leftovers()) == (CRITICAL | {"a": 1}, [])


async def force_deleted(scene):
    await scene.extension.wait_gone()
    assert await scene.secrets() == set()
    assert all("deletionTimestamp" in obj["metadata"] for obj in (await scene.resources()).values())


async def released(scene):
    await scene.extension.wait_migrated()
    assert (await shoot_state(scene), await scene.leftovers()) == (
        ({"spot": 1, "cpu": 0}, CRITICAL | {"a": 1}, True),
        [],
    )
    await until(scene.released)


async def handed_over(scene):
    await scene.extension.wait_gone()
    assert (await shoot_state(scene), await scene.leftovers()) == (({"spot": 1, "cpu": 0}, {}, False), [])


async def native_again(scene):
    await scene.extension.wait_ready()
    await eventually(scene.ranking, {"spot": 7, "cpu": 0})


async def hibernate(scene):
    await scene.manager.stop()
    await scene.request(NEW, **ASLEEP)


async def force_delete(scene):
    await scene.manager.stop()
    await scene.gardenlet.request_deletion(force=True)


@dataclass
class Case:
    prepare: Callable
    request: Callable
    check: Callable


CASES = {
    "create": Case(nothing, lambda scene: scene.request(OLD), applied(1)),
    "update": Case(rolled_out, lambda scene: scene.request(NEW), applied(2)),
    "update-asleep": Case(rolled_out, hibernate, deferred),
    "remove": Case(rolled_out, lambda scene: scene.request(False), deleted),
    "delete": Case(rolled_out, lambda scene: scene.gardenlet.request_deletion(), left_behind),
    "force-delete": Case(rolled_out, force_delete, force_deleted),
    "migrate": Case(rolled_out, lambda scene: scene.gardenlet.request_migration(), released),
    "restore": Case(migrated, lambda scene: scene.gardenlet.request(restore=True), applied(1)),
    "from-native": Case(native, lambda scene: scene.request(OLD), applied(1)),
    "to-native": Case(rolled_out, lambda scene: scene.request(False, NATIVE_POOLS), handed_over),
    "turn-back": Case(halfway_from_native, lambda scene: scene.request(OLD, NATIVE_POOLS), native_again),
}


@pytest.mark.parametrize("name", CASES)
async def test_converges_after_a_kill_at_any_write(scenes, controllers, name):
    await controllers.restart(*FLAGS)
    for nth in itertools.count(1):
        scene = scenes()
        await CASES[name].prepare(scene)
        killed = await run_and_kill(scene, controllers, CASES[name], nth)
        await scene.clear()
        if not killed:
            break
    # Every operation has several writes, so a run without kills would mean that the trap is broken.
    assert nth > 5


async def run_and_kill(scene, controllers, case, nth):
    """Return whether the operation got as far as an `nth` write."""
    process, writes, killed = controllers.replica.process, itertools.count(1), asyncio.Event()

    def kill_at_nth(call):
        if call.is_write and f"/{scene.namespace}/" in call.path and next(writes) == nth:
            process.send(signal.SIGKILL)
            killed.set()

    async def revive():
        await killed.wait()
        await controllers.restart(*FLAGS)

    controllers.seed.after = kill_at_nth
    reviving = asyncio.create_task(revive())
    try:
        await case.request(scene)
        await case.check(scene)
    finally:
        controllers.seed.after = lambda call: None
        await reviving if killed.is_set() else reviving.cancel()
    return killed.is_set()
