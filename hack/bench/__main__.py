"""Runs the benchmark, prints a table, and ends with one line of JSON."""

import argparse
import asyncio
import compileall
import json
import statistics
import sys
import tempfile
from dataclasses import astuple, dataclass
from pathlib import Path

from autoscaler_priority.cli.output import print_table
from hack.bench import contenders, controller_rows, fleet, plan_row, webhook_rows
from hack.bench.contenders import Run
from hack.sandbox.charts import ROOT

CONTENDERS = ("ours", "kopf", "floor")


@dataclass(frozen=True)
class Row:
    measure: str
    value: float
    target: float
    key: str = ""
    detail: str = ""


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def median(runs: list[Run]) -> Run:
    return Run(*map(statistics.median, zip(*map(astuple, runs), strict=True)))


async def compare(snapshot: Path, count: int, rounds: int) -> tuple[dict[str, list[Run]], int, float]:
    runs: dict[str, list[Run]] = {name: [] for name in CONTENDERS}
    for number in range(rounds):
        # Each contender takes each place in the order once.
        for name in CONTENDERS[number % 3 :] + CONTENDERS[: number % 3]:
            async with fleet.seed_from(snapshot) as seed:
                run, process = await contenders.race(seed, name, count)
                progress(f"round {number + 1}: {name} took {run.wall:.1f} s")
                runs[name].append(run)
                if name == "ours" and number == 0:
                    restart_writes, idle_requests = await controller_rows.restart_and_idle_requests(
                        seed, process, count
                    )
    return runs, restart_writes, idle_requests


async def ours_alone(snapshot: Path, count: int, rounds: int) -> Run:
    runs = []
    for _ in range(rounds):
        async with fleet.seed_from(snapshot) as seed:
            runs.append((await contenders.race(seed, "ours", count))[0])
            progress(f"{count} shoots took {runs[-1].wall:.1f} s")
    return median(runs)


async def further_rows(folder: Path, rounds: int) -> list[Row]:
    few, many = [await fleet.make_snapshot(count, folder / f"scale-{count}") for count in (250, 2500)]
    small, large = await ours_alone(few, 250, rounds), await ours_alone(many, 2500, rounds)
    progress("changing 250 shoots 20 times, then adding stuck ones")
    stuck, growth = await controller_rows.stuck_and_churn(few, 250)
    progress("calling the webhooks")
    webhooks, (plan, imports) = await webhook_rows.p99_ratios(), plan_row.plan_and_import_seconds()
    return [
        Row("peak RSS at 2,500 shoots, MiB", large.peak_rss, 160, detail=f"{small.peak_rss:.0f} at 250"),
        Row(
            "time per shoot, 2,500 against 250",
            large.wall / small.wall / 10,
            1.2,
            detail=f"{large.wall:.1f} s, {small.wall:.1f} s",
        ),
        Row("latency with 100 stuck, against idle", stuck, 2),
        Row("RSS after 20 rounds, against 2", growth, 1.1),
        *(
            Row(
                f"p99 of the {name} webhook, against empty",
                ours / empty,
                2,
                detail=f"{ours * 1e3:.2f} ms, {empty * 1e3:.2f} ms",
            )
            for name, (ours, empty) in webhooks.items()
        ),
        Row("plan, against its imports", plan / imports, 1.3, detail=f"{plan * 1e3:.0f} ms, {imports * 1e3:.0f} ms"),
    ]


async def main(count: int, rounds: int, *, full: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="autoscaler-priority-") as name:
        progress(f"creating {count} shoots")
        runs, restart_writes, idle_requests = await compare(
            await fleet.make_snapshot(count, Path(name) / "main"), count, rounds
        )
        ours, kopf, floor = (median(runs[contender]) for contender in CONTENDERS)
        rows = [
            Row("time until all are Ready, against the floor", ours.wall / floor.wall, 1.3, "wallVsFloor"),
            Row("time until all are Ready, against kopf", ours.wall / kopf.wall, 0.7, "wallVsKopf"),
            Row("CPU, against kopf", ours.cpu / kopf.cpu, 0.6, "cpuVsKopf"),
            Row("peak RSS, MiB", ours.peak_rss, 130, "peakRssMiB"),
            Row("writes on a restart", restart_writes, 0, "restartWrites"),
            Row("requests for a reconcile that changes nothing", idle_requests, 3),
            *(await further_rows(Path(name), rounds) if full else ()),
        ]
    report(runs, rows)


def report(runs: dict[str, list[Run]], rows: list[Row]) -> None:
    print_table(
        ["CONTENDER", "WALL S", "CPU S", "PEAK RSS MIB", "SERVER CPU S", "WALL S, EACH RUN"],
        [
            (name, *(f"{value:.1f}" for value in astuple(median(each))), ", ".join(f"{run.wall:.1f}" for run in each))
            for name, each in runs.items()
        ],
    )
    print()
    print_table(
        ["MEASURE", "VALUE", "AT MOST", "RESULT", "FROM"],
        [
            (row.measure, round(row.value, 2), row.target, "met" if row.value <= row.target else "MISSED", row.detail)
            for row in rows
        ],
    )
    print(json.dumps({row.key: round(row.value, 3) for row in rows if row.key}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--full", action="store_true", help="also scale, stuck shoots, memory growth, webhooks and plan"
    )
    parser.add_argument("--shoots", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    # The image ships bytecode, and so do the contenders' libraries.
    for folder in ("extension", "hack"):
        compileall.compile_dir(ROOT / folder, quiet=1)
    asyncio.run(main(arguments.shoots, arguments.rounds, full=arguments.full))
