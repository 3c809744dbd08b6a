"""The flags that several commands share."""

from enum import StrEnum
from typing import Annotated, NamedTuple

import typer

from autoscaler_priority.planning.findings import Code


class Format(StrEnum):
    """The output formats of most commands."""

    TABLE = "table"
    JSON = "json"


class Files(NamedTuple):
    """The files that a Shoot's plan depends on, apart from its own."""

    cloud_profile: str | None = None
    default_prices: str | None = None
    default_config: str | None = None
    config_map: str | None = None


Output = Annotated[Format, typer.Option("--output", "-o", help="The output format.")]
Strict = Annotated[bool, typer.Option("--strict", help="Exit 1 on warnings as well as on errors.")]
Kubeconfig = Annotated[
    str, typer.Option(envvar="KUBECONFIG", metavar="FILE", help="The kubeconfig of the shoot cluster.")
]
ConfigMapFile = Annotated[
    str | None,
    typer.Option("--config-map", metavar="FILE", help="Rank by this hand-made ConfigMap of the priority expander."),
]
DefaultPricesFile = Annotated[
    str | None,
    typer.Option(
        "--default-prices", metavar="FILE", help="The landscape operator's prices, as the command `prices` prints them."
    ),
]
CloudProfileFile = Annotated[
    str | None,
    typer.Option(
        "--cloud-profile",
        metavar="FILE",
        help="CloudProfiles, which give the size and architecture of each machine type.",
    ),
]
DefaultConfigFile = Annotated[
    str | None,
    typer.Option(
        "--default-config", metavar="FILE", help="The landscape operator's default section, for Shoots that have none."
    ),
]
Ignored = Annotated[
    list[Code] | None,
    typer.Option("--ignore", metavar="CODE", help="Ignore findings with this code, such as PriceMissing. Repeatable."),
]


def one_standard_input(*paths: str | None) -> None:
    if paths.count("-") > 1:
        raise typer.BadParameter("standard input (-) can be read only once; pass a file for the other input")


def namespaces(given: list[str] | None) -> list[str]:
    """Return the values of `--namespace` without repeats. An empty one would make a request list all namespaces."""
    if "" in (given or ()):
        raise typer.BadParameter("a namespace's name cannot be empty", param_hint="--namespace")
    return list(dict.fromkeys(given or ()))
