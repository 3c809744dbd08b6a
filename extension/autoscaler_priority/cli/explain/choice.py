"""Which of the pools that fit a pod grows, and what the answer leaves out."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.explain.admission import Admitted
from autoscaler_priority.planning.autoscaler import RankingUse, ranking_use
from autoscaler_priority.planning.expander import best, place
from autoscaler_priority.planning.findings import listing, quote, shorten
from autoscaler_priority.planning.fitting import Fit, Unknown, fit, selected_labels
from autoscaler_priority.planning.nodes import ARCHITECTURE_LABELS, LATE_LABELS, NewNode

NOT_MODELLED = (
    "free room on running nodes; preemption; pools that are full, backing off or demoted; DaemonSets' requests; "
    "other pending pods; LimitRanges, quotas, VPAs and other webhooks"
)
_UNCHECKED = {
    Unknown.SIZE: "CPU, memory and GPUs are not checked for {}; pass a --cloud-profile that has their machine types",
    Unknown.DISK: "the disk is not checked for {}, because neither the pool nor the CloudProfile gives its size",
    Unknown.ARCHITECTURE: "the architecture is not checked for {}; pass a --cloud-profile that has their machine types",
}


@dataclass(frozen=True, kw_only=True)
class PoolAnswer:
    """One pool's answer. It fits if it can grow and the pod could run on the new node."""

    name: str
    priority: int | None
    fits: bool
    reason: str


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """The answer for one pod."""

    pod: Admitted
    # The pools among which the ranking does not decide.
    grows: tuple[str, ...]
    # Those of them that the expanders keep if no other pod is pending.
    likeliest: tuple[str, ...]
    # Why no pool grows, if the cause is the pod or the autoscaler.
    barrier: str
    pools: tuple[PoolAnswer, ...]
    notes: tuple[str, ...]


def explain(
    pod: Admitted, shoot: Shoot, chain: Sequence[str], nodes: Sequence[NewNode], without: Collection[str] = ()
) -> Explanation:
    fits = [
        Fit(node, obstacles=("it is left out with --without",)) if node.pool.name in without else fit(pod.spec, node)
        for node in nodes
    ]
    fits.sort(key=lambda entry: (_rank(entry), entry.node.pool.name))
    fitting = [entry for entry in fits if entry.zones]
    barrier = pod.barrier
    if ranking_use(chain) is RankingUse.BROKEN:
        barrier = f"the autoscaler does not start with the expander {quote(','.join(chain))}"
    grows = [] if barrier else _contenders(fitting, ranking_use(chain))
    likeliest = _narrow(pod, grows, chain)

    def pool_answer(entry: Fit) -> PoolAnswer:
        reason = "; ".join(entry.obstacles) or _describe_fit(entry) + _outcome(entry, grows, barrier)
        return PoolAnswer(name=entry.node.pool.name, priority=_priority(entry), fits=bool(entry.zones), reason=reason)

    return Explanation(
        pod=pod,
        grows=_names(grows),
        likeliest=_names(likeliest),
        barrier=barrier,
        pools=tuple(map(pool_answer, fits)),
        notes=(
            *pod.notes,
            *_expander_notes(chain, grows, likeliest),
            *_pool_notes(pod, fits, grows, without),
            *_label_notes(pod, nodes, grows),
            *_unmodelled(pod, shoot),
        ),
    )


def status_notes(shoot: Any) -> Iterator[str]:
    """A Shoot from `kubectl get` may say in our constraints that its cluster does not follow the section."""
    constraints = dig(shoot, "status", "constraints")
    for constraint in constraints if isinstance(constraints, list) else ():
        if str(dig(constraint, "type")).startswith("AutoscalerPriority") and constraint.get("status") == "False":
            yield (
                f"this answer follows the section, but the Shoot's status says {quote(str(constraint.get('reason')))}: "
                f'"{shorten(str(constraint.get("message")), 500)}"; pass a pool that is failing to --without'
            )


def _names(fits: Sequence[Fit]) -> tuple[str, ...]:
    return tuple(sorted(entry.node.pool.name for entry in fits))


def _listed(fits: Sequence[Fit]) -> str:
    return listing(map(quote, _names(fits)))


def _priority(entry: Fit) -> int | None:
    return best(zone.priority for zone in entry.zones) if entry.zones else entry.node.pool.priority


def _rank(entry: Fit) -> tuple[bool, int]:
    return place(_priority(entry))


def _top(fits: Sequence[Fit]) -> list[Fit]:
    first = min(map(_rank, fits), default=None)
    return [entry for entry in fits if _rank(entry) == first]


def _contenders(fitting: list[Fit], use: RankingUse) -> list[Fit]:
    if use is RankingUse.FIRST:
        return _top(fitting)
    if use is RankingUse.NEVER:
        return fitting
    # The other expanders see no difference between pools of one size, whatever pods are pending.
    alike: dict[object, list[Fit]] = {}
    for entry in fitting:
        size = entry.node.offer.capacity
        key = (size["cpu"], size["memory"]) if _is_sized(entry) else entry.node.pool.worker.machine.type
        alike.setdefault(key, []).append(entry)
    return [entry for group in alike.values() for entry in _top(group)]


def _is_sized(entry: Fit) -> bool:
    return all(entry.node.offer.capacity.get(resource) for resource in ("cpu", "memory"))


