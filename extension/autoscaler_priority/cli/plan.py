"""`plan`: which pool grows first, and why."""

from enum import StrEnum
from typing import Annotated

import typer

from autoscaler_priority.cli import inputs, plan_output
from autoscaler_priority.cli.files import InputError
from autoscaler_priority.cli.output import print_findings
from autoscaler_priority.cli.shoots import Context, plan_files


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    YAML = "yaml"


def command(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Files with Shoots; - is standard input.")],
    output: Annotated[Format, typer.Option("--output", "-o", help="yaml prints the manifests.")] = Format.TABLE,
    config_map: inputs.ConfigMapFile = None,
    cloud_profile: inputs.CloudProfileFile = None,
    default_prices: inputs.DefaultPricesFile = None,
    strict: Annotated[bool, typer.Option("--strict", help="Exit 1 on warnings too.")] = False,
) -> None:
    """Show which worker pool grows first, and why. Needs no cluster."""
    inputs.one_standard_input(*files, config_map, cloud_profile, default_prices)
    try:
        context = Context.read(cloud_profile=cloud_profile, default_prices=default_prices, config_map=config_map)
        results, faults = plan_files(files, context)
    except InputError as invalid:
        results, faults = [], list(invalid.faults)

    if output is Format.JSON:
        plan_output.print_json(results, faults)
    elif output is Format.YAML:
        plan_output.print_yaml(results)
    else:
        plan_output.print_tables(results)
    print_findings(faults)
    if faults or any(strict or placed.finding.is_error for result in results for placed in result.findings):
        raise typer.Exit(1)
