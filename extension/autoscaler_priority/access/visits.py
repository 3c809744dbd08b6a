"""What a feature asks of a shoot's API server, and what it gets back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from autoscaler_priority.kube.objects import Json


@dataclass(frozen=True)
class Request:
    """One request. GET answers with the object or None, and LIST with the items. PATCH sends a merge patch."""

    method: Literal["GET", "LIST", "PATCH", "POST"]
    path: str
    query: dict[str, str] = field(default_factory=dict)
    body: Json | None = None
    # If the request fails with one of these HTTP statuses, that number is its answer. Any other failure ends the visit.
    expected: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Visit:
    """Requests that are sent in order, in the background, for as long as a feature's result has this visit.

    A visit that fails is repeated from its first request, so each request must be safe to repeat.
    """

    requests: tuple[Request, ...]
    # Cuts the answers down to what the feature needs. Only that is kept.
    read: Callable[[Sequence[Any]], Any] = field(compare=False)
    # The seconds after which to visit again. By default, one visit that works is enough.
    every: float | None = None
    # A visit with another tag is a new one, even if its requests are the same.
    tag: str = ""


@dataclass(frozen=True)
class Answer:
    """The result of the latest try. The feature is asked again whenever it changes."""

    visit: Visit
    value: Any = None
    # Why the visit failed, as text that is safe to print.
    error: str | None = None
