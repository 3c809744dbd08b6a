"""`admission`: the server beside the garden."""

from typing import Annotated

import typer

from autoscaler_priority.cli.server_flags import ServerFlags, serve, with_server_flags


@with_server_flags
def command(
    flags: ServerFlags,
    *,
    webhook_owner_namespace: Annotated[
        str | None, typer.Option(help="A garden namespace whose deletion takes the webhook configurations along.")
    ] = None,
) -> None:
    """Check and complete Shoots as they are applied to the garden."""
    options = flags.options()

    from autoscaler_priority.webhooks.admission import run

    serve(flags, lambda landscape: run(options, landscape, webhook_owner_namespace))
