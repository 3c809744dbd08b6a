"""Plans a shoot from its basis and its MachineDeployments, without holding up anything else."""

import asyncio
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.controller import report
from autoscaler_priority.controller.state import Basis, digest
from autoscaler_priority.planning import budget, node_groups, planner
from autoscaler_priority.planning.findings import SECTION, Code, warning
from autoscaler_priority.planning.managed_resource import ManagedResource
from autoscaler_priority.planning.planner import Plan

T = TypeVar("T")

# Enough for the passes of the requests that are open at one time.
_REMEMBERED = 48

# One thread, so that costly sections queue behind each other and the event loop keeps its share.
_COSTLY = ThreadPoolExecutor(1, "costly-plans")


async def fairly(work: Callable[[], T], shoot: str, section: str) -> T:
    """Do `work` on a Shoot and a section, given as JSON. An ordinary pair is quick, and waits for no other."""
    if budget.is_quick(shoot, section):
        return work()
    return await asyncio.get_running_loop().run_in_executor(_COSTLY, work)


@dataclass(frozen=True, kw_only=True)
class Planned:
    """A plan, with what the controller alone knows about it."""

    shoot: Shoot
    plan: Plan
    # Both without demotions.
    status: PriorityStatus
    published: ManagedResource


class Plans:
    """Remembers the latest plans."""

    def __init__(self, *, serves_webhook: bool) -> None:
        self._serves_webhook = serves_webhook
        self._recent: OrderedDict[str, tuple[object, Planned]] = OrderedDict()

    async def of(self, namespace: str, basis: Basis, pools: Mapping[str, str]) -> Planned:
        """`pools` has the pool of each MachineDeployment."""
        inputs, planned = self._recent.pop(namespace, (None, None))
        if planned is None or inputs != (basis, pools):
            text = basis.section_json + basis.default_json
            planned = await fairly(partial(self._plan, basis, pools), basis.shoot_json, text)
        self._recent[namespace] = ((basis, pools), planned)
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)
        return planned

    def _plan(self, basis: Basis, pools: Mapping[str, str]) -> Planned:
        shoot = Shoot.model_validate_json(basis.shoot_json)
        observed = defaultdict(list)
        for name, pool in pools.items():
            observed[pool].append(name)
        predicted = node_groups.predict(shoot)
        groups = node_groups.correct(predicted, observed)
        plan = planner.plan(
            shoot, basis.section, groups=groups, machine_types=basis.types(), landscape=basis.landscape(shoot)
        )
        if plan.workloads and not self._serves_webhook:
            message = "the controller runs without --webhook-url, so the rules are not applied; ask its operator"
            findings = [*plan.findings, warning(Code.WEBHOOK_NOT_SERVED, (*SECTION, "workloads"), message)]
            plan = replace(plan, workloads={}, findings=planner.locate(findings, shoot))
        prices = [str(pool.price) for pool in plan.pools if pool.price]
        checksum = digest([plan.manifests(), prices, plan.config.fallback.enabled, plan.config.deletion_policy])
        corrected = (pool for pool in groups if plan.config_map and groups[pool] != predicted[pool])
        status = report.status(plan, checksum, corrected)
        return Planned(shoot=shoot, plan=plan, status=status, published=report.published(status, plan))
