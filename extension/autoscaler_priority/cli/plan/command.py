"""`plan`: which pool grows first, and why."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from autoscaler_priority.cli import options
from autoscaler_priority.manifests.collector import collector_paused


class Format(StrEnum):
    """The output formats of `plan`."""

    TABLE = "table"
    JSON = "json"
    YAML = "yaml"


# With more Shoots than this, the tables would bury the findings.
_MOST_TABLES = 10


@collector_paused()
def command(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Files or folders with Shoots. Use - for standard input.")
    ],
    output: Annotated[
        Format | None,
        typer.Option(
            "--output",
            "-o",
            help="The output format. yaml previews the objects that the extension would create. "
            f"Default: table, or only the findings for more than {_MOST_TABLES} Shoots.",
        ),
    ] = None,
    config_map: options.ConfigMapFile = None,
    cloud_profile: options.CloudProfileFile = None,
    default_prices: options.DefaultPricesFile = None,
    default_config: options.DefaultConfigFile = None,
    ignore: options.Ignored = None,
    strict: options.Strict = False,
) -> None:
    """Check Shoot files, and show the order in which their worker pools will grow.

    Needs no cluster. Exits 1 if it finds an error.
    """
    from autoscaler_priority.cli import shoots
    from autoscaler_priority.cli.output import print_findings
    from autoscaler_priority.cli.plan import printing
    from autoscaler_priority.manifests.files import has_errors, unless_ignored, unless_ignored_warnings

    flags = options.Files(cloud_profile, default_prices, default_config, config_map)
    options.one_standard_input(*files, *flags)
    planned, faults = shoots.plan_files(files, flags)
    faults = unless_ignored_warnings(faults, ignore)
    results = [replace(result, findings=unless_ignored(result.findings, ignore)) for result in planned]
    findings = [placed for result in results for placed in result.findings]

    in_brief = output is None and len(results) > _MOST_TABLES
    if output is Format.JSON:
        printing.print_json(results, faults)
    elif output is Format.YAML:
        printing.print_yaml(results)
    elif in_brief:
        print_findings(findings, err=False)
    else:
        printing.print_tables(results)
    print_findings(faults)
    if output in (None, Format.TABLE) and len(results) > 1:
        ignored = sum(len(result.findings) for result in planned) - len(findings)
        summary = printing.summary(results, faults, ignored)
        typer.echo(f"{summary} Add -o table to see the order of each Shoot's pools." if in_brief else f"\n{summary}")
    if has_errors([*faults, *findings]) or (strict and (faults or findings)):
        raise typer.Exit(1)
