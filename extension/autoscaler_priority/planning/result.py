"""The plan, which each feature adds to in turn."""

import functools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from autoscaler_priority.api.section import PriorityClass, PriorityConfig, WorkloadRule
from autoscaler_priority.planning.bundle import Bundle, Manifest
from autoscaler_priority.planning.classes.manifest import priority_class
from autoscaler_priority.planning.findings import Code, Finding
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.ranking.expander import RankedPool, Table
from autoscaler_priority.planning.workloads.webhook import PREVIEW_ENDPOINT, Endpoint, pod_webhook

# Errors that leave the section's meaning clear. The controller goes on, with a warning.
TOLERATED = frozenset({Code.UNKNOWN_POOL, Code.NATIVE_PRIORITY_CONFLICT})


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
    # What `config_map` holds.
    table: Table = field(default_factory=dict)
    # For each pool above the lowest tier whose wait has a bound.
    fallback_seconds: Mapping[str, int] = field(default_factory=dict)
    # Objects that need no rollout of their own.
    bundles: tuple[Bundle, ...] = ()

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_error]

    @property
    def blockers(self) -> list[Finding]:
        """The errors that make the section impossible to interpret."""
        return [finding for finding in self.errors if finding.code not in TOLERATED]

    def manifests(self, endpoint: Endpoint = PREVIEW_ENDPOINT) -> list[Manifest]:
        return [
            *([self.config_map] if self.config_map else []),
            *map(priority_class, self.classes),
            *pod_webhook(self.workloads, endpoint),
            *(obj for bundle in self.bundles for obj in bundle.objects),
        ]

    def adding(self, findings: Iterable[Finding] = (), bundles: Iterable[Bundle] = ()) -> Self:
        found, added = tuple(findings), tuple(bundles)
        return replace(self, findings=self.findings + found, bundles=self.bundles + added) if found or added else self


# Pure. It gets the plan of the features before it.
Feature = Callable[[Inputs, Plan], Plan]
