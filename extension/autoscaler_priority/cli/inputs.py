"""The inputs that several commands share."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from autoscaler_priority.api.names import DNS_LABEL
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.files import Document, read_file
from autoscaler_priority.planning.findings import WORKERS, Code, Finding, Path, quote, warning
from autoscaler_priority.planning.ranking.expander import CONFIG_MAP_NAME
from autoscaler_priority.yamltree import documents, scalars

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


def read_config_map(path: str) -> Document:
    found = read_file(path).objects("ConfigMap")
    # Applied in order, the last one of a name is the one that stays.
    return next((document for document in reversed(found) if document.name == CONFIG_MAP_NAME), found[0])


def read_default_prices(path: str | None) -> DefaultPrices:
    found = [document for document in read_file(path).documents if document.data is not None] if path else []
    return {provider: regions for document in found for provider, regions in document.validate(DefaultPrices).items()}


def read_default_config(path: str | None) -> Any:
    found = [document for document in read_file(path).documents if document.data is not None] if path else []
    return found[0].data if found else None


def check_spelling(document: Document, shoot: Shoot) -> Iterator[Finding]:
    """Warn of scalars that Kubernetes reads in its own way, in the parts of a Shoot that matter to us."""
    places: list[Path] = [WORKERS] if shoot.workers else []
    if shoot.entry_index is not None:
        places.append(("spec", "extensions", shoot.entry_index))
    for place in places:
        for path, scalar in documents.surprises(documents.find(document.node, place)[0], place):
            value = json.dumps(scalars.resolve(scalar))
            message = f"Kubernetes reads the bare {quote(scalar.text)} as {value}; write that, or use quotes"
            yield warning(Code.AMBIGUOUS_SCALAR, path, message)


def check_technical_id(shoot: Shoot) -> Iterator[Finding]:
    """Warn if the file leaves us to guess the prefix of node group names."""
    if not shoot.workers or shoot.status.technical_id:
        return
    if not re.fullmatch(DNS_LABEL, shoot.metadata.name):
        yield warning(
            Code.INVALID_VALUE,
            ("metadata", "name"),
            f"no Shoot can be named {quote(shoot.metadata.name)}, so the node group names are wrong; "
            "use lower-case letters, digits and '-'",
        )
    if not shoot.project:
        yield warning(
            Code.PROJECT_UNKNOWN,
            ("metadata", "namespace"),
            f"the namespace does not give the project's name, so node group names are guessed from "
            f"{quote(shoot.technical_id)}; set it to garden-<project>, or use the output of kubectl get",
        )