def _narrow(pod: Admitted, fits: list[Fit], chain: Sequence[str]) -> list[Fit]:
    """Apply the expanders in turn. For a single pod, most-pods and least-nodes find all pools equal."""

    def utilization(entry: Fit) -> Fraction:
        return sum(
            (pod.requests.get(name, 0) / entry.node.offer.capacity[name] for name in ("cpu", "memory")), Fraction(0)
        )

    for expander in chain:
        if expander == "priority":
            fits = _top(fits)
        elif expander == "least-waste":
            if not all(map(_is_sized, fits)):
                break
            most = max(map(utilization, fits), default=None)
            fits = [entry for entry in fits if utilization(entry) == most]
    return fits


def _describe_fit(entry: Fit) -> str:
    text = "fits"
    if len(entry.zones) < len(entry.node.zones):
        text += f" in {listing(quote(zone.name) for zone in entry.zones)}"
    if entry.assumed:
        text += f" if {' and '.join(entry.assumed)}"
    return text


def _outcome(entry: Fit, grows: Sequence[Fit], barrier: str) -> str:
    if barrier:
        return f", but {barrier}"
    if not any(entry is other for other in grows):
        return f", but ranks below {_listed([other for other in grows if _rank(other) < _rank(entry)])}"
    others = [other for other in grows if other is not entry]
    return f", and ties with {_listed(others)}" if others else ", and grows"


def _expander_notes(chain: Sequence[str], grows: Sequence[Fit], likeliest: Sequence[Fit]) -> Iterator[str]:
    use = ranking_use(chain)
    if use is not RankingUse.FIRST and any(_priority(entry) is not None for entry in grows):
        effect = "ignores the ranking" if use is RankingUse.NEVER else "uses the ranking only to break ties"
        yield f"with the expander {quote(','.join(chain))} the autoscaler {effect}; put priority first in the expander"
    if "priority" in chain and len(grows) > 1 and all(_priority(entry) is None for entry in grows):
        yield "the Shoot does not rank these pools; if a hand-made ConfigMap does, pass it with --config-map"
    if len(likeliest) < len(grows):
        yield f"if no other pod is pending, the expander least-waste chooses {_listed(likeliest)}"
    if len(likeliest) > 1:
        unknown = "least-waste" in chain and not all(map(_is_sized, likeliest))
        yield "least-waste breaks the tie by machine size" if unknown else "the tie is broken at random"


def _pool_notes(pod: Admitted, fits: Sequence[Fit], grows: Sequence[Fit], without: Collection[str]) -> Iterator[str]:
    for unknown, note in _UNCHECKED.items():
        if unchecked := [entry for entry in fits if unknown in entry.assumed]:
            yield note.format(_listed(unchecked))
    rivals = [entry for entry in fits if not grows or _rank(entry) <= _rank(grows[-1])]
    misleading = [entry for entry in rivals if entry.node.pool.name not in without and _misleads(pod, entry)]
    if misleading and not pod.barrier:
        yield (
            f"the pod would fit {_listed(misleading)} without the kubelet's reserve; the autoscaler ignores that "
            "reserve in a zone without nodes, so it may first add a node there that the pod cannot use"
        )


def _label_notes(pod: Admitted, nodes: Sequence[NewNode], grows: Sequence[Fit]) -> Iterator[str]:
    keys = selected_labels(pod.spec)
    known = {key for node in nodes for zone in node.zones for key in zone.labels} | LATE_LABELS | {*ARCHITECTURE_LABELS}
    foreign = sorted(key for key in keys - known if "gardener.cloud/" not in key)
    if foreign and nodes:
        yield (
            f"neither Gardener nor any pool sets {listing(map(quote, foreign))}; if other software does, the "
            "autoscaler sees the label on a pool's running nodes, and the answer may differ"
        )
    empty = [entry for entry in grows if not entry.node.pool.worker.minimum]
    if empty and (late := listing(sorted(keys & LATE_LABELS))):
        yield f"only running nodes have {late}, so the autoscaler cannot see it while {_listed(empty)} has none"
    arm = [entry for entry in grows if entry.node.architecture == "arm64"]
    if arm and keys.isdisjoint(ARCHITECTURE_LABELS):
        yield f"the pod selects no architecture, so its images must run on arm64 for {_listed(arm)}"


def _misleads(pod: Admitted, entry: Fit) -> bool:
    """Whether the pod fits the autoscaler's template of a node, and not the real one."""
    node = entry.node
    if entry.zones or node.pool.worker.minimum >= len(node.zones):
        return False
    whole = replace(node.offer, allocatable=node.offer.capacity)
    return bool(fit(pod.spec, replace(node, offer=whole)).zones)


def _unmodelled(pod: Admitted, shoot: Shoot) -> Iterator[str]:
    spec = pod.spec
    claims = any("persistentVolumeClaim" in volume or "ephemeral" in volume for volume in spec.volumes)
    present = {
        "required pod affinity": spec.affinity.pod_affinity.required,
        "required pod anti-affinity": spec.affinity.pod_anti_affinity.required,
        "topology spread constraints": any(
            constraint.get("whenUnsatisfiable") != "ScheduleAnyway" for constraint in spec.topology_spread_constraints
        ),
        "volumes (which can bind it to a zone)": claims or pod.workload.claims_volumes,
        "resource claims": spec.resource_claims,
        f"scheduler {quote(spec.scheduler_name)}": spec.scheduler_name not in ("", "default-scheduler"),
    }
    if found := [name for name, value in present.items() if value]:
        yield f"the pod's {', '.join(found)} may rule out more pools; that is not modelled"
    if shoot.spec.hibernation.enabled:
        yield "the Shoot is hibernated, and nothing grows until it wakes"
