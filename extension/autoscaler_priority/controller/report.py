"""Words a plan for the Extension's status and the Shoot's Events."""

import hashlib
import json
from collections.abc import Sequence

from autoscaler_priority import API_VERSION
from autoscaler_priority.gardener.actuator import CONFIGURATION_PROBLEM, Done, Failed
from autoscaler_priority.gardener.events import Notice
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning.findings import Finding, Severity, listing, summarize
from autoscaler_priority.planning.planner import Plan
from autoscaler_priority.planning.ranking import expander

_MOST_FINDINGS = 20


def invalid(plan: Plan) -> Failed:
    return Failed(
        reason="SectionInvalid",
        description="The autoscaler-priority section cannot be interpreted, so what was applied before stays: "
        + summarize(plan.errors),
        code=CONFIGURATION_PROBLEM,
    )


def done(plan: Plan, previous: Json | None, *, applied: bool, corrected: Sequence[str]) -> Done:
    """`corrected` names the pools whose node groups are not named as predicted."""
    status = _provider_status(plan, applied=applied, corrected=corrected)
    summary = _summary(plan)
    if applied:
        news = [Notice("Applied", f"Applied {summary}")]
    else:
        news = [Notice("Deferred", f"Will be applied when the shoot wakes up: {summary}")]
    if corrected and _groups(previous or {}) != _groups(status):
        actual = [group for pool in plan.pools if pool.name in corrected for group in pool.groups]
        message = f"The node groups of {listing(corrected)} have unforeseen names; now ranking {listing(actual)}"
        news.append(Notice("NodeGroupsCorrected", message))
    return Done(
        description=news[0].message,
        provider_status=status,
        news=tuple(news),
        reminders=tuple(Notice(finding.code, str(finding), warning=True) for finding in plan.findings[:_MOST_FINDINGS]),
    )


def _summary(plan: Plan) -> str:
    parts = [f"order of growth {expander.describe_order(plan.pools)}" if plan.config_map else "no ranking"]
    parts.append(
        f"PriorityClasses {listing(entry.name for entry in plan.classes)}" if plan.classes else "no PriorityClasses"
    )
    if plan.workloads:
        parts.append(f"workload rules: {len(plan.workloads)}")
    return "; ".join(parts)


def _provider_status(plan: Plan, *, applied: bool, corrected: Sequence[str]) -> Json:
    # No key is ever left out or null: the status is written as a merge patch and compared afterwards.
    return {
        "apiVersion": API_VERSION,
        "kind": "PriorityStatus",
        "applied": applied,
        "checksum": hashlib.sha256(json.dumps(plan.manifests()).encode()).hexdigest()[:16],
        "pools": [
            {"name": pool.name, "priority": pool.priority, "nodeGroups": list(pool.groups), "reason": pool.reason}
            for tier in expander.tiers(plan.pools if plan.config_map else ())
            for pool in tier
            if pool.priority is not None
        ],
        "correctedPools": list(corrected),
        "priorityClasses": [{"name": entry.name, "value": entry.value} for entry in plan.classes],
        "workloadRules": len(plan.workloads),
        "findings": [_as_warning(finding) for finding in plan.findings[:_MOST_FINDINGS]],
    }


def _as_warning(finding: Finding) -> dict[str, str]:
    return finding.as_json() | {"severity": Severity.WARNING}


def _groups(status: Json) -> dict[str, list[str]]:
    return {pool["name"]: pool["nodeGroups"] for pool in status.get("pools", ())}
