"""Kubernetes resource quantities, as exact fractions."""

import math
import re
from fractions import Fraction
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

_SUFFIXES = {
    **{suffix: Fraction(1000) ** power for power, suffix in enumerate(["n", "u", "m", "", *"kMGTPE"], -3)},
    **{f"{letter}i": Fraction(1024) ** power for power, letter in enumerate("KMGTPE", 1)},
}
_QUANTITY = re.compile(r"(\+?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,2})?)([a-zA-Z]{0,2})", re.ASCII)


def parse_quantity(value: object) -> Fraction:
    """Read `250m`, `16Gi` or a plain number. Raises ValueError for anything else, negatives included."""
    match = _QUANTITY.fullmatch(str(value)) if isinstance(value, str | int | float) else None
    if not match or match[2] not in _SUFFIXES:
        raise ValueError("expected a quantity such as 250m, 4 or 16Gi")
    return Fraction(match[1]) * _SUFFIXES[match[2]]


def format_quantity(amount: Fraction) -> str:
    """Write `amount` as a quantity. It is rounded up to a thousandth, as in Kubernetes."""
    return str(amount) if amount.denominator == 1 else f"{math.ceil(amount * 1000)}m"


def _capped(value: object) -> Fraction:
    """Kubernetes caps a quantity at the largest 64-bit integer."""
    return min(parse_quantity(value), Fraction(2**63 - 1))


Quantity = Annotated[Fraction, PlainValidator(_capped), PlainSerializer(format_quantity)]
