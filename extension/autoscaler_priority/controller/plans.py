"""Plans a shoot from its accepted inputs and its MachineDeployments, without holding up anything else."""

import hashlib
import json
from collections import OrderedDict, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.controller.state import AcceptedInputs
from autoscaler_priority.planning import budget, node_groups, planner, published_shoot, report
from autoscaler_priority.planning.findings import SECTION, Code, warning
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.serving.side_lane import SideLane

# Enough for the requests that are open at one time.
_REMEMBERED = 48


@dataclass(frozen=True, kw_only=True)
class Planned:
    """A plan and its status, before any feature has reconciled."""

    shoot: Shoot
    plan: Plan
    status: PriorityStatus


class Plans:
    """Remembers the latest plans."""

    def __init__(self, lane: SideLane, *, serves_webhook: bool) -> None:
        self._lane = lane
        self._serves_webhook = serves_webhook
        self._recent: OrderedDict[str, tuple[object, Planned]] = OrderedDict()

    async def of(self, namespace: str, inputs: AcceptedInputs, pools: Mapping[str, str], *, accepted: bool) -> Planned:
        """`pools` has the pool of each MachineDeployment. `accepted` is as for the planner."""
        known, planned = self._recent.pop(namespace, (None, None))
        if planned is None or known != (inputs, pools) or planned.plan.fatal_errors:
            shoot = Shoot.model_validate_json(inputs.shoot_json)
            quick = budget.is_quick(inputs.shoot_json, inputs.section_json + inputs.default_json)
            work = partial(self._plan, shoot, inputs, pools, accepted)
            planned = await self._lane.run(work, project=shoot.metadata.namespace, quick=quick)
        self._recent[namespace] = ((inputs, pools), planned)
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)
        return planned

    def _plan(self, shoot: Shoot, inputs: AcceptedInputs, pools: Mapping[str, str], accepted: bool) -> Planned:
        observed = defaultdict(list)
        for name, pool in pools.items():
            observed[pool].append(name)
        predicted = node_groups.predict(shoot)
        groups = node_groups.correct(predicted, observed)
        plan = planner.plan(
            shoot,
            inputs.section,
            groups=groups,
            machine_types=inputs.types(),
            landscape=inputs.landscape(shoot),
            accepted=accepted,
        )
        if plan.workloads and not self._serves_webhook:
            message = "the controller runs without --webhook-url, so the rules are not applied; ask its operator"
            findings = [*plan.findings, warning(Code.WEBHOOK_NOT_SERVED, (*SECTION, "workloads"), message)]
            plan = replace(plan, workloads={}, findings=planner.locate(findings, shoot))
        corrected = tuple(pool for pool in groups if plan.config_map and groups[pool] != predicted[pool])
        status = PriorityStatus(checksum=_checksum(plan), corrected_pools=corrected)
        status = published_shoot.add(status, shoot, inputs.machine_types)
        return Planned(shoot=shoot, plan=plan, status=report.with_plan(status, plan))


def _checksum(plan: Plan) -> str:
    """Changes whenever the owner should hear that a new plan was applied."""
    prices = [str(pool.price) for pool in plan.pools if pool.price]
    content = [plan.manifests(), prices, plan.config.fallback.enabled, plan.config.deletion_policy]
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
