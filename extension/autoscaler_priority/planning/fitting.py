"""Whether a pod fits a pool's new node, and if not, every reason."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from autoscaler_priority.api.pod import NodeRequirement, NodeSelectorTerm, PodSpec
from autoscaler_priority.api.quantity import format_quantity
from autoscaler_priority.planning.capacity import SIZED, STORAGE, Amounts, Offer
from autoscaler_priority.planning.findings import listing, printable, quote
from autoscaler_priority.planning.nodes import ARCHITECTURE, ARCHITECTURE_LABELS, NEW_NAME, NewNode, Zone


class Unknown(StrEnum):
    """What the files may not say about a pool. Each value completes "the pod fits if"."""

    SIZE = "its machines are large enough"
    DISK = "its disk is large enough"
    ARCHITECTURE = "it has the architecture that the pod selects"


@dataclass(frozen=True)
class Fit:
    """The zones that can grow for the pod, or else the obstacles."""

    node: NewNode
    zones: tuple[Zone, ...] = ()
    obstacles: tuple[str, ...] = ()
    # The unknown facts about the pool that were assumed to suit the pod.
    assumed: tuple[Unknown, ...] = ()


def fit(pod: PodSpec, node: NewNode) -> Fit:
    """Check whether the pod fits the new node. `pod` must be as the scheduler sees it, after admission."""
    worker, requests = node.pool.worker, pod_requests(pod)
    mismatches = [list(_mismatches(pod, zone.labels)) for zone in node.zones]
    matching = [zone for zone, found in zip(node.zones, mismatches, strict=True) if not found]
    growing = tuple(zone for zone in matching if zone.can_grow)
    obstacles = []
    if not worker.scalable:
        obstacles.append(f"it cannot grow, as its minimum and maximum are both {worker.maximum}")
    elif not growing and (hindered := [zone for zone in matching if zone.hindrance]):
        obstacles.append(f"it cannot grow now: {printable(hindered[0].hindrance)}")
    elif matching and not growing:
        zones = listing(quote(zone.name) for zone in matching)
        obstacles.append(
            f"it cannot grow in {zones}, because its maximum is divided among its zones and leaves no room there"
        )
    obstacles += _taints(pod, node)
    if not matching:
        obstacles += _merge(mismatches)
    if node.offer.template_lacks:
        lacking = listing(name.removeprefix("nvidia.com/") for name in node.offer.template_lacks)
        obstacles.append(
            f"it cannot grow from zero nodes, because its providerConfig.nodeTemplate lacks {lacking}, and this "
            "provider does not fill that in from the machine type"
        )
    else:
        obstacles += filter(None, (_shortage(name, amount, node.offer) for name, amount in requests.items()))
    if obstacles:
        return Fit(node, obstacles=tuple(obstacles))
    return Fit(node, growing, assumed=tuple(_unknowns(pod, requests, node)))


def pod_requests(pod: PodSpec) -> Amounts:
    """Return what the scheduler counts for the pod."""
    total = container_requests(pod) | pod.resources.requests
    total |= {name: amount + total.get(name, 0) for name, amount in pod.overhead.items()}
    return {name: amount for name, amount in sorted(total.items()) if amount}


def container_requests(spec: PodSpec) -> dict[str, Fraction]:
    """Return the most that the containers need at once. An init container runs beside the sidecars before it."""
    running: dict[str, Fraction] = {}
    peak: dict[str, Fraction] = {}
    steps = [(container, container.restart_policy == "Always") for container in spec.init_containers]
    for container, stays in [*steps, *((container, True) for container in spec.containers)]:
        # A limit without a request is the request too.
        for name, amount in (container.resources.limits | container.resources.requests).items():
            needed = running.get(name, Fraction(0)) + amount
            peak[name] = max(needed, peak.get(name, needed))
            if stays:
                running[name] = needed
    return peak


def selected_labels(pod: PodSpec) -> set[str]:
    """Return the keys of the node labels that decide where the pod may run."""
    required = pod.affinity.node_affinity.required
    terms = required.node_selector_terms if required else ()
    return {*pod.node_selector, *(test.key for term in terms for test in term.match_expressions)}


def describe_amount(resource: str, amount: Fraction) -> str:
    if resource in ("memory", STORAGE) or resource.startswith("hugepages-"):
        units = {"Gi": 2**30, "Mi": 2**20, "G": 10**9, "M": 10**6, "Ki": 2**10}
        if unit := next((unit for unit, size in units.items() if amount and not amount % size), None):
            return f"{amount // units[unit]}{unit}"
        if amount > 2**20:
            return f"about {round(amount / 2**20)}Mi"
    return format_quantity(amount)


def _taints(pod: PodSpec, node: NewNode) -> Iterator[str]:
    for taint in node.taints:
        if not any(toleration.tolerates(taint) for toleration in pod.tolerations):
            text = f"{taint.key}{'=' if taint.value else ''}{taint.value}:{taint.effect}"
            yield f"the pod does not tolerate its taint {quote(text)}"


# What the pod asks for, and what a node has in its place.
_Mismatch = tuple[str, str]


def _mismatches(pod: PodSpec, labels: Mapping[str, str]) -> Iterator[_Mismatch]:
    for key, value in pod.node_selector.items():
        if _fails(test := NodeRequirement(key=key, operator="In", values=(value,)), labels):
            yield _mismatch("the node selector", test, labels)
    if required := pod.affinity.node_affinity.required:
        failures = [_first_failure(term, labels) for term in required.node_selector_terms]
        if all(failures):
            yield from filter(None, failures)


def _fails(test: NodeRequirement, labels: Mapping[str, str]) -> bool:
    # Every node has an architecture, so the labels lack it only where it is unknown.
    if test.key in ARCHITECTURE_LABELS and test.key not in labels:
        return False
    return not test.matches(labels)


def _first_failure(term: NodeSelectorTerm, labels: Mapping[str, str]) -> _Mismatch | None:
    if not term.match_expressions and not term.match_fields:
        return "the node affinity has an empty term, which selects no node", ""
    for tests, values in ((term.match_expressions, labels), (term.match_fields, {"metadata.name": NEW_NAME})):
        if failed := next((test for test in tests if _fails(test, values)), None):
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
    if value is None:
        return f"{source} wants {wanted}", "no such label"
    return f"{source} wants {wanted}", "a new name" if value == NEW_NAME else quote(value)


def _merge(by_zone: list[list[_Mismatch]]) -> Iterator[str]:
    found: dict[str, dict[str, None]] = {}
    for mismatches in by_zone:
        for wanted, value in mismatches:
            found.setdefault(wanted, {})[value] = None
    for wanted, values in found.items():
        yield f"{wanted}, and its nodes have {' or '.join(values)}" if any(values) else wanted


def _shortage(resource: str, amount: Fraction, offer: Offer) -> str | None:
    """Say why a request does not fit. It must fit the node template too, or the autoscaler never adds a first node."""
    asked = f"the pod requests {describe_amount(resource, amount)} {printable(resource)}"
    offered = offer.allocatable.get(resource)
    if offered is not None and amount > offered:
        capacity = offer.capacity[resource]
        whole = f" of its {describe_amount(resource, capacity)}" if offered < capacity else ""
        return f"{asked}, and a node offers {describe_amount(resource, offered) if offered else 'none'}{whole}"
    if offer.template is None:
        if offered is None and resource not in (*SIZED, STORAGE):
            return f"{asked}, which its nodes offer only if other software adds it to them"
    elif resource not in offer.template:
        if resource not in SIZED:
            return f"{asked}, which the pool's node template does not list; only a running node could offer it"
    elif amount > offer.template[resource]:
        listed = describe_amount(resource, offer.template[resource])
        return f"{asked}, but the pool's nodeTemplate says {listed}, which counts while the pool has no node"
    return None


def _unknowns(pod: PodSpec, requests: Amounts, node: NewNode) -> Iterator[Unknown]:
    unknown = requests.keys() - node.offer.capacity.keys()
    if unknown.intersection(SIZED):
        yield Unknown.SIZE
    if STORAGE in unknown:
        yield Unknown.DISK
    if node.architecture is None and selected_labels(pod).intersection(ARCHITECTURE_LABELS):
        yield Unknown.ARCHITECTURE
