"""Shell globs, as fnmatch reads them, against many names at once.

fnmatch compiles each glob, which takes from 0.1 ms to 300 ms, and then tries each name. Here the names lie end to end,
and an integer has a bit for each position that the glob has reached, so that one character of a glob is one step.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import accumulate
from operator import or_

_TOKEN = re.compile(r"\[!?+\]?+[^\]]*+\]|.", re.DOTALL)
_RANGE = re.compile(r"(.)(?:-(.))?", re.DOTALL)


def is_glob(text: str) -> bool:
    return "*" in text or "?" in text or "[" in text


class Names:
    """Names to match globs against."""

    def __init__(self, names: Iterable[str]) -> None:
        # A free position follows each name. A glob that arrives there has matched it.
        self.ends: dict[str, int] = {}
        self._positions: defaultdict[str, int] = defaultdict(int)
        self._starts = self._finishes = position = 0
        for name in dict.fromkeys(names):
            self._starts |= 1 << position
            for char in name:
                self._positions[char] |= 1 << position
                position += 1
            self.ends[name] = position
            self._finishes |= 1 << position
            position += 1
        self._alphabet = sorted(self._positions)
        # The positions of all characters before each one of the alphabet.
        self._before = list(accumulate(map(self._positions.__getitem__, self._alphabet), or_, initial=0))
        self._known: dict[str, int] = {}

    def any_matches(self, glob: str) -> bool:
        return bool(self._reached(glob)) if is_glob(glob) else glob in self.ends

    def matching(self, globs: Collection[str]) -> set[str]:
        """The names that any of `globs` matches."""
        found, reached = {glob for glob in globs if glob in self.ends and not is_glob(glob)}, 0
        for glob in filter(is_glob, globs):
            reached |= self._reached(glob)
        if reached:
            bits = f"{reached:b}"[::-1]
            found.update([name for name, end in self.ends.items() if end < len(bits) and bits[end] == "1"])
        return found

    def _reached(self, glob: str) -> int:
        if glob not in self._known:
            reached, inside = self._starts, self._before[-1]
            for token in _TOKEN.findall(glob):
                if token == "*":
                    # The carry of the sum runs from a reached position to the end of its name.
                    reached |= ((reached & inside) + inside) ^ inside
                elif not (reached := (reached & self._accepted_by(token)) << 1):
                    break
            self._known[glob] = reached & self._finishes
        return self._known[glob]

    def _accepted_by(self, token: str) -> int:
        if len(token) == 1:
            return self._before[-1] if token == "?" else self._positions.get(token, 0)
        accepted, negated = 0, token[1] == "!"
        for low, high in _RANGE.findall(token[1 + negated : -1]):
            first, last = bisect_left(self._alphabet, low), bisect_right(self._alphabet, high or low)
            accepted |= self._before[last] & ~self._before[first]
        return self._before[-1] ^ accepted if negated else accepted
