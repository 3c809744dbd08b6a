"""What one shoot should hold right now: its plan, with failing pools last. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.controller import report
from autoscaler_priority.controller.plans import Planned
from autoscaler_priority.controller.settings import Settings
from autoscaler_priority.controller.state import State
from autoscaler_priority.features.fallback.demotion import demote
from autoscaler_priority.features.fallback.health import Judgement, Machine, Pool, judge
from autoscaler_priority.features.fallback.settings import late_after
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.planning import deletion_policy
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.steps import Wanted

_BLIND_RETRY = timedelta(seconds=2)


@dataclass(frozen=True, kw_only=True)
class Goal:
    """A plan and the verdicts on its pools."""

    planned: Planned
    # The plan with its demotions.
    in_force: Plan
    judgement: Judgement
    status: PriorityStatus
    wanted: Wanted


def aim(
    planned: Planned,
    state: State,
    cluster: Cluster | None,
    machines: Sequence[Machine],
    *,
    current: bool,
    now: datetime,
    settings: Settings,
    endpoint: Endpoint | None,
    claimed: bool,
) -> Goal:
    """`cluster` is None if it was not read, and `machines` are only trusted while their watch is `current`."""
    plan, shoot = planned.plan, planned.shoot
    deleting = bool(cluster and cluster.deleting)
    # Deletion wakes a shoot up.
    asleep = not deleting and (shoot.spec.hibernation.enabled or bool(cluster and cluster.asleep))
    # Both remove Machines by design.
    judged = not asleep and not deleting and bool(machines or state.verdicts)
    pools = _pools(planned, settings.failure_grace) if judged else {}
    if current:
        judgement = judge(pools.values(), machines, state.verdicts, now)
    else:
        kept = tuple(verdict for verdict in state.verdicts if verdict.pool in pools)
        pending = pools and (kept or not all(machine.joined for machine in machines))
        judgement = Judgement(kept, now + _BLIND_RETRY if pending else None)

    demoted = {verdict.pool: verdict for verdict in judgement.verdicts if verdict.demoted}
    in_force, status, published = demote(plan, demoted), planned.status, planned.published
    if demoted:
        demotions = report.demotions(demoted.values(), shoot)
        status = status.model_copy(update={"pools": report.pools(in_force), "demotions": demotions})
        published = report.published(status, in_force)
    return Goal(
        planned=planned,
        in_force=in_force,
        judgement=judgement,
        status=status,
        wanted=Wanted(
            config_map=plan.config_map,
            demoted=in_force.config_map if demoted else None,
            classes=plan.classes,
            external=[entry.name for entry in plan.config.priority_classes if entry.external],
            rules=plan.workloads,
            endpoint=endpoint,
            bundles=(*plan.managed_resources, published),
            keep=state.keep or settings.keep_objects,
            asleep=asleep,
            hand_over=_hands_over(shoot),
            claimed=claimed,
        ),
    )


def nothing(
    extension: Extension, state: State, cluster: Cluster | None, settings: Settings, *, claimed: bool
) -> Wanted:
    """What is wanted once the section has gone."""
    shoot = cluster.shoot if cluster else None
    # An entry that is disabled in the same edit never reaches the Extension.
    sections = [shoot.written_section if shoot else None, extension.provider_config]
    classes = dig(state.basis.effective_section, "priorityClasses") if state.basis else None
    return Wanted(
        external=[entry["name"] for entry in classes or () if entry.get("external")],
        keep=settings.keep_objects or deletion_policy.keeps(*sections, otherwise=state.keep),
        asleep=bool(cluster and cluster.asleep),
        leaving=True,
        hand_over=bool(shoot and _hands_over(shoot)),
        claimed=claimed,
    )


def _pools(planned: Planned, grace: float) -> dict[str, Pool]:
    config = planned.plan.config.fallback
    return {
        pool.name: Pool(
            name=pool.name,
            groups=tuple(pool.groups),
            grace=timedelta(seconds=grace),
            after=timedelta(seconds=late_after(config, planned.shoot, pool.worker)),
            retry_after=timedelta(seconds=config.retry_after),
        )
        for pool in planned.plan.pools
        if planned.plan.config_map and config.enabled
    }


def _hands_over(shoot: Shoot) -> bool:
    return shoot.has_native_priorities and shoot.has_autoscaler
