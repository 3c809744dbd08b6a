"""`diff`: what an edit, new prices or a new default change."""

from enum import StrEnum
from typing import Annotated

import typer

from autoscaler_priority.cli import inputs
from autoscaler_priority.cli.files import InputError, Placed
from autoscaler_priority.cli.shoots import Context, Result, plan_files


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
    cloud_profile: inputs.CloudProfileFile = None,
    default_prices: inputs.DefaultPricesFile = None,
    default_config: inputs.DefaultConfigFile = None,
    old_default_prices: Annotated[str | None, typer.Option(metavar="FILE", help=_PRICES)] = None,
    new_default_prices: Annotated[str | None, typer.Option(metavar="FILE", help=_PRICES)] = None,
    old_default_config: Annotated[str | None, typer.Option(metavar="FILE", help=_CONFIG)] = None,
    new_default_config: Annotated[str | None, typer.Option(metavar="FILE", help=_CONFIG)] = None,
    ignore: inputs.Ignored = None,
) -> None:
    """Say what an edit changes in order, classes and rules. Exits 1 if anything does. Needs no cluster."""
    from autoscaler_priority.cli import diff_output
    from autoscaler_priority.cli.diff_pairs import compare_fleets

    before = (old, cloud_profile, old_default_prices or default_prices, old_default_config or default_config)
    after = (new, cloud_profile, new_default_prices or default_prices, new_default_config or default_config)
    inputs.one_standard_input(*before, *after)
    report = compare_fleets(*_read(*before), *_read(*after), ignored=ignore or ())
    printers = {
        Format.TABLE: diff_output.print_text,
        Format.JSON: diff_output.print_json,
        Format.MARKDOWN: diff_output.print_markdown,
    }
    printers[output](report)
    if report.changed or report.faults:
        raise typer.Exit(1)


def _read(
    path: str, cloud_profile: str | None, prices: str | None, config: str | None
) -> tuple[list[Result], list[Placed]]:
    try:
        context = Context.read(cloud_profile=cloud_profile, default_prices=prices, default_config=config)
        return plan_files([path], context)
    except InputError as invalid:
        return [], list(invalid.faults)
