"""Child processes that cannot outlive us, and waiting for things."""

import asyncio
import ctypes
import inspect
import itertools
import os
import random
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from autoscaler_priority.kube.errors import ApiError

# Below the range that the kernel gives to outgoing connections, so a port stays free across a restart.
# Each of pytest-xdist's workers has a share of its own, as a port is found some time before it is bound.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_SHARE = range(12000 + _WORKER, 32000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)))
_PORTS = itertools.cycle(random.sample(_SHARE, len(_SHARE)))
_PR_SET_PDEATHSIG = 1
_LIBC = ctypes.CDLL(None)

# A developer's own clusters must never be reached by accident.
_PRIVATE = ("KUBECONFIG", "GARDEN_KUBECONFIG", "TARGET_KUBECONFIG", "SEED_NAME", "KUBERNETES_SERVICE_HOST")


def environment(extra: Mapping[str, object] | None = None) -> dict[str, str]:
    inherited = {key: value for key, value in os.environ.items() if key not in _PRIVATE}
    return inherited | {"NO_PROXY": "*"} | {key: str(value) for key, value in (extra or {}).items()}


def free_port() -> int:
    while True:
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port := next(_PORTS)))
            except OSError:
                continue
            return port


class Process:
    def __init__(self, command: Sequence[object], log: Path, env: Mapping[str, object] | None = None) -> None:
        self._log = log
        with log.open("ab") as output:
            self._start = output.tell()
            self._child = subprocess.Popen(
                [str(part) for part in command],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=environment(env),
                # Ctrl-C goes to us alone, so that we can stop things in order.
                start_new_session=True,
                preexec_fn=_die_with_parent,
            )
        self.pid = self._child.pid

    @property
    def running(self) -> bool:
        return self._child.poll() is None

    @property
    def output(self) -> str:
        return self._log.read_bytes()[self._start :].decode(errors="replace")

    def send(self, number: int) -> None:
        self._child.send_signal(number)

    async def stop(self, number: int = signal.SIGKILL) -> int:
        self.send(number)
        try:
            return await self.exited()
        finally:
            # One that hangs must not be found running by the next test.
            self._child.kill()
            self._child.wait()

    async def exited(self, timeout: float = 30) -> int:
        await until(lambda: not self.running, timeout)
        return self._child.returncode

    async def until(self, check: Callable[[], Any], timeout: float = 90) -> None:
        """Wait for `check`, but not for a process that has died."""

        def alive_and_checked() -> Any:
            if not self.running:
                raise RuntimeError(f"{self._log.stem} exited:\n{self.output[-3000:]}")
            return check()

        await until(alive_and_checked, timeout, interval=0.1)


async def until(check: Callable[[], Any], timeout: float = 30, interval: float = 0.05) -> Any:
    """Return the first true result of `check`, which may be async. A failed request counts as false."""
    deadline = time.monotonic() + timeout
    while True:
        try:
            result = check()
            if result := (await result if inspect.isawaitable(result) else result):
                return result
        except (ApiError, OSError) as error:
            result = error
        if time.monotonic() > deadline:
            raise TimeoutError(f"still {result!r} after {timeout} s")
        await asyncio.sleep(interval)


async def run(
    *command: object, stdin: str = "", env: Mapping[str, object] | None = None
) -> subprocess.CompletedProcess[str]:
    """Run to the end without blocking the stand-ins, which live in this event loop."""
    arguments = [str(part) for part in command]
    return await asyncio.to_thread(
        subprocess.run, arguments, input=stdin, capture_output=True, text=True, env=environment(env), timeout=300
    )


async def output_of(*command: object, stdin: str = "") -> str:
    result = await run(*command, stdin=stdin)
    if result.returncode:
        raise RuntimeError(f"{' '.join(result.args)} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def _die_with_parent() -> None:
    if sys.platform == "linux":
        _LIBC.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
