"""The operator's view of outages and cost."""

from collections.abc import Iterable, Iterator, Mapping

from autoscaler_priority.api.status import FallbackStatus, OutageStatus
from autoscaler_priority.features.hooks import Metric, Sample
from autoscaler_priority.planning.result import Plan

POOL_EXHAUSTED = Metric(
    "autoscaler_priority_pool_exhausted", "1 for each pool that is out of capacity.", ("shoot_namespace", "pool")
)
OUTAGES = Metric("autoscaler_priority_outages_total", "Times that a pool ran out of capacity.", counts=())
FALLBACK_NODES = Metric(
    "autoscaler_priority_fallback_nodes",
    "Nodes that a pool got while a better one was failing or out of capacity.",
    ("shoot_namespace", "pool"),
)
EXTRA_COST = Metric(
    "autoscaler_priority_fallback_extra_cost",
    "What a shoot's fallback nodes cost extra. Absent if a price is unknown.",
    ("shoot_namespace", "unit"),
)
NODE_COST = Metric(
    "autoscaler_priority_node_cost", "Cost of the nodes that have a price, by its source.", ("origin", "unit")
)
UNPRICED_NODES = Metric("autoscaler_priority_unpriced_nodes", "Nodes whose price is unknown.")

ALL = (POOL_EXHAUSTED, OUTAGES, FALLBACK_NODES, EXTRA_COST, NODE_COST, UNPRICED_NODES)


def of_fallback(
    namespace: str, outages: Iterable[OutageStatus], fallback: FallbackStatus | None, unit: str
) -> Iterator[Sample]:
    for outage in outages:
        yield Sample(POOL_EXHAUSTED, (namespace, outage.pool))
    if fallback:
        for entry in fallback.pools:
            yield Sample(FALLBACK_NODES, (namespace, entry.pool), entry.nodes)
        if fallback.extra_cost is not None:
            yield Sample(EXTRA_COST, (namespace, unit), float(fallback.extra_cost))


def of_nodes(plan: Plan, sizes: Mapping[str, int], unit: str) -> Iterator[Sample]:
    for pool, nodes in sizes.items():
        if price := plan.node_prices.get(pool):
            # An owner may write any price, so the label keeps those apart from the operator's.
            yield Sample(NODE_COST, (price.origin, unit), float(price.amount * nodes))
        else:
            yield Sample(UNPRICED_NODES, (), nodes)
