"""Plans an Extension with what the seed knows: its Cluster, its MachineDeployments and the operator's prices."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.findings import Code, warning
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.ranking import node_groups
from autoscaler_priority.planning.workloads import feature as workloads


class Planned(NamedTuple):
    plan: Plan
    # The pools whose node groups are not named as predicted.
    corrected: list[str]


@dataclass(frozen=True, kw_only=True)
class Plans:
    # The pool of each MachineDeployment.
    machine_deployments: Informer[str]
    default_prices: DefaultPrices
    serves_webhook: bool
    on_plan: Callable[[Key, Plan], None]
    # One reading of a Cluster serves the passes of one request, and its plan goes when it does.
    _recent: WeakKeyDictionary[Cluster, tuple[object, Planned]] = field(default_factory=WeakKeyDictionary)

    def of(self, extension: Extension, cluster: Cluster) -> Planned:
        pools = self.machine_deployments.in_namespace(extension.key.namespace)
        inputs, recent = (extension.generation, pools), self._recent.get(cluster)
        if recent and recent[0] == inputs:
            return recent[1]
        planned = self._plan(extension, cluster, pools)
        self._recent[cluster] = (inputs, planned)
        self.on_plan(extension.key, planned.plan)
        return planned

    def _plan(self, extension: Extension, cluster: Cluster, pools: Mapping[str, str]) -> Planned:
        observed = defaultdict(list)
        for name, pool in pools.items():
            observed[pool].append(name)
        predicted = node_groups.predict(cluster.shoot)
        groups = node_groups.correct(predicted, observed)
        plan = planner.plan(
            cluster.shoot,
            extension.provider_config,
            groups=groups,
            machine_types=cluster.machine_types,
            default_prices=self.default_prices,
        )
        if plan.workloads and not self.serves_webhook:
            message = "the controller runs without --webhook-url, so the rules are not applied; ask its operator"
            findings = [*plan.findings, warning(Code.WEBHOOK_NOT_SERVED, workloads.PATH, message)]
            plan = replace(plan, workloads={}, findings=planner.locate(findings, cluster.shoot))
        return Planned(plan, [pool for pool in groups if plan.config_map and groups[pool] != predicted[pool]])
