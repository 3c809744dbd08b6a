"""Lets a person at another terminal make a sandbox's pools fail and heal. It asks for nodes itself."""

import contextlib
import shlex
from pathlib import Path

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import Json
from hack.cloud.clock import Clock
from hack.cloud.groups import groups_of
from hack.cloud.machines import Cloud, Health
from hack.cloud.mirrors import SeedMachines, ShootNodes
from hack.standins.gardenlet import CLOUD_PROFILE

_SCRIPT = """#!/bin/sh
cd {pools} || exit 1
if [ $# -ne 1 ] || ! ls | grep -qxF -- "$1"; then
  echo "Usage: {name} POOL, where POOL is one of:" $(ls) >&2
  exit 2
fi
echo {health} > "./$1"
echo "The fake cloud {effect} for $1."
"""
_COMMANDS = {
    "fail-pool": (Health.FAILING, "refuses to create Machines"),
    "heal-pool": (Health.HEALTHY, "creates Machines again"),
}


class Switchboard:
    """Each pool has a file that says how it fares. The commands in `commands` write it, and `follow` reads it."""

    cloud: Cloud

    def __init__(self, folder: Path, seed: Client, shoot: Client, namespace: str, clock: Clock) -> None:
        self.commands, self._pools = folder / "bin", folder / "pools"
        self._seed, self._shoot, self._namespace, self._clock = seed, shoot, namespace, clock
        self._stack = contextlib.AsyncExitStack()
        self._workers: list[Json] = []
        self._failing: set[str] = set()
        self.commands.mkdir()
        self._pools.mkdir()
        for name, (health, effect) in _COMMANDS.items():
            script = _SCRIPT.format(pools=shlex.quote(str(self._pools)), name=name, health=health, effect=effect)
            (self.commands / name).write_text(script)
            (self.commands / name).chmod(0o755)

    async def serve(self, shoot: Json | None) -> None:
        """Give each pool its minimum of nodes. After a change to the pools, all start afresh."""
        if (workers := _awake_workers(shoot)) == self._workers:
            return
        await self.close()
        if not workers:
            return
        # Any machine type will do in the sandbox.
        made_up = [{"name": pool["machine"]["type"], "cpu": "4", "memory": "16Gi"} for pool in workers]
        profile = {"spec": {"machineTypes": made_up + CLOUD_PROFILE["spec"]["machineTypes"]}}
        groups, seed = groups_of(shoot, profile), SeedMachines(self._seed, self._namespace)
        cloud = Cloud(groups, self._clock, [ShootNodes(self._shoot), seed])
        self.cloud, self._workers = await self._stack.enter_async_context(cloud.running()), workers
        await cloud.fill_to_minimum()
        for pool in workers:
            (self._pools / pool["name"]).write_text(Health.HEALTHY)

    async def make_way_for(self, shoot: Json | None) -> None:
        """Call this before a flow, which may delete MachineDeployments."""
        if _awake_workers(shoot) != self._workers:
            await self.close()

    async def close(self) -> None:
        self._workers, self._failing = [], set()
        for file in self._pools.iterdir():
            file.unlink()
        await self._stack.aclose()

    def follow(self) -> None:
        states = {file.name: file.read_text().strip() for file in self._pools.iterdir()}
        for pool, state in states.items():
            if state == Health.FAILING and pool not in self._failing:
                self._failing.add(pool)
                self.cloud.set_health(pool, Health.FAILING)
                self.cloud.request(self.cloud.groups_in(pool)[0].name)
            elif state == Health.HEALTHY and pool in self._failing:
                self._failing.remove(pool)
                self.cloud.set_health(pool, Health.HEALTHY)


def _awake_workers(shoot: Json | None) -> list[Json]:
    if not shoot or shoot["spec"].get("hibernation", {}).get("enabled"):
        return []
    return shoot["spec"]["provider"].get("workers", [])
