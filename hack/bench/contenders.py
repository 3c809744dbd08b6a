"""Has one contender bring a seed's new shoots to Ready."""

import json
import os
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from hack.bench import programs, shoots
from hack.bench.fleet import CONCURRENCY, Seed, Traffic
from hack.bench.pattern import ORIGINAL, Pattern
from hack.bench.programs import cpu_seconds
from hack.bench.rows import progress
from hack.sandbox.deployment import Replica
from hack.sandbox.processes import Process, free_port

GO_PEER = os.environ.get("GO_PEER")

# Frameworks differ in how they write the Extension itself.
_SAME_FOR_ALL = ("secrets", "managedresources", "events", "shoots/status")


@dataclass(frozen=True, kw_only=True)
class Run:
    """From the start of a process until every shoot is done."""

    contender: str
    wall: float
    cpu: float
    peak_rss: float
    server_cpu: float
    traffic: Traffic
    # If the contender is ours. It still runs.
    replica: Replica | None


async def race(seed: Seed, pattern: Pattern, contender: str, count: int, profile: Path | None = None) -> Run:
    job, before = _job(seed, pattern, count), await seed.traffic()
    server_before, started = _server_cpu(seed), time.monotonic()
    replica = programs.start_ours(seed, profile=profile) if contender == "ours" else None
    process = replica.process if replica else _start_rival(seed, contender, job)
    await seed.all_done(count, process)
    run = Run(
        contender=contender,
        wall=time.monotonic() - started,
        cpu=cpu_seconds(process),
        peak_rss=programs.memory_mib(process, "VmHWM"),
        server_cpu=_server_cpu(seed) - server_before,
        traffic=await _traffic_since(seed, before, process),
        replica=replica,
    )
    for kind in _SAME_FOR_ALL:
        if (made := run.traffic.accepted(kind)) < (due := pattern.writes_to(kind) * count):
            raise RuntimeError(f"{contender} made {made} of {due} writes to {kind}")
    progress(f"{contender}: {count} shoots in {run.wall:.1f} s, with {run.cpu:.1f} s of CPU")
    return run


async def _traffic_since(seed: Seed, before: Traffic, process: Process) -> Traffic:
    # What it sends after the last shoot is done counts too.
    await programs.quiet(process, 0.3)
    return await seed.traffic() - before


def _server_cpu(seed: Seed) -> float:
    return cpu_seconds(seed.server.process) + cpu_seconds(seed.etcd)


def _job(seed: Seed, pattern: Pattern, count: int) -> Path:
    job = {
        "url": seed.server.url,
        "ca": str(seed.site.ca),
        "token": seed.token,
        "concurrency": CONCURRENCY,
        "shoots": [shoots.name(number) for number in range(count)],
        "shoot": ORIGINAL,
        "cluster": shoots.namespace(ORIGINAL),
        "writes": pattern.writes,
        "status": pattern.status,
    }
    return seed.site.write("job.json", json.dumps(job))


def _start_rival(seed: Seed, name: str, job: Path) -> Process:
    kopf = ["kopf", "run", "--standalone", "--all-namespaces", "--quiet", "--module=hack.bench.kopf_operator"]
    addresses = [f"--{kind}-bind-address=127.0.0.1:{free_port()}" for kind in ("health", "metrics")]
    commands = {
        "floor": [sys.executable, "-m", "hack.bench.floor", job],
        "kopf": [sys.executable, "-m", *kopf],
        "go": [GO_PEER, "--poll=25ms", "--lean", f"--workers={CONCURRENCY}", f"--writes={job}", *addresses],
    }
    return seed.site.start(name, commands[name], programs.environment(seed.server.kubeconfig) | {"JOB": job})
