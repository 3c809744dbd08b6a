"""Reads the price lists that operators have: a spreadsheet's CSV, and the JSON of gardener/scaling-advisor."""

import csv
import io
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from autoscaler_priority.cli.prices import currencies
from autoscaler_priority.manifests import files, price_file
from autoscaler_priority.manifests.files import Document, File, InputError, Placed
from autoscaler_priority.manifests.yamltree import json_text
from autoscaler_priority.planning.findings import Code, listing, quote

_TITLE_ROWS = 30

# Headers in lower case, with only their letters. The earlier name wins.
_COLUMNS = {
    "machine_type": (
        *("machinetype", "instancetype", "instancename", "apiname", "armskuname", "vmsize", "flavor", "flavour"),
        *("instance", "machine", "type", "size", "sku", "name"),
    ),
    "region": ("regioncode", "armregionname", "region", "location"),
    "provider": ("providertype", "provider", "cloudprovider", "cloud"),
    "system": ("os", "operatingsystem"),
    "currency": ("currency", "currencycode", "billingcurrency"),
    "cpus": ("vcpu", "vcpus", "cpu", "cpus"),
}
_PRICE_HEADER = re.compile("price|cost|hourly|ondemand|payasyougo|^(usd|eur)")
# Prices that a plain Linux node on demand does not have.
_SPECIAL_PRICE = re.compile("spot|preempt|reserv|saving|commit|windows|rhel|sles")
_NO_PRICE = re.compile(r"|[-\u2013\u2014]|#?n/?a|null|none|unavailable", re.IGNORECASE)
_PER_HOUR = re.compile(r"(?:hourly|(?:/ ?|per )(?:h|hr|hour))$", re.IGNORECASE)
_NUMBERS = {
    point: re.compile(rf"(?=[.,]?\d)(\d*|[1-9]\d{{0,2}}([{group}'\u2019]\d{{3}})+)([{point}]\d*)?([eE][-+]?\d{{1,2}})?")
    for point, group in (".,", ",.")
}


@dataclass(frozen=True, kw_only=True)
class Hints:
    """What the flags say of lists that do not say it themselves."""

    provider: str | None = None
    region: str | None = None
    price_column: str | None = None
    decimal: str | None = None


@dataclass(frozen=True, kw_only=True, slots=True)
class Row:
    """One entry of a list. A price of None or 0 is unknown."""

    file: str
    line: int | None = None
    provider: str = ""
    region: str = ""
    machine_type: str
    price: Decimal | None
    system: str = ""
    cpus: float = 0
    # The signs and codes of currencies that the list gives for this price.
    currency_marks: tuple[str, ...] = ()


def read(paths: Sequence[str], hints: Hints) -> list[Row]:
    """Raises InputError."""
    closed: list[Placed] = []
    names = files.expand(paths, closed, (".csv", ".tsv", *files.SUFFIXES))
    if closed:
        raise InputError(*closed)
    return [row for name in names for row in _rows(*files.read_bytes(name), hints)]


def _rows(name: str, content: bytes, hints: Hints) -> Iterator[Row]:
    if content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise InputError.of(name, "this is a workbook or an archive; save the sheet as CSV")
    text = content.decode(files.encoding_of(content), "replace")
    if name.lower().endswith(files.SUFFIXES) or json_text.starts_like_json(text):
        yield from _from_documents(files.parse_file(name, content), hints)
        return
    try:
        yield from _from_csv(name, text, hints)
    except csv.Error as fault:
        raise InputError.of(name, f"not valid CSV: {fault}") from fault


def _from_documents(file: File, hints: Hints) -> Iterator[Row]:
    entries = file.items
    if any("instancetype" in _in_lower_case(entry) for entry in entries[:1]):
        file.refuse_faults()
        yield from (_from_advisor(entry, number, hints) for number, entry in enumerate(entries, 1))
        return
    for provider, regions in price_file.prices_in(file).items():
        for region, types in regions.items():
            for name, price in types.items():
                yield Row(file=file.name, provider=provider, region=region, machine_type=name, price=price)


def _in_lower_case(entry: Document) -> dict[str, Any]:
    """Go reads keys in any case, and scaling-advisor's own files differ in it."""
    return {key.lower(): value for key, value in entry.data.items()} if isinstance(entry.data, dict) else {}


def _from_advisor(entry: Document, number: int, hints: Hints) -> Row:
    fields = _in_lower_case(entry)
    name, price = fields.get("instancetype"), fields.get("hourlyprice", "absent")
    is_price = price is None or (_NUMBERS["."].fullmatch(str(price)) and not re.search("[,'\u2019]", str(price)))
    if not (name and isinstance(name, str) and is_price):
        message = f"entry {number} needs an instanceType and a number as its hourlyPrice"
        raise entry.refusal(Code.INVALID_FILE, (), message)
    return Row(
        file=entry.file,
        # scaling-advisor generates lists for no other provider.
        provider=hints.provider or "aws",
        region=str(fields.get("region") or "").strip(),
        machine_type=name.strip(),
        price=None if price is None else Decimal(str(price)),
        system=str(fields.get("os") or ""),
        cpus=_cpus(str(fields.get("vcpu"))),
    )


