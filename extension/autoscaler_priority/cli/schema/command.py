"""`schema`: the section's JSON Schema."""

import json

import typer


def command() -> None:
    """Print the JSON Schema of the section, for completion in editors."""
    from autoscaler_priority.api.section import PriorityConfig

    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | PriorityConfig.model_json_schema()
    typer.echo(json.dumps(schema, indent=2))
