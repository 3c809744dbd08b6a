"""`prices`: from the lists that an operator has to the list that the servers read."""

import json
from decimal import Decimal
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from autoscaler_priority.cli import options

if TYPE_CHECKING:
    from autoscaler_priority.api.prices import DefaultPrices


class Format(StrEnum):
    """The output formats of `prices`."""

    YAML = "yaml"
    JSON = "json"
    CONFIG_MAPS = "configmaps"


class Point(StrEnum):
    """The decimal sign."""

    DOT = "."
    COMMA = ","


def command(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...",
            help="Files or folders with price lists: CSV, scaling-advisor's JSON, or this command's output.",
        ),
    ],
    output: Annotated[
        Format, typer.Option("--output", "-o", help="The output format. Use configmaps for kubectl apply.")
    ] = Format.YAML,
    add_to: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Add the lists to these existing prices. Where both have a price, the list wins."
        ),
    ] = None,
    cloud_profile: Annotated[
        str | None, typer.Option(metavar="FILE", help="Keep only the machine types that these CloudProfiles offer.")
    ] = None,
    provider: Annotated[
        str | None,
        typer.Option(metavar="TYPE", help="The provider, for lists that name none. Default: the CloudProfile's."),
    ] = None,
    region: Annotated[str | None, typer.Option(metavar="NAME", help="The region, for lists that name none.")] = None,
    price_column: Annotated[
        str | None, typer.Option(metavar="HEADER", help="The CSV column that holds the price.")
    ] = None,
    decimal: Annotated[
        Point | None, typer.Option(help="The decimal separator, if a number such as 1,234 is ambiguous.")
    ] = None,
    ignore: options.Ignored = None,
    strict: Annotated[bool, typer.Option("--strict", help="On a warning, print no list and exit 1.")] = False,
) -> None:
    """Convert price lists into the format of --default-prices. For landscape operators.

    Warns of missing prices and of outliers.
    """
    from autoscaler_priority.cli.output import print_findings
    from autoscaler_priority.cli.prices import checks, lists
    from autoscaler_priority.manifests import price_file
    from autoscaler_priority.manifests.files import InputError, unless_ignored

    options.one_standard_input(*files, add_to, cloud_profile)
    try:
        offers = checks.read_offers(cloud_profile) if cloud_profile else {}
        provider = provider or (next(iter(offers)) if len(offers) == 1 else None)
        hints = lists.Hints(provider=provider, region=region, price_column=price_column, decimal=decimal)
        listed = lists.read(files, hints)
        rows = checks.choose(listed, hints, offers)
        if not (prices := checks.nest(rows)):
            offered = " of a provider and type that the CloudProfile offers" if offers else ""
            raise InputError.of(files[0], f"none of {len(listed)} entries is a Linux price above 0{offered}")
        earlier = price_file.read_installed(add_to) if add_to else {}
        text = _render(price_file.updated(earlier, prices), output)
    except InputError as invalid:
        print_findings(invalid.faults)
        raise typer.Exit(1) from invalid
    doubts = unless_ignored(checks.doubts(rows, offers), ignore)
    print_findings(doubts)
    if strict and doubts:
        raise typer.Exit(1)
    typer.echo(text, nl=False)
    typer.echo(
        f"Kept {price_file.count(prices)} of {len(listed)} entries, for {', '.join(map(repr, prices))}.", err=True
    )


def _render(prices: "DefaultPrices", output: Format) -> str:
    from autoscaler_priority.manifests import price_file
    from autoscaler_priority.manifests.yamltree import writing

    if output is Format.CONFIG_MAPS:
        return writing.dump(price_file.config_maps(prices))
    text = json.dumps(prices, indent=2, default=_exact)
    return text + "\n" if output is Format.JSON else writing.dump([json.loads(text)])


def _exact(price: Decimal) -> float | str:
    """A number, unless it has more digits than a float keeps."""
    return float(price) if Decimal(str(float(price))) == price else f"{price:f}"
