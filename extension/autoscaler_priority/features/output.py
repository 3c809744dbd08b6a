"""The arguments and results of the hooks `describe` and `diff`, which the command line prints."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.autoscaler import effective_expanders
from autoscaler_priority.planning.deletion_policy import keeps_after_edit
from autoscaler_priority.planning.expander import RankedPool, tiers
from autoscaler_priority.planning.findings import listing, printable, quote
from autoscaler_priority.planning.result import Plan

# A table's row: its cells by the column's title. A column that is None in every row is left out. A cell that depends on
# the time is a function of it.
Row = Mapping[str, object]

_MOST_TIERS = 12


@dataclass(frozen=True, kw_only=True)
class Description:
    """A feature's part of what `plan` prints for one Shoot."""

    # A table of the feature's own, below that of the pools.
    rows: Sequence[Row] = ()
    # By a pool's name: more cells for its row, and more keys for its JSON.
    pool_cells: Mapping[str, Row] = field(default_factory=dict)
    pool_json: Mapping[str, Mapping[str, object]] = field(default_factory=dict)


class Kind(StrEnum):
    """What a change is about. docs/explain.md lists them."""

    SHOOT_ADDED = "ShootAdded"
    SHOOT_REMOVED = "ShootRemoved"
    SECTION_ADDED = "SectionAdded"
    SECTION_REMOVED = "SectionRemoved"
    SECTION_INVALID = "SectionInvalid"
    SECTION_REPAIRED = "SectionRepaired"
    POOL_ADDED = "PoolAdded"
    POOL_REMOVED = "PoolRemoved"
    POOL_SCALING = "PoolScalingChanged"
    POOL_CHANGED = "PoolChanged"
    ORDER = "OrderChanged"
    RANKING_REMOVED = "RankingRemoved"
    EXPANDER = "ExpanderChanged"
    FALLBACK = "FallbackChanged"
    CLASS_ADDED = "ClassAdded"
    CLASS_CHANGED = "ClassChanged"
    CLASS_RECREATED = "ClassRecreated"
    CLASS_DELETED = "ClassDeleted"
    CLASS_RELEASED = "ClassReleased"
    GLOBAL_DEFAULT = "GlobalDefaultChanged"
    WORKLOAD_RULE = "WorkloadRuleChanged"
    MOVE_BACK = "MoveBackChanged"
    HEADROOM = "HeadroomChanged"
    POLICY = "GuardChanged"


@dataclass(frozen=True)
class Change:
    """One thing that an edit does. A destructive one deletes a PriorityClass, for good or for a moment."""

    kind: Kind
    message: str
    destructive: bool = False


@dataclass(frozen=True)
class Side:
    """A Shoot and its plan, before or after an edit."""

    shoot: Shoot
    plan: Plan

    @property
    def has_section(self) -> bool:
        return self.shoot.entry is not None or self.plan.from_default

    @property
    def ranks(self) -> bool:
        return any(pool.priority is not None for pool in self.plan.pools)

    @property
    def expanders(self) -> list[str]:
        return effective_expanders(self.shoot)

    @property
    def growing(self) -> dict[str, RankedPool]:
        """The pools that can grow, by name."""
        return {pool.name: pool for pool in self.plan.pools if pool.worker.scalable}

    @property
    def external_classes(self) -> set[str]:
        return {entry.name for entry in self.plan.config.priority_classes if entry.external}

    @property
    def order(self) -> str:
        """The order of growth, in words."""
        names = [listing(quote(pool.name) for pool in tier) for tier in tiers(self.growing.values())]
        return ", then ".join(names[:_MOST_TIERS]) + (", then the rest" if len(names) > _MOST_TIERS else "")


def keeps(old: Side, new: Side) -> bool:
    """Whether the objects that the edit takes out of the section stay in the shoot."""
    return keeps_after_edit(new.shoot, new.plan.config, old.plan.config)


def places(pools: Iterable[RankedPool]) -> dict[str, int]:
    """Number the pools by their tier, so that two rankings can be compared whatever their priorities."""
    return {pool.name: place for place, tier in enumerate(tiers(pools)) for pool in tier}


def all_names(names: Iterable[str]) -> str:
    """Quote and sort the names. None is left out or shortened, so equal texts mean equal sets."""
    return ", ".join(f"'{printable(name)}'" for name in sorted(set(names)))
