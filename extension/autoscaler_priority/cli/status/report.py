"""The order that a cluster follows, how each pool is doing, and which grows next."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from autoscaler_priority.api.status import FAILURES, Demotion, FindingStatus, OutageStatus, PoolStatus, PriorityStatus
from autoscaler_priority.cli.status.autoscaler_status import Group
from autoscaler_priority.cli.status.cluster import Cluster, is_ours, last_writer
from autoscaler_priority.manifests.handmade import reading
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.autoscaler import DEFEATING, NO_AUTOSCALER, ORDER_UNUSED
from autoscaler_priority.planning.expander import CONFIG_MAP_KEY, CONFIG_MAP_NAME
from autoscaler_priority.planning.findings import Code, Finding, listing, printable, shorten, warning
from autoscaler_priority.reporting import constraints

# Without the autoscaler's list, a pattern may mean a pool that has no node.
_NEED_ALL_GROUPS = (Code.PATTERN_MATCHES_NOTHING, Code.CONFIG_MAP_RANKS_NOTHING)


class State(StrEnum):
    """How a pool is doing."""

    CAN_GROW = "can grow"
    FULL = "full"
    BACKING_OFF = "backing off"
    EXHAUSTED = "out of capacity"
    DEMOTED = "demoted"
    UNKNOWN = "unknown"


@dataclass(frozen=True, kw_only=True)
class Pool:
    """A pool's place in the order that the cluster follows, and its condition."""

    name: str
    priority: int | None
    reason: str
    state: State
    # What lies behind the state.
    detail: str
    nodes: int | None
    maximum: int | None
    # The priority of each node group, and the groups that can grow now.
    groups: Mapping[str, int | None]
    growing: tuple[str, ...]
    planned: PoolStatus | None
    # What the section gives it, whatever is demoted.
    planned_priority: int | None


@dataclass(frozen=True, kw_only=True)
class Status:
    """The answer of `status`."""

    # In order of growth.
    pools: tuple[Pool, ...]
    # More than one if they tie.
    grows_next: tuple[str, ...]
    drift: bool
    # The cluster follows the extension's ranking, and the Shoot's constraint is True.
    # None if there is no such ranking, or a source is missing.
    effective: bool | None
    summary: str
    findings: tuple[FindingStatus, ...]

    @property
    def order(self) -> str:
        return expander.describe_priorities({pool.name: pool.priority for pool in self.pools})


def judge(cluster: Cluster) -> Status:
    drift = _drifted(cluster)
    pools = sorted(
        (_pool(cluster, name, drift=drift) for name in cluster.groups), key=lambda pool: expander.place(pool.priority)
    )
    published = cluster.plan.findings if cluster.plan else ()
    codes = {finding.code for finding in published}
    halted = bool(cluster.autoscaler and cluster.autoscaler.halted)
    effective, summary = _summarize(cluster, codes, drift=drift)
    for state in (State.DEMOTED, State.EXHAUSTED, State.BACKING_OFF):
        if names := [pool.name for pool in pools if pool.state is state]:
            summary += f" {state.capitalize()}: {printable(listing(names))}."
    if halted:
        summary += " The autoscaler adds no node for now, because too many of the cluster's nodes are not ready."
    own = [*(_check_drift(cluster, pools) if drift else _check_config_map(cluster)), *cluster.unreadable.values()]
    is_scaling = not halted and codes.isdisjoint(NO_AUTOSCALER)
    return Status(
        pools=tuple(pools),
        grows_next=_next(pools, ranked=codes.isdisjoint(ORDER_UNUSED)) if is_scaling else (),
        drift=drift,
        effective=effective,
        summary=summary,
        findings=(*map(record, own), *published),
    )


def record(finding: Finding) -> FindingStatus:
    """Convert a finding to the published form, whose code is text because a newer release may know more codes."""
    return FindingStatus.model_validate(finding.as_json())


def _text(cluster: Cluster) -> str | None:
    return ((cluster.expander or {}).get("data") or {}).get(CONFIG_MAP_KEY)


def _drifted(cluster: Cluster) -> bool:
    """Tell whether the expander's ConfigMap differs from the expected one, as this cluster's autoscaler reads them."""

    def meaning(text: str | None) -> set[tuple[int, str]] | None:
        table = reading.read(text or "", by_json=reading.reads_by_json(cluster.version)).table
        return None if table is None else {(priority, pattern) for priority in table for pattern in table[priority]}

    if cluster.expected in (None, _text(cluster)) or CONFIG_MAP_NAME in cluster.unreadable:
        return False
    return (live := meaning(_text(cluster))) is None or live != meaning(cluster.expected)


