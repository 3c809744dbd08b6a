"""Which of the pools that fit a pod grows, and what the answer leaves out."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.explain.admission import Admitted
from autoscaler_priority.cli.explain.fitting import SIZED, Fit, fit
from autoscaler_priority.cli.explain.nodes import ARCHITECTURE, LATE_LABELS, NewNode
from autoscaler_priority.planning.autoscaler import RankingUse, ranking_use
from autoscaler_priority.planning.expander import best, place
from autoscaler_priority.planning.findings import listing, quote

NOT_MODELLED = (
    "room on running nodes, preemption, pools that are full, backing off or demoted, DaemonSets' share of a node, "
    "other pending pods, LimitRanges, quotas, VPAs and other webhooks"
)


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
    # Why none grows, if that is not up to the pools.
    barrier: str
    pools: tuple[PoolAnswer, ...]
    notes: tuple[str, ...]


def explain(
    pod: Admitted, shoot: Shoot, chain: Sequence[str], nodes: Sequence[NewNode], without: Collection[str] = ()
) -> Explanation:
    fits = [
        Fit(node, obstacles=("it is left out with --without",)) if node.pool.name in without else fit(pod, node)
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
        reason = "; ".join(entry.obstacles) or _describe_fit(pod, entry) + _outcome(entry, grows, barrier)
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
            *_label_notes(pod, grows),
            *_unmodelled(pod, shoot),
        ),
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
        size = entry.node.capacity
        key = (size["cpu"], size["memory"]) if _is_sized(entry) else entry.node.pool.worker.machine.type
        alike.setdefault(key, []).append(entry)
    return [entry for group in alike.values() for entry in _top(group)]


def _is_sized(entry: Fit) -> bool:
    return all(entry.node.capacity.get(resource) for resource in ("cpu", "memory"))


def _narrow(pod: Admitted, fits: list[Fit], chain: Sequence[str]) -> list[Fit]:
    """For one pod, most-pods and least-nodes find all pools equal."""

    def utilization(entry: Fit) -> Fraction:
        return sum((pod.requests.get(name, 0) / entry.node.capacity[name] for name in ("cpu", "memory")), Fraction(0))

    for expander in chain:
        if expander == "priority":
            fits = _top(fits)
        elif expander == "least-waste":
            if not all(map(_is_sized, fits)):
                break
            most = max(map(utilization, fits), default=None)
            fits = [entry for entry in fits if utilization(entry) == most]
    return fits


def _is_unchecked(pod: Admitted, entry: Fit) -> bool:
    return any(resource in pod.requests and resource not in entry.node.capacity for resource in SIZED)


def _describe_fit(pod: Admitted, entry: Fit) -> str:
    some = len(entry.zones) < len(entry.node.zones)
    where = f" in {listing(quote(zone.name) for zone in entry.zones)}" if some else ""
    return f"fits{where}{' if its machines are large enough' if _is_unchecked(pod, entry) else ''}"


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
        yield f"with the expander {quote(','.join(chain))} the autoscaler {effect}, until priority is put first"
    if "priority" in chain and len(grows) > 1 and all(_priority(entry) is None for entry in grows):
        yield "nothing here ranks these pools; if a hand-made ConfigMap does, pass it with --config-map"
    if len(likeliest) < len(grows):
        yield f"if no other pod is pending, least-waste narrows the tie to {_listed(likeliest)}"
    if len(likeliest) > 1:
        unknown = "least-waste" in chain and not all(map(_is_sized, likeliest))
        yield "least-waste breaks the tie by machine size" if unknown else "the tie is broken at random"


def _pool_notes(pod: Admitted, fits: Sequence[Fit], grows: Sequence[Fit], without: Collection[str]) -> Iterator[str]:
    if unchecked := [entry for entry in fits if entry.zones and _is_unchecked(pod, entry)]:
        yield f"CPU, memory and GPUs are not checked for {_listed(unchecked)}; pass --cloud-profile with their types"
    rivals = [entry for entry in fits if not grows or _rank(entry) <= _rank(grows[-1])]
    misleading = [entry for entry in rivals if entry.node.pool.name not in without and _misleads(pod, entry)]
    if misleading and not pod.barrier:
        yield (
            f"for {_listed(misleading)} the pod is too large only by the kubelet's reserve, which the autoscaler does "
            "not count for a zone without nodes; it may first buy a node there that the pod cannot use"
        )


def _label_notes(pod: Admitted, grows: Sequence[Fit]) -> Iterator[str]:
    required = pod.spec.affinity.node_affinity.required
    terms = required.node_selector_terms if required else ()
    keys = {*pod.spec.node_selector, *(test.key for term in terms for test in term.match_expressions)}
    empty = [entry for entry in grows if not entry.node.pool.worker.minimum]
    if empty and (late := listing(sorted(keys & LATE_LABELS))):
        yield f"only running nodes have {late}, so the autoscaler does not see that while {_listed(empty)} has none"
    arm = [entry for entry in grows if entry.zones[0].labels[ARCHITECTURE] == "arm64"]
    if arm and not any(key.endswith(ARCHITECTURE) for key in keys):
        yield f"the pod selects no architecture, so its images must run on arm64 for {_listed(arm)}"


def _misleads(pod: Admitted, entry: Fit) -> bool:
    node = entry.node
    if entry.zones or node.pool.worker.minimum >= len(node.zones):
        return False
    return bool(fit(pod, replace(node, allocatable=node.capacity)).zones)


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
        yield f"not modelled, and may rule out more pools: the pod's {', '.join(found)}"
    if shoot.spec.hibernation.enabled:
        yield "the Shoot is hibernated, and nothing grows until it wakes"
