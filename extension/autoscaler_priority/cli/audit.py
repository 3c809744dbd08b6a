"""`audit`: platform workloads that lack a critical class."""

import json
from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from autoscaler_priority.cli.output import print_table
from autoscaler_priority.planning.findings import Finding, listing, printable
from autoscaler_priority.yamltree import writing

if TYPE_CHECKING:
    from autoscaler_priority.inspection.audit import Workload


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"


def command(
    kubeconfig: Annotated[
        str, typer.Option(envvar="KUBECONFIG", metavar="FILE", help="The shoot's kubeconfig.")
    ] = "~/.kube/config",
    namespace: Annotated[
        list[str] | None,
        typer.Option(
            "--namespace", "-n", help="A platform namespace; repeatable. Default: kube-system and flux-system."
        ),
    ] = None,
    output: Annotated[Format, typer.Option("--output", "-o")] = Format.TABLE,
) -> None:
    """List platform workloads whose pods lack a critical PriorityClass. Only reads."""
    import asyncio

    from autoscaler_priority.cli.survey import survey
    from autoscaler_priority.kube.errors import ApiError, StartupError

    namespaces = list(dict.fromkeys(namespace or ["kube-system", "flux-system"]))
    try:
        workloads, findings = asyncio.run(survey(kubeconfig, namespaces))
    except (ApiError, StartupError) as error:
        typer.echo(f"error: {printable(str(error))}", err=True)
        raise typer.Exit(1) from error
    weak = [workload for workload in workloads if workload.weak_classes]
    idle = [f"{workload.namespace}/{workload.name}" for workload in workloads if not workload.pods]
    if output is Format.JSON:
        _print_json(weak, idle, findings)
    else:
        _print_table(weak, idle, findings, f"{len(workloads) - len(idle)} running in {listing(namespaces)}")
    if weak:
        raise typer.Exit(1)


def _print_json(weak: Sequence["Workload"], idle: Sequence[str], findings: Sequence[Finding]) -> None:
    workloads = [
        {
            "kind": workload.kind,
            "namespace": workload.namespace,
            "name": workload.name,
            "pods": workload.pods,
            "podsWithoutCriticalClass": len(workload.weak_classes),
            "priorityClassNames": sorted(set(workload.weak_classes) - {""}),
            "rule": workload.rule,
        }
        for workload in weak
    ]
    report = {"workloads": workloads, "withoutPods": idle, "findings": [finding.as_json() for finding in findings]}
    typer.echo(json.dumps(report, indent=2))


def _print_table(weak: Sequence["Workload"], idle: Sequence[str], findings: Sequence[Finding], scope: str) -> None:
    typer.echo(printable(f"Workloads without a critical class: {len(weak)} of {scope}"))
    if weak:
        print_table(
            ["NAMESPACE", "KIND", "NAME", "PODS AFFECTED", "CLASS"],
            [
                (
                    workload.namespace,
                    workload.kind,
                    workload.name,
                    f"{len(workload.weak_classes)}/{workload.pods}",
                    listing(sorted({name or "none" for name in workload.weak_classes})),
                )
                for workload in weak
            ],
        )
        typer.echo("\nAdd this to the section, and recreate the pods once it is rolled out:\n")
        typer.echo(writing.dump([{"workloads": [workload.rule for workload in weak]}]), nl=False)
    if idle:
        typer.echo(f"\nNot judged, as they have no live pods: {printable(listing(idle, 20))}")
    for finding in findings:
        typer.echo(f"\n{finding.severity}: expander ConfigMap: {finding.with_code}")
