"""The rows of the `plan` command."""

from hack.bench import plan_row
from hack.bench.rows import Bench, Row, milliseconds, progress

# Linear is 1. The rest is for noise.
_LINEAR = 1.2


async def plan(_: Bench) -> list[Row]:
    progress("planning one Shoot")
    ours, imports = plan_row.plan_and_import_seconds()
    return [Row("plan, against its imports", ours / imports, 1.3, detail=milliseconds(ours, imports))]


async def fleet(bench: Bench) -> list[Row]:
    progress("planning fleets")
    costs = plan_row.fleet_costs(bench.rounds | 1)
    seconds, memory = plan_row.growth(costs)
    times = ", ".join(f"{cost.seconds:.2f} s for {size:,}" for size, cost in costs.items())
    peaks = ", ".join(f"{cost.mebibytes:.0f} MiB for {size:,}" for size, cost in costs.items())
    return [
        Row("plan of 1,500 Shoots, against one", plan_row.fleet_against_one(costs), 10, detail=times),
        Row("plan's time for each Shoot, 5,000 against 1,500", seconds, _LINEAR),
        Row("plan's memory for each Shoot, 5,000 against 1,500", memory, _LINEAR, detail=peaks),
    ]
