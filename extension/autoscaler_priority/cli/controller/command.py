"""`controller`: the server in each seed."""

from collections.abc import Callable
from datetime import timedelta
from typing import Annotated

import typer

from autoscaler_priority.cli.server_flags import ServerFlags, serve, with_server_flags


def _price_unit(text: str) -> str:
    # A semicolon ends the unit in a constraint's message.
    if len(text) > 32 or ";" in text or not text.isprintable():
        raise typer.BadParameter("write up to 32 printable characters without a semicolon, such as USD/h")
    return text.strip()


@with_server_flags
def command(
    flags: ServerFlags,
    *,
    seed_name: Annotated[
        str | None,
        typer.Option(
            envvar="SEED_NAME",
            metavar="NAME",
            help="The name of this seed. The controller watches its Shoots in the garden.",
        ),
    ] = None,
    shoot_api_url: Annotated[
        str,
        typer.Option(
            metavar="URL", help="The URL of a shoot's API server. {namespace} stands for its namespace in the seed."
        ),
    ] = "https://kube-apiserver.{namespace}.svc",
    max_concurrent_reconciles: Annotated[
        int, typer.Option(min=1, max=1000, metavar="COUNT", help="How many Extensions are reconciled at a time.")
    ] = 20,
    apply_timeout: Annotated[
        float,
        typer.Option(
            min=1, metavar="SECONDS", help="How long to wait for a shoot's resource manager before reporting an error."
        ),
    ] = 120,
    cache_sync_timeout: Annotated[
        float,
        typer.Option(
            min=1, metavar="SECONDS", help="How long a new leader may take to list the seed's objects before it exits."
        ),
    ] = 120,
    failure_grace: Annotated[
        float,
        typer.Option(
            min=1,
            max=3600,
            metavar="SECONDS",
            help="How long a Machine's creation must keep failing before its pool is demoted.",
        ),
    ] = 60,
    shoot_constraint: Annotated[
        bool, typer.Option(help="Report the extension's state in each Shoot's status.constraints.")
    ] = True,
    constraint_interval: Annotated[
        float,
        typer.Option(
            min=1,
            max=86400,
            metavar="SECONDS",
            help="The minimum time between two updates of a Shoot's fallback nodes and cost.",
        ),
    ] = 300,
    price_unit: Annotated[
        str,
        typer.Option(callback=_price_unit, metavar="TEXT", help="The unit that is shown after prices, such as USD/h."),
    ] = "",
    allow_move_back: Annotated[
        bool, typer.Option(help="Allow evicting pods and removing nodes in shoots that set moveBack.")
    ] = True,
    max_concurrent_moves: Annotated[
        int, typer.Option(min=1, max=1000, metavar="COUNT", help="How many shoots may move pods back at a time.")
    ] = 5,
    keep_objects: Annotated[
        bool, typer.Option(help="Leave the ConfigMap and PriorityClasses in a shoot when its Extension is deleted.")
    ] = False,
) -> None:
    """Run the controller and the pod webhook of one seed. For landscape operators."""
    options = flags.options()
    if not shoot_api_url.startswith("https://"):
        raise typer.BadParameter(
            "the URL must start with https://, because a token is sent to it", param_hint="--shoot-api-url"
        )

    from autoscaler_priority.api.landscape import Landscape
    from autoscaler_priority.controller.main import run
    from autoscaler_priority.controller.settings import Settings
    from autoscaler_priority.features.hooks import Switches

    def settings(landscape: Callable[[], Landscape]) -> Settings:
        return Settings(
            seed_name=seed_name,
            shoot_api_url=shoot_api_url,
            workers=max_concurrent_reconciles,
            apply_timeout=apply_timeout,
            cache_sync_timeout=cache_sync_timeout,
            switches=Switches(
                failure_grace=timedelta(seconds=failure_grace),
                price_unit=price_unit,
                allow_move_back=allow_move_back,
                max_concurrent_moves=max_concurrent_moves,
            ),
            shoot_constraint=shoot_constraint,
            constraint_interval=constraint_interval,
            keep_objects=keep_objects,
            landscape=landscape,
        )

    serve(flags, lambda landscape: run(options, settings(landscape)))
