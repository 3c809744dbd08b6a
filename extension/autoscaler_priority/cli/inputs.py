"""The inputs that several commands share."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated, Any

import typer

from autoscaler_priority.api.names import DNS_LABEL
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.files import Document, InputError, Placed, parse_file, read_file
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.findings import WORKERS, Code, Finding, Path, error, quote, warning
from autoscaler_priority.planning.ranking.expander import CONFIG_MAP_KEY, CONFIG_MAP_NAME, CONFIG_MAP_NAMESPACE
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


def unless_ignored(findings: Iterable[Placed], ignored: list[Code] | None) -> list[Placed]:
    return [placed for placed in findings if placed.finding.code not in (ignored or ())]


def read_config_map(path: str) -> Document:
    """A ConfigMap, or the one that the cluster-autoscaler chart makes of its values."""
    file = read_file(path)
    found, faults = file.select("ConfigMap")
    # Applied in order, the last one of a name is the one that stays.
    if not faults and (named := [document for document in found if document.name == CONFIG_MAP_NAME]):
        return named[-1]
    if not faults and (values := _helm_values(file.items, "expanderPriorities")):
        text = values[-1].data
        if isinstance(text, dict):
            text = "".join(f"{key}: {json.dumps(patterns)}\n" for key, patterns in text.items())
        metadata = {"name": CONFIG_MAP_NAME, "namespace": CONFIG_MAP_NAMESPACE}
        return replace(values[-1], data={"metadata": metadata, "data": {CONFIG_MAP_KEY: text}})
    return file.objects("ConfigMap")[0]


def read_default_prices(path: str | None) -> DefaultPrices:
    """Bare prices, or Helm values with `defaultPrices`. Documents add up. Raises InputError."""
    merged: DefaultPrices = {}
    for document in _setting(path, "defaultPrices"):
        for provider, regions in document.validate(DefaultPrices).items():
            for region, prices in regions.items():
                known = merged.setdefault(provider, {}).setdefault(region, {})
                if clashes := [name for name, price in prices.items() if known.setdefault(name, price) != price]:
                    message = f"an earlier document gives the price {known[clashes[0]]}; remove one"
                    raise InputError(
                        *document.place([error(Code.INVALID_FILE, (provider, region, clashes[0]), message)])
                    )
    return merged


def read_default_config(path: str | None) -> Any:
    """A bare section, or Helm values with `defaultConfig`. Raises InputError."""
    found = _setting(path, "defaultConfig")
    for document in found:
        faults = planner.check_default(document.data)
        if document.data != found[0].data:
            faults.append(error(Code.INVALID_FILE, (), "this is a second default section; merge the two"))
        if faults:
            raise InputError(*document.place(faults))
    return found[0].data if found else None


def _setting(path: str | None, key: str) -> list[Document]:
    """The documents of an operator's file; or, if it holds Helm values, what they give `key`."""
    found = read_file(path).documents if path else []
    if any(_helm_values(found, name) for name in ("defaultPrices", "defaultConfig")):
        # The charts pass over an empty value, and take text as the content of a file.
        found = [part for value in _helm_values(found, key) if value.data for part in _as_file(value)]
    return [document for document in found if document.data is not None]


def _as_file(value: Document) -> list[Document]:
    if not isinstance(value.data, str):
        return [value]
    try:
        return [replace(value, data=inner.data) for inner in parse_file(value.file, value.data.encode()).documents]
    except InputError as invalid:
        raise InputError(*value.place(replace(f.finding, line=f.line or 0) for f in invalid.faults)) from invalid


def _helm_values(found: Iterable[Document], key: str) -> list[Document]:
    """At any depth, since values are nested in a parent chart's, a HelmRelease or an Extension."""

    def search(data: Any, path: Path) -> Iterator[Path]:
        for name, value in data.items() if isinstance(data, dict) else ():
            yield from [(*path, name)] if name == key else search(value, (*path, name))

    return [document.at(*path) for document in found for path in search(document.data, ())]


def check_spelling(document: Document, shoot: Shoot) -> Iterator[Finding]:
    """Warn of scalars that Kubernetes reads in its own way, in the parts of a Shoot that matter to us."""
    if (node := document.node) is None:
        return
    places: list[Path] = [WORKERS] if shoot.workers else []
    if shoot.entry_index is not None:
        places.append(("spec", "extensions", shoot.entry_index))
    for place in places:
        for path, scalar in documents.surprises(documents.find(node, place)[0], place):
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
