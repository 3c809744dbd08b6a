"""The rows of the `plan` command."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from hack.bench import plan_row
from hack.bench.rows import Bench, Row, milliseconds, progress
from hack.sandbox.deployment import COMMAND

# Linear is 1. The rest is for noise.
_LINEAR = 1.2
_PRINT_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


async def plan(_: Bench) -> list[Row]:
    progress("planning one Shoot")
    ours, imports = plan_row.plan_and_import_seconds()
    return [Row("plan, against its imports", ours / imports, 1.3, detail=milliseconds(ours, imports))]


async def fleet(bench: Bench) -> list[Row]:
    progress("planning fleets")
    costs = plan_row.fleet_costs(bench.repeats)
    costs[1] = replace(costs[1], mebibytes=_peak_of_one(bench.folder / "one.json"))
    seconds, memory = plan_row.growth(costs)
    times = ", ".join(f"{cost.seconds:.2f} s for {size:,}" for size, cost in costs.items())
    peaks = ", ".join(f"{cost.mebibytes:.0f} MiB for {size:,}" for size, cost in costs.items())
    return [
        Row("plan of 1,500 Shoots, against one", plan_row.fleet_against_one(costs), 10, detail=times),
        Row("plan's time for each Shoot, 5,000 against 1,500", seconds, _LINEAR),
        Row("plan's memory for each Shoot, 5,000 against 1,500", memory, _LINEAR, detail=peaks),
    ]


def _peak_of_one(file: Path) -> float:
    """In MiB. A child's peak starts at its parent's, and we are larger than this one, so it gets a small parent."""
    plan_row.write_fleet(file, 1)
    return int(subprocess.check_output([sys.executable, "-c", _PRINT_PEAK, COMMAND, "plan", file])) / 1024
