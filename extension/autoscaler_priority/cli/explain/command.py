"""`explain`: which pool grows for a pod, and why not each other one."""

from dataclasses import replace
from typing import Annotated

import typer

from autoscaler_priority.cli import options
from autoscaler_priority.planning.findings import quote, suggest


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file or folder with the Shoot; - is standard input.")],
    pod: Annotated[
        list[str], typer.Option("--pod", metavar="FILE", help="Pods, or workloads with a pod template; repeatable.")
    ],
    without: Annotated[
        list[str] | None, typer.Option(metavar="POOL", help="As if this pool were full or failing; repeatable.")
    ] = None,
    shoot: Annotated[str | None, typer.Option(metavar="[NAMESPACE/]NAME", help="Which of several Shoots.")] = None,
    namespace: Annotated[str, typer.Option("--namespace", "-n", help="For workloads that name none.")] = "default",
    output: options.Output = options.Format.TABLE,
    cloud_profile: options.CloudProfileFile = None,
    default_prices: options.DefaultPricesFile = None,
    default_config: options.DefaultConfigFile = None,
    config_map: options.ConfigMapFile = None,
    ignore: options.Ignored = None,
) -> None:
    """Say which pool grows for a pod, and why each other one does not. Needs no cluster."""
    from autoscaler_priority.cli import shoots
    from autoscaler_priority.cli.explain import printing
    from autoscaler_priority.cli.explain.admission import Admitted
    from autoscaler_priority.cli.explain.choice import explain, status_notes
    from autoscaler_priority.cli.explain.pod_files import read_pods
    from autoscaler_priority.manifests.files import InputError, unless_ignored
    from autoscaler_priority.planning.autoscaler import effective_expanders
    from autoscaler_priority.planning.nodes import new_nodes

    flags = options.Files(cloud_profile, default_prices, default_config, config_map)
    options.one_standard_input(file, *pod, *flags)
    show = printing.print_json if output is options.Format.JSON else printing.print_text
    try:
        context = shoots.Context.read(flags)
        document, passed_over = shoots.choose_shoot(file, shoot)
        result = shoots.plan_document(document, context)
        if result.blockers:
            raise InputError(*result.blockers)
        workloads, around, unread = read_pods(pod, namespace)
    except InputError as invalid:
        show([], invalid.faults)
        raise typer.Exit(1) from invalid

    pools = [pool.name for pool in result.plan.pools]
    if unknown := next((name for name in without or () if name not in pools), None):
        raise typer.BadParameter(
            f"there is no pool {quote(unknown)}; {suggest(unknown, pools)}", param_hint="--without"
        )
    machine_types = context.profiles.machine_types(result.shoot) or {}
    nodes = new_nodes(result.shoot, result.plan.pools, machine_types)
    admitted = [Admitted(workload, result.shoot, result.plan, around) for workload in workloads]
    findings = unless_ignored([*result.findings, *passed_over, *unread], ignore)
    chain = effective_expanders(result.shoot)
    answers = [explain(one, result.shoot, chain, nodes, without or ()) for one in admitted]
    reported = tuple(status_notes(document.data))
    show([replace(answer, notes=(*reported, *answer.notes)) for answer in answers], findings)
    if any(placed.finding.is_error for placed in findings):
        raise typer.Exit(1)
