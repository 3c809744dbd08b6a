"""`plan`: one Shoot against importing its dependencies alone, and a fleet against one Shoot."""

import json
<<<<<<< Updated upstream
import os
import statistics
import subprocess
import sys
import tempfile
import textwrap
import time
from dataclasses import dataclass
=======
import statistics
import subprocess
import sys
import time
>>>>>>> Stashed changes
from pathlib import Path

import yaml

<<<<<<< Updated upstream
=======
from hack.bench.rows import Bench, Row, milliseconds, progress, ratio
>>>>>>> Stashed changes
from hack.sandbox.charts import ROOT
from hack.sandbox.deployment import COMMAND

# What plan imports from each library. A bare `import pydantic` or `import rich` loads next to nothing.
_IMPORTS = "import re2, rich.console, rich.table, typer, yaml; from pydantic import BaseModel, Field, TypeAdapter"
_EXAMPLE = ROOT / "examples" / "shoot.yaml"
_CONDITIONS = ["APIServerAvailable", "ControlPlaneHealthy", "EveryNodeReady", "SystemComponentsHealthy"]
_CONSTRAINTS = ["HibernationPossible", "MaintenancePreconditionsSatisfied", "AutoscalerPriorityEffective"]
<<<<<<< Updated upstream


@dataclass(frozen=True)
class Cost:
    """Of one run: the time on the clock, and the most memory held."""

    seconds: float
    mebibytes: float


def plan_and_import_seconds() -> tuple[float, float]:
    commands = ([COMMAND, "plan", _EXAMPLE], [sys.executable, "-c", _IMPORTS])
    plan, imports = map(
        statistics.median, zip(*([_cost(command).seconds for command in commands] for _ in range(21)), strict=True)
    )
    return plan, imports


def fleet_costs(runs: int = 3) -> dict[int, Cost]:
    """The median cost of planning 1, 1,500 and 5,000 Shoots from JSON."""
    costs = {}
    with tempfile.TemporaryDirectory() as folder:
        for size in (1, 1500, 5000):
            write_fleet(file := Path(folder, "fleet.json"), size)
            samples = [_cost([COMMAND, "plan", file]) for _ in range(runs)]
            costs[size] = sorted(samples, key=lambda cost: cost.seconds)[runs // 2]
    return costs


def fleet_against_one(costs: dict[int, Cost]) -> float:
    """How many times as long 1,500 Shoots take as one. The aim is at most 10."""
    return costs[1500].seconds / costs[1].seconds


def growth(costs: dict[int, Cost]) -> tuple[float, float]:
    """The time and the memory that a Shoot adds among 5,000, against among 1,500. Linear is 1."""
    one, some, many = costs[1], costs[1500], costs[5000]
    return (
        (many.seconds - one.seconds) / (some.seconds - one.seconds) * 1499 / 4999,
        (many.mebibytes - one.mebibytes) / (some.mebibytes - one.mebibytes) * 1499 / 4999,
    )


def write_fleet(file: Path, size: int) -> None:
    """As `kubectl get shoots -A -o json --show-managed-fields` prints it, with about 14 kB for each Shoot."""
    example = yaml.safe_load(_EXAMPLE.read_text())
    with file.open("w") as stream:
        # One at a time, since a child's peak of memory starts at that of its parent.
        stream.write('{"apiVersion": "v1", "items": [\n')
        for number in range(size):
            item = json.dumps(_listed(example, f"s{number}"), indent=4)
            stream.write((",\n" if number else "") + textwrap.indent(item, " " * 8))
        stream.write('\n], "kind": "List"}\n')
=======
_FLEET = 1500


async def one(_: Bench) -> list[Row]:
    progress("planning one Shoot")
    pairs = [(_seconds(COMMAND, "plan", _EXAMPLE), _seconds(sys.executable, "-c", _IMPORTS)) for _ in range(21)]
    ours, imports = map(statistics.median, zip(*pairs, strict=True))
    return [Row("plan, against its imports", ours / imports, 1.3, detail=milliseconds(ours, imports))]


async def many(bench: Bench) -> list[Row]:
    progress(f"planning {_FLEET} Shoots")
    files = {size: bench.folder / f"{size}.json" for size in (_FLEET, 1)}
    for size, file in files.items():
        _write_fleet(file, size)
    pairs = [[_seconds(COMMAND, "plan", file) for file in files.values()] for _ in range(bench.repeats)]
    return [ratio(f"plan of {_FLEET:,} Shoots, against one", pairs, 10, detail=f"last {milliseconds(*pairs[-1])}")]


def _write_fleet(file: Path, size: int) -> None:
    """As `kubectl get shoots -A -o json --show-managed-fields` prints it, with about 14 kB for each Shoot."""
    example = yaml.safe_load(_EXAMPLE.read_text())
    items = [_listed(example, f"s{number}") for number in range(size)]
    file.write_text(json.dumps({"apiVersion": "v1", "items": items, "kind": "List"}, indent=4))
>>>>>>> Stashed changes


def _listed(example: dict, name: str) -> dict:
    stamp = "2030-01-01T00:00:00Z"
    managed = {"manager": "kubectl", "operation": "Update", "time": stamp, "fieldsV1": _field_set(example["spec"])}
    condition = {"status": "True", "lastTransitionTime": stamp, "lastUpdateTime": stamp, "reason": "Healthy"}
    applied = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(example)}
    return example | {
        "metadata": example["metadata"]
        | {"name": name, "uid": name, "annotations": applied, "managedFields": [managed]},
        "status": {
            "technicalID": f"shoot--dev--{name}",
            "conditions": [{"type": kind, **condition, "message": f"{kind} of {name} holds."} for kind in _CONDITIONS],
            "constraints": [
                {"type": kind, **condition, "message": f"{kind} of {name} holds."} for kind in _CONSTRAINTS
            ],
        },
    }


def _field_set(value: object) -> dict:
    if isinstance(value, list):
        return {f"k:{item['name']}": _field_set(item) for item in value if isinstance(item, dict) and "name" in item}
    return {f"f:{key}": _field_set(item) for key, item in value.items()} if isinstance(value, dict) else {}


<<<<<<< Updated upstream
def _cost(command: list) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return Cost(time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
=======
def _seconds(*command: object) -> float:
    started = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started
>>>>>>> Stashed changes
