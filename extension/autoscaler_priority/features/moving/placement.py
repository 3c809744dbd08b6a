"""Where a pod's replacement could run."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.pod import NodeRequirement, NodeSelector, NodeSelectorTerm, PodSpec
from autoscaler_priority.api.shoot import Taint
from autoscaler_priority.features.moving.view import Node, Pod, View
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.planning import fitting
from autoscaler_priority.planning.nodes import NewNode

HOSTNAME = "kubernetes.io/hostname"
# The second is a profile that Gardener gives the same scheduler. It differs only in which node it prefers.
SCHEDULERS = ("default-scheduler", "bin-packing-scheduler")

# A pod's terms multiply with those of its volumes. Leaving some out only narrows the choice of nodes.
_MOST_TERMS = 16


def claims(pod: Pod, spec: PodSpec) -> Iterator[Key]:
    """Yield the claims that the replacement will use too. Ephemeral volumes are left out, since it gets new ones."""
    for volume in spec.volumes:
        if name := dig(volume, "persistentVolumeClaim", "claimName"):
            yield Key(pod.key.namespace, name)


def needs(pod: Pod, node: Node, seen: View) -> PodSpec:
    """Return the pod's spec, with a node affinity that adds where its volumes are and how its workload is spread."""
    assert pod.spec is not None
    spec = pod.spec
    for claim in claims(pod, pod.spec):
        if (volume := seen.volumes.get(claim)) and volume.nodes:
            spec = narrowed(spec, volume.nodes.node_selector_terms)
    # In the zone that it leaves, the replacement meets every rule about zones that the pod met.
    for key in sorted(_topology_keys(spec) - {HOSTNAME}):
        if key in node.labels:
            spec = narrowed(spec, [requiring(key, [node.labels[key]])])
    return spec


def hard_spreads(spec: PodSpec) -> list[dict[str, object]]:
    return [rule for rule in spec.topology_spread_constraints if rule.get("whenUnsatisfiable") == "DoNotSchedule"]


def _topology_keys(spec: PodSpec) -> set[str]:
    return {str(rule["topologyKey"]) for rule in (*hard_spreads(spec), *spec.affinity.pod_anti_affinity.required)}


def requiring(key: str, values: Iterable[str]) -> NodeSelectorTerm:
    test = NodeRequirement(key=key, operator="In", values=tuple(values))
    return NodeSelectorTerm().model_copy(update={"match_expressions": (test,)})


def narrowed(spec: PodSpec, terms: Sequence[NodeSelectorTerm]) -> PodSpec:
    """Return the spec with a node affinity that also requires one of `terms`."""
    if required := spec.affinity.node_affinity.required:
        terms = [_both(own, term) for own in required.node_selector_terms for term in terms]
    selector = NodeSelector.model_construct(node_selector_terms=tuple(terms[:_MOST_TERMS]))
    node_affinity = spec.affinity.node_affinity.model_copy(update={"required": selector})
    return spec.model_copy(update={"affinity": spec.affinity.model_copy(update={"node_affinity": node_affinity})})


def _both(first: NodeSelectorTerm, second: NodeSelectorTerm) -> NodeSelectorTerm:
    # An empty term selects no node.
    if _is_empty(first) or _is_empty(second):
        return NodeSelectorTerm()
    expressions, fields = first.match_expressions + second.match_expressions, first.match_fields + second.match_fields
    return first.model_copy(update={"match_expressions": expressions, "match_fields": fields})


def _is_empty(term: NodeSelectorTerm) -> bool:
    return not term.match_expressions and not term.match_fields


def pools_for(spec: PodSpec, targets: Iterable[NewNode]) -> list[str]:
    """Return the pools whose new nodes would take such a pod."""
    return [target.pool.name for target in targets if not fitting.fit(spec, target).obstacles]


class Room:
    """The free resources of some running nodes, less what `take` has reserved."""

    def __init__(self, names: Iterable[str], seen: View) -> None:
        self._nodes = [seen.nodes[name] for name in names if name in seen.nodes and seen.nodes[name].usable]
        self._free = {node.name: dict(node.allocatable) for node in self._nodes}
        for node in self._nodes:
            for pod in seen.residents[node.name]:
                if pod.spec:
                    self._subtract(node, pod.spec)

    def take(self, spec: PodSpec) -> bool:
        """Reserve room for such a pod, and return whether there was any."""
        for node in self._nodes:
            free = self._free[node.name]
            if _admits(node, spec) and all(amount <= free.get(name, 0) for name, amount in _demand(spec).items()):
                self._subtract(node, spec)
                return True
        return False

    def _subtract(self, node: Node, spec: PodSpec) -> None:
        free = self._free[node.name]
        for name, amount in _demand(spec).items():
            free[name] = free.get(name, Fraction(0)) - amount


def _demand(spec: PodSpec) -> dict[str, Fraction]:
    return {"pods": Fraction(1), **fitting.pod_requests(spec)}


def _admits(node: Node, spec: PodSpec) -> bool:
    for taint in map(Taint.model_validate, node.taints):
        if taint.effect != "PreferNoSchedule" and not any(entry.tolerates(taint) for entry in spec.tolerations):
            return False
    if not spec.node_selector.items() <= node.labels.items():
        return False
    required = spec.affinity.node_affinity.required
    return required is None or any(_selects(term, node) for term in required.node_selector_terms)


def _selects(term: NodeSelectorTerm, node: Node) -> bool:
    by_labels = all(test.matches(node.labels) for test in term.match_expressions)
    by_name = all(test.matches({"metadata.name": node.name}) for test in term.match_fields)
    return by_labels and by_name and not _is_empty(term)
