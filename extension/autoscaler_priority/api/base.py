"""The two ways in which we read an object."""

import functools
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel


class Model(BaseModel):
    """Immutable, with keys in camelCase. Its validator is built on first use, which keeps start-up short."""

    model_config = ConfigDict(alias_generator=to_camel, frozen=True, defer_build=True)


class StrictModel(Model):
    """Part of our own API: no unknown fields, no conversions."""

    model_config = ConfigDict(extra="forbid", strict=True)


class ForeignModel(Model):
    """Part of someone else's API: we take the fields we know, and null means absent."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Any) -> Any:
        return without_nulls(data)


def empty(model: type[Model], **options: Any) -> Any:
    """A field whose default is `model` with nothing set. All objects share one, made on first use."""
    return Field(default_factory=functools.cache(lambda: model()), **options)


def without_nulls(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: value for key, value in data.items() if value is not None}
    return data


def dig(data: Any, *path: str | int) -> Any:
    """What JSON that no model has checked holds at `path`, or None."""
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


@functools.cache
def fields_of(model: type[BaseModel]) -> dict[str, type[BaseModel] | None]:
    """Each field's name as it is written, and the model of its value or items."""

    def inner(annotation: Any) -> type[BaseModel] | None:
        choices = (annotation, *get_args(annotation))
        return next((choice for choice in choices if isinstance(choice, type) and issubclass(choice, BaseModel)), None)

    return {field.alias or name: inner(field.annotation) for name, field in model.model_fields.items()}
