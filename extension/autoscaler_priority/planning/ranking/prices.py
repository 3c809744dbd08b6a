"""cheapestFirst: orders pools by the price of a node, a CPU or a GiB."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.section import CheapestFirst
from autoscaler_priority.api.shoot import Shoot, Worker
from autoscaler_priority.planning.findings import SECTION, Code, Finding, quote, unknown_pool, warning

PATH = (*SECTION, "cheapestFirst")


@dataclass(frozen=True)
class UnitPrice:
    # A fraction, since 0.1 / 3 and 0.2 / 6 must tie.
    amount: Fraction
    per: str
    # Whose price it is: poolPrices, machineTypePrices or operator.
    origin: str = ""

    @property
    def rounded(self) -> str:
        value = Context(prec=6).divide(Decimal(self.amount.numerator), self.amount.denominator)
        return f"{value.normalize():f}"

    def __str__(self) -> str:
        return f"{self.rounded} per {'GiB' if self.per == 'memory' else self.per}"


def unit_prices(
    config: CheapestFirst,
    pools: Sequence[Worker],
    machine_types: Mapping[str, MachineType] | None,
    defaults: Mapping[str, Decimal],
) -> tuple[dict[str, UnitPrice], list[Finding]]:
    prices, findings = {}, []
    for pool in pools:
        kind = pool.machine.type
        price = config.pool_prices.get(pool.name, config.machine_type_prices.get(kind, defaults.get(kind)))
        if price is None:
            findings.append(_price_missing(pool))
        elif size := _size(config.per, (machine_types or {}).get(kind)):
            prices[pool.name] = UnitPrice(Fraction(price) / size, config.per)
        else:
            findings.append(_size_unknown(pool, config.per, have_profile=machine_types is not None))
    return prices, findings


def ranks(prices: Mapping[str, UnitPrice]) -> dict[str, int]:
    """Number pools from 1, the dearest, up. Equal prices share a number."""
    amounts = sorted({price.amount for price in prices.values()}, reverse=True)
    return {pool: amounts.index(price.amount) + 1 for pool, price in prices.items()}


def check_pool_prices(config: CheapestFirst, shoot: Shoot, ruled: Mapping[str, int]) -> Iterator[Finding]:
    names = [pool.name for pool in shoot.workers]
    for name in config.pool_prices:
        path = (*PATH, "poolPrices", name)
        if name not in names:
            yield unknown_pool(name, names, path)
        elif name in ruled:
            message = f"pool {quote(name)} takes priorities[{ruled[name]}], so its price is not used; remove one"
            yield warning(Code.PRICE_UNUSED, path, message)


def _size(per: str, machine_type: MachineType | None) -> Fraction | None:
    if per == "node":
        return Fraction(1)
    if machine_type is None:
        return None
    return machine_type.cpu if per == "cpu" else machine_type.memory / 2**30


def _price_missing(pool: Worker) -> Finding:
    return warning(
        Code.PRICE_MISSING,
        (*PATH, "machineTypePrices"),
        f"pool {quote(pool.name)} has no price, so it stays at defaultPriority; add {quote(pool.machine.type)} "
        "to machineTypePrices or the pool to poolPrices",
    )


def _size_unknown(pool: Worker, per: str, *, have_profile: bool) -> Finding:
    cause = f"the CloudProfile gives no {per} for" if have_profile else "there is no CloudProfile to size"
    fix = "compare per node" if have_profile else "pass --cloud-profile"
    return warning(
        Code.MACHINE_SIZE_UNKNOWN,
        (*PATH, "per"),
        f"{cause} {quote(pool.machine.type)}, so pool {quote(pool.name)} stays at defaultPriority; {fix}",
    )
