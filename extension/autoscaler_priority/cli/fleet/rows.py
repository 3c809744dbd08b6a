"""What each Shoot's constraints say about its fallback, and the sum of that."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Any

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.base import dig
from autoscaler_priority.api.constraints import EFFECTIVE, PREFERRED
from autoscaler_priority.features.cost.constraint import ON_FALLBACK, Figures, read_figures
from autoscaler_priority.gardener.resources import ENABLED_LABEL


class State(StrEnum):
    """How a Shoot is doing, worst first."""

    NOT_APPLIED = "notApplied"
    ON_FALLBACK = "onFallback"
    EXHAUSTED = "exhausted"
    DEMOTED = "demoted"
    UNKNOWN = "unknown"
    OK = "ok"


@dataclass(frozen=True, kw_only=True)
class Row:
    """One Shoot that has the extension."""

    namespace: str
    name: str
    state: State
    since: str | None
    message: str
    # None if the Shoot does not say, as under an earlier release.
    figures: Figures | None


@dataclass(frozen=True, kw_only=True)
class Totals:
    """The sums over all rows."""

    states: Mapping[State, int]
    fallback_nodes: int
    # Of the Shoots whose extra cost is known. Seeds may differ in their unit.
    extra_by_unit: Mapping[str, Decimal]
    # The Shoots with fallback nodes whose extra cost is unknown.
    unpriced: int


def read(shoot: Any) -> Row | None:
    """`shoot` is JSON that no model has checked. None is for a Shoot without the extension."""
    ours = {it["type"]: it for it in _entries(shoot, "status", "constraints") if it["type"] in (EFFECTIVE, PREFERRED)}
    if not ours and not _is_enabled(shoot):
        return None
    effective, preferred = ours.get(EFFECTIVE, {}), ours.get(PREFERRED, {})
    state, decisive = _judge(effective, preferred)
    since = decisive.get("lastTransitionTime")
    return Row(
        namespace=str(dig(shoot, "metadata", "namespace") or ""),
        name=str(dig(shoot, "metadata", "name") or ""),
        state=state,
        since=str(since) if since else None,
        message=str(decisive.get("message") or ""),
        figures=read_figures(str(preferred.get("message"))),
    )


def worst_first(rows: Iterable[Row]) -> list[Row]:
    places = {state: place for place, state in enumerate(State)}

    def order(row: Row) -> tuple[object, ...]:
        nodes, extra, _ = row.figures or Figures(0, None, "")
        return places[row.state], -(extra or 0), -nodes, row.namespace, row.name

    return sorted(rows, key=order)


def add_up(rows: Sequence[Row]) -> Totals:
    states = Counter(row.state for row in rows)
    on_fallback = [row.figures for row in rows if row.figures and row.figures.nodes]
    extra: dict[str, Decimal] = {}
    for figures in on_fallback:
        if figures.extra_cost is not None:
            extra[figures.unit] = extra.get(figures.unit, Decimal(0)) + figures.extra_cost
    return Totals(
        states={state: states[state] for state in State if states[state]},
        fallback_nodes=sum(figures.nodes for figures in on_fallback),
        extra_by_unit=extra,
        unpriced=sum(figures.extra_cost is None for figures in on_fallback),
    )


def _judge(effective: Mapping[str, Any], preferred: Mapping[str, Any]) -> tuple[State, Mapping[str, Any]]:
    """The worst state that applies, and the constraint that says so."""
    in_force, on_preferred = _status(effective), _status(preferred)
    if in_force == "False" and effective.get("reason") != "PoolDemoted":
        return State.NOT_APPLIED, effective
    if on_preferred == "False":
        return State.ON_FALLBACK if preferred.get("reason") == ON_FALLBACK else State.EXHAUSTED, preferred
    if in_force == "False":
        return State.DEMOTED, effective
    if in_force != "True":
        return State.UNKNOWN, effective
    return State.OK, max(effective, preferred, key=lambda entry: str(entry.get("lastTransitionTime") or ""))


def _status(constraint: Mapping[str, Any]) -> str:
    # In a file that has lost its quotes, the status is a boolean.
    return str(constraint.get("status"))


def _is_enabled(shoot: Any) -> bool:
    for entry in _entries(shoot, "spec", "extensions"):
        if entry["type"] == EXTENSION_TYPE:
            return not entry.get("disabled")
    return dig(shoot, "metadata", "labels", ENABLED_LABEL) is not None


def _entries(shoot: Any, *path: str) -> list[dict[str, Any]]:
    listed = dig(shoot, *path)
    return [entry for entry in listed if isinstance(dig(entry, "type"), str)] if isinstance(listed, list) else []
