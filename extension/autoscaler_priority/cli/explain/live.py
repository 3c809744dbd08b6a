"""Answers `explain` for a running shoot, from its real nodes and its pools' current state."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.api.pod import Pod, PodSpec
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.explain.admission import Admitted, Surroundings, Workload
from autoscaler_priority.cli.explain.choice import Explanation, explain
from autoscaler_priority.cli.status.cluster import Cluster
from autoscaler_priority.cli.status.report import Pool, State, Status, judge
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning import node_groups, published_shoot
from autoscaler_priority.planning.autoscaler import effective_expanders
from autoscaler_priority.planning.capacity import GPU, Amounts, Offer
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import printable, quote, shorten
from autoscaler_priority.planning.fitting import fit, pod_requests
from autoscaler_priority.planning.nodes import ARCHITECTURE, NEW_NAME, NewNode, Zone, new_nodes
from autoscaler_priority.planning.result import Plan

NOT_MODELLED = "free room on running nodes; preemption; other pending pods; taints that only a running node has"

_ZONE = "topology.kubernetes.io/zone"


class NoPoolsError(Exception):
    """The cluster does not say what its pools look like."""


@dataclass(frozen=True, kw_only=True)
class Live:
    """What `explain` reads from a shoot."""

    cluster: Cluster
    nodes: Sequence[Json]
    daemon_sets: Sequence[Json]
    pods: Sequence[Json]


def published(cluster: Cluster) -> tuple[Shoot, list[NewNode], Status]:
    """The Shoot, a new node of each pool in the order that the cluster follows, and how the pools are doing."""
    try:
        shoot, machine_types = published_shoot.read(cluster.plan) if cluster.plan else (Shoot(), {})
    except ValueError as damaged:
        raise NoPoolsError from damaged
    if not shoot.workers:
        raise NoPoolsError
    status, predicted = judge(cluster), node_groups.predict(shoot)
    by_name = {pool.name: pool for pool in status.pools}
    ranked = []
    for worker in shoot.workers:
        pool = by_name.get(worker.name)
        # In the order of the pool's zones.
        groups = pool.planned.node_groups if pool and pool.planned else predicted[worker.name]
        priorities = {group: pool.groups.get(group, pool.priority) if pool else None for group in groups}
        ranked.append(RankedPool(worker=worker, groups=priorities, reason=""))
    return shoot, new_nodes(shoot, ranked, machine_types), status


def answers(live: Live, without: Collection[str]) -> list[Explanation]:
    """Raises NoPoolsError."""
    shoot, templates, status = published(live.cluster)
    states = {pool.name: pool for pool in status.pools}
    halted = bool(live.cluster.autoscaler and live.cluster.autoscaler.halted)
    daemons = [Pod.model_validate(obj["spec"]["template"]).spec for obj in live.daemon_sets]
    nodes = []
    for template in templates:
        node = _minus_daemon_sets(_modelled_on_running(template, live.nodes), daemons)
        nodes.append(_with_pool_state(node, states.get(node.pool.name), halted=halted))

    chain, of_cluster = effective_expanders(shoot), tuple(_cluster_notes(live.cluster, status))
    explained = []
    for obj in live.pods:
        answer = explain(Admitted(_workload(obj), shoot, Plan(), Surroundings()), shoot, chain, nodes, without)
        explained.append(replace(answer, notes=(*_pod_notes(obj), *of_cluster, *answer.notes)))
    return explained


def _workload(pod: Json) -> Workload:
    return Workload(
        kind="Pod",
        name=pod["metadata"]["name"],
        namespace=pod["metadata"]["namespace"],
        pod=Pod.model_validate(pod),
        of_daemon_set=dig(pod, "metadata", "ownerReferences", 0, "kind") == "DaemonSet",
    )


def _modelled_on_running(template: NewNode, running: Sequence[Json]) -> NewNode:
    """The autoscaler expects a new node to be like a ready one of the same group."""
    own = [it for it in running if dig(it, "metadata", "labels", POOL_LABEL) == template.pool.name and _is_ready(it)]
    if not own:
        return template
    labels_by_zone = {it["metadata"]["labels"].get(_ZONE): it["metadata"]["labels"] for it in own}

    def with_labels(zone: Zone) -> Zone:
        labels = {**zone.labels, **labels_by_zone.get(zone.labels.get(_ZONE), {})}
        return replace(zone, labels=labels | {"kubernetes.io/hostname": NEW_NAME})

    capacity, allocatable = (_amounts(dig(own[0], "status", field)) for field in ("capacity", "allocatable"))
    return replace(
        template,
        zones=tuple(map(with_labels, template.zones)),
        offer=Offer(capacity=allocatable | capacity, allocatable=allocatable, template=None),
        architecture=own[0]["metadata"]["labels"].get(ARCHITECTURE, template.architecture),
    )


def _is_ready(node: Json) -> bool:
    conditions = {it["type"]: it["status"] for it in dig(node, "status", "conditions") or ()}
    return conditions.get("Ready") == "True" and not dig(node, "spec", "unschedulable")


def _amounts(quantities: Mapping[str, str] | None) -> dict[str, Fraction]:
    """A node without GPUs does not list them."""
    return {GPU: Fraction(0)} | {name: parse_quantity(text) for name, text in (quantities or {}).items()}


def _minus_daemon_sets(node: NewNode, daemons: Sequence[PodSpec]) -> NewNode:
    requests = [pod_requests(daemon) for daemon in daemons if fit(daemon, node).zones]

    def left(amounts: Amounts) -> Amounts:
        taken = {name: sum(request.get(name, 0) for request in requests) for name in amounts}
        return {name: max(amount - taken[name], Fraction(0)) for name, amount in amounts.items()}

    offer = node.offer
    template = None if offer.template is None else left(offer.template)
    return replace(node, offer=replace(offer, allocatable=left(offer.allocatable), template=template))


def _with_pool_state(node: NewNode, pool: Pool | None, *, halted: bool) -> NewNode:
    groups = list(node.pool.groups)
    zones = []
    for index, zone in enumerate(node.zones):
        # Some providers make one group of all zones.
        own = [groups[index]] if len(groups) == len(node.zones) else groups
        hindrance = ""
        if halted:
            hindrance = "too many of the cluster's nodes are not ready"
        elif pool and not any(group in pool.growing for group in own):
            hindrance = pool.detail or "it is at its maximum"
        zones.append(replace(zone, can_grow=False, hindrance=hindrance) if hindrance and zone.can_grow else zone)
    return replace(node, zones=tuple(zones))


def _cluster_notes(cluster: Cluster, status: Status) -> Iterator[str]:
    for pool in status.pools:
        if pool.state is State.DEMOTED:
            yield f"pool {quote(pool.name)} is demoted: {printable(pool.detail)}"
    if status.drift:
        yield "the expander's ConfigMap differs from what the extension wrote; this answer follows the ConfigMap"
    yield from (finding.message for finding in (*cluster.unreadable.values(), *cluster.absent))


def _pod_notes(pod: Json) -> Iterator[str]:
    if node := dig(pod, "spec", "nodeName"):
        yield f"the pod is bound to node {quote(node)} already; this answer is for another pod like it"
    for condition in dig(pod, "status", "conditions") or ():
        if (condition["type"], condition["status"]) == ("PodScheduled", "False") and condition.get("message"):
            yield f'the scheduler says "{shorten(condition["message"], 500)}"'
