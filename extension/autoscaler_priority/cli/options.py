"""The flags that several commands share."""

from enum import StrEnum
from typing import Annotated, NamedTuple

import typer

from autoscaler_priority.planning.findings import Code


class Format(StrEnum):
    """The forms that most commands print."""

    TABLE = "table"
    JSON = "json"


class Files(NamedTuple):
    """The files, beside a Shoot's own, that its plan depends on."""

    cloud_profile: str | None = None
    default_prices: str | None = None
    default_config: str | None = None
    config_map: str | None = None


Output = Annotated[Format, typer.Option("--output", "-o", help="The form of the answer.")]
Strict = Annotated[bool, typer.Option("--strict", help="Exit 1 on warnings too.")]
Kubeconfig = Annotated[str, typer.Option(envvar="KUBECONFIG", metavar="FILE", help="The shoot's kubeconfig.")]
ConfigMapFile = Annotated[
    str | None, typer.Option("--config-map", metavar="FILE", help="A hand-made expander ConfigMap.")
]
DefaultPricesFile = Annotated[
    str | None,
    typer.Option(
        "--default-prices", metavar="FILE", help="The operator's prices, by provider, region and machine type."
    ),
]
CloudProfileFile = Annotated[
    str | None, typer.Option("--cloud-profile", metavar="FILE", help="A CloudProfile, for machine sizes.")
]
DefaultConfigFile = Annotated[
    str | None,
    typer.Option("--default-config", metavar="FILE", help="The operator's section for Shoots that have none."),
]
Ignored = Annotated[
    list[Code] | None, typer.Option("--ignore", metavar="CODE", help="Leave out findings with this code; repeatable.")
]


def one_standard_input(*paths: str | None) -> None:
    if paths.count("-") > 1:
        raise typer.BadParameter("standard input (-) can be read only once")


def namespaces(given: list[str] | None) -> list[str]:
    """Return the values of `--namespace` without repeats. An empty one would make a request list all namespaces."""
    if "" in (given or ()):
        raise typer.BadParameter("a namespace's name cannot be empty", param_hint="--namespace")
    return list(dict.fromkeys(given or ()))
