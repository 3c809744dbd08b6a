"""The figures of each run: printed after the tests, and added to the JSON file that MACHINES_FIGURES names."""

import json
import os
import time
from pathlib import Path

RUNS = {}


def note(name, cluster, pods):
    """Keep a run's figures, and return them. Times are minutes since the first of these pods was created.

    `wait` is the longest time from a pod's creation until its node was asked for, and None if a pod has no node.
    """
    timeline, start = cluster.timeline, min(pod.created for pod in pods)

    def minutes(moment):
        return moment and round((moment - start) / 60, 2)

    waits = [timeline.machines[pod.node].requested - pod.created for pod in pods if pod.node]
    machines = [
        {"pool": life.group.pool, "zone": life.group.zone}
        | {step: minutes(getattr(life, step)) for step in ("requested", "running", "removed")}
        for life in timeline.machines.values()
    ]
    run = RUNS[name] = {
        "wait": round(max(waits) / 60, 2) if len(waits) == len(pods) else None,
        "watched": minutes(time.monotonic()),
        "demoted": next((minutes(at) for at, order in timeline.rankings if order != timeline.rankings[0][1]), None),
        "nodes": sum(life.running is not None and life.requested > start for life in timeline.machines.values()),
        "lost": len(timeline.lost_nodes()),
        "load": round(os.getloadavg()[1], 1),
        "machines": machines,
    }
    if path := os.environ.get("MACHINES_FIGURES"):
        _save(Path(path), name, run)
    return run


def _save(file, name, run):
    runs = json.loads(file.read_text()) if file.exists() else {}
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in sorted((runs | {name: run}).items())]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def table():
    columns = ("wait", "watched", "demoted", "nodes", "lost", "load")
    yield f"{'RUN':<44}" + "".join(f"{column.upper():>9}" for column in columns)
    for name, run in sorted(RUNS.items()):
        yield f"{name:<44}" + "".join(f"{'-' if run[column] is None else run[column]:>9}" for column in columns)
