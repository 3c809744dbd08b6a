"""Measures how long pods wait for a lower pool when the top one delivers no nodes. Needs CLUSTER_AUTOSCALER."""

import argparse
import asyncio
import json
import sys
from dataclasses import dataclass
from pathlib import Path

from autoscaler_priority.cli.output import print_table
from autoscaler_priority.kube.objects import Json
from hack.bench.fallback_chain import LOADS, chain, fall_back
from hack.cloud import autoscaler
from hack.cloud.clock import MINUTE
from hack.cloud.machines import Health
from hack.sandbox import gardener_programs


@dataclass(frozen=True, kw_only=True)
class Case:
    """A row of the table. `target` is the longest wait allowed, in minutes."""

    health: Health
    target: float | None = None
    enabled: bool = True
    # Timestamps have whole seconds, and real delays are multiplied too, so short waits need a low scale.
    scale: float = 20


CASES = {
    "failed create": Case(health=Health.FAILING, target=22),
    "silent node": Case(health=Health.SILENT, target=22),
    "failed create, fallback off": Case(health=Health.FAILING, enabled=False),
    "silent node, fallback off": Case(health=Health.SILENT, enabled=False),
}


async def measure(case_name: str, load_name: str, watch: float = 60) -> Json:
    case, load = CASES[case_name], LOADS[load_name]
    async with chain(scale=case.scale, zones=load.zones, enabled=case.enabled) as made:
        return {"case": case_name, "load": load_name} | await fall_back(made, load, case.health, watch=watch * MINUTE)


async def measure_all(watch: float, jobs: int) -> Json:
    turns = asyncio.Semaphore(jobs)

    async def in_turn(case: str, load: str) -> Json:
        async with turns:
            run = await measure(case, load, watch)
        print(f"{case}; {load}: {_cell(run)} (scans: {run['scanSeconds']})", file=sys.stderr, flush=True)
        return run

    return {
        "resourceManager": "real" if gardener_programs.RESOURCE_MANAGER else "stand-in",
        "runs": await asyncio.gather(*(in_turn(case, load) for case in CASES for load in LOADS)),
    }


def _cell(run: Json) -> str:
    return f"not in {run['watched']:.0f}" if run["wait"] is None else f"{run['wait']:.1f}"


def misses(results: Json) -> list[str]:
    return [
        f"{run['case']}; {run['load']}"
        for run in results["runs"]
        if (target := CASES[run["case"]].target) and (run["wait"] is None or run["wait"] > target)
    ]


def report(results: Json) -> None:
    cells = {(run["case"], run["load"]): _cell(run) for run in results["runs"]}
    print("Simulated minutes until the lower pool is asked to grow, for the pod that waits longest")
    print_table(
        ["CASE", *(load.upper() for load in LOADS), "AT MOST"],
        [[name, *(cells[name, load] for load in LOADS), str(case.target or "")] for name, case in CASES.items()],
    )
    longest = max(run["scanSeconds"]["longest"] for run in results["runs"])
    print(f"Longest time between scans, which should come every 10: {longest:.0f} simulated seconds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--watch", type=float, default=60, help="simulated minutes after which a run ends")
    parser.add_argument("--jobs", type=int, default=1, help="runs at once; a busy machine makes waits look longer")
    parser.add_argument("--save", type=Path, help="write the results here, as JSON")
    arguments = parser.parse_args()
    if not autoscaler.BINARY:
        sys.exit("Set CLUSTER_AUTOSCALER to a cluster-autoscaler binary that has the externalgrpc provider.")
    results = asyncio.run(measure_all(arguments.watch, arguments.jobs))
    if arguments.save:
        arguments.save.write_text(json.dumps(results, separators=(",", ":")).replace('{"case"', '\n{"case"') + "\n")
    report(results)
    if missed := misses(results):
        sys.exit(f"Missed: {' and '.join(missed)}")


if __name__ == "__main__":
    main()
