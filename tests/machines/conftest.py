"""Runs the selected cases side by side, in real time. Each test then reports the outcome of its own case."""

import asyncio
import os

import pytest

from hack.machines import programs
from hack.machines.lab import new_lab
from tests.machines import figures

_AT_ONCE = int(os.environ.get("MACHINES_AT_ONCE", 8))


@pytest.fixture(scope="session")
async def running_cases(request):
    """Each case's task, by its test's ID. They start in the order of the tests, so long ones should come first."""
    if reason := programs.missing():
        pytest.skip(reason)
    turns = asyncio.Semaphore(_AT_ONCE)

    async def in_turn(item):
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        async with turns:
            await item.function.case(lab, **parameters)

    async with new_lab() as lab:
        items = [item for item in request.session.items if hasattr(item.function, "case")]
        tasks = {item.nodeid: asyncio.create_task(in_turn(item)) for item in items}
        yield tasks
        for task in tasks.values():
            task.cancel()
        await asyncio.gather(*tasks.values(), return_exceptions=True)


def pytest_terminal_summary(terminalreporter):
    if figures.RUNS:
        terminalreporter.section("minutes, new nodes, lost nodes, and the machine's load")
        for line in figures.table():
            terminalreporter.line(line)
