"""The two forms of a fleet."""

from collections.abc import Sequence
from decimal import Decimal

import typer

from autoscaler_priority.cli import output
from autoscaler_priority.cli.fleet.rows import Row, State, Totals
from autoscaler_priority.cli.output import count, print_table
from autoscaler_priority.planning.findings import listing, printable, shorten

_MOST_DETAILS = 20


def print_json(rows: Sequence[Row], totals: Totals) -> None:
    is_whole = not totals.unpriced and len(totals.extra_by_unit) <= 1
    output.print_json(
        {
            "shoots": [_as_json(row) for row in rows],
            "totals": {
                "shoots": len(rows),
                "states": totals.states,
                "fallbackNodes": totals.fallback_nodes,
                "extraCost": float(sum(totals.extra_by_unit.values())) if is_whole else None,
                "knownExtraCost": {unit: float(amount) for unit, amount in totals.extra_by_unit.items()},
                "unpricedShoots": totals.unpriced,
            },
        }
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
    for row in [row for row in rows if row.state is not State.OK and row.message][:_MOST_DETAILS]:
        typer.echo(printable(f"{row.namespace}/{row.name}: {shorten(row.message, 200)}"))
    states = ", ".join(f"{number:,} {state}" for state, number in totals.states.items())
    typer.echo(printable(f"{count(len(rows), 'Shoot')}{scope}: {states}. {_describe(totals)}"))


def _cells(row: Row) -> tuple[object, ...]:
    start = row.namespace, row.name, row.state, row.since or "-"
    if row.figures is None:
        return *start, "-", "-"
    nodes, extra, unit = row.figures
    if not nodes:
        return *start, 0, "-"
    return *start, nodes, "unknown" if extra is None else _amount(extra, unit)


def _describe(totals: Totals) -> str:
    if not totals.fallback_nodes:
        return "No fallback nodes are reported."
    parts = [_amount(amount, unit) for unit, amount in totals.extra_by_unit.items()]
    if totals.unpriced:
        parts.append(f"unknown for {count(totals.unpriced, 'Shoot')}")
    return f"{count(totals.fallback_nodes, 'fallback node')}; extra cost at list prices: {', and '.join(parts)}."


def _amount(amount: Decimal, unit: str) -> str:
    return f"{amount.normalize():f} {unit}".rstrip()
