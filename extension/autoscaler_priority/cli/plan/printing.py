"""The three forms of a plan."""

from collections.abc import Sequence
from typing import Any

import typer

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.duration import format_duration
from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.cli import output
from autoscaler_priority.cli.output import count, print_findings, print_table
from autoscaler_priority.cli.shoots import Result
from autoscaler_priority.features.workloads import wording
from autoscaler_priority.manifests.files import Placed
from autoscaler_priority.manifests.yamltree import writing
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.planner import Plan

_PREVIEW = (
    "# A preview, which must not be applied: the extension delivers these objects itself. A webhook's URL here is\n"
    "# a placeholder, and would replace the working one.\n"
)


def print_json(results: Sequence[Result], faults: Sequence[Placed]) -> None:
    shoots = [
        {
            "name": result.shoot.metadata.name,
            "namespace": result.shoot.metadata.namespace,
            "pools": [_pool_json(pool, result.plan) for pool in result.plan.pools],
            "fromDefault": result.plan.from_default,
            "findings": [placed.as_json() for placed in result.findings],
            "manifests": result.plan.manifests(),
        }
        for result in results
    ]
    extra = {"findings": [placed.as_json() for placed in faults]} if faults else {}
    output.print_json({"shoots": shoots} | extra)


def print_yaml(results: Sequence[Result]) -> None:
    texts = [
        f"# {result.title}\n{writing.dump(manifests)}" for result in results if (manifests := result.plan.manifests())
    ]
    typer.echo((_PREVIEW if texts else "") + "---\n".join(texts), nl=False)
    print_findings(placed for result in results for placed in result.findings)


def print_tables(results: Sequence[Result]) -> None:
    for number, result in enumerate(results):
        plan = result.plan
        origin = ", with the operator's default section" if plan.from_default else ""
        typer.secho(("\n" if number else "") + result.title + origin, bold=True)
        _print_pools(plan)
        external = [entry for entry in plan.config.priority_classes if entry.external]
        _print_rows([_class_row(entry) for entry in (*(own for own in plan.classes if not own.external), *external)])
        _print_rows([_rule_row(*item) for item in plan.workloads.items()])
        _print_rows([_headroom_row(entry) for entry in plan.config.headroom])
        if result.findings:
            typer.echo()
            print_findings(result.findings, err=False)


def summary(results: Sequence[Result], faults: Sequence[Placed], ignored: int) -> str:
    findings = [*faults, *(placed for result in results for placed in result.findings)]
    errors = sum(placed.finding.is_error for placed in findings)
    return (
        f"{count(len(results), 'Shoot')}, {sum(bool(result.findings) for result in results):,} with findings: "
        f"{count(errors, 'error')}, {count(len(findings) - errors, 'warning')}"
        + (f", {ignored:,} ignored." if ignored else ".")
    )


def _pool_json(pool: RankedPool, plan: Plan) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "name": pool.name,
        "priority": pool.priority,
        "nodeGroups": list(pool.groups),
        "reason": pool.reason,
    }
    if _has_lower(pool, plan):
        fields["fallbackSeconds"] = plan.fallback_seconds.get(pool.name)
    if pool.zones_differ:
        fields["nodeGroupPriorities"] = dict(pool.groups)
    if pool.price:
        fields |= {"unitPrice": pool.price.rounded, "pricePer": pool.price.per, "priceOrigin": pool.price.origin}
    return fields


def _has_lower(pool: RankedPool, plan: Plan) -> bool:
    own = pool.priority
    return own is not None and any(other.priority is None or other.priority < own for other in plan.pools)


def _print_rows(rows: Sequence[dict[str, object]], *, gap: bool = True) -> None:
    """A column that is None in every row is left out."""
    if rows:
        header = [title for title in rows[0] if any(row[title] is not None for row in rows)]
        typer.echo(nl=gap)
        print_table(header, [["-" if row[title] is None else row[title] for title in header] for row in rows])


def _print_pools(plan: Plan) -> None:
    if not plan.pools:
        typer.echo("No worker pools.")
    growing = expander.growing_tiers(plan.pools)
    ranked = any(pool.priority is not None for pool in plan.pools)
    rows = [
        _pool_row(pool, order if ranked else "-", _wait(plan, pool) if order < len(growing) else None)
        for order, tier in enumerate(growing, 1)
        for pool in tier
    ]
    rows += [_pool_row(pool, "-", None) for pool in plan.pools if not pool.worker.scalable]
    _print_rows(rows, gap=False)


def _pool_row(pool: RankedPool, order: object, wait: str | None) -> dict[str, object]:
    why = pool.reason + (f": {pool.price}" if pool.price else "")
    return {
        "ORDER": order,
        "POOL": pool.name,
        "MACHINE TYPE": pool.worker.machine.type,
        "NODES": f"{pool.worker.minimum}-{pool.worker.maximum}",
        "PRIORITY": _priorities(pool),
        "FALLBACK": wait,
        "WHY": why + ("" if pool.worker.scalable else "; cannot grow"),
    }


def _wait(plan: Plan, pool: RankedPool) -> str:
    seconds = plan.fallback_seconds.get(pool.name)
    return "no bound" if seconds is None else format_duration(seconds)


def _priorities(pool: RankedPool) -> str:
    values = pool.groups.values() if pool.zones_differ else [pool.priority]
    return "/".join("unranked" if value is None else str(value) for value in values)


def _class_row(entry: PriorityClass) -> dict[str, object]:
    return {
        "PRIORITY CLASS": entry.name,
        "VALUE": "external" if entry.external else entry.value,
        "PREEMPTS": "-" if entry.external else _yes(entry.preemption_policy != "Never"),
        "DEFAULT": "-" if entry.external else _yes(entry.global_default),
        "RESERVED FOR": ", ".join(entry.allowed_namespaces) or None,
    }


def _rule_row(index: int, rule: WorkloadRule) -> dict[str, object]:
    return {
        "WORKLOAD RULE": f"workloads[{index}]",
        "NAMESPACES": ", ".join(rule.namespaces) or "all but kube-system",
        "NAMESPACE LABELS": ", ".join(wording.tests(rule.namespace_selector)) or None,
        "PODS": ", ".join(wording.tests(rule.selector)) or "all",
        "CHANGE": wording.changes(rule),
    }


def _headroom_row(entry: Headroom) -> dict[str, object]:
    return {
        "HEADROOM": entry.name,
        "REPLICAS": entry.replicas,
        "EACH REQUESTS": ", ".join(f"{name}={amount}" for name, amount in entry.requests.items()),
        "POOL": entry.pool or "as ranked",
    }


def _yes(value: bool) -> str:
    return "yes" if value else "no"
