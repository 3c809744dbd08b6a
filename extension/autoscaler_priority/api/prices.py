"""Prices, in a section and in the operator's defaults."""

from decimal import Decimal, InvalidOperation
from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema
from pydantic_core import PydanticCustomError

from autoscaler_priority.api import limits

_MAX_PRICE = 10**12
_MAX_PLACES = 24
_ADVICE = (
    f"write a number from 0 to 10^12 with at most {_MAX_PLACES} decimal places "
    "and no currency sign or comma, such as 0.182"
)
_NUMBERS = (str, int, float, Decimal)


def _price(value: object) -> Decimal:
    try:
        # str() of a float is the shortest text that reads back as it, so 0.1 stays 0.1.
        price = Decimal(str(value)) if isinstance(value, _NUMBERS) else Decimal("NaN")
    except InvalidOperation:
        price = Decimal("NaN")
    if not price.is_finite() or not 0 <= price <= _MAX_PRICE or int(price.as_tuple().exponent) < -_MAX_PLACES:
        raise PydanticCustomError("bad_price", _ADVICE)
    return price


Price = Annotated[Decimal, PlainValidator(_price), WithJsonSchema({"type": ["number", "string"], "minimum": 0})]
Prices = Annotated[dict[str, Price], Field(max_length=limits.PRICES)]

# Provider type, then region, then machine type. Here 0 means unknown: public lists give it for types not on sale.
DefaultPrices = dict[str, dict[str, dict[str, Price]]]
