"""Prints the workloads of `audit` as a table or as JSON."""

from collections.abc import Sequence

import typer

from autoscaler_priority.api.status import FindingStatus
from autoscaler_priority.cli import output
from autoscaler_priority.cli.audit.workloads import Workload
from autoscaler_priority.cli.output import print_table
from autoscaler_priority.manifests.yamltree import writing
from autoscaler_priority.planning.findings import listing, printable


def _skipped(workloads: Sequence[Workload]) -> dict[str, list[str]]:
    """Return the names of the skipped workloads, by JSON key."""
    return {
        "withoutPods": [f"{workload.namespace}/{workload.name}" for workload in workloads if not workload.pods],
        "lowOnPurpose": [
            f"{workload.namespace}/{workload.name}" for workload in workloads if workload.is_low_on_purpose
        ],
    }


def print_json(workloads: Sequence[Workload], findings: Sequence[FindingStatus]) -> None:
    weak = [
        {
            "kind": workload.kind,
            "namespace": workload.namespace,
            "name": workload.name,
            "pods": workload.pods,
            "podsWithoutCriticalClass": len(workload.weak_classes),
            "priorityClassNames": sorted(set(workload.weak_classes) - {""}),
            "rule": workload.rule,
        }
        for workload in workloads
        if workload.weak_classes
    ]
    report = {"workloads": weak, **_skipped(workloads), "findings": [finding.model_dump() for finding in findings]}
    output.print_json(report)


def print_workloads(workloads: Sequence[Workload], namespaces: Sequence[str]) -> None:
    weak = [workload for workload in workloads if workload.weak_classes]
    idle, low = _skipped(workloads).values()
    scope = f"{len(workloads) - len(idle)} running in {listing(namespaces) or 'no namespace'}"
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
        typer.echo(f"\nSkipped, because they have no pods: {printable(listing(idle, 20))}")
    if low:
        typer.echo(f"\nSkipped, because their class has a negative value: {printable(listing(low, 20))}")
