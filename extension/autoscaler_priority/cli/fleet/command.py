"""`fleet`: which Shoots are on fallback, since when, and what it costs."""

from collections.abc import Sequence
from typing import Annotated

import typer

from autoscaler_priority.cli import options

_TROUBLE = 2


def command(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Read saved Shoots instead of a garden. Use - for standard input."),
    ] = None,
    kubeconfig: Annotated[
        str, typer.Option(envvar="KUBECONFIG", metavar="FILE", help="The kubeconfig of the garden cluster.")
    ] = "~/.kube/config",
    namespace: Annotated[
        list[str] | None,
        typer.Option(
            "--namespace",
            "-n",
            metavar="NAME",
            help="List only this project namespace. Repeatable. Default: all namespaces, if you may list them.",
        ),
    ] = None,
    output: options.Output = options.Format.TABLE,
) -> None:
    """List the Shoots that use the extension, with their fallback nodes and extra cost.

    The worst come first. Exits 1 if a Shoot is not ok, and 2 if some input cannot be read. Changes nothing.
    """
    from autoscaler_priority.cli.fleet import printing, rows
    from autoscaler_priority.cli.output import print_findings

    namespaces: Sequence[str] = options.namespaces(namespace)
    if files:
        from autoscaler_priority.cli.fleet import saved

        options.one_standard_input(*files)
        found, faults = saved.read(files, namespaces)
    else:
        from autoscaler_priority.cli.connection import read_from
        from autoscaler_priority.cli.fleet import garden

        faults = []
        found, namespaces = read_from(
            kubeconfig, lambda client: garden.read(client, namespaces), kind="garden", exit_status=_TROUBLE
        )

    found = rows.worst_first(found)
    if output is options.Format.JSON:
        printing.print_json(found, rows.add_up(found), faults)
    elif found or not faults:
        printing.print_text(found, rows.add_up(found), namespaces)
    print_findings(faults)
    if faults:
        raise typer.Exit(_TROUBLE)
    if any(row.state is not rows.State.OK for row in found):
        raise typer.Exit(1)
