"""`fleet`: which Shoots are on fallback, since when, and what it costs."""

from collections.abc import Sequence
from typing import Annotated

import typer

from autoscaler_priority.cli import options

_TROUBLE = 2


def command(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Saved Shoots, in place of a garden; - is standard input."),
    ] = None,
    kubeconfig: Annotated[
        str, typer.Option(envvar="KUBECONFIG", metavar="FILE", help="The garden's kubeconfig.")
    ] = "~/.kube/config",
    namespace: Annotated[
        list[str] | None,
        typer.Option("--namespace", "-n", help="A project's namespace; repeatable. Default: all that you may list."),
    ] = None,
    output: options.Output = options.Format.TABLE,
) -> None:
    """List the Shoots that have the extension, worst first. Only reads. Exits 1 unless all are ok."""
    from autoscaler_priority.cli.fleet import printing, rows, sources
    from autoscaler_priority.cli.output import print_findings
    from autoscaler_priority.cli.status.survey import visit
    from autoscaler_priority.manifests.files import InputError

    if "" in (namespace or ()):
        raise typer.BadParameter("a namespace's name cannot be empty", param_hint="--namespace")
    namespaces: Sequence[str] = list(dict.fromkeys(namespace or ()))
    if files:
        options.one_standard_input(*files)
        try:
            found = sources.from_files(files, namespaces)
        except InputError as invalid:
            print_findings(invalid.faults)
            raise typer.Exit(_TROUBLE) from invalid
    else:
        found, namespaces = visit(
            kubeconfig, lambda client: sources.from_garden(client, namespaces), kind="garden", exit_status=_TROUBLE
        )

    found = rows.worst_first(found)
    if output is options.Format.JSON:
        printing.print_json(found, rows.add_up(found))
    else:
        printing.print_text(found, rows.add_up(found), namespaces)
    if any(row.state is not rows.State.OK for row in found):
        raise typer.Exit(1)
