"""The base classes of all models, and helpers for JSON that no model has checked."""

import functools
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel


class Model(BaseModel):
    """An immutable model with keys in camelCase. Its validator is built on first use, which keeps start-up short."""

    model_config = ConfigDict(alias_generator=to_camel, frozen=True, defer_build=True)


class StrictModel(Model):
    """A model of our own API. It refuses unknown fields, and converts no types."""

    model_config = ConfigDict(extra="forbid", strict=True)


class ForeignModel(Model):
    """A model of someone else's API. It ignores unknown fields, and reads null as absent."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Any) -> Any:
        return without_nulls(data)


def empty(model: type[Model], **options: Any) -> Any:
    """Declare a field whose default is `model` with nothing set. That default is made once, on first use."""
    return Field(default_factory=functools.cache(lambda: model()), **options)


def without_nulls(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: value for key, value in data.items() if value is not None}
    return data


def dig(data: Any, *path: str | int) -> Any:
    """Return the value at `path` in JSON of any shape, or None if there is none."""
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


@functools.cache
def fields_of(model: type[BaseModel]) -> dict[str, type[BaseModel] | None]:
    """Map each field's name, as users write it, to the model of its value or of its items, if it has one."""

    def inner(annotation: Any) -> type[BaseModel] | None:
        choices = (annotation, *get_args(annotation))
        return next((choice for choice in choices if isinstance(choice, type) and issubclass(choice, BaseModel)), None)

    return {field.alias or name: inner(field.annotation) for name, field in model.model_fields.items()}
