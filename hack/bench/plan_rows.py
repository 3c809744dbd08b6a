"""`plan`: one Shoot against importing its dependencies alone, and a fleet against one Shoot."""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

import yaml

from hack.bench.rows import Bench, Row, milliseconds, progress, ratio
from hack.sandbox.charts import ROOT
from hack.sandbox.deployment import COMMAND

# What plan imports from each library. A bare `import pydantic` or `import rich` loads next to nothing.
_IMPORTS = "import re2, rich.console, rich.table, typer, yaml; from pydantic import BaseModel, Field, TypeAdapter"
_EXAMPLE = ROOT / "examples" / "shoot.yaml"
_CONDITIONS = ["APIServerAvailable", "ControlPlaneHealthy", "EveryNodeReady", "SystemComponentsHealthy"]
_CONSTRAINTS = ["HibernationPossible", "MaintenancePreconditionsSatisfied", "AutoscalerPriorityEffective"]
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


def _seconds(*command: object) -> float:
    started = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started
