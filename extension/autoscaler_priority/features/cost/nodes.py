"""Keeps count of fallback nodes: those that a lower pool got while a better one was failing or out of capacity.

A Machine counts if it was created during such trouble, and is then remembered by name until it is deleted. A rolling
update changes no count: a new Machine counts only if it takes the place of a fallback node.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from autoscaler_priority.api.status import FallbackNodes, Record
from autoscaler_priority.gardener.machines import Machine
from autoscaler_priority.planning.pool_costs import PoolCost


class Bought(Record):
    """The Machines that one node group got instead of one better pool."""

    group: str
    instead_of: str
    # Their names without the group's, which keeps a large shoot's state small.
    joined: tuple[str, ...] = ()
    booting: tuple[str, ...] = ()
    # The new MachineSet, while the group is in a rolling update.
    rolling_to: str = ""


class Tally(NamedTuple):
    """What is stored about a shoot's fallback nodes."""

    bought: tuple[Bought, ...]
    # No Machine that was created up to this time is a new fallback node.
    judged_until: datetime | None


def count(
    before: Tally, pools: Mapping[str, PoolCost], troubles: Mapping[str, datetime], machines: Sequence[Machine]
) -> Tally:
    """Bring the tally up to date. `troubles` says since when each pool is failing or out of capacity."""
    pool_of = {group: pool for pool in pools.values() for group in pool.pool.groups}
    present = sorted((it for it in machines if it.group in pool_of and not it.gone), key=lambda it: it.created)
    known = _carried_over(before.bought, present)
    # An edit of the ranking can make the lower pool the better one.
    instead_of = {it: name for it, name in known.items() if name in pools and pools[name].outranks(pool_of[it.group])}

    judged_until = before.judged_until
    oldest_set: dict[str, str] = {}
    for machine in present:
        pool = pool_of[machine.group]
        is_successor = oldest_set.setdefault(machine.group, machine.machine_set) != machine.machine_set
        judged = before.judged_until is not None and machine.created <= before.judged_until
        if machine in instead_of or judged:
            continue
        failing = [pools[name] for name, since in troubles.items() if since <= machine.created]
        better = max((it for it in failing if _substitutes(pool, it)), key=_preference, default=None)
        if better and is_successor:
            # Once the old Machines have gone, nothing else would tell it from a new node.
            judged_until = machine.created
        elif better:
            instead_of[machine] = better.name
    instead_of = _above_minimum(instead_of, present, pool_of)
    return Tally(_stored(instead_of, present), judged_until if troubles else None)


def by_pool(bought: Iterable[Bought], pools: Mapping[str, PoolCost]) -> tuple[FallbackNodes, ...]:
    pool_of = {group: pool.name for pool in pools.values() for group in pool.pool.groups}
    counts: Counter[tuple[str, str]] = Counter()
    for entry in bought:
        if entry.joined and entry.group in pool_of and entry.instead_of in pools:
            counts[pool_of[entry.group], entry.instead_of] += len(entry.joined)
    return tuple(FallbackNodes(pool=pool, instead_of=better, nodes=n) for (pool, better), n in sorted(counts.items()))


def _substitutes(lower: PoolCost, better: PoolCost) -> bool:
    """Whether the lower pool serves the same pods as the better one. With other GPUs or more taints, it does not."""
    own_taints = set(lower.pool.worker.hard_taints) - set(better.pool.worker.hard_taints)
    return better.outranks(lower) and lower.has_gpus == better.has_gpus and not own_taints


def _preference(pool: PoolCost) -> tuple[int, str]:
    return pool.pool.priority or 0, pool.name


def _carried_over(bought: Iterable[Bought], present: Sequence[Machine]) -> dict[Machine, str]:
    """Return the better pool of each known fallback node or its replacement. `present` has the oldest first."""
    by_name = {(machine.group, _short_name(machine)): machine for machine in present}
    instead_of = {}
    replaced = []
    for entry in bought:
        for name in (*entry.joined, *entry.booting):
            if machine := by_name.get((entry.group, name)):
                instead_of[machine] = entry.instead_of
            elif name in entry.joined:
                replaced.append(entry)
    for entry in replaced:
        others = (it for it in reversed(present) if it.group == entry.group and it not in instead_of)
        newest = next(others, None)
        if newest and entry.rolling_to and newest.machine_set == entry.rolling_to:
            instead_of[newest] = entry.instead_of
    return instead_of


def _above_minimum(
    instead_of: Mapping[Machine, str], present: Sequence[Machine], pool_of: Mapping[str, PoolCost]
) -> dict[Machine, str]:
    """Drop the nodes that make up a pool's minimum, since the pool would have them in any case."""
    sizes = Counter(pool_of[machine.group].name for machine in present)
    kept = {}
    for machine in reversed(present):
        pool = pool_of[machine.group]
        if machine in instead_of and sizes[pool.name] > pool.pool.worker.minimum:
            sizes[pool.name] -= 1
            kept[machine] = instead_of[machine]
    return kept


def _stored(instead_of: Mapping[Machine, str], present: Sequence[Machine]) -> tuple[Bought, ...]:
    oldest_set = {machine.group: machine.machine_set for machine in reversed(present)}
    newest_set = {machine.group: machine.machine_set for machine in present}
    grouped: dict[tuple[str, str], list[Machine]] = {}
    for machine, better in instead_of.items():
        grouped.setdefault((machine.group, better), []).append(machine)
    return tuple(
        Bought(
            group=group,
            instead_of=better,
            joined=tuple(sorted(_short_name(it) for it in machines if it.joined)),
            booting=tuple(sorted(_short_name(it) for it in machines if not it.joined)),
            rolling_to=newest_set[group] if newest_set[group] != oldest_set[group] else "",
        )
        for (group, better), machines in sorted(grouped.items())
    )


def _short_name(machine: Machine) -> str:
    return machine.name.removeprefix(machine.group)
