"""Types of fields that several parts of the section use."""

from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from autoscaler_priority.api import limits
from autoscaler_priority.api.duration import parse_duration

_MAX_SECONDS = 24 * 3600


def _seconds(value: object) -> float:
    seconds = parse_duration(value)
    if seconds is None or not 1 <= seconds <= _MAX_SECONDS:
        raise ValueError("write a duration from 1s to 24h, with its unit, such as 15m or 1h30m")
    return seconds


ENTRIES = Field(min_length=1, max_length=limits.LIST_ENTRIES)
Text = Annotated[str, Field(min_length=1, max_length=limits.PATTERN_LENGTH)]
Globs = Annotated[list[Text], ENTRIES]
Seconds = Annotated[float, PlainValidator(_seconds), WithJsonSchema({"type": "string"})]
