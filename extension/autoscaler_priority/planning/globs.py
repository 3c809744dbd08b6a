"""Shell globs, matched against the names of a Shoot's pools or machine types."""

import fnmatch
import re
from collections.abc import Iterable


def is_glob(text: str) -> bool:
    return "*" in text or "?" in text or "[" in text


class Names:
    """Names to match globs against. Each glob is compiled and matched once, which is what the budget counts on."""

    def __init__(self, names: Iterable[str]) -> None:
        self.all = dict.fromkeys(names)
        self._matches: dict[str, set[str]] = {}

    def any_matches(self, glob: str) -> bool:
        return bool(self._matched_by(glob))

    def matching(self, globs: Iterable[str]) -> set[str]:
        """The names that any of `globs` matches."""
        return set().union(*map(self._matched_by, set(globs)))

    def _matched_by(self, glob: str) -> set[str]:
        if not is_glob(glob):
            return {glob} if glob in self.all else set()
        if glob not in self._matches:
            # fnmatch's own functions would keep 32,768 compiled globs of our users in a server's memory.
            pattern = re.compile(fnmatch.translate(glob))
            self._matches[glob] = set(filter(pattern.match, self.all))
        return self._matches[glob]
