"""Describes what changes for one Shoot between two plans."""

from collections.abc import Iterator

from autoscaler_priority.features import FEATURES
from autoscaler_priority.features.output import Change, Kind, Side
from autoscaler_priority.planning.findings import quote, summarize


def compare(old: Side | None, new: Side | None) -> list[Change]:
    """Two sections that both have fatal errors cannot be compared, and give only the errors that are new."""
    if new is None:
        return [Change(Kind.SHOOT_REMOVED, "the Shoot is removed")]
    errors = list(_new_errors(old, new))
    if old is None:
        return [Change(Kind.SHOOT_ADDED, f"the Shoot is added{_with_order(new)}"), *errors]
    if new.plan.fatal_errors:
        return errors
    if old.plan.fatal_errors:
        message = f"the section's errors are gone{_with_order(new)}; the old section was invalid, so it is not compared"
        return [Change(Kind.SECTION_REPAIRED, message), *errors]
    changes = [*errors, *_section(old, new), *_pools(old, new)]
    for feature in FEATURES:
        if feature.diff:
            changes += feature.diff(old, new)
    return changes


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
            what = f"can now grow{place}" if worker.scalable else "can no longer grow: its minimum equals its maximum"
            yield Change(Kind.POOL_SCALING, f"pool {quote(name)} {what}")


def _with_order(side: Side) -> str:
    return f"; the order is {side.order}" if side.ranks and side.growing else ""
