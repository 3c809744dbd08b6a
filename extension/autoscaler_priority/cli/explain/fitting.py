"""Whether a pod fits a pool's new node, and if not, every reason."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from autoscaler_priority.api.pod import NodeRequirement, NodeSelectorTerm
from autoscaler_priority.api.quantity import format_quantity
from autoscaler_priority.cli.explain.admission import Admitted
from autoscaler_priority.cli.explain.nodes import ARCHITECTURE, NEW_NAME, STORAGE, NewNode, Zone
from autoscaler_priority.planning.capacity import GPU
from autoscaler_priority.planning.findings import listing, printable, quote

SIZED = ("cpu", "memory", GPU)


@dataclass(frozen=True)
class Fit:
    """The zones that can grow for the pod, or else the obstacles."""

    node: NewNode
    zones: tuple[Zone, ...] = ()
    obstacles: tuple[str, ...] = ()


def fit(pod: Admitted, node: NewNode) -> Fit:
    worker = node.pool.worker
    mismatches = [list(_mismatches(pod, zone.labels)) for zone in node.zones]
    matching = [zone for zone, found in zip(node.zones, mismatches, strict=True) if not found]
    growing = tuple(zone for zone in matching if zone.can_grow)
    obstacles = []
    if not worker.scalable:
        obstacles.append(f"it cannot grow, as its minimum and maximum are both {worker.maximum}")
    elif matching and not growing:
        zones = listing(quote(zone.name) for zone in matching)
        obstacles.append(f"it cannot grow in {zones}: divided among its zones, its maximum leaves no room there")
    obstacles += _taints(pod, node)
    if not matching:
        obstacles += _merge(mismatches)
    obstacles += _shortages(pod, node)
    return Fit(node, obstacles=tuple(obstacles)) if obstacles else Fit(node, growing)


def describe_amount(resource: str, amount: Fraction) -> str:
    if resource in ("memory", STORAGE) or resource.startswith("hugepages-"):
        units = {"Gi": 2**30, "Mi": 2**20, "G": 10**9, "M": 10**6, "Ki": 2**10}
        if unit := next((unit for unit, size in units.items() if amount and not amount % size), None):
            return f"{amount // units[unit]}{unit}"
        return f"about {round(amount / 2**20)}Mi" if amount > 2**20 else format_quantity(amount)
    return format_quantity(amount)


def _taints(pod: Admitted, node: NewNode) -> Iterator[str]:
    for taint in node.taints:
        if not any(toleration.tolerates(taint) for toleration in pod.spec.tolerations):
            text = f"{taint.key}{'=' if taint.value else ''}{taint.value}:{taint.effect}"
            yield f"the pod does not tolerate its taint {quote(text)}"


# What the pod asks for, and what a node has in its place.
_Mismatch = tuple[str, str]


def _mismatches(pod: Admitted, labels: Mapping[str, str]) -> Iterator[_Mismatch]:
    for key, value in pod.spec.node_selector.items():
        if labels.get(key) != value:
            yield _mismatch("the node selector", NodeRequirement(key=key, operator="In", values=(value,)), labels)
    if required := pod.spec.affinity.node_affinity.required:
        failures = [_first_failure(term, labels) for term in required.node_selector_terms]
        if all(failures):
            yield from filter(None, failures)


def _first_failure(term: NodeSelectorTerm, labels: Mapping[str, str]) -> _Mismatch | None:
    if not term.match_expressions and not term.match_fields:
        return "the node affinity has an empty term, which selects no node", ""
    for tests, values in ((term.match_expressions, labels), (term.match_fields, {"metadata.name": NEW_NAME})):
        if failed := next((test for test in tests if not test.matches(values)), None):
            return _mismatch("the node affinity", failed, values)
    return None


def _mismatch(source: str, test: NodeRequirement, labels: Mapping[str, str]) -> _Mismatch:
    values = listing(map(quote, test.values))
    key = f"the architecture ({test.key})" if test.key == ARCHITECTURE else printable(test.key)
    wanted = {
        "In": f"{key} to be {'one of ' if len(test.values) > 1 else ''}{values}",
        "NotIn": f"{key} not to be {values}",
        "Exists": f"a label {key}",
        "DoesNotExist": f"no label {key}",
        "Gt": f"{key} above {values}",
        "Lt": f"{key} below {values}",
    }[test.operator]
    value = labels.get(test.key)
    found = "no such label" if value is None else "a new name" if value == NEW_NAME else quote(value)
    return f"{source} wants {wanted}", found


def _merge(by_zone: list[list[_Mismatch]]) -> Iterator[str]:
    found: dict[str, dict[str, None]] = {}
    for mismatches in by_zone:
        for wanted, value in mismatches:
            found.setdefault(wanted, {})[value] = None
    for wanted, values in found.items():
        yield f"{wanted}, and its nodes have {' or '.join(values)}" if any(values) else wanted


def _shortages(pod: Admitted, node: NewNode) -> Iterator[str]:
    for resource, amount in pod.requests.items():
        asked = f"the pod requests {describe_amount(resource, amount)} {printable(resource)}"
        capacity = node.capacity.get(resource)
        if capacity is None and resource == STORAGE and node.pool.worker.minimum:
            # The autoscaler copies a running node, which offers most of its disk.
            capacity = node.disk
        elif capacity is None and resource not in SIZED:
            yield f"{asked}, which its providerConfig.nodeTemplate does not list; only a running node could offer it"
        if capacity is not None and amount > (offered := node.allocatable.get(resource, capacity)):
            whole = f" of its {describe_amount(resource, capacity)}" if offered < capacity else ""
            yield f"{asked}, and a node offers {describe_amount(resource, offered) if offered else 'none'}{whole}"
