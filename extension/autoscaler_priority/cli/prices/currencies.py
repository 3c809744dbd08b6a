"""Finds the currencies that price lists name, and holds the lists to one."""

import re
from collections.abc import Iterable

from autoscaler_priority.manifests.files import InputError
from autoscaler_priority.planning.findings import listing, printable

_DOLLARS = frozenset(["USD", "AUD", "BRL", "CAD", "HKD", "MXN", "NZD", "SGD", "TWD"])
# The codes that each sign can stand for.
_SIGNS = {
    "US$": frozenset(["USD"]),
    "$": _DOLLARS,
    "\u20ac": frozenset(["EUR"]),
    "\u00a3": frozenset(["GBP"]),
    "\u00a5": frozenset(["JPY", "CNY"]),
    "\u20b9": frozenset(["INR"]),
    "\u20a9": frozenset(["KRW"]),
    # What a sign from a Windows code page is read as.
    "\ufffd": frozenset(["EUR", "GBP", "JPY", "CNY"]),
}
_CODES = frozenset(["CHF", "CZK", "DKK", "NOK", "PLN", "SEK", "ZAR"]).union(*_SIGNS.values())
MARK = re.compile("|".join(map(re.escape, _SIGNS)) + f"|(?<![A-Z])(?:{'|'.join(sorted(_CODES))})(?![A-Z])")


def marks(text: str) -> list[str]:
    """Return the signs and codes in a cell or a header, such as `$0.09 USD`, `price_eur` or `hourlyUSD`."""
    return MARK.findall(text) or MARK.findall(text.upper())


def check(uses: Iterable[tuple[str, str, int | None]]) -> None:
    """Raise InputError unless one currency fits all of these marks, each of which comes with its file and line."""
    seen: list[str] = []
    possible: frozenset[str] | None = None
    for mark, file, line in uses:
        if mark not in seen:
            seen.append(mark)
            codes = _SIGNS.get(mark, frozenset([mark]))
            possible = codes if possible is None else possible & codes
            if not possible:
                message = f"the prices are in several currencies ({printable(listing(seen))}); convert them to one"
                raise InputError.of(file, message, line=line)
