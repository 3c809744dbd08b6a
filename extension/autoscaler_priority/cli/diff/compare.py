"""What changes for one Shoot between two plans, in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.duration import format_duration
from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.features.workloads import wording
from autoscaler_priority.planning.autoscaler import Heed, effective_expanders, heed_of
from autoscaler_priority.planning.deletion_policy import keeps_after_edit
from autoscaler_priority.planning.expander import RankedPool, tiers
from autoscaler_priority.planning.findings import listing, printable, quote, summarize
from autoscaler_priority.planning.planner import Plan


class Kind(StrEnum):
    """What a change is about. docs/explain.md lists them."""

    SHOOT_ADDED = "ShootAdded"
    SHOOT_REMOVED = "ShootRemoved"
    SECTION_ADDED = "SectionAdded"
    SECTION_REMOVED = "SectionRemoved"
    SECTION_INVALID = "SectionInvalid"
    SECTION_REPAIRED = "SectionRepaired"
    POOL_ADDED = "PoolAdded"
    POOL_REMOVED = "PoolRemoved"
    POOL_SCALING = "PoolScalingChanged"
    ORDER = "OrderChanged"
    RANKING_REMOVED = "RankingRemoved"
    EXPANDER = "ExpanderChanged"
    FALLBACK = "FallbackChanged"
    CLASS_ADDED = "ClassAdded"
    CLASS_CHANGED = "ClassChanged"
    CLASS_RECREATED = "ClassRecreated"
    CLASS_DELETED = "ClassDeleted"
    CLASS_RELEASED = "ClassReleased"
    GLOBAL_DEFAULT = "GlobalDefaultChanged"
    WORKLOAD_RULE = "WorkloadRuleChanged"
    HEADROOM = "HeadroomChanged"
    GUARD = "GuardChanged"


@dataclass(frozen=True)
class Change:
    """One thing that an edit does. A destructive one deletes a PriorityClass, for good or for a moment."""

    kind: Kind
    message: str
    destructive: bool = False


@dataclass(frozen=True)
class Side:
    """A Shoot and its plan, before or after the edit."""

    shoot: Shoot
    plan: Plan

    @property
    def has_section(self) -> bool:
        return self.shoot.entry is not None or self.plan.from_default

    @property
    def ranks(self) -> bool:
        return any(pool.priority is not None for pool in self.plan.pools)

    @property
    def chain(self) -> list[str]:
        return effective_expanders(self.shoot, self.plan)

    @property
    def growing(self) -> dict[str, RankedPool]:
        return {pool.name: pool for pool in self.plan.pools if pool.worker.scalable}


def compare(old: Side | None, new: Side | None) -> list[Change]:
    """Two sections that both have blockers cannot be compared, and give only the errors that are new."""
    if new is None:
        return [Change(Kind.SHOOT_REMOVED, "the Shoot is removed")]
    errors = list(_new_errors(old, new))
    if old is None:
        return [Change(Kind.SHOOT_ADDED, f"the Shoot is added{_with_order(new)}"), *errors]
    if new.plan.blockers:
        return errors
    if old.plan.blockers:
        message = f"the section's errors are gone{_with_order(new)}; the old files do not show what is in force"
        return [Change(Kind.SECTION_REPAIRED, message), *errors]
    parts = (_section, _pools, _order, _expander, _fallback, _classes, _default, _workloads, _headroom, _guards)
    return [*errors, *(change for part in parts for change in part(old, new))]


def _new_errors(old: Side | None, new: Side) -> Iterator[Change]:
    known = {(error.code, error.subject) for error in old.plan.errors} if old else set()
    if fresh := [error for error in new.plan.errors if (error.code, error.subject) not in known]:
        yield Change(Kind.SECTION_INVALID, f"the section becomes invalid: {summarize(fresh, 5)}")


def _section(old: Side, new: Side) -> Iterator[Change]:
    if new.has_section and not old.has_section:
        whose = "the operator's default section" if new.plan.from_default else "the section"
        yield Change(Kind.SECTION_ADDED, f"{whose} now applies")
    elif old.has_section and not new.has_section:
        yield Change(Kind.SECTION_REMOVED, "no section applies any more")


def _keeps(old: Side, new: Side) -> bool:
    return keeps_after_edit(new.shoot, new.plan.config, old.plan.config)


def _pools(old: Side, new: Side) -> Iterator[Change]:
    before, after = ({pool.name: pool.worker for pool in side.plan.pools} for side in (old, new))
    for name in before:
        if name not in after:
            yield Change(Kind.POOL_REMOVED, f"pool {quote(name)} is removed")
    for name, worker in after.items():
        place = _with_order(new) if worker.scalable else ""
        if name not in before:
            yield Change(Kind.POOL_ADDED, f"pool {quote(name)} is added{place}")
        elif worker.scalable != before[name].scalable:
            what = f"can now grow{place}" if worker.scalable else "can no longer grow: its minimum is its maximum"
            yield Change(Kind.POOL_SCALING, f"pool {quote(name)} {what}")


def _with_order(side: Side) -> str:
    return f"; the order is {_describe_order(side)}" if side.ranks and side.growing else ""


def _describe_order(side: Side) -> str:
    ranks = [listing(quote(pool.name) for pool in tier) for tier in tiers(side.growing.values())]
    return ", then ".join(ranks[:12]) + (", then the rest" if len(ranks) > 12 else "")


def _places(pools: Iterable[RankedPool]) -> dict[str, int]:
    return {pool.name: place for place, tier in enumerate(tiers(pools)) for pool in tier}


def _order(old: Side, new: Side) -> Iterator[Change]:
    if old.ranks and not new.ranks:
        if old.plan.config_map and _keeps(old, new):
            message = "the ranking is no longer kept up; its ConfigMap stays behind with the old order"
        else:
            message = f"the pools are no longer ranked; the order was {_describe_order(old)}"
        yield Change(Kind.RANKING_REMOVED, message)
        return
    before, after = old.growing, new.growing
    common = before.keys() & after.keys()
    was, now = (_places(pools[name] for name in common) for pools in (before, after))
    if was == now:
        return
    moot = "; the Shoot's expander does not heed it" if heed_of(new.chain) in (Heed.NEVER, Heed.BROKEN) else ""
    for name, place in now.items():
        pool = after[name]
        why = printable(f"{pool.reason}: {pool.price}" if pool.price else pool.reason)
        passed = [quote(other) for other in now if now[other] > place and was[other] <= was[name]]
        caught = [quote(other) for other in now if now[other] == place and was[other] < was[name]]
        if passed:
            yield Change(Kind.ORDER, f"pool {quote(name)} now grows before {listing(passed)} ({why}){moot}")
        if caught:
            yield Change(Kind.ORDER, f"pool {quote(name)} now ties with {listing(caught)} ({why}){moot}")


def _expander(old: Side, new: Side) -> Iterator[Change]:
    before, after = old.chain, new.chain
    if before == after or not (new.ranks or (old.plan.config_map and _keeps(old, new))):
        return
    effect = {
        Heed.FIRST: "the autoscaler now heeds the ranking first",
        Heed.TIES: "the ranking now only breaks ties",
        Heed.NEVER: "the autoscaler now ignores the ranking",
        Heed.BROKEN: "the autoscaler no longer starts",
    }[heed_of(new.chain)]
    if heed_of(old.chain) is heed_of(new.chain):
        effect = "ties are settled in another way" if heed_of(new.chain) is Heed.FIRST else "the expander changes"
    yield Change(Kind.EXPANDER, f"{effect}: the expander is {quote(','.join(after))}, was {quote(','.join(before))}")


def _fallback(old: Side, new: Side) -> Iterator[Change]:
    if not new.plan.config_map and not (old.plan.config_map and new.ranks):
        return
    before, after = _describe_fallback(old), _describe_fallback(new)
    if before != after:
        yield Change(Kind.FALLBACK, f"fallback is now {after}; it was {before}")
    elif _places(old.growing.values()) == _places(new.growing.values()):
        for name, seconds in new.plan.fallback_seconds.items():
            if (earlier := old.plan.fallback_seconds.get(name, seconds)) != seconds:
                waits = f"{format_duration(seconds)} for a lower pool; it was {format_duration(earlier)}"
                yield Change(Kind.FALLBACK, f"if pool {quote(name)} fails, a pod now waits {waits}")


def _describe_fallback(side: Side) -> str:
    fallback = side.plan.config.fallback
    if not side.plan.config_map or not fallback.enabled:
        return "off"
    after = f"after {format_duration(fallback.after)}, " if fallback.after else ""
    return f"on ({after}retry after {format_duration(fallback.retry_after)})"


def _external(side: Side) -> set[str]:
    return {entry.name for entry in side.plan.config.priority_classes if entry.external}


def _classes(old: Side, new: Side) -> Iterator[Change]:
    before, after = ({entry.name: entry for entry in side.plan.classes} for side in (old, new))
    for name in before:
        if name in after:
            yield from _class(before[name], after[name])
        elif name in _external(new) or _keeps(old, new):
            why = "it is external now" if name in _external(new) else "deletionPolicy is Keep"
            yield Change(Kind.CLASS_RELEASED, f"class {quote(name)} stays in the shoot, no longer kept up: {why}")
        else:
            message = f"class {quote(name)} is deleted; new pods that name it are refused"
            yield Change(Kind.CLASS_DELETED, message, destructive=True)
    for name, entry in after.items():
        if name in _external(old):
            message = f"class {quote(name)} is taken over with value {entry.value}, and recreated if it differs"
            yield Change(Kind.CLASS_ADDED, message)
        elif name not in before:
            yield Change(Kind.CLASS_ADDED, f"class {quote(name)} is added with value {entry.value}")


def _class(old: PriorityClass, new: PriorityClass) -> Iterator[Change]:
    immutable = {"value": (old.value, new.value), "preemptionPolicy": (old.preemption_policy, new.preemption_policy)}
    if edits := [f"{field} goes from {was} to {now}" for field, (was, now) in immutable.items() if was != now]:
        yield Change(
            Kind.CLASS_RECREATED,
            f"class {quote(new.name)} is deleted and recreated, as its {' and its '.join(edits)}; "
            "pods that name it are refused meanwhile, and running pods keep what they have",
            destructive=True,
        )
    elif old.description != new.description:
        yield Change(Kind.CLASS_CHANGED, f"class {quote(new.name)} is now described as {quote(new.description)}")


def _default(old: Side, new: Side) -> Iterator[Change]:
    before, after = (next((e.name for e in side.plan.classes if e.global_default), None) for side in (old, new))
    left_as_it_is = before not in {entry.name for entry in new.plan.classes} and (
        before in _external(new) or _keeps(old, new)
    )
    if before == after or (left_as_it_is and not after):
        return
    now, was = (f"class {quote(name)}" if name else "none" for name in (after, before))
    message = f"the globalDefault, for new pods that name no class, is now {now}; it was {was}"
    if before and left_as_it_is:
        message += ", which stays behind, and the shoot refuses a second one until that is unset"
    yield Change(Kind.GLOBAL_DEFAULT, message)


def _workloads(old: Side, new: Side) -> Iterator[Change]:
    before, after = (
        [(_scope(rule), wording.changes(rule)) for rule in side.plan.workloads.values()] for side in (old, new)
    )
    gone = [rule for rule in before if rule not in after]
    for scope, effect in (rule for rule in after if rule not in before):
        if earlier := next((rule for rule in gone if rule[0] == scope), None):
            gone.remove(earlier)
            yield Change(Kind.WORKLOAD_RULE, f"new {scope} now get: {effect}; they got: {earlier[1]}")
        else:
            yield Change(Kind.WORKLOAD_RULE, f"new {scope} now get: {effect}")
    for scope, effect in gone:
        yield Change(Kind.WORKLOAD_RULE, f"new {scope} no longer get: {effect}")
    if [rule for rule in before if rule in after] != [rule for rule in after if rule in before]:
        yield Change(Kind.WORKLOAD_RULE, "the workload rules apply in another order, and a later one overrides")


# These words are what gets compared, so they leave nothing out and do not depend on the order of a list.
def _scope(rule: WorkloadRule) -> str:
    pods = "pods" if rule.selector.empty else f"pods with {_names(wording.tests(rule.selector))}"
    where = _names(rule.namespaces) or "any namespace but kube-system"
    labels = "" if rule.namespace_selector.empty else f" labelled {_names(wording.tests(rule.namespace_selector))}"
    return f"{pods} in {where}{labels}"


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"'{printable(name)}'" for name in sorted(set(names)))


def _headroom(old: Side, new: Side) -> Iterator[Change]:
    before, after = ({entry.name: entry for entry in side.plan.config.headroom} for side in (old, new))
    for name in before | after:
        was, now = before.get(name), after.get(name)
        if _room(was) != _room(now):
            message = f"headroom {quote(name)} is now {_describe_room(now)}; it was {_describe_room(was)}"
            yield Change(Kind.HEADROOM, message)


def _room(entry: Headroom | None) -> object:
    return entry and (entry.replicas, entry.pool, {key: parse_quantity(text) for key, text in entry.requests.items()})


def _describe_room(entry: Headroom | None) -> str:
    if entry is None:
        return "absent"
    requests = " and ".join(f"{amount} {key}" for key, amount in sorted(entry.requests.items()))
    return f"{entry.replicas} x {requests}" + (f" in pool {quote(entry.pool)}" if entry.pool else "")


def _reservations(side: Side) -> Mapping[str, Sequence[str]]:
    return {entry.name: entry.allowed_namespaces for entry in side.plan.config.priority_classes}


def _guards(old: Side, new: Side) -> Iterator[Change]:
    before, after = _reservations(old), _reservations(new)
    remaining = {entry.name for entry in new.plan.classes} | _external(new) | _external(old)
    for name in {**before, **after}:
        was, now = (_names(allowed.get(name, ())) or "every namespace" for allowed in (before, after))
        if was != now and (name in remaining or _keeps(old, new)):
            yield Change(Kind.GUARD, f"class {quote(name)} may now be used in {now}; it was {was}")
    if old.has_section and new.has_section:
        was_set, now_set = old.plan.config, new.plan.config
        if was_set.hand_edits != now_set.hand_edits:
            yield Change(Kind.GUARD, f"handEdits is now {now_set.hand_edits}; it was {was_set.hand_edits}")
        if was_set.deletion_policy != now_set.deletion_policy:
            message = f"deletionPolicy is now {now_set.deletion_policy}; it was {was_set.deletion_policy}"
            yield Change(Kind.GUARD, message)
