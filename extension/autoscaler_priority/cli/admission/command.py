"""`admission`: the server of the garden's admission webhook."""

from typing import Annotated

import typer

from autoscaler_priority.cli.server_flags import ServerFlags, serve, with_server_flags


@with_server_flags
def command(
    flags: ServerFlags,
    *,
    webhook_owner_namespace: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="A garden namespace that owns the webhook configurations. Deleting it deletes them."
        ),
    ] = None,
) -> None:
    """Run the admission webhook, which validates Shoots and sets their expander. For landscape operators."""
    options = flags.options()

    from autoscaler_priority.webhooks.admission import run

    serve(flags, lambda landscape: run(options, landscape, webhook_owner_namespace))
