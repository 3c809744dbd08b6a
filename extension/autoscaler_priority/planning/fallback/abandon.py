"""Which node groups the autoscaler should give up on now, so that their pods go to the next pool.

A lowered provision time hits every Machine of the group that has no node, so a group qualifies only
while each of those has failed for good, and only for a few minutes: we may not be there to restore it.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from autoscaler_priority.planning.fallback.verdicts import Machine, Pool, failing_from

_WINDOW_GRACES = 5


class Permit(NamedTuple):
    """A pool whose demotion is in the shoot, and since when."""

    pool: Pool
    since: datetime


class Abandoned(NamedTuple):
    # The provision time of each group, in seconds.
    groups: dict[str, float]
    review_at: datetime | None


def abandoned(permits: Iterable[Permit], machines: Sequence[Machine], now: datetime) -> Abandoned:
    groups, moments = {}, []
    for pool, since in permits:
        for group in pool.groups:
            awaited = [
                machine for machine in machines if machine.group == group and not (machine.joined or machine.gone)
            ]
            # A node that is only late may still be booting.
            due = [found[0] for machine in awaited if machine.failure and (found := failing_from(machine, pool))]
            if not due or len(due) < len(awaited):
                continue
            start = max(due)
            end = max(start, since) + pool.grace * _WINDOW_GRACES
            moments += [start, end]
            if start <= now < end:
                # Below the age of each failed Machine, yet time enough to restore it for a new one.
                groups[group] = pool.grace.total_seconds() / 2
    return Abandoned(groups, min((moment for moment in moments if moment > now), default=None))
