"""Starts our servers, and measures any process. Linux only."""

import asyncio
import re
import signal
import sys
import time
from pathlib import Path

from hack.bench.fleet import CONCURRENCY, Seed
from hack.sandbox.charts import SEED_NAME
from hack.sandbox.deployment import COMMAND, Replica
from hack.sandbox.processes import Process, free_port

RECONCILES = "autoscaler_priority_reconciles_total"

# Of one core. An idle server uses a tenth of this.
_QUIET = 0.02


def cpu_seconds(process: Process) -> float:
    # What clock_getcpuclockid returns. /proc counts only hundredths of a second.
    return time.clock_gettime(~process.pid << 3 | 2)


def memory_mib(process: Process, field: str = "VmRSS") -> float:
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


async def quiet(process: Process, seconds: float = 0.5) -> None:
    """Wait until it has had next to nothing to do for that long."""
    async with asyncio.timeout(300):
        while True:
            before = cpu_seconds(process)
            await asyncio.sleep(seconds)
            if cpu_seconds(process) - before < _QUIET * seconds:
                return


def environment(kubeconfig: Path) -> dict[str, object]:
    return {"KUBECONFIG": kubeconfig, "GARDEN_KUBECONFIG": kubeconfig, "SEED_NAME": SEED_NAME}


def start_ours(
    seed: Seed, command: str = "controller", *, kubeconfig: Path | None = None, profile: Path | None = None
) -> Replica:
    """As in production: with leader election, the webhook, metrics, Events and the watch on Shoots."""
    ports = free_port(), free_port(), free_port()
    flags = [
        f"--{kind}-bind-address=127.0.0.1:{port}"
        for kind, port in zip(("webhook", "health", "metrics"), ports, strict=True)
    ]
    flags += [f"--webhook-url=https://127.0.0.1:{ports[0]}"]
    flags += [f"--max-concurrent-reconciles={CONCURRENCY}"] if command == "controller" else []
    program = [sys.executable, "-m", "cProfile", "-o", profile, "-m", "autoscaler_priority"] if profile else [COMMAND]
    process = seed.site.start(command, [*program, command, *flags], environment(kubeconfig or seed.server.kubeconfig))
    if profile:
        # It is written on a clean exit.
        seed.site.stack.push_async_callback(process.stop, signal.SIGTERM)
    return Replica(process, *ports)
