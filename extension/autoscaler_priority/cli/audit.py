"""`audit`: platform workloads that lack a critical class, the expander's ConfigMap, and what a rollout would take."""

import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from autoscaler_priority.cli import inputs
from autoscaler_priority.cli.files import InputError
from autoscaler_priority.cli.output import print_findings, print_table
from autoscaler_priority.cli.shoots import Context, Result, plan_files
from autoscaler_priority.cli.status import Format, Kubeconfig, Output, Strict, grows_next, print_records
from autoscaler_priority.planning.findings import Code, Finding, error, listing, printable, warning
from autoscaler_priority.yamltree import writing

if TYPE_CHECKING:
    from autoscaler_priority.api.status import FindingStatus
    from autoscaler_priority.cli.survey import Survey
    from autoscaler_priority.inspection.audit import Workload

_PLATFORM = ("kube-system", "flux-system")


def command(
    kubeconfig: Kubeconfig = "~/.kube/config",
    namespace: Annotated[
        list[str] | None,
        typer.Option(
            "--namespace", "-n", help="A platform namespace; repeatable. Default: kube-system and flux-system."
        ),
    ] = None,
    shoot: Annotated[
        str | None, typer.Option(metavar="FILE", help="A Shoot to be rolled out: list what it would take over.")
    ] = None,
    cloud_profile: inputs.CloudProfileFile = None,
    default_prices: inputs.DefaultPricesFile = None,
    default_config: inputs.DefaultConfigFile = None,
    output: Output = Format.TABLE,
    ignore: inputs.Ignored = None,
    strict: Strict = False,
) -> None:
    """List platform workloads whose pods lack a critical PriorityClass, and what a rollout would take. Only reads."""
    from autoscaler_priority.cli.survey import survey, visit
    from autoscaler_priority.inspection import audit, status

    inputs.one_standard_input(shoot, cloud_profile, default_prices, default_config)
    if "" in (namespace or ()):
        raise typer.BadParameter("a namespace's name cannot be empty", param_hint="--namespace")
    results = _plan(shoot, cloud_profile, default_prices, default_config) if shoot is not None else []
    namespaces = list(dict.fromkeys(namespace or _PLATFORM))
    found = visit(kubeconfig, lambda client: survey(client, namespaces))
    existing = namespaces if found.namespaces is None else found.namespaces
    ranking = status.judge(found.cluster)

    # Of the published findings only those that defeat the ranking belong here. `status` has the rest.
    published = found.cluster.plan.findings if found.cluster.plan else ()
    live = [finding for finding in ranking.findings if finding not in published or finding.code in status.DEFEATING]
    if any(result.plan.config_map for result in results):
        live = [finding for finding in live if finding.code != Code.CONFIG_MAP_MISSING]
    asked = [*audit.check_namespaces(namespaces if namespace else (), existing), *_check_rollout(results, found)]
    asked = [finding for finding in asked if finding.code not in (ignore or ())]
    findings = [*map(status.record, asked), *(finding for finding in live if finding.code not in (ignore or ()))]

    if output is Format.JSON:
        _print_json(found.workloads, findings)
    else:
        _print_table(found.workloads, [name for name in namespaces if name in existing])
        typer.echo(f"\n{ranking.summary}")
        if ranking.pools:
            typer.echo(f"Order: {printable(ranking.order)}\n{grows_next(ranking)}")
        if results and not asked:
            typer.echo("\nThe rollout has no findings.")
        print_records(findings)
    if any(entry.weak_classes for entry in found.workloads) or any(f.is_error for f in asked) or (strict and findings):
        raise typer.Exit(1)


def _plan(file: str, cloud_profile: str | None, default_prices: str | None, default_config: str | None) -> list[Result]:
    try:
        context = Context.read(
            cloud_profile=cloud_profile, default_prices=default_prices, default_config=default_config
        )
        results, faults = plan_files([file], context)
    except InputError as invalid:
        results, faults = [], list(invalid.faults)
    if faults:
        print_findings(faults)
        raise typer.Exit(1)
    return results


def _check_rollout(results: Sequence[Result], found: "Survey") -> Iterator[Finding]:
    from autoscaler_priority.inspection import takeover

    own = [result for result in results if len(results) == 1 or result.shoot.technical_id == found.cluster.technical_id]
    if results and len(own) != 1:
        message = f"{len(own) or 'none'} of the {len(results)} Shoots fit this cluster's node groups; pass only its own"
        yield error(Code.INVALID_FILE, (), message)
    for result in own if len(own) == 1 else ():
        # `plan` has the warnings. These change what is rolled out, if anything is.
        findings = (placed.finding for placed in result.findings)
        yield from (finding for finding in findings if finding.is_error or finding.code is Code.SECTION_INACTIVE)
        yield from takeover.check(result.shoot, result.plan, found.cluster, found.classes)
        if found.classes is None:
            yield warning(Code.SOURCE_UNAVAILABLE, (), "you may not list PriorityClasses, so none was compared")


def _names(workloads: Sequence["Workload"]) -> dict[str, list[str]]:
    """The workloads that are not judged, by JSON key."""
    return {
        "withoutPods": [f"{workload.namespace}/{workload.name}" for workload in workloads if not workload.pods],
        "lowOnPurpose": [f"{workload.namespace}/{workload.name}" for workload in workloads if workload.yields],
    }


def _print_json(workloads: Sequence["Workload"], findings: Sequence["FindingStatus"]) -> None:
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
    report = {"workloads": weak, **_names(workloads), "findings": [finding.model_dump() for finding in findings]}
    typer.echo(json.dumps(report, indent=2))


def _print_table(workloads: Sequence["Workload"], namespaces: Sequence[str]) -> None:
    weak = [workload for workload in workloads if workload.weak_classes]
    idle, low = _names(workloads).values()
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
        typer.echo(f"\nNot judged, as they have no live pods: {printable(listing(idle, 20))}")
    if low:
        typer.echo(f"\nLeft alone, as their class is below 0 on purpose: {printable(listing(low, 20))}")
