"""`import`: from a hand-made ConfigMap, `workers[].priority` or PriorityClass manifests to the section."""

from typing import Annotated

import typer

from autoscaler_priority.cli import options


def command(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...", help="A file with Shoots, or - for standard input. With -i, any files and folders."
        ),
    ],
    config_map: options.ConfigMapFile = None,
    priority_classes: Annotated[
        str | None, typer.Option("--priority-classes", metavar="FILE", help="Add these PriorityClasses to the section.")
    ] = None,
    in_place: Annotated[
        bool, typer.Option("--in-place", "-i", help="Edit the files instead of printing the result.")
    ] = False,
    ignore: options.Ignored = None,
) -> None:
    """Convert existing pool priorities and PriorityClasses into a Shoot's section.

    Converts the field `priority` of the worker pools, unless you pass --config-map. Prints the edited file.
    """
    from autoscaler_priority.cli.import_.importer import Importer
    from autoscaler_priority.manifests.files import is_folder

    options.one_standard_input(*files, config_map, priority_classes)
    if in_place and "-" in files:
        raise typer.BadParameter("standard input (-) cannot be edited in place; leave out -i")
    if not in_place and (len(files) > 1 or is_folder(files[0])):
        raise typer.BadParameter("only one file can be printed; add -i to edit several files or a folder in place")
    importer = Importer(config_map=config_map, priority_classes=priority_classes, in_place=in_place)
    importer.run(files)
    importer.report(ignore)
    if importer.faults:
        raise typer.Exit(1)
