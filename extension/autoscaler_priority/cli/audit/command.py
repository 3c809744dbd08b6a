"""`audit`: workloads that lack a critical class, the expander's ConfigMap, and what a section would adopt."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from autoscaler_priority.cli import options
from autoscaler_priority.planning.findings import Code, Finding, error, printable, warning

if TYPE_CHECKING:
    from autoscaler_priority.cli.audit.survey import Survey
    from autoscaler_priority.cli.shoots import Result

_PLATFORM = ("kube-system", "flux-system")


def command(
    kubeconfig: options.Kubeconfig = "~/.kube/config",
    namespace: Annotated[
        list[str] | None,
        typer.Option(
            "--namespace",
            "-n",
            metavar="NAME",
            help="A namespace to check. Repeatable. Default: kube-system and flux-system.",
        ),
    ] = None,
    shoot: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Also list the existing objects that this Shoot's section would adopt."),
    ] = None,
    cloud_profile: options.CloudProfileFile = None,
    default_prices: options.DefaultPricesFile = None,
    default_config: options.DefaultConfigFile = None,
    output: options.Output = options.Format.TABLE,
    ignore: options.Ignored = None,
    strict: options.Strict = False,
) -> None:
    """List the workloads in a shoot whose pods lack a critical PriorityClass.

    Prints a workload rule for each, and exits 1 if there are any. Changes nothing.
    """
    from autoscaler_priority.cli import shoots
    from autoscaler_priority.cli.audit import printing, workloads
    from autoscaler_priority.cli.audit.survey import survey
    from autoscaler_priority.cli.connection import read_from
    from autoscaler_priority.cli.output import print_findings
    from autoscaler_priority.cli.status import report
    from autoscaler_priority.cli.status.printing import grows_next, print_records
    from autoscaler_priority.manifests.files import has_errors, unless_ignored_warnings
    from autoscaler_priority.planning.autoscaler import DEFEATING

    flags = options.Files(cloud_profile, default_prices, default_config)
    options.one_standard_input(shoot, *flags)
    namespaces = options.namespaces(namespace) or list(_PLATFORM)
    results, faults = shoots.plan_files([shoot], flags) if shoot is not None else ([], [])
    faults = unless_ignored_warnings(faults, ignore)
    print_findings(faults)
    if has_errors(faults):
        raise typer.Exit(1)
    found = read_from(kubeconfig, lambda client: survey(client, namespaces))
    existing = namespaces if found.namespaces is None else found.namespaces
    ranking = report.judge(found.cluster)

    # Of the controller's findings, show only those that turn the ranking off. `status` shows the rest.
    published = found.cluster.plan.findings if found.cluster.plan else ()
    live = [finding for finding in ranking.findings if finding not in published or finding.code in DEFEATING]
    if any(result.plan.config_map for result in results):
        live = [finding for finding in live if finding.code != Code.CONFIG_MAP_MISSING]
    asked = [*workloads.check_namespaces(namespaces if namespace else (), existing), *_check_rollout(results, found)]
    asked = [finding for finding in asked if finding.code not in (ignore or ())]
    findings = [*map(report.record, asked), *(finding for finding in live if finding.code not in (ignore or ()))]

    if output is options.Format.JSON:
        printing.print_json(found.workloads, findings)
    else:
        printing.print_workloads(found.workloads, [name for name in namespaces if name in existing])
        typer.echo(f"\n{ranking.summary}")
        if ranking.pools:
            typer.echo(f"Order: {printable(ranking.order)}\n{grows_next(ranking)}")
        if results and not asked and not faults:
            typer.echo("\nThe Shoot's section would adopt nothing, and has no errors.")
        print_records(findings)
    is_weak = any(entry.weak_classes for entry in found.workloads)
    if is_weak or any(finding.is_error for finding in asked) or (strict and (findings or faults)):
        raise typer.Exit(1)


def _check_rollout(results: Sequence["Result"], found: "Survey") -> Iterator[Finding]:
    from autoscaler_priority.cli.audit import takeover

    own = [result for result in results if len(results) == 1 or result.shoot.technical_id == found.cluster.technical_id]
    if results and len(own) != 1:
        message = f"{len(own) or 'none'} of the {len(results)} Shoots fit this cluster; pass only this cluster's Shoot"
        yield error(Code.INVALID_FILE, (), message)
    for result in own if len(own) == 1 else ():
        # Only these findings keep the section from being rolled out. `plan` shows the others.
        findings = (placed.finding for placed in result.findings)
        yield from (finding for finding in findings if finding.is_error or finding.code is Code.SECTION_INACTIVE)
        yield from takeover.check(result.shoot, result.plan, found.cluster, found.classes)
        if found.classes is None:
            yield warning(Code.SOURCE_UNAVAILABLE, (), "you may not list PriorityClasses, so they were not checked")
