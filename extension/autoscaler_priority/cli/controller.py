"""`controller`: the server in each seed."""

from typing import Annotated

import typer

from autoscaler_priority.api.prices import DefaultPrices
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
    seed_name: Annotated[
        str | None, typer.Option(envvar="SEED_NAME", help="Watch this seed's Shoots in the garden.")
    ] = None,
    max_concurrent_reconciles: Annotated[int, typer.Option(min=1, max=1000, help="Extensions handled at a time.")] = 20,
    apply_timeout: Annotated[
        float, typer.Option(min=1, metavar="SECONDS", help="When to report a resource manager that does not apply.")
    ] = 120,
) -> None:
    """Reconcile a seed's Extensions of type autoscaler-priority, and serve the pod webhook."""
    options = flags.options(context.params)

    from autoscaler_priority.controller.main import run
    from autoscaler_priority.controller.term import Settings

    def settings(prices: DefaultPrices) -> Settings:
        return Settings(
            seed_name=seed_name, workers=max_concurrent_reconciles, apply_timeout=apply_timeout, default_prices=prices
        )

    flags.serve(lambda prices: run(options, settings(prices)), default_prices, log_level, log_format)
