"""Finds prices that are missing, unused or implausible."""

from collections.abc import Iterator
from fractions import Fraction

from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.features.pricing.prices import OPERATOR, PATH, POOL_PRICES, TYPE_PRICES, Pricing
from autoscaler_priority.planning.findings import Code, Finding, Path, capped, quote, quote_pools, unknown_pool, warning
from autoscaler_priority.planning.globs import is_glob
from autoscaler_priority.planning.unit_price import rounded

# Two prices of one machine type that differ this much are in different units. A spot price is at least a tenth of the
# list price, and a price per day is 24 times that per hour.
_SAME_TYPE_FACTOR = 20

_WHOSE = {TYPE_PRICES: "the price in machineTypePrices", OPERATOR: "the operator's price"}


def check(pricing: Pricing) -> list[Finding]:
    checks = (_check_names, _check_unused, _check_unpriced, _check_units, _check_spot_and_zero)
    findings = pricing.pools.check(pricing.discounts, pricing.discounted)
    return findings + [finding for check in checks for finding in capped(check(pricing))]


def _check_names(pricing: Pricing) -> Iterator[Finding]:
    for name in pricing.config.pool_prices:
        path = (*PATH, POOL_PRICES, name)
        if is_glob(name):
            yield unknown_pool(name, (), path, fix="poolPrices takes only exact names, so use discounts for a glob")
        elif name not in pricing.pools.by_name:
            yield pricing.pools.unknown(name, path)


def _check_unused(pricing: Pricing) -> Iterator[Finding]:
    spellings = {pool.machine.type.lower(): pool.machine.type for pool in pricing.pools.shoot.workers}
    for kind in pricing.config.machine_type_prices:
        if "*" in kind or spellings.get(kind.lower(), kind) != kind:
            fix = "list each machine type" if "*" in kind else f"write {quote(spellings[kind.lower()])}"
            message = f"this price is not used, because machineTypePrices takes only exact names; {fix}"
            yield warning(Code.PRICE_UNUSED, (*PATH, TYPE_PRICES, kind), message)
    open_to_discounts = pricing.pools.by_name.keys() - pricing.config.pool_prices.keys()
    used = {pricing.discount_of.get(name) for name in open_to_discounts}
    for path, names in pricing.discounted.items():
        if names and path not in used and not pricing.discounts[path].optional:
            message = (
                "this discount is not used, because poolPrices or an earlier discount already covers "
                f"{quote_pools(pricing.pools.in_order(names))}; move it up or remove it"
            )
            yield warning(Code.PRICE_UNUSED, path, message)


def _check_unpriced(pricing: Pricing) -> Iterator[Finding]:
    per = pricing.config.per
    # A pool that cannot grow needs no price.
    unpriced = [pool for pool in pricing.candidates if pool.scalable and pool.name not in pricing.prices]
    # Beside GPU pools, the others are expected to stay at defaultPriority.
    if per == "gpu" and any(map(pricing.size, pricing.candidates)):
        unpriced = [pool for pool in unpriced if pricing.size(pool) != 0]
    for pool in unpriced:
        if not pricing.listed(pool):
            fix = _fix_for_missing(pool, pricing)
            message = f"pool {quote(pool.name)} has no price, so it stays at defaultPriority; {fix}"
            yield warning(Code.PRICE_MISSING, (*PATH, TYPE_PRICES), message)
            continue
        kind = quote(pool.machine.type)
        if pricing.pools.machine_types is None:
            cause = f"the size of {kind} is unknown without a CloudProfile; pass --cloud-profile"
        else:
            cause = f"the CloudProfile gives no {per} for {kind}; use `per: node`"
        message = f"pool {quote(pool.name)} stays at defaultPriority, because {cause}"
        yield warning(Code.MACHINE_SIZE_UNKNOWN, (*PATH, "per"), message)


def _fix_for_missing(pool: Worker, pricing: Pricing) -> str:
    add = f"add {quote(pool.machine.type)} to machineTypePrices, or the pool to poolPrices"
    if pricing.operator is None:
        region = quote(pricing.pools.shoot.spec.region)
        return f"{add}. If the operator has prices for region {region}, the command line needs them as --default-prices"
    if pool.machine.type in pricing.operator:
        return f"the operator's price is 0, which means unknown, so {add}"
    return add


def _check_units(pricing: Pricing) -> Iterator[Finding]:
    """Warn if two price lists seem to have different units, and the ranking uses prices from both."""
    origins = {price.origin for price in pricing.prices.values()}
    for pool in pricing.candidates:
        price = pricing.prices.get(pool.name)
        if price is None or price.origin == OPERATOR:
            continue
        (_, own), *others = pricing.listed(pool).items()
        rivals = [(origin, amount) for origin, amount in others if amount and origin in origins]
        if not own or not rivals:
            continue
        origin, amount = rivals[0]
        factor = Fraction(max(own, amount)) / Fraction(min(own, amount))
        if factor >= _SAME_TYPE_FACTOR:
            yield warning(
                Code.PRICE_SUSPECT,
                _price_path(pool, price.origin),
                f"the price of pool {quote(pool.name)} is about {rounded(factor, 2)} times "
                f"{'above' if own > amount else 'below'} {_WHOSE[origin]} for {quote(pool.machine.type)} ({amount:f}), "
                "so their units probably differ; use one currency and period for all prices",
            )


def _check_spot_and_zero(pricing: Pricing) -> Iterator[Finding]:
    priced = [(pool, pricing.prices[pool.name]) for pool in pricing.candidates if pool.name in pricing.prices]
    on_demand = {pool.machine.type for pool, _ in priced if not pricing.pools.provider.is_spot(pool)}
    cheapest = min((price.amount for pool, price in priced if pool.machine.type in on_demand), default=None)
    for pool, price in priced:
        if price.origin == POOL_PRICES or price.discount is not None:
            continue
        # The owner's price of a type that only spot pools use may be the spot price, unless on-demand costs less.
        list_price = cheapest is not None and (
            pool.machine.type in on_demand or price.origin == OPERATOR or price.amount >= cheapest
        )
        if not price.amount:
            message = (
                f"a price of 0 ranks pool {quote(pool.name)} first, but 0 often means unknown; correct the price, or "
                "move it to poolPrices if the pool really is free"
            )
            yield warning(Code.PRICE_SUSPECT, _price_path(pool, price.origin), message)
        elif list_price and pricing.pools.provider.is_spot(pool):
            message = (
                f"pool {quote(pool.name)} is a spot pool, but has the on-demand price of {quote(pool.machine.type)}; "
                "add the pool to poolPrices, or add a discount with `capacityType: spot`"
            )
            yield warning(Code.PRICE_SUSPECT, PATH, message)


def _price_path(pool: Worker, origin: str) -> Path:
    return (*PATH, origin, pool.name if origin == POOL_PRICES else pool.machine.type)