def _from_csv(file: str, text: str, hints: Hints) -> Iterator[Row]:
    records, header, columns, delimiter = _find_header(file, text, hints)
    table = []
    for line, cells in records:
        if any(cells[len(header) :]):
            raise InputError.of(
                file, "the row has more cells than the header; put quotes around a price with a comma", line=line
            )
        named = {role: cells[index] if index < len(cells) else "" for role, index in columns.items()}
        if cells == header or _is_decoration(cells, named):
            continue
        if not named["machine_type"]:
            raise InputError.of(file, "the row has no machine type; fill it in, or remove the row", line=line)
        if blank := next((role for role in ("provider", "region") if named.get(role) == ""), None):
            raise InputError.of(
                file, f"the row has no {blank}; fill it in on every row, also under a merged cell", line=line
            )
        table.append((line, named))
    prices = _numbers(
        file, [(line, _PER_HOUR.sub("", named["price"])) for line, named in table], hints.decimal, delimiter
    )
    in_header = currencies.marks(header[columns["price"]])
    for (line, named), price in zip(table, prices, strict=True):
        marks = currencies.marks(named["price"])
        if stated := named.get("currency", "").upper():
            marks += currencies.marks(stated) or [stated]
        yield Row(
            file=file,
            line=line,
            provider=named.get("provider", "").lower(),
            region=named.get("region", ""),
            machine_type=named["machine_type"],
            price=price,
            system=named.get("system", ""),
            cpus=_cpus(named.get("cpus", "")),
            currency_marks=(*in_header, *marks),
        )


def _is_decoration(cells: Sequence[str], named: Mapping[str, str]) -> bool:
    """Tell whether a row is blank, a note, a line of units or a total."""
    filled = [cell for cell in cells if cell]
    is_note = len(filled) <= 1 and not named["price"]
    is_units = not named["machine_type"] and not re.search(r"\d", "".join(filled))
    return is_note or is_units or bool(re.fullmatch(r"(grand |sub)?total:?|sum|#.*", filled[0], re.IGNORECASE))


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        yield reader.line_num, [cell.strip().strip("\ufeff\u200b") for cell in cells]


def _find_header(
    file: str, text: str, hints: Hints
) -> tuple[Iterator[tuple[int, list[str]]], list[str], dict[str, int], str]:
    """The delimiter is the one under which some early row names a machine type and a price."""
    for delimiter in ",;\t|":
        records = _records(text, delimiter)
        for line, header in itertools.islice(records, _TITLE_ROWS):
            keys = [re.sub("[^a-z]", "", cell.lower()) for cell in header]
            found = {role: [keys.index(key) for key in names if key in keys] for role, names in _COLUMNS.items()}
            columns = {role: indices[0] for role, indices in found.items() if indices}
            if hints.price_column:
                priced = [index for index, cell in enumerate(header) if cell.lower() == hints.price_column.lower()]
            else:
                priced = [index for index, key in enumerate(keys) if _PRICE_HEADER.search(key)]
            if "machine_type" in columns and len(priced) > 1:
                names = listing(quote(header[index]) for index in priced)
                raise InputError.of(
                    file, f"several columns hold prices: {names}; name one with --price-column", line=line
                )
            if "machine_type" in columns and priced:
                if not hints.price_column and _SPECIAL_PRICE.search(keys[priced[0]]):
                    message = (
                        f"the column {quote(header[priced[0]])} does not hold on-demand prices for Linux; "
                        "name the column to use with --price-column, even if it is this one"
                    )
                    raise InputError.of(file, message, line=line)
                return records, header, columns | {"price": priced[0]}, delimiter
    price = quote(hints.price_column or "price")
    raise InputError.of(file, f"found no header row; name the columns 'machine type', {price} and 'region'")


def _numbers(
    file: str, cells: Sequence[tuple[int, str]], decimal: str | None, delimiter: str
) -> Iterator[Decimal | None]:
    """Read a column's prices. An ambiguous one such as 1,234 gets the decimal separator that the others use."""
    readings = [_readings(text, decimal) for _, text in cells]
    points = {point for reading in readings if len(reading) == 1 for point in reading}
    if not points and delimiter == "," and not any("," in text for _, text in cells):
        # Spreadsheets split by commas only where the decimal sign is a dot.
        points = {"."}
    for (line, text), reading in zip(cells, readings, strict=True):
        values = set(reading.values())
        if len(reading) > 1 and len(points) == 1:
            values = {reading[point] for point in points}
        if _NO_PRICE.fullmatch(currencies.MARK.sub("", text).strip()):
            yield None
        elif not values:
            raise InputError.of(
                file, f"{quote(text)} is not a price; write a number such as 0.182", line=line, code=Code.INVALID_VALUE
            )
        elif len(values) > 1:
            message = f"{quote(text)} may be {min(values)} or {max(values)}; pass --decimal . or --decimal ,"
            raise InputError.of(file, message, line=line, code=Code.INVALID_VALUE)
        else:
            yield values.pop()


def _readings(text: str, decimal: str | None) -> dict[str, Decimal]:
    """The value under each decimal sign that makes sense of it."""
    digits = re.sub(r"(?<=\d)\s(?=\d{3})", "'", currencies.MARK.sub("", text).strip())
    return {
        point: Decimal(re.sub(rf"[^\deE+{point}-]", "", digits).replace(",", "."))
        for point, pattern in _NUMBERS.items()
        if decimal in (None, point) and len(digits) < 64 and pattern.fullmatch(digits)
    }


def _cpus(text: str) -> float:
    return float(match[0]) if (match := re.match(r"\d{1,5}(\.\d+)?", text)) else 0
