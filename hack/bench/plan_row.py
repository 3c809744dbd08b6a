"""`plan` on one Shoot against importing its dependencies alone."""

import statistics
import subprocess
import sys
import time

from hack.sandbox.charts import ROOT
from hack.sandbox.deployment import COMMAND

# What plan imports from each library. A bare `import pydantic` or `import rich` loads next to nothing.
_IMPORTS = "import re2, rich.console, rich.table, typer, yaml; from pydantic import BaseModel, Field, TypeAdapter"


def plan_and_import_seconds() -> tuple[float, float]:
    commands = ([COMMAND, "plan", ROOT / "examples" / "shoot.yaml"], [sys.executable, "-c", _IMPORTS])
    plan, imports = map(
        statistics.median, zip(*([_seconds(command) for command in commands] for _ in range(21)), strict=True)
    )
    return plan, imports


def _seconds(command: list[object]) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started
