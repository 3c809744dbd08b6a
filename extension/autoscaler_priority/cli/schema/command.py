"""`schema`: the JSON Schema of the section, or of a Shoot that has it."""

import json
from typing import Annotated, Any

import typer

from autoscaler_priority import EXTENSION_TYPE


def command(
    shoot: Annotated[
        bool, typer.Option("--shoot", help="Print a schema for a whole Shoot file. It checks only the section.")
    ] = False,
) -> None:
    """Print the JSON Schema of the section, for completion in editors."""
    from autoscaler_priority.api.section import PriorityConfig

    schema = PriorityConfig.model_json_schema()
    if shoot:
        schema = _within_shoot(schema)
    typer.echo(json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema, indent=2))


def _within_shoot(section: dict[str, Any]) -> dict[str, Any]:
    # References start at the root, so the definitions move there.
    definitions = section.pop("$defs")
    entry = {
        "properties": {"type": {"examples": [EXTENSION_TYPE]}},
        "if": {"type": "object", "properties": {"type": {"const": EXTENSION_TYPE}}, "required": ["type"]},
        "then": {"properties": {"providerConfig": section | {"type": ["object", "null"]}}},
    }
    return {
        "title": f"A Shoot with the extension {EXTENSION_TYPE}",
        "properties": {"spec": {"properties": {"extensions": {"items": entry}}}},
        "$defs": definitions,
    }
