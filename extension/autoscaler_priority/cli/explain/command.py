"""`explain`: which pool grows for a pod, and why not each other one."""

from dataclasses import replace
from typing import Annotated

import typer

from autoscaler_priority.cli import options
from autoscaler_priority.planning.findings import Code, quote, suggest


def command(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE | [POD]...",
            help="A file or folder with the Shoot, or - for standard input. "
            "With --kubeconfig, the names of pods instead. Default: all pending pods.",
        ),
    ] = None,
    pod: Annotated[
        list[str] | None,
        typer.Option(
            "--pod", metavar="FILE", help="A file with Pods, or with workloads such as Deployments. Repeatable."
        ),
    ] = None,
    kubeconfig: Annotated[
        str | None, typer.Option(metavar="FILE", help="Read this running shoot cluster instead of files.")
    ] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="POOL", help="Answer as if this pool were full or failing. Repeatable.")
    ] = None,
    shoot: Annotated[
        str | None, typer.Option(metavar="[NAMESPACE/]NAME", help="The Shoot to use, if FILE has several.")
    ] = None,
    namespace: Annotated[
        str | None,
        typer.Option(
            "--namespace",
            "-n",
            metavar="NAME",
            help="The namespace of workloads that state none. With --kubeconfig, the pods' namespace.",
        ),
    ] = None,
    output: options.Output = options.Format.TABLE,
    cloud_profile: options.CloudProfileFile = None,
    default_prices: options.DefaultPricesFile = None,
    default_config: options.DefaultConfigFile = None,
    config_map: options.ConfigMapFile = None,
    ignore: options.Ignored = None,
) -> None:
    """Show which worker pool grows for a pod, and why the others do not.

    Pass a Shoot file and --pod, or pass --kubeconfig to read a running shoot. Changes nothing.
    """
    flags = options.Files(cloud_profile, default_prices, default_config, config_map)
    if kubeconfig is not None:
        if pod or shoot or any(flags):
            raise typer.BadParameter(
                "it cannot be combined with flags that name files; pass pod names as arguments",
                param_hint="--kubeconfig",
            )
        _from_cluster(kubeconfig, namespace, arguments or [], without or [], output)
    elif not arguments or len(arguments) > 1 or not pod:
        raise typer.BadParameter("pass one FILE with the Shoot and --pod FILE, or else --kubeconfig FILE")
    else:
        _from_files(arguments[0], shoot, pod, namespace or "default", without or [], output, flags, ignore)


def _from_cluster(
    kubeconfig: str, namespace: str | None, pods: list[str], without: list[str], output: options.Format
) -> None:
    from autoscaler_priority.cli.connection import read_from
    from autoscaler_priority.cli.explain import live, printing
    from autoscaler_priority.cli.explain.survey import survey

    if "" in (namespace, *pods):
        raise typer.BadParameter("the name of a pod or namespace cannot be empty")
    found = read_from(kubeconfig, lambda client: survey(client, namespace, pods))
    try:
        answers = live.answers(found, without)
    except live.NoPoolsError as missing:
        message = (
            "cannot read the worker pools: the extension is not enabled here, or you may not read its ConfigMap; "
            "pass the Shoot's file and --pod instead"
        )
        typer.echo(f"error: {message}", err=True)
        raise typer.Exit(1) from missing
    if answers:
        _check_without(without, [pool.name for pool in answers[0].pools])
    if output is options.Format.JSON:
        printing.print_json(answers, [], live.NOT_MODELLED)
    elif answers:
        printing.print_text(answers, [], live.NOT_MODELLED)
    else:
        typer.echo("No pod is waiting for a node.")


def _from_files(
    file: str,
    shoot: str | None,
    pod: list[str],
    namespace: str,
    without: list[str],
    output: options.Format,
    flags: options.Files,
    ignore: list[Code] | None,
) -> None:
    from autoscaler_priority.cli import shoots
    from autoscaler_priority.cli.explain import printing
    from autoscaler_priority.cli.explain.admission import Admitted
    from autoscaler_priority.cli.explain.choice import explain, status_notes
    from autoscaler_priority.cli.explain.pod_files import read_pods
    from autoscaler_priority.manifests.files import InputError, unless_ignored
    from autoscaler_priority.planning.autoscaler import effective_expanders
    from autoscaler_priority.planning.nodes import new_nodes

    options.one_standard_input(file, *pod, *flags)
    show = printing.print_json if output is options.Format.JSON else printing.print_text
    try:
        context = shoots.Context.read(flags)
        document, passed_over = shoots.choose_shoot(file, shoot)
        result = shoots.plan_document(document, context)
        if result.fatal_errors:
            raise InputError(*result.fatal_errors)
        workloads, around, unread = read_pods(pod, namespace)
    except InputError as invalid:
        show([], invalid.faults)
        raise typer.Exit(1) from invalid

    _check_without(without, [pool.name for pool in result.plan.pools])
    machine_types = context.profiles.machine_types(result.shoot) or {}
    nodes = new_nodes(result.shoot, result.plan.pools, machine_types)
    admitted = [Admitted(workload, result.shoot, result.plan, around) for workload in workloads]
    findings = unless_ignored([*result.findings, *passed_over, *unread], ignore)
    chain = effective_expanders(result.shoot)
    answers = [explain(one, result.shoot, chain, nodes, without) for one in admitted]
    reported = tuple(status_notes(document.data))
    show([replace(answer, notes=(*reported, *answer.notes)) for answer in answers], findings)
    if any(placed.finding.is_error for placed in findings):
        raise typer.Exit(1)


def _check_without(without: list[str], pools: list[str]) -> None:
    if unknown := next((name for name in without if name not in pools), None):
        raise typer.BadParameter(
            f"there is no pool {quote(unknown)}; {suggest(unknown, pools)}", param_hint="--without"
        )
