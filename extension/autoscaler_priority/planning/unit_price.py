"""The price that a pool is ranked by."""

from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction


@dataclass(frozen=True)
class UnitPrice:
    """The price of a node, a CPU, a GiB or a GPU of one pool."""

    # The discount is already taken off. The amount is a fraction, since 0.1 / 3 and 0.2 / 6 must tie.
    amount: Fraction
    per: str
    # Whose price it is: poolPrices, machineTypePrices or operator.
    origin: str = ""
    # In percent.
    discount: float | None = None

    @property
    def rounded(self) -> str:
        return rounded(self.amount)

    def __str__(self) -> str:
        discount = f" after {self.discount:g}% off" if self.discount else ""
        origin = f" ({self.origin})" if self.origin else ""
        return f"{self.rounded} per {'GiB' if self.per == 'memory' else self.per}{discount}{origin}"


def rounded(amount: Fraction, digits: int = 6) -> str:
    return f"{Context(prec=digits).divide(Decimal(amount.numerator), amount.denominator).normalize():f}"
