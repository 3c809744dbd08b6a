"""The nodes of lower pools: when each moves to a better one, or what keeps it."""

import typer

from autoscaler_priority.api.status import LowerNode, PriorityStatus
from autoscaler_priority.cli.output import print_table


def as_json(plan: PriorityStatus) -> list[dict[str, object]] | None:
    return None if plan.lower_nodes is None else [node.model_dump(by_alias=True) for node in plan.lower_nodes]


def print_rows(plan: PriorityStatus) -> None:
    if plan.lower_nodes:
        typer.echo()
        rows = [(node.name, node.pool, _when(node), node.message) for node in plan.lower_nodes]
        print_table(["NODE", "POOL", "MOVES BACK", "WHY"], rows)


def _when(node: LowerNode) -> str:
    if node.not_before:
        return f"from {node.not_before}"
    return {"waiting": "not yet", "kept": "no", "due": "soon", "wouldMove": "it would", "moving": "now"}[node.state]
