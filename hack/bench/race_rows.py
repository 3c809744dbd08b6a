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


def order(rivals: Sequence[str], rounds: int) -> list[str]:
    """Ours runs between any two rivals, so each round gives two pairs of neighbours for each rival."""
    if not rivals:
        return ["ours"] * rounds
    return [*(name for rival in [*rivals] * rounds for name in (rival, "ours")), rivals[0]]


async def race(bench: Bench) -> list[Row]:
    runs: list[Run] = []
    restart_rows: list[Row] = []
    for contender in order(bench.rivals, bench.rounds):
        async with bench.seed(bench.shoots) as seed:
            runs.append(
                run := await contenders.race(seed, await bench.pattern(), contender, bench.shoots, bench.profile)
            )
            # It needs a settled seed, and this saves making one.
            if run.replica and not restart_rows and "restart" in bench.groups:
                restart_rows = await controller_rows.after_restart(bench, seed, run.replica)
    _print_runs(runs, bench.shoots)
    ours = [run for run in runs if run.contender == "ours"]
    requests = statistics.median(run.traffic.requests.total() for run in ours) / bench.shoots
    return [
        *_ratios(runs),
        Row("peak RSS, MiB", statistics.median(run.peak_rss for run in ours), 105, "peakRssMiB"),
        Row("requests for a new Shoot", requests, 15, "requestsPerShoot"),
        *restart_rows,
    ]


def _ratios(runs: list[Run]) -> Iterator[Row]:
    for rival, field, measure, limit, key in _RATIOS:
        pairs = [
            (getattr(ours, field), getattr(theirs, field))
            for neighbours in itertools.pairwise(runs)
            for ours, theirs in (neighbours, neighbours[::-1])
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
