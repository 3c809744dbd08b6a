"""`diff`: what an edit, new prices or a new default change."""

from enum import StrEnum
from typing import Annotated

import typer

from autoscaler_priority.cli import options


class Format(StrEnum):
    """The output formats of `diff`."""

    TABLE = "table"
    JSON = "json"
    MARKDOWN = "markdown"


def command(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A file or folder with the Shoots before the edit.")],
    new: Annotated[
        str,
        typer.Argument(
            metavar="NEW", help="The Shoots after the edit. To compare only prices or defaults, repeat OLD."
        ),
    ],
    output: Annotated[
        Format, typer.Option("--output", "-o", help="The output format. Use markdown for a pull request.")
    ] = Format.TABLE,
    cloud_profile: options.CloudProfileFile = None,
    default_prices: options.DefaultPricesFile = None,
    default_config: options.DefaultConfigFile = None,
    old_default_prices: Annotated[
        str | None, typer.Option(metavar="FILE", help="Like --default-prices, for OLD only.")
    ] = None,
    new_default_prices: Annotated[
        str | None, typer.Option(metavar="FILE", help="Like --default-prices, for NEW only.")
    ] = None,
    old_default_config: Annotated[
        str | None, typer.Option(metavar="FILE", help="Like --default-config, for OLD only.")
    ] = None,
    new_default_config: Annotated[
        str | None, typer.Option(metavar="FILE", help="Like --default-config, for NEW only.")
    ] = None,
    ignore: options.Ignored = None,
) -> None:
    """Show what an edit of Shoot files would change in the cluster.

    Needs no cluster. Exits 0 if nothing changes, 1 if something does, and 2 if the comparison is incomplete.
    """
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
