"""The `autoscaler-priority` command. Commands import what is slow to load only when they run."""

from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

from autoscaler_priority import COMPONENT

app = typer.Typer(
    no_args_is_help=True, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
for _name in ("plan", "explain", "diff", "status", "audit", "import_", "prices", "schema", "controller", "admission"):
    if find_spec(_module := f"autoscaler_priority.cli.{_name}"):
        app.command(_name.rstrip("_"))(import_module(_module).command)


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
