"""`controller`: the server in each seed."""

from typing import Annotated

import typer

from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.cli.server_flags import ServerFlags, serve, with_server_flags


@with_server_flags
def command(
    flags: ServerFlags,
    *,
    seed_name: Annotated[
        str | None, typer.Option(envvar="SEED_NAME", help="Watch this seed's Shoots in the garden.")
    ] = None,
    max_concurrent_reconciles: Annotated[int, typer.Option(min=1, max=1000, help="Extensions handled at a time.")] = 20,
    apply_timeout: Annotated[
        float, typer.Option(min=1, metavar="SECONDS", help="When to report a resource manager that does not apply.")
    ] = 120,
) -> None:
    """Reconcile a seed's Extensions of type autoscaler-priority, and serve the pod webhook."""
    options = flags.options()

    from autoscaler_priority.controller.main import run
    from autoscaler_priority.controller.term import Settings

    def settings(prices: DefaultPrices) -> Settings:
        return Settings(
            seed_name=seed_name, workers=max_concurrent_reconciles, apply_timeout=apply_timeout, default_prices=prices
        )

    serve(flags, lambda landscape: run(options, settings(landscape().default_prices)))
