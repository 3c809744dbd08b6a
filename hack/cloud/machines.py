"""A sketch of each Machine's life, on a fast clock. It says nothing about how long pods wait; hack/machines does."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Protocol

from autoscaler_priority.kube.objects import timestamp
from hack.cloud.clock import MINUTE, Clock
from hack.cloud.groups import Group

EXHAUSTED_CODE = "ResourceExhausted"
_CREATE_CALL = 5


class Health(StrEnum):
    """What becomes of a pool's new Machines."""

    HEALTHY = "healthy"
    # The create call fails with an error that the autoscaler is not told of.
    FAILING = "failing"
    EXHAUSTED = "exhausted"


# The error code, and the time until the machine controller tries again.
_ERRORS = {Health.FAILING: ("Internal", 3 * MINUTE), Health.EXHAUSTED: (EXHAUSTED_CODE, 10 * MINUTE)}


@dataclass(frozen=True, kw_only=True)
class Machine:
    """`phase` is empty during the first create call. `since` is the timestamp of the last change."""

    name: str
    group: Group
    phase: str = ""
    error_code: str = ""
    has_vm: bool = False
    since: str = field(default_factory=timestamp)


@dataclass(frozen=True, kw_only=True)
class Happening:
    """`what` is `requested`, `removed`, or the phase that the Machine entered. `at` is in simulated seconds."""

    at: float
    what: str
    machine: Machine


class Mirror(Protocol):
    """Keeps an API server in step with the cloud. Calls come one at a time, in order."""

    async def created(self, machine: Machine) -> None: ...
    async def changed(self, machine: Machine) -> None: ...
    async def removed(self, machine: Machine) -> None: ...


class Cloud:
    """Every group starts empty and healthy. All times are in simulated seconds."""

    def __init__(self, groups: dict[str, Group], clock: Clock, mirrors: Sequence[Mirror] = ()) -> None:
        self.groups = groups
        self.clock = clock
        self.boot_time: float = 3 * MINUTE
        self.machines: dict[str, Machine] = {}
        self.history: list[Happening] = []
        self._mirrors = mirrors
        self._health: dict[str, Health] = {}
        self._lives: dict[str, asyncio.Task[None]] = {}
        self._writes: asyncio.Queue[tuple[Callable[[Machine], Awaitable[None]], Machine]] = asyncio.Queue()
        self._failures: list[Exception] = []

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator["Cloud"]:
        """Leaves no Machine or Node behind, and raises what a mirror raised."""
        writer = asyncio.create_task(self._write())
        try:
            yield self
        finally:
            for name in list(self.machines):
                self.remove(name)
            await self._writes.join()
            writer.cancel()
        await self.settled()

    async def settled(self) -> None:
        """Wait until the API servers show what has happened so far."""
        await self._writes.join()
        if self._failures:
            raise self._failures[0]

    def set_health(self, pool: str, health: Health) -> None:
        """Holds from each Machine's next create call on."""
        for group in self.groups_in(pool):
            self._health[group.name] = health

    def groups_in(self, pool: str) -> list[Group]:
        if groups := [group for group in self.groups.values() if group.pool == pool]:
            return groups
        raise KeyError(f"there is no pool {pool!r}")

    def size(self, group: str) -> int:
        return sum(machine.group.name == group for machine in self.machines.values())

    async def grow(self, group: str, by: int) -> None:
        for _ in range(by):
            self.request(group)

    async def shrink(self, group: str, names: list[str]) -> None:
        for name in names:
            self.remove(name)

    def happened(self, what: str, pool: str | None = None) -> list[Happening]:
        return [entry for entry in self.history if entry.what == what and pool in (None, entry.machine.group.pool)]

    def request(self, group: str, *, at_once: bool = False) -> str:
        """Add a Machine and return its name. With `at_once` it runs already."""
        machine = Machine(name=f"{group[-55:].lstrip('-.')}-{secrets.token_hex(3)}", group=self.groups[group])
        self._record("requested", machine, "created")
        if at_once:
            self._enter(machine.name, "Running", has_vm=True)
        else:
            self._lives[machine.name] = asyncio.create_task(self._live(machine))
        return machine.name

    async def fill_to_minimum(self) -> None:
        for group in self.groups.values():
            for _ in range(group.minimum - self.size(group.name)):
                self.request(group.name, at_once=True)
        await self.settled()

    def remove(self, name: str) -> None:
        if life := self._lives.pop(name, None):
            life.cancel()
        self._record("removed", self.machines[name], "removed")
        del self.machines[name]

    async def _live(self, machine: Machine) -> None:
        """Unlike the machine controller, this never gives a Machine up."""
        await self.clock.sleep(_CREATE_CALL)
        while error := _ERRORS.get(self._health.get(machine.group.name)):
            code, retry = error
            self._enter(machine.name, "CrashLoopBackOff", error_code=code)
            await self.clock.sleep(retry + _CREATE_CALL)
        self._enter(machine.name, "Pending", error_code="", has_vm=True)
        await self.clock.sleep(self.boot_time)
        self._enter(machine.name, "Running")

    def _enter(self, name: str, phase: str, **fields: object) -> None:
        """The same error again is not written again."""
        if (machine := replace(self.machines[name], phase=phase, **fields)) != self.machines[name]:
            self._record(phase, replace(machine, since=timestamp()), "changed")

    def _record(self, what: str, machine: Machine, call: str) -> None:
        self.machines[machine.name] = machine
        self.history.append(Happening(at=self.clock.now(), what=what, machine=machine))
        for mirror in self._mirrors:
            self._writes.put_nowait((getattr(mirror, call), machine))

    async def _write(self) -> None:
        while True:
            write, machine = await self._writes.get()
            try:
                await write(machine)
            except Exception as error:
                self._failures.append(error)
            self._writes.task_done()
