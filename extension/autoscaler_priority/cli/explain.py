"""`explain`: which pool grows for a pod, and why not each other one."""

from enum import StrEnum
from typing import Annotated

import typer

from autoscaler_priority.cli import inputs, shoots
from autoscaler_priority.cli.files import Document, InputError, Placed
from autoscaler_priority.planning.findings import listing, quote, suggest
from autoscaler_priority.planning.planner import TOLERATED


class Format(StrEnum):
    """The forms of an explanation."""

    TABLE = "table"
    JSON = "json"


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
    output: Annotated[Format, typer.Option("--output", "-o", help="The form of the answer.")] = Format.TABLE,
    cloud_profile: inputs.CloudProfileFile = None,
    default_prices: inputs.DefaultPricesFile = None,
    default_config: inputs.DefaultConfigFile = None,
    config_map: inputs.ConfigMapFile = None,
    ignore: inputs.Ignored = None,
) -> None:
    """Say which pool grows for a pod, and why each other one does not. Needs no cluster."""
    from autoscaler_priority.cli import explain_output
    from autoscaler_priority.cli.pod_files import read_pods
    from autoscaler_priority.inspection.expanders import chain_of
    from autoscaler_priority.inspection.explain.admission import Admitted
    from autoscaler_priority.inspection.explain.choice import explain
    from autoscaler_priority.inspection.explain.nodes import new_nodes
    from autoscaler_priority.inspection.explain.settings import ShootSettings

    inputs.one_standard_input(file, *pod, cloud_profile, default_prices, default_config, config_map)
    show = explain_output.print_json if output is Format.JSON else explain_output.print_text
    try:
        context = shoots.Context.read(
            cloud_profile=cloud_profile,
            default_prices=default_prices,
            default_config=default_config,
            config_map=config_map,
        )
        document = _the_shoot(file, shoot)
        result, settings = shoots._plan(document, context), document.validate(ShootSettings).spec
        if errors := [p for p in result.findings if p.finding.is_error and p.finding.code not in TOLERATED]:
            raise InputError(*errors)
        workloads, around = read_pods(pod, namespace)
    except InputError as invalid:
        show([], invalid.faults)
        raise typer.Exit(1) from invalid

    pools = [pool.name for pool in result.plan.pools]
    if unknown := next((name for name in without or () if name not in pools), None):
        raise typer.BadParameter(
            f"there is no pool {quote(unknown)}; {suggest(unknown, pools)}", param_hint="--without"
        )
    nodes = list(new_nodes(result.shoot, settings, result.plan.pools, context.machine_types(result.shoot) or {}))
    admitted = [Admitted(workload, result.shoot, settings, result.plan, around) for workload in workloads]
    findings = inputs.unless_ignored(result.findings, ignore)
    chain = chain_of(result.shoot, result.plan)
    show([explain(one, result.shoot, chain, nodes, without or ()) for one in admitted], findings)
    if any(placed.finding.is_error for placed in findings):
        raise typer.Exit(1)


def _the_shoot(path: str, wanted: str | None) -> Document:
    faults: list[Placed] = []
    sources = list(shoots.find_shoots([path], faults))
    if faults := faults + [fault for source in sources for fault in source.faults]:
        raise InputError(*faults)
    found = [(_full_name(document), document) for source in sources for document in source.shoots]
    chosen = [(name, document) for name, document in found if wanted in (None, name, document.name)]
    if len(chosen) > 1:
        names = listing(quote(name) for name, _ in chosen)
        raise typer.BadParameter(f"there are {len(chosen)} Shoots; choose one of {names}", param_hint="--shoot")
    if not chosen:
        advice = suggest(wanted or "", (str(document.name) for _, document in found))
        raise typer.BadParameter(f"there is no Shoot {quote(wanted or '')}; {advice}", param_hint="--shoot")
    return chosen[0][1]


def _full_name(document: Document) -> str:
    namespace = document.data["metadata"].get("namespace") if document.name else None
    return f"{namespace}/{document.name}" if namespace else str(document.name)
