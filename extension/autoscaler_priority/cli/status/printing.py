"""Prints a cluster's status as text or as JSON."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

import typer

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.status import FindingStatus, PriorityStatus
from autoscaler_priority.cli import output
from autoscaler_priority.cli.output import format_amount, print_table
from autoscaler_priority.cli.status import lower_nodes
from autoscaler_priority.cli.status.cluster import Cluster
from autoscaler_priority.cli.status.costs import Costs, add_up
from autoscaler_priority.cli.status.report import Pool, Status
from autoscaler_priority.features.cost.constraint import describe_fallback
from autoscaler_priority.features.headroom import placeholders
from autoscaler_priority.planning.findings import listing, printable


def print_json(cluster: Cluster, status: Status, findings: Iterable[FindingStatus]) -> None:
    plan, costs = cluster.plan or PriorityStatus(), add_up(cluster)
    fallback_nodes = plan.fallback.nodes if plan.fallback else 0
    output.print_json(
        {
            "cluster": cluster.name,
            "drift": status.drift,
            "effective": status.effective,
            "summary": status.summary,
            "growsNext": status.grows_next,
            "pools": [_as_json(pool, plan, costs) for pool in status.pools],
            "cost": {"total": _float(costs.total), "extra": _float(costs.extra), "unit": costs.unit},
            "fallbackNodes": fallback_nodes if cluster.plan else None,
            "headroom": None if cluster.headroom is None else list(_headroom(cluster)),
            "lowerNodes": lower_nodes.as_json(plan),
            "history": [entry.model_dump() for entry in plan.history or ()],
            "findings": [finding.model_dump() for finding in findings],
        }
    )


def grows_next(status: Status) -> str:
    if not status.grows_next:
        return "No pool can grow now." if status.pools else "No worker pool is known."
    tie = ". The other expanders break this tie, or else the choice is random" if len(status.grows_next) > 1 else ""
    return printable(f"Grows next, if the pod fits: {listing(status.grows_next, 20)}{tie}.")


def print_records(findings: Iterable[FindingStatus]) -> None:
    for finding in findings:
        line = ": ".join(filter(None, (finding.severity, finding.path, f"{finding.message} [{finding.code}]")))
        typer.secho(f"\n{printable(line)}", fg="red" if finding.severity == "error" else "yellow")


def print_status(cluster: Cluster, status: Status) -> None:
    plan, costs = cluster.plan or PriorityStatus(), add_up(cluster)
    typer.echo(f"Shoot {printable(cluster.name)}: {status.summary}\n")
    if status.pools:
        rows = [_row(pool, costs) for pool in status.pools]
        print_table(list(rows[0]), [list(row.values()) for row in rows])
        typer.echo()
    for pool in status.pools:
        if pool.detail:
            typer.echo(printable(f"{pool.name}: {pool.detail}"))
    typer.echo(grows_next(status))

    if lines := [*_cost_lines(plan, costs), *_headroom_lines(cluster)]:
        typer.echo("\n" + "\n".join(map(printable, lines)))
    lower_nodes.print_rows(plan)
    if plan.history:
        typer.echo()
        print_table(["TIME", "REASON", "WHAT HAPPENED"], [(it.time, it.reason, it.message) for it in plan.history])


def _as_json(pool: Pool, plan: PriorityStatus, costs: Costs) -> dict[str, object]:
    fields = {key: getattr(pool, key) for key in ("name", "priority", "reason", "state", "detail", "nodes", "maximum")}
    fields |= {"plannedPriority": pool.planned_priority, "unitPrice": None, "pricePer": None, "priceOrigin": None}
    node = next((entry for entry in plan.node_prices or () if entry.pool == pool.name), None)
    if (ranked := pool.planned) and ranked.unit_price:
        fields |= {"unitPrice": ranked.unit_price, "pricePer": ranked.price_per, "priceOrigin": ranked.price_origin}
    elif node:
        fields |= {"unitPrice": node.price, "pricePer": "node", "priceOrigin": node.origin}
    bought = plan.fallback.pools if plan.fallback else ()
    return fields | {
        "nodePrice": node.price if node else None,
        "cost": _float(costs.pools.get(pool.name)),
        "fallbackNodes": sum(entry.nodes for entry in bought if entry.pool == pool.name),
    }


def _row(pool: Pool, costs: Costs) -> dict[str, object]:
    nodes = ("?" if pool.nodes is None else str(pool.nodes)) + ("" if pool.maximum is None else f"/{pool.maximum}")
    reason, planned = pool.reason, pool.planned
    if planned and planned.unit_price:
        price = f"{planned.unit_price} per {planned.price_per or 'node'}"
        reason += f" ({', '.join(filter(None, (price, planned.price_origin)))})"
    row: dict[str, object] = {"POOL": pool.name, "PRIORITY": "-" if pool.priority is None else pool.priority}
    row |= {"NODES": nodes, "STATE": pool.state}
    if costs.prices:
        row["PRICE"] = format_amount(costs.prices.get(pool.name), costs.unit)
        row["COST"] = format_amount(costs.pools.get(pool.name), costs.unit)
    return row | {"REASON": reason}


def _cost_lines(plan: PriorityStatus, costs: Costs) -> Iterator[str]:
    if costs.prices:
        why = f", because there is no price for {listing(costs.unpriced)}" if costs.unpriced else ""
        yield f"Total cost at list prices: {format_amount(costs.total, costs.unit)}{why}."
    if plan.fallback:
        yield f"{describe_fallback(plan.fallback, costs.unit)}."


def _headroom_lines(cluster: Cluster) -> Iterator[str]:
    for entry in _headroom(cluster):
        yield f"Headroom {entry['name']}: {entry['ready']} of {entry['replicas']} placeholder pods are running."


def _headroom(cluster: Cluster) -> Iterator[dict[str, Any]]:
    for deployment in cluster.headroom or ():
        yield {
            "name": dig(deployment, "metadata", "labels", placeholders.LABEL),
            "replicas": dig(deployment, "spec", "replicas"),
            "ready": dig(deployment, "status", "readyReplicas") or 0,
        }


def _float(amount: Decimal | None) -> float | None:
    return None if amount is None else float(amount)
