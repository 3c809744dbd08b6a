"""Prints tables, JSON and findings. Users' text is never read as markup."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, TypeVar

import typer

from autoscaler_priority.planning.findings import printable

if TYPE_CHECKING:
    from autoscaler_priority.manifests.files import Placed

T = TypeVar("T")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = [[printable(str(cell)) for cell in row] for row in (header, *rows)]
    # rich wraps long cells, which is unwanted in a pipe and too slow for a long table.
    if not sys.stdout.isatty() or len(cells) > 50:
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        typer.echo("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))
        return
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, header_style="bold")
    for title in header:
        table.add_column(title, overflow="fold")
    for row in cells[1:]:
        table.add_row(*map(Text, row))
    console = Console(emoji=False, highlight=False, markup=False)
    with console.capture() as captured:
        console.print(table)
    typer.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))


def print_json(body: object) -> None:
    typer.echo(json.dumps(body, indent=2))


def print_findings(findings: Iterable["Placed"], *, err: bool = True) -> None:
    for placed in findings:
        typer.secho(str(placed), fg="red" if placed.finding.is_error else "yellow", err=err)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def format_amount(amount: Decimal | None, unit: str | None) -> str:
    return "unknown" if amount is None else f"{amount.normalize():f} {unit or ''}".rstrip()


def track(items: Sequence[T], label: str, *, slow: bool) -> Iterator[T]:
    """On a terminal, show a bar while the caller works through `items`, and leave no trace of it."""
    if not slow or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    # By default the bar would draw standard output to the terminal, even where that goes to a file.
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield from bar.track(items, description=label)
