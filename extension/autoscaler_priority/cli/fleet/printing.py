"""Prints the Shoots of `fleet` as a table or as JSON."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from autoscaler_priority.cli import output
from autoscaler_priority.cli.fleet.rows import Row, State, Totals
from autoscaler_priority.cli.output import count, format_amount, print_table
from autoscaler_priority.planning.findings import listing, printable, shorten

if TYPE_CHECKING:
    from autoscaler_priority.manifests.files import Placed

_MOST_DETAILS = 20


def print_json(rows: Sequence[Row], totals: Totals, faults: Sequence["Placed"]) -> None:
    is_whole = not (faults or totals.unpriced or totals.unreadable) and len(totals.extra_by_unit) <= 1
    output.print_json(
        {
            "shoots": [_as_json(row) for row in rows],
            "totals": {
                "shoots": len(rows),
                "states": totals.states,
                "fallbackNodes": totals.fallback_nodes,
                "extraCost": float(sum(totals.extra_by_unit.values())) if is_whole else None,
                "knownExtraCost": {unit: float(amount) for unit, amount in totals.extra_by_unit.items()},
                "unpricedShoots": totals.unpriced + totals.unreadable,
            },
        }
        | ({"incomplete": True, "findings": [placed.as_json() for placed in faults]} if faults else {})
    )


def _as_json(row: Row) -> dict[str, object]:
    nodes, extra, unit = row.figures or (None, None, "")
    return {
        "name": row.name,
        "namespace": row.namespace,
        "state": row.state,
        "since": row.since,
        "fallbackNodes": nodes,
        "extraCost": None if extra is None else float(extra),
        "unit": unit or None,
        "message": row.message,
    }


def print_text(rows: Sequence[Row], totals: Totals, namespaces: Sequence[str]) -> None:
    scope = f" in {listing(namespaces)}" if namespaces else ""
    if not rows:
        typer.echo(printable(f"No Shoot{scope} has the extension."))
        return
    print_table(["NAMESPACE", "NAME", "STATE", "SINCE", "FALLBACK NODES", "EXTRA COST"], map(_cells, rows))
    typer.echo()
    troubled = [row for row in rows if row.state is not State.OK and row.message]
    for row in troubled[:_MOST_DETAILS]:
        typer.echo(printable(f"{row.namespace}/{row.name}: {shorten(row.message, 200)}"))
    if len(troubled) > _MOST_DETAILS:
        typer.echo(f"Add -o json to see the messages of all {len(troubled):,} Shoots.")
    states = ", ".join(f"{number:,} {state}" for state, number in totals.states.items())
    typer.echo(printable(f"{count(len(rows), 'Shoot')}{scope}: {states}. {_describe(totals)}"))
    if totals.unreadable:
        typer.echo(f"The totals leave out {count(totals.unreadable, 'Shoot')} whose figures could not be read.")


def _cells(row: Row) -> tuple[object, ...]:
    start = row.namespace, row.name, row.state, row.since or "-"
    if row.figures is None:
        return *start, "-", "-"
    nodes, extra, unit = row.figures
    if not nodes:
        return *start, 0, "-"
    return *start, nodes, format_amount(extra, unit)


def _describe(totals: Totals) -> str:
    if not totals.fallback_nodes:
        return "No fallback nodes are reported."
    parts = [format_amount(amount, unit) for unit, amount in totals.extra_by_unit.items()]
    if totals.unpriced:
        parts.append(f"unknown for {count(totals.unpriced, 'Shoot')}")
    return f"{count(totals.fallback_nodes, 'fallback node')}; extra cost at list prices: {', and '.join(parts)}."
