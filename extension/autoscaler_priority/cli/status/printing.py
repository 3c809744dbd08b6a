"""The two forms of a cluster's status."""

from collections.abc import Iterable

import typer

from autoscaler_priority.api.status import FindingStatus
from autoscaler_priority.cli import output
from autoscaler_priority.cli.output import print_table
from autoscaler_priority.cli.status.report import Pool, Status
from autoscaler_priority.planning.findings import listing, printable


def print_json(status: Status, findings: Iterable[FindingStatus]) -> None:
    output.print_json(
        {
            "drift": status.drift,
            "effective": status.effective,
            "summary": status.summary,
            "growsNext": status.grows_next,
            "pools": [_as_json(pool) for pool in status.pools],
            "findings": [finding.model_dump() for finding in findings],
        }
    )


def grows_next(status: Status) -> str:
    if not status.grows_next:
        return "No pool can grow now." if status.pools else "No worker pool is known."
    tie = "; other expanders break the tie, or else it is random" if len(status.grows_next) > 1 else ""
    return printable(f"Grows next, for a pod that fits: {listing(status.grows_next, 20)}{tie}.")


def print_records(findings: Iterable[FindingStatus]) -> None:
    for finding in findings:
        line = ": ".join(filter(None, (finding.severity, finding.path, f"{finding.message} [{finding.code}]")))
        typer.secho(f"\n{printable(line)}", fg="red" if finding.severity == "error" else "yellow")


def _as_json(pool: Pool) -> dict[str, object]:
    fields = {key: getattr(pool, key) for key in ("name", "priority", "reason", "state", "detail", "nodes", "maximum")}
    planned = pool.planned
    return fields | {
        "plannedPriority": planned and planned.priority,
        "unitPrice": planned and planned.unit_price,
        "pricePer": planned and planned.price_per,
        "priceOrigin": planned and planned.price_origin,
    }


def print_status(status: Status) -> None:
    typer.echo(f"{status.summary}\n")
    if status.pools:
        print_table(["POOL", "PRIORITY", "NODES", "STATE", "REASON"], map(_row, status.pools))
        typer.echo()
    for pool in status.pools:
        if pool.detail:
            typer.echo(printable(f"{pool.name}: {pool.detail}"))
    typer.echo(grows_next(status))


def _row(pool: Pool) -> tuple[object, ...]:
    nodes = ("?" if pool.nodes is None else str(pool.nodes)) + ("" if pool.maximum is None else f"/{pool.maximum}")
    reason, planned = pool.reason, pool.planned
    if planned and planned.unit_price:
        price = f"{planned.unit_price} per {planned.price_per or 'node'}"
        reason += f" ({', '.join(filter(None, (price, planned.price_origin)))})"
    return pool.name, "-" if pool.priority is None else pool.priority, nodes, pool.state, reason
