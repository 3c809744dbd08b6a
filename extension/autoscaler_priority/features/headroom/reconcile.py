"""Sets the number of placeholders in a running shoot."""

from dataclasses import replace

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.features.headroom import pause, schedules
from autoscaler_priority.features.headroom.plan import HEADROOM
from autoscaler_priority.features.hooks import Context, FeatureState, Result
from autoscaler_priority.planning.managed_resource import Manifest
from autoscaler_priority.planning.result import Plan


class State(FeatureState):
    outages: tuple[pause.Outage, ...] = ()


def reconcile(context: Context, state: State) -> Result:
    pauses = pause.review(context, state.outages)
    paused = tuple(outage.pool for outage in pauses.outages if outage.paused_until)
    plan = schedules.apply(context.desired.plan, context.now)
    if paused:
        plan = _pause(plan, paused)
    return Result(
        desired=replace(context.desired, plan=plan),
        state=State(outages=pauses.outages),
        status={"paused_headroom": paused or None},
        events=pauses.events,
        review_at=min(filter(None, (pauses.review_at, schedules.next_edge(plan, context.now))), default=None),
    )


def _pause(plan: Plan, pools: tuple[str, ...]) -> Plan:
    def paused(obj: Manifest) -> Manifest:
        if dig(obj, "spec", "template", "spec", "nodeSelector", POOL_LABEL) in pools:
            return obj | {"spec": obj["spec"] | {"replicas": 0}}
        return obj

    resources = tuple(
        replace(resource, objects=tuple(map(paused, resource.objects))) if resource.name == HEADROOM else resource
        for resource in plan.managed_resources
    )
    return replace(plan, managed_resources=resources)
