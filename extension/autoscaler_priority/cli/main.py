"""The `autoscaler-priority` command. Each subcommand imports its modules when it runs, so that startup is quick."""

from typing import Annotated

import typer

from autoscaler_priority import COMPONENT
from autoscaler_priority.cli.admission.command import command as admission
from autoscaler_priority.cli.audit.command import command as audit
from autoscaler_priority.cli.controller.command import command as controller
from autoscaler_priority.cli.diff.command import command as diff
from autoscaler_priority.cli.explain.command import command as explain
from autoscaler_priority.cli.fleet.command import command as fleet
from autoscaler_priority.cli.import_.command import command as import_
from autoscaler_priority.cli.plan.command import command as plan
from autoscaler_priority.cli.prices.command import command as prices
from autoscaler_priority.cli.schema.command import command as schema
from autoscaler_priority.cli.status.command import command as status

app = typer.Typer(
    no_args_is_help=True, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.command("plan")(plan)
app.command("explain")(explain)
app.command("diff")(diff)
app.command("status")(status)
app.command("fleet")(fleet)
app.command("audit")(audit)
app.command("import")(import_)
app.command("prices")(prices)
app.command("schema")(schema)
app.command("controller")(controller)
app.command("admission")(admission)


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
    """Rank a Gardener shoot's worker pools for the cluster autoscaler, and keep its critical pods running.

    You configure the extension in a Shoot's spec.extensions, under the type autoscaler-priority. These commands call
    that providerConfig "the section". Start with `plan`, which checks a Shoot file without a cluster.
    """
