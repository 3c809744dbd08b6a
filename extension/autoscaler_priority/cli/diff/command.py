"""`diff`: what an edit, new prices or a new default change."""

from enum import StrEnum
from typing import Annotated

import typer

from autoscaler_priority.cli import options


class Format(StrEnum):
    """The forms of a comparison."""

    TABLE = "table"
    JSON = "json"
    MARKDOWN = "markdown"


_PRICES, _CONFIG = "The operator's prices on this side only.", "The operator's section on this side only."


def command(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A file or folder with the Shoots as they are.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The same after the edit; it may be OLD itself.")],
    output: Annotated[Format, typer.Option("--output", "-o", help="markdown suits a pull request.")] = Format.TABLE,
    cloud_profile: options.CloudProfileFile = None,
    default_prices: options.DefaultPricesFile = None,
    default_config: options.DefaultConfigFile = None,
    old_default_prices: Annotated[str | None, typer.Option(metavar="FILE", help=_PRICES)] = None,
    new_default_prices: Annotated[str | None, typer.Option(metavar="FILE", help=_PRICES)] = None,
    old_default_config: Annotated[str | None, typer.Option(metavar="FILE", help=_CONFIG)] = None,
    new_default_config: Annotated[str | None, typer.Option(metavar="FILE", help=_CONFIG)] = None,
    ignore: options.Ignored = None,
) -> None:
    """Say what an edit changes in order, classes and rules. Exits 1 for a change, 2 for trouble. Needs no cluster."""
    from autoscaler_priority.cli.diff import printing
    from autoscaler_priority.cli.diff.pairs import compare_fleets
    from autoscaler_priority.cli.shoots import plan_files

    before = options.Files(cloud_profile, old_default_prices or default_prices, old_default_config or default_config)
    after = options.Files(cloud_profile, new_default_prices or default_prices, new_default_config or default_config)
    options.one_standard_input(old, *before, new, *after)
    report = compare_fleets(*plan_files([old], before), *plan_files([new], after), ignored=ignore or ())
    printers = {
        Format.TABLE: printing.print_text,
        Format.JSON: printing.print_json,
        Format.MARKDOWN: printing.print_markdown,
    }
    printers[output](report)
    if report.faults:
        raise typer.Exit(2)
    if report.changed:
        raise typer.Exit(1)
