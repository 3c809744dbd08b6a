"""A row of the result, and what every group of rows is given."""

import contextlib
import statistics
import sys
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hack.bench import fleet, pattern
from hack.bench.fleet import Seed
from hack.bench.pattern import Pattern

_STARTED = time.monotonic()


@dataclass(frozen=True)
class Row:
    """A measure and its limit. One with a `key` is in the last line's JSON too."""

    measure: str
    value: float
    limit: float
    key: str = ""
    detail: str = ""


def ratio(measure: str, pairs: Sequence[Sequence[float]], limit: float, key: str = "", detail: str = "") -> Row:
    """The median ratio of pairs of neighbouring runs, with their spread."""
    ratios = [ours / theirs for ours, theirs in pairs]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f} in {len(ratios)} pairs"
    return Row(measure, statistics.median(ratios), limit, key, "; ".join(filter(None, (spread, detail))))


def milliseconds(*seconds: float) -> str:
    return ", ".join(f"{value * 1e3:.{2 if value < 0.01 else 0}f} ms" for value in seconds)


def progress(text: str) -> None:
    print(f"{time.monotonic() - _STARTED:4.0f} s  {text}", file=sys.stderr, flush=True)


@dataclass(kw_only=True)
class Bench:
    """The flags, and the seeds that have been made so far."""

    folder: Path
    groups: Sequence[str]
    rivals: Sequence[str]
    shoots: int
    rounds: int
    seconds: float
    profile: Path | None
    _pattern: Pattern | None = None
    _snapshots: dict[int, Path] = field(default_factory=dict)

    @property
    def few(self) -> int:
        """The size of a usual seed."""
        return max(self.shoots // 4, 1)

    @property
    def repeats(self) -> int:
        """Of a short measure. It is odd, to have a median."""
        return 2 * self.rounds + 1

    def profile_of(self, role: str) -> Path | None:
        return self.profile and self.profile.with_name(f"{self.profile.name}.{role}")

    async def pattern(self) -> Pattern:
        if self._pattern is None:
            progress("recording what the controller writes for one shoot")
            self._pattern = await pattern.record()
        return self._pattern

    @contextlib.asynccontextmanager
    async def seed(self, count: int) -> AsyncIterator[Seed]:
        """A fresh seed with that many new shoots."""
        recorded = await self.pattern()
        if count not in self._snapshots:
            progress(f"creating {count} shoots")
            self._snapshots[count] = await recorded.snapshot(count, self.folder / str(count))
        async with fleet.seed_from(self._snapshots[count]) as seed:
            await seed.start_acknowledger(recorded.bundles)
            yield seed
