"""A window that opens and closes by cron expressions, written as Gardener's hibernation schedules are.

A window is open if its latest start is later than its latest end. So nothing is stored, and a start or an end that
passes while the controller is down still counts. A time that daylight saving skips counts at the moment of the jump.
A time that it repeats counts the first time.
"""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from importlib import resources
from itertools import islice
from typing import Annotated, NamedTuple, Self
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator, Field, model_validator

from autoscaler_priority.api.base import StrictModel

_FORM = "write a cron expression of minute, hour, day of the month, month and day of the week, such as '30 7 * * 1-5'"
# The library also knows L and #. Gardener does not, and with them a search for the next match can span decades.
_BEYOND_GARDENER = re.compile(r"#|(?<!JU)L", re.IGNORECASE)
_ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)
# An edge is a start or an end. Windows can overlap so that no edge changes anything, and a search must still end.
_MOST_EDGES = 100


def _cron(text: str) -> str:
    # Gardener's parser reads ? as *.
    fields = text.replace("?", "*").split()
    if len(fields) != 5 or _BEYOND_GARDENER.search(text):
        raise ValueError(_FORM)
    try:
        CronSim(" ".join(fields), _ANY_TIME)
    except CronSimError as error:
        raise ValueError(f"{str(error).lower()}; {_FORM}") from None
    return " ".join(fields)


@functools.cache
def _zones() -> frozenset[str]:
    """Return tzdata's time zones. Unlike the system's, they are the same everywhere, and do not include `localtime`."""
    return frozenset(resources.files("tzdata").joinpath("zones").read_text().split())


def _location(name: str) -> str:
    if name not in _zones():
        raise ValueError("use the name of an IANA time zone, such as Europe/Berlin or UTC")
    return name


Cron = Annotated[str, Field(max_length=100), AfterValidator(_cron)]
Location = Annotated[str, AfterValidator(_location)]


class Window(NamedTuple):
    """A schedule at one moment."""

    is_open: bool
    # The next end of an open window, or the next start of a closed one.
    until: datetime


class Schedule(StrictModel):
    """A recurring time window."""

    start: Cron = Field(description="A cron expression for when the window opens, such as '30 7 * * 1-5'.")
    end: Cron = Field(description="A cron expression for when the window closes, such as '0 18 * * 1-5'.")
    location: Location = Field(default="UTC", description="The IANA time zone of start and end, such as Europe/Berlin.")

    @model_validator(mode="after")
    def _ends_differ(self) -> Self:
        if self.start == self.end:
            raise ValueError("start and end are the same, so the window never opens; change one")
        return self

    def at(self, now: datetime) -> Window:
        """Say whether the window is open at `now`, and until when. If a start and an end coincide, the end wins."""
        last_start, next_start = _around(self.start, self.location, now)
        last_end, next_end = _around(self.end, self.location, now)
        return Window(True, next_end) if last_start > last_end else Window(False, next_start)

    def __str__(self) -> str:
        return f"from '{self.start}' to '{self.end}' in {self.location}"


def _around(expression: str, location: str, now: datetime) -> tuple[datetime, datetime]:
    """Return the cron expression's latest match up to `now`, and its first match after that."""
    # With a fraction of a second, the search backwards includes this very second.
    local = now.astimezone(ZoneInfo(location)).replace(microsecond=1)
    latest = next(CronSim(expression, local, reverse=True)).astimezone(UTC)
    matches = CronSim(expression, local)
    # In the hour that comes twice, what is ahead on the wall clock may have passed.
    while (following := next(matches).astimezone(UTC)) <= now:
        latest = following
    return latest, following


def next_edge(schedules: Sequence[Schedule], now: datetime) -> datetime | None:
    """Return the next time at which one of the windows may open or close."""
    return min((schedule.at(now).until for schedule in schedules), default=None)


def next_change(schedules: Sequence[Schedule], now: datetime, value: Callable[[datetime], object]) -> datetime | None:
    """Return when `value`, which depends only on the open windows, next changes. None means no time soon."""
    present = value(now)
    return next((edge for edge in islice(_edges(schedules, now), _MOST_EDGES) if value(edge) != present), None)


def _edges(schedules: Sequence[Schedule], now: datetime) -> Iterator[datetime]:
    while edge := next_edge(schedules, now):
        yield edge
        now = edge


def in_local_time(schedules: Sequence[Schedule], moment: datetime) -> str:
    """Format `moment` in the time zone of the first schedule."""
    return f"{moment.astimezone(ZoneInfo(schedules[0].location)):%a %Y-%m-%d %H:%M %Z}"
