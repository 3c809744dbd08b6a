"""Sets the number of placeholders in a running shoot."""

from collections.abc import Mapping
from dataclasses import replace

from autoscaler_priority.api.base import dig
from autoscaler_priority.features.headroom import pause, schedules
from autoscaler_priority.features.headroom.placeholders import LABEL
from autoscaler_priority.features.headroom.plan import HEADROOM
from autoscaler_priority.features.hooks import Context, FeatureState, Result
from autoscaler_priority.planning.managed_resource import Manifest
from autoscaler_priority.planning.result import Plan


class State(FeatureState):
    outages: tuple[pause.Outage, ...] = ()


def reconcile(context: Context, state: State) -> Result:
    pauses = pause.review(context, state.outages)
    paused = tuple(outage.pool for outage in pauses.outages if outage.paused_until)
    entries = context.desired.plan.config.headroom
    replicas = {entry.name: schedules.replicas_at(entry, context.now) for entry in entries if entry.schedules}
    replicas |= {entry.name: 0 for entry in entries if entry.pool in paused}
    plan = _scaled(context.desired.plan, replicas)
    return Result(
        desired=replace(context.desired, plan=plan),
        state=State(outages=pauses.outages),
        status={"paused_headroom": paused or None},
        events=pauses.events,
        review_at=min(filter(None, (pauses.review_at, schedules.next_edge(plan, context.now))), default=None),
    )


def _scaled(plan: Plan, replicas: Mapping[str, int]) -> Plan:
    """The plan with these numbers of placeholders, by the entry's name."""
    if not replicas:
        return plan

    def scale(obj: Manifest) -> Manifest:
        name = dig(obj, "metadata", "labels", LABEL)
        return obj | {"spec": obj["spec"] | {"replicas": replicas[name]}} if name in replicas else obj

    resources = tuple(
        replace(resource, objects=tuple(map(scale, resource.objects))) if resource.name == HEADROOM else resource
        for resource in plan.managed_resources
    )
    return replace(plan, managed_resources=resources)
