"""Ranks failing pools last."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace

from autoscaler_priority.api.patterns import exact_pattern
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.result import Plan


def demote(plan: Plan, failing: Collection[str]) -> Plan:
    """Put every zone of the `failing` pools below all others, in the order that they had among themselves."""
    last = [pool for pool in plan.pools if pool.name in failing]
    if not last:
        return plan
    healthy = [pool for pool in plan.pools if pool.name not in failing]
    # The failing pools get the priorities from 0 up. The others move up only as far as they must.
    low = {old: new for new, old in enumerate(sorted({pool.priority or 0 for pool in last}))}
    high = _above((priority or 0 for pool in healthy for priority in pool.groups.values()), len(low) - 1)

    groups = {group: high[priority or 0] for pool in healthy for group, priority in pool.groups.items()}
    groups |= {group: low[pool.priority or 0] for pool in last for group in pool.groups}
    # Exact names only: the highest match wins, so one of the owner's patterns could lift a failing group again.
    table = defaultdict(list)
    for group, priority in sorted(groups.items()):
        table[priority].append(exact_pattern(group))
    table[0].append(expander.CATCH_ALL)
    pools = tuple(replace(pool, groups={group: groups[group] for group in pool.groups}) for pool in plan.pools)
    return replace(
        plan, pools=pools, table=table, config_map=expander.config_map(table), undemoted_config_map=plan.config_map
    )


def _above(priorities: Iterable[int], floor: int) -> dict[int, int]:
    """Map each priority to one above `floor`, keeping their order."""
    moved = {}
    for priority in sorted(set(priorities)):
        floor = max(priority, floor + 1)
        moved[priority] = floor
    return moved
