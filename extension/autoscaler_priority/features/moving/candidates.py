"""Finds the nodes that are due to move. This uses only what the seed knows, so it needs no visit to the shoot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from autoscaler_priority.api import schedule
from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.features.hooks import Context
from autoscaler_priority.features.moving import groups, prices
from autoscaler_priority.features.moving.state import State
from autoscaler_priority.gardener.machines import Machine
from autoscaler_priority.kube.objects import timestamp
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.nodes import NewNode

# A failed Machine is remembered for a while after its deletion, and no watch shows when that ends.
_RECHECK = timedelta(minutes=1)


@dataclass(frozen=True)
class Hold:
    """Why a node is not due."""

    reason: str
    # When the hold ends, if that is only a matter of time.
    until: datetime | None = None
    # When to check again, if there is no `until`.
    review_at: datetime | None = None


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A running node of a lower pool."""

    machine: Machine
    pool: str
    # The better pools that are not failing, are below their maximum, and may save enough.
    targets: tuple[NewNode, ...]
    # How many nodes its group has above its minimum.
    spare: int
    hold: Hold | None

    @property
    def node(self) -> str:
        return self.machine.node


def find(context: Context, config: MoveBack, state: State) -> list[Candidate]:
    """Return the nodes of lower pools. The lowest pool's come first, and among them the oldest."""
    running = [machine for machine in groups.staying(context).values() if machine.joined]
    in_use = {context.machine_deployments[machine.group].pool for machine in running}
    pools = [node.pool for node in context.desired.plan.new_nodes if node.pool.name in in_use]
    running.sort(key=lambda machine: (machine.created, machine.name))
    pools.sort(key=lambda pool: (pool.priority, pool.name))
    shoot_hold = _hold_of_shoot(context, config, state)
    return [candidate for pool in pools for candidate in _of_pool(context, config, pool, running, shoot_hold)]


def pick(movable: Sequence[Candidate], config: MoveBack) -> list[Candidate]:
    """Choose the nodes of one move. They are of one pool, and no node group falls below its minimum."""
    picked: list[Candidate] = []
    taken: Counter[str] = Counter()
    for candidate in movable:
        if candidate.pool == movable[0].pool and taken[candidate.machine.group] < candidate.spare:
            taken[candidate.machine.group] += 1
            picked.append(candidate)
    return picked[: config.max_nodes]


def _of_pool(
    context: Context, config: MoveBack, pool: RankedPool, running: Sequence[Machine], shoot_hold: Hold | None
) -> Iterator[Candidate]:
    plan = context.desired.plan
    better = [node for node in plan.new_nodes if groups.outranks(node, pool)]
    if not better:
        return
    known = prices.of_pools(context.shoot, plan)
    cheaper = [node for node in better if prices.may_save(known, pool.name, node.pool.name, config)]
    targets = tuple(filter(None, (groups.if_it_can_grow(context, node) for node in cheaper)))
    limits, sizes = groups.limits(context, pool), Counter(machine.group for machine in running)

    for machine in running:
        if machine.group not in limits:
            continue
        size = min(sizes[machine.group], context.machine_deployments[machine.group].replicas)
        spare = size - limits[machine.group].minimum
        due = machine.created + timedelta(seconds=config.after)
        if spare < 1:
            hold: Hold | None = Hold("the pool is at its minimum in the node's zone")
        elif not cheaper:
            hold = Hold(f"no move would save {config.min_saving_percent:g}% (moveBack.minSavingPercent)")
        elif context.now < due:
            hold = Hold("the node is younger than moveBack.after", due)
        elif not targets:
            hold = Hold("every better pool is failing or at its maximum", review_at=context.now + _RECHECK)
        else:
            hold = shoot_hold
        yield Candidate(machine=machine, pool=pool.name, targets=targets, spare=spare, hold=hold)


def _hold_of_shoot(context: Context, config: MoveBack, state: State) -> Hold | None:
    now = context.now
    if state.back_off and now < state.back_off.until:
        failed = f"the last move failed at {timestamp(state.back_off.since)}, because {state.back_off.reason}"
        return Hold(failed, state.back_off.until)
    if not config.is_open(now):
        return Hold("none of moveBack.schedules is open", schedule.next_edge(config.schedules, now))
    if any(deployment.rolling for deployment in context.machine_deployments.values()):
        return Hold("a rolling update is under way")
    return None
