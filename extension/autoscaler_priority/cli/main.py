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
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    # In 80 columns, the boxed help cuts long flags short.
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("plan", short_help="Check Shoot files, and show the order of their pools.")(plan)
app.command("explain", short_help="Show which pool grows for a pod, and why.")(explain)
app.command("diff", short_help="Show what an edit of Shoot files would change.")(diff)
app.command("status", short_help="Show the pools, state and cost of a running shoot.")(status)
app.command("fleet", short_help="List the fallback nodes and extra cost of many Shoots.")(fleet)
app.command("audit", short_help="List the workloads that lack a critical PriorityClass.")(audit)
app.command("import", short_help="Convert existing priorities into a section.")(import_)
app.command("prices", short_help="Convert price lists for a landscape.")(prices)
app.command("schema", short_help="Print the section's JSON Schema, for editors.")(schema)
app.command("controller", short_help="Run the controller and the pod webhook of a seed.")(controller)
app.command("admission", short_help="Run the admission webhook of a garden.")(admission)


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
