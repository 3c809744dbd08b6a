"""The number of placeholders that an entry's schedules ask for."""

from dataclasses import replace
from datetime import datetime

from autoscaler_priority.api import schedule
from autoscaler_priority.api.base import dig
from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.features.headroom.placeholders import LABEL
from autoscaler_priority.features.headroom.plan import HEADROOM
from autoscaler_priority.planning.managed_resource import Manifest
from autoscaler_priority.planning.result import Plan


def replicas_at(entry: Headroom, now: datetime) -> int:
    return max((window.replicas for window in entry.schedules if window.at(now).is_open), default=entry.replicas)


def next_edge(plan: Plan, now: datetime) -> datetime | None:
    return schedule.next_edge([window for entry in plan.config.headroom for window in entry.schedules], now)


def apply(plan: Plan, now: datetime) -> Plan:
    """The plan with the placeholders that are wanted at `now`."""
    wanted = {entry.name: replicas_at(entry, now) for entry in plan.config.headroom if entry.schedules}
    if not wanted:
        return plan

    def scaled(obj: Manifest) -> Manifest:
        name = dig(obj, "metadata", "labels", LABEL)
        return obj | {"spec": obj["spec"] | {"replicas": wanted[name]}} if name in wanted else obj

    resources = tuple(
        replace(resource, objects=tuple(map(scaled, resource.objects))) if resource.name == HEADROOM else resource
        for resource in plan.managed_resources
    )
    return replace(plan, managed_resources=resources)


def describe(entry: Headroom, now: datetime) -> str:
    present = f"{replicas_at(entry, now)} now"
    change = schedule.next_change(entry.schedules, now, lambda moment: replicas_at(entry, moment))
    if change is None:
        return f"{present}, and no change in sight"
    return f"{present}, {replicas_at(entry, change)} from {schedule.in_local_time(entry.schedules, change)}"
