"""Turns the rows of price lists into the operator's prices, and warns of doubtful ones."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from statistics import median

from pydantic import TypeAdapter, ValidationError

from autoscaler_priority.api.base import ForeignModel, dig
from autoscaler_priority.api.cloud_profile import CloudProfile, MachineType
from autoscaler_priority.api.prices import DefaultPrices, Price
from autoscaler_priority.cli.prices import currencies
from autoscaler_priority.cli.prices.lists import Hints, Row
from autoscaler_priority.manifests.files import InputError, Placed, read_file
from autoscaler_priority.planning.findings import Code, listing, quote, warning

# How far from the median a price may lie. Real lists stay within these, from burstable to GPU machines.
_ACROSS_REGIONS = 5
_PER_CPU = 40
_PER_NODE = 500
_MOST_OUTLIERS = 50

_NAMES = re.compile(r"[\w-]+ \w([\w.-]*\w)? \w([\w.:-]*\w)?", re.ASCII)
_NOT_LINUX = re.compile("windows|rhel|red hat|suse|sles|ubuntu pro|macos", re.IGNORECASE)


class _Region(ForeignModel):
    name: str = ""


class _Scope(ForeignModel):
    """The parts of a CloudProfile's spec that no plan depends on."""

    type: str = ""
    regions: tuple[_Region, ...] = ()


@dataclass
class Offer:
    """What the CloudProfiles of one provider offer."""

    machine_types: dict[str, MachineType] = field(default_factory=dict)
    regions: set[str] = field(default_factory=set)


def read_offers(path: str) -> dict[str, Offer]:
    """By provider type. A profile that names none is under "", and stands for any."""
    offers: defaultdict[str, Offer] = defaultdict(Offer)
    for document in read_file(path).objects("CloudProfile", "NamespacedCloudProfile"):
        machine_types = document.validate(CloudProfile).machine_types
        at = ("status", "cloudProfileSpec") if dig(document.data, "status", "cloudProfileSpec") else ("spec",)
        scope = document.at(*at).validate(_Scope) if dig(document.data, *at) else _Scope()
        offers[scope.type].machine_types |= machine_types
        offers[scope.type].regions |= {region.name for region in scope.regions}
    return dict(offers)


def choose(rows: Sequence[Row], hints: Hints, offers: Mapping[str, Offer]) -> list[Row]:
    """One row for each offered machine type and region. Raises InputError."""
    currencies.check((mark, row.file, row.line) for row in rows if row.price for mark in row.currency_marks)
    chosen: dict[tuple[str, str, str], Row] = {}
    for listed in rows:
        row = _completed(listed, hints)
        offer = offers.get(row.provider) or offers.get("")
        if _NOT_LINUX.search(row.system) or (offers and not (offer and row.machine_type in offer.machine_types)):
            continue
        if offer:
            row = replace(row, cpus=float(offer.machine_types[row.machine_type].cpu) or row.cpus)
        key = row.provider, row.region, row.machine_type
        first = chosen.setdefault(key, row)
        if not first.price:
            chosen[key] = row
        elif row.price and row.price != first.price:
            place = f"{first.file}:{first.line}" if first.line else first.file
            raise InputError.of(
                row.file, f"{_named(row)} costs {row.price} here and {first.price} in {place}; keep one", line=row.line
            )
    return [chosen[key] for key in sorted(chosen)]


def _completed(row: Row, hints: Hints) -> Row:
    provider, region = row.provider or hints.provider, row.region or hints.region
    if not provider or not region:
        what = "region" if provider else "provider"
        raise InputError.of(row.file, f"the list does not say which {what} it is for; pass --{what}", line=row.line)
    return row if row.provider and row.region else replace(row, provider=provider, region=region)


def nest(rows: Sequence[Row]) -> DefaultPrices:
    """The known prices. Raises InputError if the servers would refuse them."""
    prices: DefaultPrices = {}
    check = TypeAdapter(Price).validate_python
    for row in filter(lambda row: row.price, rows):
        types = prices.setdefault(row.provider, {}).setdefault(row.region, {})
        try:
            types[row.machine_type] = Decimal(f"{check(str(row.price)).normalize():f}")
        except ValidationError as invalid:
            cause = invalid.errors()[0]["msg"].removeprefix("Value error, ")
            raise InputError.of(
                row.file, f"{_named(row)}: {cause}", line=row.line, code=Code.INVALID_VALUE
            ) from invalid
    return prices


