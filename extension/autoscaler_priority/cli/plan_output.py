"""The three forms of a plan."""

import json
from collections.abc import Sequence
from typing import Any

import typer

from autoscaler_priority.api.section import WorkloadRule
from autoscaler_priority.api.selector import Requirement
from autoscaler_priority.cli.files import Placed
from autoscaler_priority.cli.output import print_findings, print_table
from autoscaler_priority.cli.shoots import Result
from autoscaler_priority.planning.ranking import expander
from autoscaler_priority.planning.ranking.expander import RankedPool
from autoscaler_priority.yamltree import writing


def print_json(results: Sequence[Result], faults: Sequence[Placed]) -> None:
    shoots = [
        {
            "name": result.shoot.metadata.name,
            "namespace": result.shoot.metadata.namespace,
            "pools": [_pool_json(pool) for pool in result.plan.pools],
            "findings": [placed.as_json() for placed in result.findings],
            "manifests": result.plan.manifests(),
        }
        for result in results
    ]
    extra = {"findings": [placed.as_json() for placed in faults]} if faults else {}
    typer.echo(json.dumps({"shoots": shoots} | extra, indent=2))


def print_yaml(results: Sequence[Result]) -> None:
    texts = [
        f"# {result.title}\n{writing.dump(manifests)}" for result in results if (manifests := result.plan.manifests())
    ]
    typer.echo("---\n".join(texts), nl=False)
    print_findings(placed for result in results for placed in result.findings)


def print_tables(results: Sequence[Result]) -> None:
    for number, result in enumerate(results):
        typer.secho(("\n" if number else "") + result.title, bold=True)
        _print_pools(result.plan.pools)
        if result.plan.classes:
            typer.echo()
            print_table(
                ["PRIORITY CLASS", "VALUE", "PREEMPTS", "DEFAULT"],
                [
                    (entry.name, entry.value, _yes(entry.preemption_policy != "Never"), _yes(entry.global_default))
                    for entry in result.plan.classes
                ],
            )
        if result.plan.workloads:
            typer.echo()
            print_table(
                ["WORKLOAD RULE", "NAMESPACES", "PODS", "CHANGE"],
                [_rule_row(*item) for item in result.plan.workloads.items()],
            )
        if result.findings:
            typer.echo()
            print_findings(result.findings, err=False)


def _pool_json(pool: RankedPool) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "name": pool.name,
        "priority": pool.priority,
        "nodeGroups": list(pool.groups),
        "reason": pool.reason,
    }
    if pool.zones_differ:
        fields["nodeGroupPriorities"] = dict(pool.groups)
    if pool.price:
        fields |= {"unitPrice": pool.price.rounded, "pricePer": pool.price.per}
    return fields


def _print_pools(pools: Sequence[RankedPool]) -> None:
    if not pools:
        typer.echo("No worker pools.")
        return
    ranked = any(pool.priority is not None for pool in pools)
    print_table(
        ["ORDER", "POOL", "MACHINE TYPE", "NODES", "PRIORITY", "WHY"],
        [
            (
                order if ranked else "-",
                pool.name,
                pool.worker.machine.type,
                f"{pool.worker.minimum}-{pool.worker.maximum}",
                _priorities(pool),
                pool.reason + (f": {pool.price}" if pool.price else ""),
            )
            for order, tier in enumerate(expander.tiers(pools), 1)
            for pool in tier
        ],
    )


def _priorities(pool: RankedPool) -> str:
    values = pool.groups.values() if pool.zones_differ else [pool.priority]
    return "/".join("unranked" if value is None else str(value) for value in values)


def _rule_row(index: int, rule: WorkloadRule) -> tuple[str, str, str, str]:
    tests = [f"{key}={value}" for key, value in rule.selector.match_labels.items()]
    tests += map(_requirement, rule.selector.match_expressions)
    changes = [
        f"class {rule.priority_class_name}" if rule.priority_class_name else "",
        "spread over nodes" if rule.spread else "",
        f"CPU request {rule.cpu_request}m" if rule.cpu_request is not None else "",
        "tolerate control plane" if rule.tolerate_control_plane else "",
    ]
    return (
        f"workloads[{index}]",
        ", ".join(rule.namespaces) or "all but kube-system",
        ", ".join(tests) or "all",
        ", ".join(filter(None, changes)) or "none",
    )


def _requirement(test: Requirement) -> str:
    if test.values:
        return f"{test.key} {test.operator.lower()} ({', '.join(test.values)})"
    return test.key if test.operator == "Exists" else f"!{test.key}"


def _yes(value: bool) -> str:
    return "yes" if value else "no"
