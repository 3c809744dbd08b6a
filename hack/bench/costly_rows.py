"""What the costliest sections cost `plan`, the servers and a bystander."""

import asyncio
import functools
import itertools
import json
import resource
import statistics
import subprocess
from collections.abc import Mapping
from pathlib import Path

from hack.bench import controller_rows, costly, programs, shoots, webhook_rows
from hack.bench.fleet import Seed
from hack.bench.programs import cpu_seconds
from hack.bench.rows import Bench, Row, milliseconds, progress
from hack.sandbox.deployment import COMMAND, Replica

_BYSTANDERS = 20

_cases = functools.cache(costly.costly)


async def plan(bench: Bench) -> list[Row]:
    progress("planning the costliest sections")
    ordinary, file = bench.folder / "ordinary.json", bench.folder / "costly.json"
    ordinary.write_text(json.dumps(shoots.manifest("web")))
    ratios = {}
    for kind, case in _cases().items():
        file.write_text(json.dumps(shoots.manifest("web", *case)))
        ratios[kind] = statistics.median(_plan_cpu(file) / _plan_cpu(ordinary) for _ in range(bench.repeats))
    return [_worst("CPU of plan for the costliest section, against an ordinary one", ratios, 2)]


async def servers(bench: Bench) -> list[Row]:
    async with controller_rows.settled(bench, _BYSTANDERS) as (seed, controller):
        progress("sending the costliest sections to the servers")
        admission = await programs.start_ours(seed, "admission").ready()
        idle = await _bystander(bench, seed, controller)
        names, reviews, reconciles = [], {}, {}
        for number, (kind, case) in enumerate(_cases().items()):
            names.append(name := shoots.name(number, "heavy"))
            reviews[kind] = await _review_cpu(admission, name, case)
            before = cpu_seconds(controller.process)
            await shoots.create(seed.client, name, *case)
            await seed.answer(name)
            await programs.quiet(controller.process, 0.2)
            reconciles[kind] = cpu_seconds(controller.process) - before

        edits = 0

        async def keep_editing() -> None:
            nonlocal edits
            for name in itertools.cycle(names):
                await seed.answer(name, await seed.ask(name, 5000 + edits))
                edits += 1

        progress("editing them without a pause")
        async with asyncio.TaskGroup() as tasks:
            editing, busy = tasks.create_task(keep_editing()), []
            while edits < len(names):
                busy.append(await _bystander(bench, seed, controller))
            editing.cancel()
        terms = controller.process.output.count("Started leading")
        lost = abs(terms - await controller.metric("autoscaler_priority_leader"))
    reconcile, pod, pod_p99 = map(max, zip(*busy, strict=True))
    return [
        _worst("CPU of admission for the costliest section, s", reviews, 0.2),
        _worst("CPU of the controller for the costliest section, s", reconciles, 0.2),
        Row(
            "a bystander's reconcile beside the costliest, against idle",
            reconcile / idle[0],
            2,
            detail=f"{milliseconds(reconcile, idle[0])}; {edits} costly edits",
        ),
        Row(
            "the pod webhook beside the costliest, against idle",
            pod / idle[1],
            2,
            detail=f"{milliseconds(pod, idle[1])}; p99 {milliseconds(pod_p99, idle[2])}",
        ),
        Row("Leases lost beside the costliest", lost, 0),
    ]


async def _bystander(bench: Bench, seed: Seed, controller: Replica) -> tuple[float, float, float]:
    """The median reconcile, and the pod webhook's median and p99."""
    reconcile = await controller_rows.latency_of_changes(seed, _BYSTANDERS, bench.seconds)
    bodies = webhook_rows.bodies(webhook_rows.pod, bench.seconds)
    calls = await webhook_rows.latencies(controller.webhook_port, webhook_rows.POD_PATH, bodies)
    return reconcile, statistics.median(calls), webhook_rows.p99(calls)


async def _review_cpu(admission: Replica, name: str, case: costly.Case) -> float:
    """Of both webhooks, for an edit of the section. That makes them read the old one too."""
    section, workers = case
    old, new = (shoots.manifest(name, section | {"defaultPriority": priority}, workers) for priority in (0, -1))
    body = webhook_rows.encode({"operation": "UPDATE", "namespace": shoots.PROJECT, "object": new, "oldObject": old})
    before = cpu_seconds(admission.process)
    async with webhook_rows.session(admission.webhook_port) as session:
        for path in (webhook_rows.MUTATE_PATH, webhook_rows.VALIDATE_PATH):
            await webhook_rows.call(session, path, body)
    return cpu_seconds(admission.process) - before


def _plan_cpu(file: Path) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    result = subprocess.run([COMMAND, "plan", file], capture_output=True, text=True)
    # 1 stands for findings, and for a crash.
    if result.returncode > 1 or "Traceback" in result.stderr:
        raise RuntimeError(f"plan failed:\n{result.stderr[-3000:]}")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def _worst(measure: str, by_kind: Mapping[str, float], limit: float) -> Row:
    worst = sorted(by_kind.items(), key=lambda item: -item[1])
    return Row(measure, worst[0][1], limit, detail=", ".join(f"{kind} {value:.2f}" for kind, value in worst[:3]))
