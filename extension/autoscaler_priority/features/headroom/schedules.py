"""The number of placeholders that an entry's schedules ask for."""

from datetime import datetime

from autoscaler_priority.api import schedule
from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.planning.result import Plan


def replicas_at(entry: Headroom, now: datetime) -> int:
    return max((window.replicas for window in entry.schedules if window.at(now).is_open), default=entry.replicas)


def next_edge(plan: Plan, now: datetime) -> datetime | None:
    return schedule.next_edge([window for entry in plan.config.headroom for window in entry.schedules], now)


def describe(entry: Headroom, now: datetime) -> str:
    present = f"{replicas_at(entry, now)} now"
    change = schedule.next_change(entry.schedules, now, lambda moment: replicas_at(entry, moment))
    if change is None:
        return f"{present}, with no change scheduled"
    return f"{present}, {replicas_at(entry, change)} from {schedule.in_local_time(entry.schedules, change)}"
