"""Sets the number of placeholders in a running shoot."""

from dataclasses import replace

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.features.headroom import pause
from autoscaler_priority.features.headroom.plan import HEADROOM
from autoscaler_priority.features.hooks import Context, FeatureState, Result
from autoscaler_priority.planning.managed_resource import Manifest
from autoscaler_priority.planning.result import Plan


class State(FeatureState):
    outages: tuple[pause.Outage, ...] = ()


def reconcile(context: Context, state: State) -> Result:
    pauses = pause.review(context, state.outages)
    result = Result(state=State(outages=pauses.outages), events=pauses.events, review_at=pauses.review_at)
    paused = tuple(outage.pool for outage in pauses.outages if outage.paused_until)
    if not paused:
        return result
    desired = replace(context.desired, plan=_pause(context.desired.plan, paused))
    return replace(result, desired=desired, status={"paused_headroom": paused})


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
