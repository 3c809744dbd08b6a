"""The priorities that `plan` shows, and the changes of order that `diff` reports."""

from collections.abc import Iterator

from autoscaler_priority.features.output import Change, Description, Kind, Side, keeps, places
from autoscaler_priority.planning.autoscaler import RankingUse, ranking_use
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import listing, printable, quote
from autoscaler_priority.planning.result import Plan


def describe(plan: Plan) -> Description:
    return Description(
        pool_cells={pool.name: {"PRIORITY": _priorities(pool)} for pool in plan.pools},
        pool_json={pool.name: {"nodeGroupPriorities": dict(pool.groups)} for pool in plan.pools if pool.zones_differ},
    )


def _priorities(pool: RankedPool) -> str:
    values = pool.groups.values() if pool.zones_differ else [pool.priority]
    return "/".join("unranked" if value is None else str(value) for value in values)


def diff(old: Side, new: Side) -> Iterator[Change]:
    yield from _order(old, new)
    yield from _expander(old, new)


def _order(old: Side, new: Side) -> Iterator[Change]:
    if old.ranks and not new.ranks:
        if old.plan.config_map and keeps(old, new):
            message = "the ranking is no longer kept up; its ConfigMap stays behind with the old order"
        else:
            message = f"the pools are no longer ranked; the order was {old.order}"
        yield Change(Kind.RANKING_REMOVED, message)
        return
    before, after = old.growing, new.growing
    common = before.keys() & after.keys()
    was, now = (places(pools[name] for name in common) for pools in (before, after))
    if was == now:
        return
    moot = (
        "; the Shoot's expander ignores the ranking"
        if ranking_use(new.expanders) in (RankingUse.NEVER, RankingUse.BROKEN)
        else ""
    )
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
    before, after = old.expanders, new.expanders
    if before == after or not (new.ranks or (old.plan.config_map and keeps(old, new))):
        return
    effect = {
        RankingUse.FIRST: "the autoscaler now uses the ranking first",
        RankingUse.TIES: "the ranking now only breaks ties",
        RankingUse.NEVER: "the autoscaler now ignores the ranking",
        RankingUse.BROKEN: "the autoscaler no longer starts",
    }[ranking_use(new.expanders)]
    if ranking_use(old.expanders) is ranking_use(new.expanders):
        effect = (
            "ties are broken in another way"
            if ranking_use(new.expanders) is RankingUse.FIRST
            else "the expander changes"
        )
    yield Change(Kind.EXPANDER, f"{effect}: the expander is {quote(','.join(after))}, was {quote(','.join(before))}")
