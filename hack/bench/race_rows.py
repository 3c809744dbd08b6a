"""The controller against its rivals."""

import itertools
import statistics
from collections.abc import Iterator, Sequence

from autoscaler_priority.cli.output import print_table
from hack.bench import contenders, controller_rows
from hack.bench.contenders import Run
from hack.bench.rows import Bench, Row, ratio

_RATIOS = (
    ("floor", "wall", "time until all are Ready, against the floor", 1.1, "wallVsFloor"),
    ("kopf", "wall", "time until all are Ready, against kopf", 0.7, "wallVsKopf"),
    ("kopf", "cpu", "CPU, against kopf", 0.6, "cpuVsKopf"),
    ("go", "wall", "time until all are Ready, against tuned Go", 1.0, "wallVsGo"),
    ("go", "cpu", "CPU, against tuned Go", 1.0, "cpuVsGo"),
)


def heats(rivals: Sequence[str], rounds: int) -> list[list[str]]:
    """Runs that follow each other. Ours is between two rivals, and every second round is in reverse."""
    order = [name for number in range(rounds) for name in (rivals[::-1] if number % 2 else rivals)]
    paired = [[order[index], "ours", *order[index + 1 : index + 2]] for index in range(0, len(order), 2)]
    return paired or [["ours"]] * rounds


async def race(bench: Bench) -> list[Row]:
    results: list[list[Run]] = []
    restart_rows: list[Row] = []
    planned = heats(bench.rivals, bench.rounds)
    for number, heat in enumerate(planned):
        results.append([])
        for contender in heat:
            async with bench.seed(bench.shoots) as seed:
                run = await contenders.race(seed, await bench.pattern(), contender, bench.shoots, bench.profile)
                results[-1].append(run)
                # It needs a settled seed, and this saves making one.
                if run.replica and number == 0 and "restart" in bench.groups:
                    restart_rows = await controller_rows.after_restart(bench, seed, run.replica)
    runs = list(itertools.chain.from_iterable(results))
    _print_runs(runs, bench.shoots)
    ours = [run for run in runs if run.contender == "ours"]
    requests = statistics.median(run.traffic.requests.total() for run in ours) / bench.shoots
    return [
        *_ratios(results),
        Row("peak RSS, MiB", statistics.median(run.peak_rss for run in ours), 95, "peakRssMiB"),
        Row("requests for a new Shoot", requests, 15, "requestsPerShoot"),
        *restart_rows,
    ]


def _ratios(results: list[list[Run]]) -> Iterator[Row]:
    for rival, field, measure, limit, key in _RATIOS:
        pairs = [
            (getattr(ours, field), getattr(theirs, field))
            for heat in results
            for ours, theirs in itertools.permutations(heat, 2)
            if (ours.contender, theirs.contender) == ("ours", rival)
        ]
        if pairs:
            yield ratio(measure, pairs, limit, key)


def _print_runs(runs: list[Run], count: int) -> None:
    def cells(run: Run) -> Iterator[str]:
        yield run.contender
        yield from (f"{value:.1f}" for value in (run.wall, run.cpu, run.peak_rss, run.server_cpu))
        yield from (f"{total / count:.2f}" for total in (run.traffic.requests.total(), run.traffic.body_bytes / 1e3))

    header = ["CONTENDER", "WALL S", "CPU S", "PEAK RSS MIB", "SERVER CPU S", "REQUESTS A SHOOT", "KB SENT A SHOOT"]
    print_table(header, [list(cells(run)) for run in runs])
    print()
    for contender, run in {run.contender: run for run in runs}.items():
        print(f"{contender}, for each shoot: {run.traffic.describe(count)}")
    print(flush=True)
