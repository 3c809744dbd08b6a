"""How long a pod waits for a lower pool, as `plan` shows it and `diff` compares it."""

from collections.abc import Iterator

from autoscaler_priority.api.duration import format_duration
from autoscaler_priority.features.output import Change, Description, Kind, Side, places
from autoscaler_priority.planning.expander import RankedPool, growing_tiers
from autoscaler_priority.planning.findings import quote
from autoscaler_priority.planning.result import Plan


def describe(plan: Plan) -> Description:
    waits = plan.fallback_seconds
    return Description(
        pool_cells={
            pool.name: {"FALLBACK": format_duration(waits[pool.name]) if pool.name in waits else "no bound"}
            for tier in growing_tiers(plan.pools)[:-1]
            for pool in tier
        },
        pool_json={
            pool.name: {"fallbackSeconds": waits.get(pool.name)} for pool in plan.pools if _has_lower(pool, plan)
        },
    )


def _has_lower(pool: RankedPool, plan: Plan) -> bool:
    own = pool.priority
    return own is not None and any(other.priority is None or other.priority < own for other in plan.pools)


def diff(old: Side, new: Side) -> Iterator[Change]:
    if not new.plan.config_map and not (old.plan.config_map and new.ranks):
        return
    before, after = _describe_fallback(old), _describe_fallback(new)
    if before != after:
        yield Change(Kind.FALLBACK, f"fallback is now {after}; it was {before}")
    elif places(old.growing.values()) == places(new.growing.values()):
        for name, seconds in new.plan.fallback_seconds.items():
            if (earlier := old.plan.fallback_seconds.get(name, seconds)) != seconds:
                waits = f"{format_duration(seconds)} for a lower pool; it was {format_duration(earlier)}"
                yield Change(Kind.FALLBACK, f"if pool {quote(name)} fails, a pod now waits at most {waits}")


def _describe_fallback(side: Side) -> str:
    fallback = side.plan.config.fallback
    if not side.plan.config_map or not fallback.enabled:
        return "off"
    after = f"after {format_duration(fallback.after)}, " if fallback.after else ""
    return f"on ({after}retry after {format_duration(fallback.retry_after)})"
