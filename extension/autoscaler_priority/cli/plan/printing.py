"""Prints plans as tables, JSON or YAML."""

from collections.abc import Sequence
from datetime import UTC, datetime

import typer

from autoscaler_priority.cli import output
from autoscaler_priority.cli.output import count, print_findings, print_table
from autoscaler_priority.cli.shoots import Result
from autoscaler_priority.features import FEATURES
from autoscaler_priority.features.output import Description, Row
from autoscaler_priority.manifests.files import Placed
from autoscaler_priority.manifests.yamltree import writing
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.managed_resource import Manifest
from autoscaler_priority.planning.planner import Plan

_PREVIEW = (
    "# This is a preview. Do not apply it: the extension creates these objects, and the label `preview` is invalid.\n"
)
# No API server takes a label value with spaces. Applied, a preview would overwrite the ranking and the webhook's URL.
_INVALID_LABEL = {"preview": "not to be applied"}


def print_json(results: Sequence[Result], faults: Sequence[Placed]) -> None:
    shoots = [
        {
            "name": result.shoot.metadata.name,
            "namespace": result.shoot.metadata.namespace,
            "pools": _pools_json(result.plan),
            "fromDefault": result.plan.from_default,
            "findings": [placed.as_json() for placed in result.findings],
            "manifests": result.plan.manifests(),
        }
        for result in results
    ]
    extra = {"findings": [placed.as_json() for placed in faults]} if faults else {}
    output.print_json({"shoots": shoots} | extra)


def print_yaml(results: Sequence[Result]) -> None:
    texts = []
    for result in results:
        if manifests := result.plan.manifests():
            texts.append(f"# {result.title}\n{writing.dump([_as_preview(manifest) for manifest in manifests])}")
    typer.echo((_PREVIEW if texts else "") + "---\n".join(texts), nl=False)
    print_findings(placed for result in results for placed in result.findings)


def _as_preview(manifest: Manifest) -> Manifest:
    metadata = manifest["metadata"]
    return manifest | {"metadata": metadata | {"labels": metadata.get("labels", {}) | _INVALID_LABEL}}


def print_tables(results: Sequence[Result]) -> None:
    for number, result in enumerate(results):
        plan = result.plan
        origin = ", with the operator's default section" if plan.from_default else ""
        if result.admission_sets_expander:
            origin += f" (admission sets its expander to {','.join(result.shoot.expanders)})"
        typer.secho(("\n" if number else "") + result.title + origin, bold=True)
        descriptions = _describe(plan)
        if plan.pools:
            _print_rows(_pool_rows(plan, descriptions))
        else:
            typer.echo("No worker pools.")
        for description in descriptions:
            if description.rows:
                typer.echo()
                _print_rows(description.rows)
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


def _describe(plan: Plan) -> list[Description]:
    return [feature.describe(plan) for feature in FEATURES if feature.describe]


def _pools_json(plan: Plan) -> list[dict[str, object]]:
    descriptions = _describe(plan)
    pools = []
    for pool in plan.pools:
        fields: dict[str, object] = {
            "name": pool.name,
            "priority": pool.priority,
            "nodeGroups": list(pool.groups),
            "reason": pool.reason,
        }
        for description in descriptions:
            fields.update(description.pool_json.get(pool.name, {}))
        pools.append(fields)
    return pools


def _pool_rows(plan: Plan, descriptions: Sequence[Description]) -> list[Row]:
    """List the pools in their order of growth, and then those that cannot grow."""
    is_ranked = any(pool.priority is not None for pool in plan.pools)
    rows = []
    for order, tier in enumerate(expander.growing_tiers(plan.pools), 1):
        rows += [_pool_row(pool, order if is_ranked else "-", descriptions) for pool in tier]
    return rows + [_pool_row(pool, "-", descriptions) for pool in plan.pools if not pool.worker.scalable]


def _pool_row(pool: RankedPool, order: object, descriptions: Sequence[Description]) -> Row:
    row = {
        "ORDER": order,
        "POOL": pool.name,
        "MACHINE TYPE": pool.worker.machine.type,
        "NODES": f"{pool.worker.minimum}-{pool.worker.maximum}",
    }
    for description in descriptions:
        row.update(description.pool_cells.get(pool.name, {}))
    why = pool.reason + (f": {pool.price}" if pool.price else "")
    row["WHY"] = why + ("" if pool.worker.scalable else "; cannot grow")
    return row


def _print_rows(rows: Sequence[Row]) -> None:
    titles = dict.fromkeys(title for row in rows for title in row)
    header = [title for title in titles if any(row.get(title) is not None for row in rows)]
    # The reason is long, so it comes after whatever columns the features add.
    header.sort(key=lambda title: title == "WHY")
    print_table(header, [[_cell(row.get(title)) for title in header] for row in rows])


def _cell(value: object) -> object:
    if callable(value):
        return value(datetime.now(UTC))
    return "-" if value is None else value
