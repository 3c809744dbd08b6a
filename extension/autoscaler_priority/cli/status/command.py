"""`status`: the order in force in a shoot, and which pool grows next."""

import typer

from autoscaler_priority.cli import options
from autoscaler_priority.planning.findings import Code


def command(
    kubeconfig: options.Kubeconfig = "~/.kube/config",
    output: options.Output = options.Format.TABLE,
    ignore: options.Ignored = None,
    strict: options.Strict = False,
) -> None:
    """Show a running shoot's pool order, each pool's state and cost, and which pool grows next.

    Exits 1 if someone has changed the priority expander's ConfigMap. Changes nothing.
    """
    from autoscaler_priority.cli.connection import read_from
    from autoscaler_priority.cli.status import printing
    from autoscaler_priority.cli.status.report import judge, record
    from autoscaler_priority.cli.status.survey import read_cluster

    cluster = read_from(kubeconfig, read_cluster)
    status = judge(cluster)
    findings = [entry for entry in (*status.findings, *map(record, cluster.absent)) if entry.code not in (ignore or ())]
    if output is options.Format.JSON:
        printing.print_json(cluster, status, findings)
    else:
        printing.print_status(cluster, status)
        printing.print_records(findings)
    if any(strict or finding.code == Code.DRIFT for finding in findings):
        raise typer.Exit(1)