def _summarize(cluster: Cluster, codes: set[str], *, drift: bool) -> tuple[bool | None, str]:
    if cause := next((words for code, words in DEFEATING.items() if code in codes), None):
        return False, f"The section's ranking is not in effect: {cause}."
    if drift:
        return False, "The cluster does not follow the section's ranking: the expander's ConfigMap has drifted."
    if CONFIG_MAP_NAME in cluster.unreadable:
        return None, "The order that the cluster follows is unknown."
    if cluster.expected is not None:
        plan = cluster.plan or PriorityStatus()
        whose = "the operator's default" if plan.from_default else "the section's"
        on_shoot, *_ = constraints.desired(plan, None)
        # A demotion is shown in its pool's row instead.
        cause = "" if on_shoot.status == "True" or plan.demotions else f" {printable(on_shoot.message)}."
        return on_shoot.status == "True", f"The cluster follows {whose} ranking.{cause}"
    if cluster.review is None:
        return None, "Nothing ranks the pools."
    if cluster.review.ignored:
        return None, "Nothing ranks the pools: the autoscaler rejects the expander's ConfigMap."
    return None, "The expander's ConfigMap is valid, and the extension does not manage it."


def _pool(cluster: Cluster, name: str, *, drift: bool) -> Pool:
    plan, groups = cluster.plan, cluster.groups[name]
    planned = next((pool for pool in plan.pools if pool.name == name), None) if plan else None
    followed = not drift and (cluster.expected is not None or CONFIG_MAP_NAME in cluster.unreadable)
    priorities, reason = _priorities(cluster, name, planned if followed else None)
    nodes = None if cluster.nodes is None else cluster.node_counts[name]
    maximum = planned.maximum if planned else None
    growing: tuple[str, ...]
    if planned and (planned.fixed or maximum == 0):
        state, detail, growing = State.FULL, "", ()
    elif cluster.autoscaler:
        reported = [cluster.autoscaler.groups[group] for group in groups if group in cluster.autoscaler.groups]
        state, detail, growing = _by_autoscaler(reported)
        maximum = sum(group.health.max_size or 0 for group in reported) or maximum
    elif nodes is None or maximum is None:
        state, detail, growing = State.UNKNOWN, "", groups
    elif nodes >= maximum:
        state, detail, growing = State.FULL, "", ()
    else:
        state, detail, growing = State.CAN_GROW, "", groups

    if not cluster.known_groups[name] and not cluster.autoscaler:
        detail = f"its node groups are unknown, so the name {groups[0]} is assumed"
    if outage := next((entry for entry in (plan and plan.outages) or () if entry.pool == name), None):
        growing = tuple(group for group in growing if group not in outage.node_groups or _is_retried(cluster, group))
        state, detail = state if growing else State.EXHAUSTED, _describe_outage(outage)
    if plan and followed and (demotion := next((entry for entry in plan.demotions if entry.pool == name), None)):
        state, detail = State.DEMOTED, "; ".join(filter(None, (_describe(demotion), detail)))
    if plan:
        detail = "; ".join(filter(None, (detail, *_measures(plan, name))))
    return Pool(
        name=name,
        priority=expander.best(priorities.values()),
        reason=reason,
        state=state,
        detail=detail,
        nodes=nodes,
        maximum=maximum,
        groups=priorities,
        growing=growing,
        planned=planned,
        planned_priority=_planned_priority(plan, planned) if plan and planned else None,
    )


def _priorities(cluster: Cluster, name: str, planned: PoolStatus | None) -> tuple[Mapping[str, int | None], str]:
    """Return the priority of each of the pool's node groups, and the reason. `planned` counts before the ConfigMap."""
    groups = cluster.groups[name]
    if planned:
        return dict.fromkeys(groups, planned.priority), planned.reason
    if cluster.review:
        return next((pool.groups, pool.reason) for pool in cluster.review.pools if pool.name == name)
    return dict.fromkeys(groups), "unknown" if CONFIG_MAP_NAME in cluster.unreadable else "no ranking"


def _planned_priority(plan: PriorityStatus, pool: PoolStatus) -> int | None:
    """A demotion can renumber every pool."""
    return (plan.planned_priorities or {}).get(pool.name) if plan.demotions else pool.priority


def _is_retried(cluster: Cluster, group: str) -> bool:
    """Whether an exhausted group's back-off is over. While a Machine is left, InProgress hides the back-off."""
    reported = cluster.autoscaler.groups.get(group) if cluster.autoscaler else None
    return reported is not None and reported.scale_up.status != "InProgress"


