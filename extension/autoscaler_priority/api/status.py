"""PriorityStatus: the plan in force, as the Extension's providerStatus and as a ConfigMap in the shoot."""

from typing import Any, Literal

from pydantic import ConfigDict

from autoscaler_priority import API_VERSION
from autoscaler_priority.api.base import Model

# The ConfigMap in the shoot's kube-system, whose keys are these two.
STATUS_CONFIG_MAP = "autoscaler-priority-status"
# A PriorityStatus, as JSON.
STATUS_KEY = "status"
# The text that the expander's ConfigMap should hold. Absent if the extension does not write that ConfigMap.
EXPECTED_KEY = "priorities"

FailureKind = Literal["CreateFailed", "ResourceExhausted", "NodeLate"]
FAILURES: dict[FailureKind, str] = {
    "CreateFailed": "the cloud fails to create its machines",
    "ResourceExhausted": "the cloud is out of capacity or quota, and slow to say so",
    "NodeLate": "its machines do not become nodes in time",
}


class Record(Model):
    """Written by us, and perhaps read by an older or newer release, so unknown keys are passed over."""

    model_config = ConfigDict(populate_by_name=True)


class PoolStatus(Record):
    """A pool's place, demotions included."""

    name: str
    priority: int
    node_groups: tuple[str, ...]
    reason: str
    # Only in the shoot's copy.
    maximum: int | None = None
    # True if the pool's minimum is its maximum.
    fixed: bool | None = None
    unit_price: str | None = None
    price_per: str | None = None
    price_origin: str | None = None


class Demotion(Record):
    """A pool that is ranked last because it delivers no nodes."""

    pool: str
    kind: FailureKind
    # Where it failed.
    node_groups: tuple[str, ...]
    zones: tuple[str, ...]
    # RFC 3339.
    since: str
    retry_at: str


class OutageStatus(Record):
    """A pool that the cloud says is out of capacity or quota."""

    pool: str
    node_groups: tuple[str, ...]
    zones: tuple[str, ...]
    since: str
    # It is planned to grow before some other pool.
    preferred: bool


class FallbackNodes(Record):
    """The nodes that one pool got while one better pool was failing or out of capacity."""

    pool: str
    instead_of: str
    nodes: int


class FallbackStatus(Record):
    """All of a shoot's fallback nodes."""

    nodes: int
    pools: tuple[FallbackNodes, ...]
    # Absent if there are `unpriced_pools`.
    extra_cost: str | None = None
    unpriced_pools: tuple[str, ...] = ()


class NodePrice(Record):
    """What one node of a pool costs, and whose price that is."""

    pool: str
    price: str
    origin: str


class HistoryEntry(Record):
    """An Event about a pool, which is kept when the garden has long dropped it."""

    time: str
    reason: str
    pool: str
    message: str


LowerNodeState = Literal["waiting", "kept", "due", "wouldMove", "moving"]


class LowerNode(Record):
    """A node of a lower pool: when it moves to a better one, or what keeps it."""

    name: str
    pool: str
    state: LowerNodeState
    message: str
    # RFC 3339, if it waits for a time.
    not_before: str | None = None


class ClassStatus(Record):
    """A PriorityClass that the extension keeps in the shoot."""

    name: str
    value: int


class FindingStatus(Record):
    """A finding. All are warnings here, as the controller went on."""

    severity: str = "warning"
    code: str
    path: str
    message: str


class PriorityStatus(Record):
    """The plan in force."""

    api_version: str = API_VERSION
    kind: str = "PriorityStatus"
    # False while the shoot has yet to get this plan, because it sleeps or refuses it.
    applied: bool = True
    # Of the planned objects, demotions aside.
    checksum: str = ""
    # In order of growth. Empty if the extension does not rank.
    pools: tuple[PoolStatus, ...] = ()
    corrected_pools: tuple[str, ...] = ()
    priority_classes: tuple[ClassStatus, ...] = ()
    workload_rules: int = 0
    findings: tuple[FindingStatus, ...] = ()
    demotions: tuple[Demotion, ...] = ()
    # The pools whose failed Machines have blockers, and the shoot's answer while it refuses those.
    blocked_pools: tuple[str, ...] | None = None
    blockers_refused: str | None = None
    # The pools whose pinned headroom is paused, as they deliver no nodes.
    paused_headroom: tuple[str, ...] | None = None
    # Why it is not applied, if the controller holds it back.
    held_back: str | None = None
    # With moveBack: the first nodes of lower pools, in the order in which they would move.
    lower_nodes: tuple[LowerNode, ...] | None = None
    # For each object that the shoot has refused and that is left out, the shoot's answer.
    refusals: tuple[str, ...] | None = None
    # The section is the operator's default.
    from_default: bool = False

    outages: tuple[OutageStatus, ...] | None = None
    fallback: FallbackStatus | None = None
    # Of the pools whose price is known, and the operator's word for its currency and period.
    node_prices: tuple[NodePrice, ...] | None = None
    price_unit: str | None = None
    # While a pool is demoted: each pool's priority without that.
    planned_priorities: dict[str, int] | None = None
    # Oldest first.
    history: tuple[HistoryEntry, ...] | None = None

    # Only in the shoot's copy, for commands that have no Shoot to read: its name, and what its new nodes look like.
    shoot: dict[str, Any] | None = None
    machine_types: tuple[dict[str, Any], ...] | None = None
