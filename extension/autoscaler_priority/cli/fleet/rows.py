"""What each Shoot's constraints say about its fallback, and the sum of that."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.constraints import EFFECTIVE, ON_FALLBACK, PREFERRED, Figures, read_figures
from autoscaler_priority.gardener.resources import ENABLED_LABEL
from autoscaler_priority.kube.objects import Json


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
    # The Shoot may have fallback nodes, but its message has a form that this release does not know.
    figures_unreadable: bool


@dataclass(frozen=True, kw_only=True)
class Totals:
    """The sums over all rows."""

    states: Mapping[State, int]
    fallback_nodes: int
    # Of the Shoots whose extra cost is known. Seeds may differ in their unit.
    extra_by_unit: Mapping[str, Decimal]
    # The Shoots with fallback nodes whose extra cost is unknown.
    unpriced: int
    # The Shoots that are missing from the sums, because their figures could not be read.
    unreadable: int


def read(shoot: Json) -> Row | None:
    """Return None for a Shoot without the extension."""
    constraints = {entry["type"]: entry for entry in shoot.get("status", {}).get("constraints", ())}
    effective, preferred = constraints.get(EFFECTIVE, {}), constraints.get(PREFERRED, {})
    if not effective and not preferred and not _is_enabled(shoot):
        return None
    state, decisive = _judge(effective, preferred)
    figures = read_figures(preferred.get("message", ""))
    return Row(
        namespace=shoot["metadata"]["namespace"],
        name=shoot["metadata"]["name"],
        state=state,
        since=decisive.get("lastTransitionTime") or None,
        message=decisive.get("message", ""),
        figures=figures,
        figures_unreadable=figures is None and _status(preferred) == "False",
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
        unreadable=sum(row.figures_unreadable for row in rows),
    )


def _judge(effective: Json, preferred: Json) -> tuple[State, Json]:
    """Return the worst state that applies, and the constraint that shows it."""
    in_force, on_preferred = _status(effective), _status(preferred)
    if in_force == "False" and effective.get("reason") != "PoolDemoted":
        return State.NOT_APPLIED, effective
    if on_preferred == "False":
        return State.ON_FALLBACK if preferred.get("reason") == ON_FALLBACK else State.EXHAUSTED, preferred
    if in_force == "False":
        return State.DEMOTED, effective
    if in_force != "True":
        return State.UNKNOWN, effective
    if preferred and on_preferred != "True":
        return State.UNKNOWN, preferred
    return State.OK, max(effective, preferred, key=lambda entry: str(entry.get("lastTransitionTime") or ""))


def _status(constraint: Json) -> str:
    # In a file that has lost its quotes, the status is a boolean.
    return str(constraint.get("status"))


def _is_enabled(shoot: Json) -> bool:
    for entry in shoot.get("spec", {}).get("extensions", ()):
        if entry["type"] == EXTENSION_TYPE:
            return not entry.get("disabled")
    return ENABLED_LABEL in shoot["metadata"].get("labels", ())
