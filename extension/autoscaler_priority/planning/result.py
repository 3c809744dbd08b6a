"""The plan, which each feature adds to in turn."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.section import PriorityConfig
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.planning.expander import RankedPool, Table
from autoscaler_priority.planning.findings import Code, Finding
from autoscaler_priority.planning.managed_resource import ManagedResource, Manifest
from autoscaler_priority.planning.nodes import NewNode
from autoscaler_priority.planning.pool_costs import PoolCost
from autoscaler_priority.planning.unit_price import UnitPrice

# Errors that leave the section's meaning clear. The controller applies the section anyway, and warns of them.
TOLERATED = frozenset({Code.UNKNOWN_POOL, Code.NATIVE_PRIORITY_CONFLICT, Code.MANY_WEBHOOK_CALLS})


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What a section means for a Shoot: the order of growth, the objects for the shoot, and what is wrong."""

    pools: tuple[RankedPool, ...] = ()
    config_map: Manifest | None = None
    classes: tuple[PriorityClass, ...] = ()
    workloads: Mapping[int, WorkloadRule] = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    # The section in effect, and whether it is the operator's default.
    config: PriorityConfig = field(default_factory=functools.cache(PriorityConfig))
    from_default: bool = False
    # The patterns by priority that `config_map` holds.
    table: Table = field(default_factory=dict)
    # The ConfigMap as it was planned, while `config_map` has failing pools last.
    undemoted_config_map: Manifest | None = None
    # The longest wait for a lower pool, for each pool above the lowest tier. A pool without such a limit is left out.
    fallback_seconds: Mapping[str, int] = field(default_factory=dict)
    # For each pool: the seconds after which a Machine without a node is late, and a node's CPUs if they are known.
    late_after: Mapping[str, float] = field(default_factory=dict)
    node_cpus: Mapping[str, Fraction] = field(default_factory=dict)
    # The image of the pods that the controller adds later, such as blockers.
    pause_image: str = ""
    # The pools that cheapestFirst ranks: each one's place, from 1 for the most expensive, and its price.
    price_ranks: Mapping[str, tuple[int, UnitPrice]] = field(default_factory=dict)
    # The price of one node, for each pool that has a known one, however it is ranked.
    node_prices: Mapping[str, UnitPrice] = field(default_factory=dict)
    pool_costs: Mapping[str, PoolCost] = field(default_factory=dict)
    # With moveBack: a new node of each pool that can take part, as ranked before any demotion.
    new_nodes: tuple[NewNode, ...] = ()
    # How `classes` and `workloads` will look in the shoot. Their features deliver them in several steps.
    previews: tuple[Manifest, ...] = ()
    # Objects that are delivered as they are.
    managed_resources: tuple[ManagedResource, ...] = ()

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_error]

    @property
    def fatal_errors(self) -> list[Finding]:
        """The errors that make the section impossible to interpret."""
        return [finding for finding in self.errors if finding.code not in TOLERATED]

    def manifests(self) -> list[Manifest]:
        """Return all objects that the plan puts into the shoot."""
        return [
            *([self.config_map] if self.config_map else []),
            *self.previews,
            *(obj for resource in self.managed_resources for obj in resource.objects),
        ]

    def adding(self, findings: Iterable[Finding] = (), managed_resources: Iterable[ManagedResource] = ()) -> Self:
        """Return the plan with these findings and ManagedResources added."""
        findings, managed_resources = tuple(findings), tuple(managed_resources)
        if not findings and not managed_resources:
            return self
        return replace(
            self, findings=self.findings + findings, managed_resources=self.managed_resources + managed_resources
        )