def doubts(rows: Sequence[Row], offers: Mapping[str, Offer]) -> Iterator[Placed]:
    if unknown := [row for row in rows if not row.price]:
        message = f"a price of 0 or none means unknown, so {len(unknown)} left out: {listing(map(_named, unknown), 5)}"
        yield _doubt(unknown[0], Code.PRICE_SUSPECT, message)
    priced = [row for row in rows if row.price]
    if odd := [row for row in priced if not _NAMES.fullmatch(f"{row.provider} {row.region} {row.machine_type}")]:
        names = listing(dict.fromkeys(f"{_named(row)} of {quote(row.provider)}" for row in odd), 3)
        message = f"{len(odd)} prices have names that no Shoot is likely to use: {names}; write them as a Shoot does"
        yield _doubt(odd[0], Code.PRICE_UNUSED, message)
    yield from _miscased(priced)
    outliers = list(_outliers(priced))
    yield from outliers[:_MOST_OUTLIERS]
    if more := outliers[_MOST_OUTLIERS:]:
        yield replace(more[0], finding=warning(Code.PRICE_SUSPECT, (), f"{len(more)} more prices are outliers"))
    for provider, offer in offers.items():
        own = [row for row in priced if provider in ("", row.provider)]
        if own and (missing := sorted(offer.machine_types.keys() - {row.machine_type for row in own})):
            message = f"no region has a price for {len(missing)} of the CloudProfile's types: {listing(missing)}"
            yield _doubt(replace(own[0], line=None), Code.PRICE_MISSING, message)
        if offer.regions and (foreign := {row.region: row for row in own if row.region not in offer.regions}):
            message = (
                f"no Shoot can use the prices of {listing(map(quote, foreign))}: the CloudProfile has no such region"
            )
            yield _doubt(next(iter(foreign.values())), Code.PRICE_UNUSED, message)


def _miscased(rows: Sequence[Row]) -> Iterator[Placed]:
    """A Shoot's region and machine type must match exactly, so of two spellings one is lost."""
    spellings: dict[tuple[str, str], str] = {}
    for row in rows:
        for name in (row.region, row.machine_type):
            if (first := spellings.setdefault((row.provider, name.lower()), name)) != name:
                message = f"{quote(name)} and {quote(first)} differ only in case; write both as a Shoot does"
                yield _doubt(row, Code.PRICE_UNUSED, message)
                return


def _outliers(rows: Sequence[Row]) -> Iterator[Placed]:
    groups: defaultdict[tuple[str, ...], list[float]] = defaultdict(list)
    for row in rows:
        for group, value, _ in _measures(row):
            groups[group].append(value)
    medians = {group: median(values) for group, values in groups.items() if len(values) >= 3}
    for row in rows:
        for group, value, factor in _measures(row):
            if not 1 / factor <= (ratio := value / medians.get(group, value)) <= factor:
                size = f"{ratio:.0f} times" if ratio > 1 else f"1/{1 / ratio:.0f} of"
                message = (
                    f"{_named(row)} costs {row.price}, {size} the median {group[0]}; check this price, which is kept"
                )
                yield _doubt(row, Code.PRICE_SUSPECT, message)
                break


def _measures(row: Row) -> Iterator[tuple[tuple[str, ...], float, int]]:
    """The groups to compare a row within, each with the row's value and how far it may stray."""
    price = float(row.price or 0)
    yield ("of that type in all regions", row.provider, row.machine_type), price, _ACROSS_REGIONS
    if row.cpus:
        yield ("per CPU in that region", row.provider, row.region), price / row.cpus, _PER_CPU
    else:
        yield ("in that region", row.provider, row.region), price, _PER_NODE


def _named(row: Row) -> str:
    return f"{quote(row.machine_type)} in {quote(row.region)}"


def _doubt(row: Row, code: Code, message: str) -> Placed:
    return Placed(warning(code, (), message), row.file, row.line)