def _by_autoscaler(groups: Sequence[Group]) -> tuple[State, str, tuple[str, ...]]:
    """The state, its cause, and the groups that can grow."""
    if not groups:
        return State.UNKNOWN, "the autoscaler does not list it", ()
    growing = tuple(group.name for group in groups if not group.full and not group.hindrance)
    if hindered := [group for group in groups if group.hindrance and not group.full]:
        causes = listing(dict.fromkeys(group.hindrance for group in hindered), 2)
        detail = f"back-off in {len(hindered)} of {len(groups)} zones: {causes}" if len(groups) > 1 else causes
        return State.CAN_GROW if growing else State.BACKING_OFF, detail, growing
    detail = "a scale-up is under way" if any(group.scale_up.status == "InProgress" for group in groups) else ""
    return State.CAN_GROW if growing else State.FULL, detail, growing


def _measures(plan: PriorityStatus, pool: str) -> Iterator[str]:
    """What the extension does about a pool that delivers no nodes, besides ranking it last."""
    if pool in (plan.blocked_pools or ()):
        yield "blocker pods in kube-system keep your pods from waiting for its failed machines"
    if pool in (plan.paused_headroom or ()):
        yield "its headroom is paused, so that other nodes can be removed"


def _describe(demotion: Demotion) -> str:
    where = f"in {listing(demotion.zones)} " if demotion.zones else ""
    times = f"ranked last from {shorten(demotion.since, 40)} to {shorten(demotion.retry_at, 40)}"
    return f"{where}{FAILURES[demotion.kind]}; {times}"


def _describe_outage(outage: OutageStatus) -> str:
    return (
        f"out of capacity or quota in {listing(outage.zones or outage.node_groups)} since {shorten(outage.since, 40)}"
    )


def _next(pools: Sequence[Pool], *, ranked: bool) -> tuple[str, ...]:
    """A pool competes with the priority of its best zone that can grow."""
    priorities = {pool.name: expander.best(map(pool.groups.get, pool.growing)) for pool in pools if pool.growing}
    if not ranked:
        return tuple(sorted(priorities))
    top = expander.best(priorities.values())
    return tuple(sorted(name for name, priority in priorities.items() if priority == top))


def _check_drift(cluster: Cluster, pools: Sequence[Pool]) -> Iterator[Finding]:
    cause = "is missing"
    if cluster.expander:
        writer = last_writer(cluster.expander, "data", CONFIG_MAP_KEY)
        cause = "differs from what the extension wrote" + (f", and was last written by {writer}" if writer else "")
    live = expander.describe_priorities({pool.name: pool.priority for pool in pools})
    planned = expander.describe_priorities({pool.name: pool.planned.priority for pool in pools if pool.planned})
    orders = f"the order is still {live}" if live == planned else f"the cluster follows {live}, not {planned}"
    yield warning(
        Code.DRIFT,
        (),
        f"kube-system/{CONFIG_MAP_NAME} {cause}{f'; {orders}' if live and planned else ''}. Gardener restores it "
        "within an hour; to change the order permanently, edit the Shoot",
    )
    yield from (finding for finding in (cluster.review.findings if cluster.review else ()) if finding.is_error)


def _check_config_map(cluster: Cluster) -> Iterator[Finding]:
    """Check a hand-made ConfigMap. The controller has published the findings about its own."""
    if cluster.expected is not None or CONFIG_MAP_NAME in cluster.unreadable:
        return
    if not cluster.review or not cluster.expander:
        message = f"kube-system/{CONFIG_MAP_NAME} is missing, so no pool is preferred; add priorities to the section"
        yield warning(Code.CONFIG_MAP_MISSING, (), message)
        return
    # The extension's own ConfigMap is not checked, even without a published plan. It also names the zones with a
    # maximum of 0, which the autoscaler does not list, so their patterns would seem to match nothing.
    table = reading.read(_text(cluster) or "", by_json=True).table
    if table and is_ours(cluster.expander) and expander.render(table) == _text(cluster):
        return
    unknowable: tuple[Code, ...] = () if cluster.autoscaler or cluster.review.ignored else _NEED_ALL_GROUPS
    if not all(cluster.known_groups.values()):
        # A pattern may match a pool's real name, and miss the one that stands in for it.
        unknowable = (*unknowable, Code.POOL_UNRANKED)
    yield from (finding for finding in cluster.review.findings if finding.code not in unknowable)
