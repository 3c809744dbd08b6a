"""Prints the answers of `explain` as text or as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import typer

from autoscaler_priority.api.quantity import format_quantity
from autoscaler_priority.cli import output
from autoscaler_priority.cli.explain.choice import NOT_MODELLED, Explanation
from autoscaler_priority.cli.output import print_findings, print_table
from autoscaler_priority.manifests.files import Placed
from autoscaler_priority.planning.findings import printable, quote
from autoscaler_priority.planning.fitting import describe_amount


def print_json(answers: Sequence[Explanation], findings: Sequence[Placed], not_modelled: str = NOT_MODELLED) -> None:
    body = {"pods": [_as_json(answer) for answer in answers], "notModelled": not_modelled}
    output.print_json(body | {"findings": [placed.as_json() for placed in findings]})
    print_findings(placed for placed in findings if placed.finding.is_error)


def _as_json(answer: Explanation) -> dict[str, Any]:
    pod = answer.pod
    return {
        "name": pod.workload.name,
        "namespace": pod.workload.namespace,
        "kind": pod.workload.kind,
        "requests": {name: format_quantity(amount) for name, amount in pod.requests.items()},
        "priorityClassName": pod.class_name,
        "priority": pod.priority,
        "grows": answer.grows,
        "likeliest": answer.likeliest,
        "pools": [asdict(pool) for pool in answer.pools],
        "notes": answer.notes,
    }


def print_text(answers: Sequence[Explanation], findings: Sequence[Placed], not_modelled: str = NOT_MODELLED) -> None:
    for answer in answers:
        workload = answer.pod.workload
        typer.secho(printable(f"{workload.kind} {workload.namespace}/{workload.name}: {_headline(answer)}"), bold=True)
        typer.echo(printable(_describe_pod(answer)) + "\n")
        if answer.pools:
            rows = [(p.name, "unranked" if p.priority is None else p.priority, p.reason) for p in answer.pools]
            print_table(["POOL", "PRIORITY", "WHY"], rows)
        typer.echo("".join(f"Note: {printable(note)}.\n" for note in answer.notes))
    if answers:
        typer.echo(f"Not modelled: {not_modelled}.")
    print_findings(findings)


def _headline(answer: Explanation) -> str:
    if not answer.grows:
        cause = answer.barrier or ("none fits" if answer.pools else "the Shoot has no worker pools")
        return f"no pool grows; {cause}"
    names = ", ".join(map(quote, answer.grows))
    return f"pool {names} grows" if len(answer.grows) == 1 else f"one of the pools {names} grows"


def _describe_pod(answer: Explanation) -> str:
    pod = answer.pod
    requests = ", ".join(f"{describe_amount(name, amount)} {name}" for name, amount in pod.requests.items())
    origin = f" (class {quote(pod.class_name)})" if pod.class_name else ""
    return f"Requests {requests or 'nothing'}; priority {'unknown' if pod.priority is None else pod.priority}{origin}."
