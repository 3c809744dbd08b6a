"""The setting as `plan` shows it, and its changes for `diff`."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from autoscaler_priority.api import schedule
from autoscaler_priority.api.duration import format_duration
from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.features.output import Change, Description, Kind, Side
from autoscaler_priority.planning.result import Plan


def describe(plan: Plan) -> Description:
    config = plan.config.move_back
    if config is None:
        return Description()
    row = {
        "MOVE BACK": config.mode,
        "MIN NODE AGE": format_duration(config.after),
        "NODES AT A TIME": config.max_nodes,
        "MIN SAVING": f"{config.min_saving_percent:g}%",
        "LOCAL STORAGE": "may be lost" if config.evict_local_storage else "blocks a move",
        "WHEN": partial(_when, config),
    }
    return Description(rows=[row])


def _when(config: MoveBack, now: datetime) -> str:
    change = schedule.next_change(config.schedules, now, config.is_open)
    if change is None:
        return "at any time" if config.is_open(now) else "never"
    moment = schedule.in_local_time(config.schedules, change)
    return f"now, until {moment}" if config.is_open(now) else f"from {moment}"


def diff(old: Side, new: Side) -> Iterator[Change]:
    before, after = _in_words(old.plan.config.move_back), _in_words(new.plan.config.move_back)
    if before != after:
        yield Change(Kind.MOVE_BACK, f"moveBack is now {after}; it was {before}")


def _in_words(config: MoveBack | None) -> str:
    if config is None:
        return "off"
    fields = [
        f"mode {config.mode}",
        f"after {format_duration(config.after)}",
        f"maxNodes {config.max_nodes}",
        f"minSavingPercent {config.min_saving_percent:g}",
    ]
    if config.evict_local_storage:
        fields.append("evictLocalStorage")
    return f"on ({', '.join([*fields, *sorted(map(str, config.schedules))])})"
