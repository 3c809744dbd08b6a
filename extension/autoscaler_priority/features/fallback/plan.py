"""What fallback adds to a plan: how long a pod waits for a lower pool, and what removes that bound."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from autoscaler_priority.api.duration import format_duration
from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.features.fallback import settings
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import SECTION, WORKERS, Code, Finding, listing, quote, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.result import Plan

_PATH = (*SECTION, "fallback")


def plan(inputs: Inputs, result: Plan) -> Plan:
    result = _with_pool_facts(inputs, result)
    if not result.config_map:
        return result
    growing = [pool for pool in result.pools if pool.worker.scalable]
    tiers = [[pool.worker for pool in tier] for tier in expander.tiers(growing)]
    if len(tiers) < 2:
        return result.adding(_check_fixed(inputs, result, growing))
    result = result.adding(_check_taints(inputs, tiers))
    if not inputs.section.config.fallback.enabled:
        return result.adding(_check_off(tiers[0]))
    seconds: dict[str, int] = {}
    for tier in tiers[:-1]:
        unbounded = [finding for pool in tier for finding in _check_bound(inputs, pool, result.late_after[pool.name])]
        result = result.adding(unbounded)
        if not unbounded:
            # The pools of a tier fail one after another.
            wait = round(sum(settings.longest_wait(inputs.shoot, result.late_after[pool.name]) for pool in tier))
            seconds |= {pool.name: wait for pool in tier}
    return replace(result, fallback_seconds=seconds if inputs.shoot.expanders[0] == "priority" else {})


def _with_pool_facts(inputs: Inputs, result: Plan) -> Plan:
    """Add what the controller needs once a Machine fails."""
    shoot, config, types = inputs.shoot, inputs.section.config.fallback, inputs.machine_types or {}
    sizes = {pool.name: types[pool.machine.type].cpu for pool in shoot.workers if pool.machine.type in types}
    return replace(
        result,
        late_after={pool.name: settings.late_after(config, shoot, pool, types) for pool in shoot.workers},
        node_cpus={name: cpus for name, cpus in sizes.items() if cpus},
        pause_image=inputs.landscape.pause_image,
    )


def _check_off(best: Sequence[Worker]) -> Iterator[Finding]:
    yield warning(
        Code.FALLBACK_SLOW,
        (*_PATH, "enabled"),
        f"fallback is off, so if {listing(pool.name for pool in best)} cannot deliver nodes, the autoscaler may never "
        "try a lower pool; remove this field to turn fallback on",
    )


def _check_bound(inputs: Inputs, pool: Worker, after: float) -> Iterator[Finding]:
    name = quote(pool.name)
    provision = settings.provision_time(inputs.shoot, pool)
    timeout = settings.creation_timeout(pool, inputs.machine_types)
    if timeout < provision and after >= timeout:
        yield warning(
            Code.FALLBACK_SLOW,
            (*_PATH, "after"),
            f"fallback waits {format_duration(after)} for a node, but Gardener replaces a Machine of pool {name} "
            f"after {format_duration(timeout)}, so pods may wait for ever; use a time below machineCreationTimeout, "
            "or remove this field",
        )
    elif after >= provision:
        yield warning(
            Code.FALLBACK_SLOW,
            (*_PATH, "after"),
            f"fallback waits {format_duration(after)} for a node, but the autoscaler removes a Machine of pool {name} "
            f"after {format_duration(provision)}, so the pool may never be demoted; use a time below "
            "maxNodeProvisionTime, or remove this field",
        )


def _check_fixed(inputs: Inputs, result: Plan, growing: Sequence[RankedPool]) -> Iterator[Finding]:
    """Warn if the only lower pools have a fixed size. All pools in `growing` have the same priority."""
    floor = min((pool.priority or 0 for pool in growing), default=-1)
    if fixed := [pool.worker for pool in result.pools if (pool.priority or 0) < floor]:
        yield warning(
            Code.NO_FALLBACK,
            (*WORKERS, inputs.shoot.workers.index(fixed[0]), "maximum"),
            f"no pool below {listing(pool.name for pool in growing)} can grow, so pods have nowhere to fall back to; "
            f"raise the maximum of {listing(pool.name for pool in fixed)}",
        )


def _check_taints(inputs: Inputs, tiers: list[list[Worker]]) -> Iterator[Finding]:
    """Warn if taints keep the best pools' pods off every lower pool."""
    best, lower = tiers[0], [pool for tier in tiers[1:] for pool in tier]
    # A pod that runs on one of the best pools tolerates its taints, and we know of no others.
    tolerated = {frozenset(pool.hard_taints) for pool in best}
    if any(frozenset(pool.hard_taints) <= taints for pool in lower for taints in tolerated):
        return
    yield warning(
        Code.NO_FALLBACK,
        (*WORKERS, inputs.shoot.workers.index(lower[0]), "taints"),
        f"every pool below {listing(pool.name for pool in best)} has an additional taint, so only pods that tolerate "
        f"it can fall back; add a pool without that taint, or remove it from {listing(pool.name for pool in lower)}",
    )
