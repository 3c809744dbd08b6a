"""`admission`: the server beside the garden."""

from typing import Annotated

import typer

from autoscaler_priority.cli import server_flags as flags
from autoscaler_priority.cli.inputs import DefaultPricesFile


def command(
    context: typer.Context,
    kubeconfig: flags.Kubeconfig = None,
    garden_kubeconfig: flags.GardenKubeconfig = None,
    namespace: flags.Namespace = None,
    leader_election: flags.LeaderElection = True,
    lease_duration: flags.LeaseDuration = 15,
    health_bind_address: flags.BindAddress = ":8081",
    metrics_bind_address: flags.BindAddress = ":8080",
    webhook_bind_address: flags.BindAddress = ":10250",
    webhook_url: flags.WebhookUrl = None,
    certificate_lifetime: flags.CertificateLifetime = flags.YEAR,
    default_prices: DefaultPricesFile = None,
    log_level: flags.LogLevel = flags.LogLevel.INFO,
    log_format: flags.LogFormat = flags.LogFormat.JSON,
    webhook_owner_namespace: Annotated[
        str | None, typer.Option(help="A garden namespace whose deletion takes the webhook configurations along.")
    ] = None,
) -> None:
    """Check and complete Shoots as they are applied to the garden."""
    options = flags.options(context.params)

    from autoscaler_priority.webhooks.admission import run

    flags.serve(lambda prices: run(options, prices, webhook_owner_namespace), default_prices, log_level, log_format)
