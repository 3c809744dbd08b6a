"""The node groups and Machines of the pools that take part in moves."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from autoscaler_priority.features.hooks import Context
from autoscaler_priority.gardener.machines import Machine
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.nodes import NewNode


class Limits(NamedTuple):
    """One node group's share of its pool's minimum and maximum."""

    minimum: int
    maximum: int
    # The index of its zone, if that is known.
    zone: int | None = None


def limits(context: Context, pool: RankedPool) -> dict[str, Limits]:
    """Return the limits of each of the pool's node groups that exists."""
    worker, planned = pool.worker, list(pool.groups)
    existing = [name for name, deployment in context.machine_deployments.items() if deployment.pool == pool.name]
    zones = len(worker.zones)
    if len(planned) == zones and set(existing) <= set(planned):
        # Gardener gives the remainder to the first zones.
        return {
            name: Limits(_share(worker.minimum, index, zones), _share(worker.maximum, index, zones), index)
            for index, name in enumerate(planned)
            if name in existing
        }
    # No share is known, so both are rounded to the safe side.
    count = max(len(existing), 1)
    return dict.fromkeys(existing, Limits(math.ceil(worker.minimum / count), worker.maximum // count))


def _share(size: int, index: int, zones: int) -> int:
    return size // zones + (index < size % zones)


def machines_of(context: Context, pools: Collection[str]) -> list[Machine]:
    """Return the pools' Machines, including those that failed and were deleted a moment ago."""
    names = {name for name, deployment in context.machine_deployments.items() if deployment.pool in pools}
    return [machine for machine in context.machines if machine.group in names]


def staying(context: Context) -> dict[str, Machine]:
    """Return the Machines that have a node and that nobody has asked to remove, by the node's name."""
    deployments = context.machine_deployments
    return {
        machine.node: machine
        for machine in context.machines
        if machine.node
        and not machine.gone
        and machine.group in deployments
        and machine.name not in deployments[machine.group].removing
    }


def outranks(better: NewNode, lower: RankedPool) -> bool:
    """Whether every zone of `better` has a higher priority than any zone of `lower`."""
    return all(priority is not None and priority > (lower.priority or 0) for priority in better.pool.groups.values())


def if_it_can_grow(context: Context, node: NewNode) -> NewNode | None:
    """Limit the new node to the zones below their maximum. Return None if there is none, or the pool is failing."""
    name = node.pool.name
    is_demoted = any(demotion.pool == name for demotion in context.status.demotions)
    if is_demoted or any(machine.failure for machine in machines_of(context, [name])):
        return None
    with_room = {
        group.zone
        for group_name, group in limits(context, node.pool).items()
        if context.machine_deployments[group_name].replicas < group.maximum
    }
    # A group whose zone is not known may be in any of them.
    zones = tuple(zone for index, zone in enumerate(node.zones) if index in with_room or None in with_room)
    return replace(node, zones=zones) if zones else None
