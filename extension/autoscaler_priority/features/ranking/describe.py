"""The priorities that `plan` shows, and the changes of order that `diff` reports."""

from collections.abc import Iterator

from autoscaler_priority.api.shoot import Shoot, Worker
from autoscaler_priority.features.output import Change, Description, Kind, Side, all_names, keeps, places
from autoscaler_priority.planning import providers
from autoscaler_priority.planning.autoscaler import RankingUse, ranking_use
from autoscaler_priority.planning.defaults import may_be_handmade
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import listing, printable, quote
from autoscaler_priority.planning.result import Plan

_NEW_USE = {
    RankingUse.FIRST: "the autoscaler now uses the ranking first",
    RankingUse.TIES: "the ranking now only breaks ties",
    RankingUse.NEVER: "the autoscaler now ignores the ranking",
    RankingUse.BROKEN: "the autoscaler no longer starts",
}


def describe(plan: Plan) -> Description:
    return Description(
        pool_cells={pool.name: {"PRIORITY": _priorities(pool)} for pool in plan.pools},
        pool_json={pool.name: {"nodeGroupPriorities": dict(pool.groups)} for pool in plan.pools if pool.zones_differ},
    )


def _priorities(pool: RankedPool) -> str:
    values = pool.groups.values() if pool.zones_differ else [pool.priority]
    return "/".join("unranked" if value is None else str(value) for value in values)


def diff(old: Side, new: Side) -> Iterator[Change]:
    yield from _pool_edits(old, new)
    yield from _order(old, new)
    yield from _expander(old, new)


def _pool_edits(old: Side, new: Side) -> Iterator[Change]:
    """Report edits to a ranked pool that change which nodes the autoscaler adds, even if the order stays."""
    if not new.ranks:
        return
    earlier = old.growing
    for name, pool in new.growing.items():
        if name in earlier:
            before, after = _pool_facts(old.shoot, earlier[name].worker), _pool_facts(new.shoot, pool.worker)
            if edits := [f"{what} {now} (was {before[what]})" for what, now in after.items() if now != before[what]]:
                yield Change(Kind.POOL_CHANGED, f"pool {quote(name)} now has {', '.join(edits)}")


def _pool_facts(shoot: Shoot, pool: Worker) -> dict[str, object]:
    """Describe which nodes the pool has, how many, and which pods they keep out."""
    provider = providers.of(shoot)
    return {
        "machine type": quote(pool.machine.type),
        "capacity type": "spot" if provider.is_spot(pool) else "on-demand",
        "attached GPUs": provider.gpus(pool, None) or 0,
        "minimum": pool.minimum,
        "maximum": pool.maximum,
        "zones": all_names(pool.zones) or "none",
        "taints": all_names(f"{taint.key}={taint.value}:{taint.effect}" for taint in pool.hard_taints) or "none",
    }


def _order(old: Side, new: Side) -> Iterator[Change]:
    if old.ranks and not new.ranks:
        if old.plan.config_map and (keeps(old, new) or (new.plan.from_default and may_be_handmade(new.shoot))):
            message = "the extension no longer manages the ranking; its ConfigMap stays in the shoot with the old order"
        else:
            message = f"the pools are no longer ranked; the order was {old.order}"
        yield Change(Kind.RANKING_REMOVED, message)
        return
    before, after = old.growing, new.growing
    common = before.keys() & after.keys()
    was, now = (places(pools[name] for name in common) for pools in (before, after))
    if was == now:
        return
    unused = ranking_use(new.expanders) in (RankingUse.NEVER, RankingUse.BROKEN)
    caveat = "; this has no effect, as the Shoot's expander ignores the ranking" if unused else ""
    for name, place in now.items():
        pool = after[name]
        why = printable(f"{pool.reason}: {pool.price}" if pool.price else pool.reason)
        passed = [quote(other) for other in now if now[other] > place and was[other] <= was[name]]
        caught = [quote(other) for other in now if now[other] == place and was[other] < was[name]]
        if passed:
            yield Change(Kind.ORDER, f"pool {quote(name)} now grows before {listing(passed)} ({why}){caveat}")
        if caught:
            yield Change(Kind.ORDER, f"pool {quote(name)} now ties with {listing(caught)} ({why}){caveat}")


def _expander(old: Side, new: Side) -> Iterator[Change]:
    before, after = old.expanders, new.expanders
    if before == after or not (new.ranks or (old.plan.config_map and keeps(old, new))):
        return
    use = ranking_use(after)
    if use is not ranking_use(before):
        effect = _NEW_USE[use]
    elif use is RankingUse.FIRST:
        effect = "ties are broken in another way"
    else:
        effect = "the ranking's effect stays the same"
    was, now = quote(",".join(before)), quote(",".join(after))
    yield Change(Kind.EXPANDER, f"the expander changes from {was} to {now}; {effect}")
