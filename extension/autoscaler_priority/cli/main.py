"""The `autoscaler-priority` command. Each command imports its work as it runs, so that none pays for the others."""

from typing import Annotated

import typer

from autoscaler_priority import COMPONENT
from autoscaler_priority.cli import admission, audit, controller, diff, explain, import_, plan, prices, schema, status

app = typer.Typer(
    no_args_is_help=True, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.command("plan")(plan.command)
app.command("explain")(explain.command)
app.command("diff")(diff.command)
app.command("status")(status.command)
app.command("audit")(audit.command)
app.command("import")(import_.command)
app.command("prices")(prices.command)
app.command("schema")(schema.command)
app.command("controller")(controller.command)
app.command("admission")(admission.command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"autoscaler-priority {version(COMPONENT)}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Rank a Gardener shoot's worker pools for the cluster autoscaler, and keep its critical pods running."""
