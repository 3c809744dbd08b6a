"""Starts each contender on a seed, and measures a process."""

import json
import os
import re
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from autoscaler_priority.gardener.resources import CLUSTERS, MANAGED_RESOURCES
from autoscaler_priority.kube.objects import EVENTS
from hack.bench import fleet, objects
from hack.bench.fleet import CONCURRENCY, Seed
from hack.sandbox.deployment import COMMAND, Replica
from hack.sandbox.processes import Process, free_port, until


@dataclass(frozen=True)
class Run:
    wall: float
    cpu: float
    peak_rss: float
    server_cpu: float


def cpu_seconds(process: Process) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def memory_mib(process: Process, field: str = "VmRSS") -> float:
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def start_ours(seed: Seed, command: str = "controller", kubeconfig: Path | None = None) -> Replica:
    """As in production: with leader election, the webhook, metrics and Events."""
    ports = free_port(), free_port(), free_port()
    flags = [
        f"--{kind}-bind-address=127.0.0.1:{port}"
        for kind, port in zip(("webhook", "health", "metrics"), ports, strict=True)
    ]
    flags += [f"--webhook-url=https://127.0.0.1:{ports[0]}"]
    flags += [f"--max-concurrent-reconciles={CONCURRENCY}"] if command == "controller" else []
    env = dict.fromkeys(["KUBECONFIG", "GARDEN_KUBECONFIG"], kubeconfig or seed.server.kubeconfig)
    return Replica(seed.site.start(command, [COMMAND, command, *flags], env), *ports)


def start_kopf(seed: Seed) -> Process:
    command = [
        sys.executable,
        "-m",
        "kopf",
        "run",
        "--standalone",
        "--all-namespaces",
        "--quiet",
        "--module=hack.bench.kopf_operator",
    ]
    return seed.site.start("kopf", command, {"KUBECONFIG": seed.server.kubeconfig, "CONCURRENCY": CONCURRENCY})


async def floor_job(seed: Seed, count: int) -> Path:
    job = {
        "url": seed.server.url,
        "ca": str(seed.site.ca),
        "token": (seed.site.folder / "seed.token").read_text(),
        "concurrency": CONCURRENCY,
        "namespaces": [fleet.namespace(number) for number in range(count)],
        "bodies": objects.bodies(await seed.client.get(CLUSTERS.path(name=fleet.namespace(0))), fleet.SECTION),
    }
    return seed.site.write("floor.json", json.dumps(job))


async def race(seed: Seed, name: str, count: int) -> tuple[Run, Process]:
    """Time a contender from its start until every Extension is Ready and every Event is stored."""
    job = await floor_job(seed, count)
    server_before, started = cpu_seconds(seed.server.process) + cpu_seconds(seed.etcd), time.monotonic()
    if name == "floor":
        process = seed.site.start(name, [sys.executable, "-m", "hack.bench.floor", job])
    else:
        process = start_kopf(seed) if name == "kopf" else start_ours(seed).process
    await seed.all_ready(count)

    async def stored(path: str) -> int:
        page = await seed.client.get(path, {"limit": "1"})
        return len(page["items"]) + page["metadata"].get("remainingItemCount", 0)

    async def told() -> bool:
        return await stored(EVENTS.path("garden-dev")) >= count

    await until(told, 300)
    wall, server_cpu = (
        time.monotonic() - started,
        cpu_seconds(seed.server.process) + cpu_seconds(seed.etcd) - server_before,
    )
    run = Run(wall, cpu_seconds(process), memory_mib(process, "VmHWM"), server_cpu)
    if (written := await stored(MANAGED_RESOURCES.path())) != 2 * count:
        raise RuntimeError(f"{name} wrote {written} ManagedResources for {count} shoots")
    return run, process
