"""What one shoot should hold right now: its plan, with failing pools last. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.controller import report
from autoscaler_priority.controller.plans import Planned
from autoscaler_priority.planning.fallback import settings
from autoscaler_priority.planning.fallback.abandon import Permit
from autoscaler_priority.planning.fallback.demotion import demote
from autoscaler_priority.planning.fallback.verdicts import Judgement, Machine, Pool, Verdict, judge
from autoscaler_priority.planning.planner import Plan


@dataclass(frozen=True, kw_only=True)
class Goal:
    """A plan and the verdicts on its pools."""

    planned: Planned
    # The plan with its demotions.
    in_force: Plan
    judgement: Judgement
    status: PriorityStatus
    # The demoted pools that have a sound one to send their pods to.
    permits: tuple[Permit, ...]


def aim(
    planned: Planned,
    verdicts: Sequence[Verdict],
    machines: Sequence[Machine] | None,
    now: datetime,
    *,
    grace: float,
    resting: bool,
) -> Goal:
    """`machines` is None until they are known. A shoot that is `resting` loses Machines by design."""
    plan, config = planned.plan, planned.plan.config.fallback
    judged = plan.pools if plan.config_map and config.enabled and not resting and (machines or verdicts) else ()
    pools = {
        pool.name: Pool(
            name=pool.name,
            groups=tuple(pool.groups),
            grace=timedelta(seconds=grace),
            after=timedelta(seconds=settings.late_after(config, planned.shoot, pool.worker)),
            retry_after=timedelta(seconds=config.retry_after),
        )
        for pool in judged
    }
    if machines is None:
        judgement = Judgement(tuple(verdict for verdict in verdicts if verdict.pool in pools), None)
    else:
        judgement = judge(pools.values(), machines, verdicts, now)
    demoted = {verdict.pool: verdict for verdict in judgement.verdicts if verdict.demoted}
    in_force = demote(plan, demoted)
    has_successor = any(pool.worker.scalable and pool.name not in demoted for pool in plan.pools)
    return Goal(
        planned=planned,
        in_force=in_force,
        judgement=judgement,
        status=report.status(planned, in_force, demoted.values()),
        permits=tuple(Permit(pools[name], verdict.since) for name, verdict in demoted.items() if has_successor),
    )
