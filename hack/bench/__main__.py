"""Runs the benchmark, prints a table, and ends with one line of JSON."""

import argparse
import asyncio
import compileall
import json
import tempfile
from pathlib import Path

from autoscaler_priority.cli.output import print_table
from hack.bench import contenders, controller_rows, costly_rows, garden_rows, plan_rows, race_rows, webhook_rows
from hack.bench.rows import Bench, Row, progress
from hack.sandbox.charts import ROOT

GROUPS = {
    "plan": plan_rows.one,
    "plan-many": plan_rows.many,
    "costly-plan": costly_rows.plan,
    "race": race_rows.race,
    "restart": controller_rows.restart,
    "scale": controller_rows.scale,
    "churn": controller_rows.churn,
    "stuck": controller_rows.stuck,
    "machines": controller_rows.machines,
    "stock-out": garden_rows.stock_out,
    "listing": garden_rows.listing,
    "costly": costly_rows.servers,
    "webhooks": webhook_rows.webhooks,
}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--rows", nargs="+", choices=GROUPS, default=["race", "restart"], help="default: race restart")
    which.add_argument("--full", action="store_const", dest="rows", const=list(GROUPS), help="all rows")
    parser.add_argument(
        "--against",
        nargs="*",
        choices=("floor", "go", "kopf"),
        default=["floor", *(["go"] if contenders.GO_PEER else []), "kopf"],
        help="the rivals, which may be none; default: all, with go if GO_PEER names a binary",
    )
    parser.add_argument("--shoots", type=int, default=1000, help="of the race; other sizes follow in proportion")
    parser.add_argument("--rounds", type=int, default=1, help="each gives two ratios for each rival")
    parser.add_argument("--seconds", type=float, default=3, help="the length of each series of latencies")
    parser.add_argument(
        "--profile",
        type=Path,
        metavar="FILE",
        help="write cProfile's data of the race here, and FILE.restart and FILE.admission; this spoils the times",
    )
    arguments = parser.parse_args()
    if "go" in arguments.against and not Path(contenders.GO_PEER or "").is_file():
        parser.error("GO_PEER must name the Go peer's binary")
    if min(arguments.shoots, arguments.rounds, arguments.seconds) < 1:
        parser.error("--shoots, --rounds and --seconds must be at least 1")
    return arguments


async def measure(bench: Bench, rows: list[Row]) -> None:
    for name, group in GROUPS.items():
        if name in bench.groups:
            rows += await group(bench)
    progress("done")


def report(rows: list[Row]) -> None:
    print_table(
        ["MEASURE", "VALUE", "AT MOST", "RESULT", "FROM"],
        [
            (row.measure, round(row.value, 3), row.limit, "met" if row.value <= row.limit else "MISSED", row.detail)
            for row in sorted(rows, key=lambda row: not row.key)
        ],
    )


def main() -> None:
    arguments, rows = parse(), []
    # The image ships bytecode, and so do the contenders' libraries.
    for folder in ("extension", "hack"):
        compileall.compile_dir(ROOT / folder, quiet=1)
    with tempfile.TemporaryDirectory(prefix="autoscaler-priority-") as folder:
        bench = Bench(
            folder=Path(folder),
            groups=arguments.rows,
            rivals=arguments.against,
            shoots=arguments.shoots,
            rounds=arguments.rounds,
            seconds=arguments.seconds,
            profile=arguments.profile,
        )
        try:
            asyncio.run(measure(bench, rows))
        finally:
            # A late failure does not cost the earlier rows.
            report(rows)
    print(json.dumps({row.key: round(row.value, 3) for row in rows if row.key}))


if __name__ == "__main__":
    main()
