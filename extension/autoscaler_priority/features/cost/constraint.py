"""Words the constraint AutoscalerPriorityPreferred. `api.constraints.read_figures` must be able to read it back."""

from collections import Counter
from collections.abc import Iterator

from autoscaler_priority.api.constraints import ON_FALLBACK, POOL_EXHAUSTED, PREFERRED, Constraint
from autoscaler_priority.api.status import FallbackStatus, OutageStatus, PriorityStatus
from autoscaler_priority.planning.findings import listing


def constraints(status: PriorityStatus) -> Iterator[Constraint]:
    if not status.pools:
        return
    sentences = [describe_outage(outage) for outage in status.outages or () if outage.preferred]
    if status.fallback:
        sentences.insert(0, describe_fallback(status.fallback, status.price_unit))
        yield Constraint(PREFERRED, "False", ON_FALLBACK, ". ".join(sentences))
    elif sentences:
        yield Constraint(PREFERRED, "False", POOL_EXHAUSTED, ". ".join(["0 fallback nodes", *sentences]))
    else:
        yield Constraint(PREFERRED, "True", "NoFallback", "0 fallback nodes. No preferred pool is out of capacity")


def describe_fallback(fallback: FallbackStatus, unit: str | None) -> str:
    if fallback.extra_cost is None:
        cost = f"extra cost unknown, because there is no price for pool {listing(fallback.unpriced_pools)}"
    else:
        cost = f"extra cost {fallback.extra_cost} {unit or ''}".rstrip()
    counts: Counter[str] = Counter()
    for entry in fallback.pools:
        counts[entry.pool] += entry.nodes
    where = listing(f"{nodes} in pool {pool}" for pool, nodes in counts.items())
    better = listing(sorted({entry.instead_of for entry in fallback.pools}))
    noun = "node" if fallback.nodes == 1 else "nodes"
    return f"{fallback.nodes} fallback {noun}, {cost}; {where} instead of pool {better}"


def describe_outage(outage: OutageStatus) -> str:
    """The message never quotes the cloud's error, which can hold account and request IDs."""
    where = f"zone {listing(outage.zones)}" if outage.zones else f"node group {listing(outage.node_groups)}"
    return f"Pool {outage.pool} has been out of capacity or quota in {where} since {outage.since}"
