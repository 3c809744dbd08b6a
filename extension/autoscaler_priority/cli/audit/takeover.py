"""What a rollout would adopt in a cluster, and how each object would change."""

import json
from collections.abc import Iterator, Mapping, Sequence

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.status.cluster import Cluster, is_ours, last_writer
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.manifests.handmade.review import review
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.expander import CONFIG_MAP_KEY, CONFIG_MAP_NAME, RankedPool
from autoscaler_priority.planning.findings import Code, Finding, error, listing, quote, warning
from autoscaler_priority.planning.planner import Plan

_DEFAULTS = {"value": 0, "preemptionPolicy": "PreemptLowerPriority", "globalDefault": False, "description": ""}
_GIVEN_BACK = ". The original is restored when you remove the ranking"
_STAYS = ". The class stays when you remove it from the section. To leave it untouched, set external: true"


def check(shoot: Shoot, plan: Plan, cluster: Cluster, classes: Sequence[Json] | None) -> Iterator[Finding]:
    """`classes` are the cluster's PriorityClasses, or None if they cannot be read."""
    if cluster.technical_id not in (None, shoot.technical_id, shoot.control_plane_namespace):
        message = (
            f"the file's node groups start with {quote(shoot.technical_id)} and the cluster's with "
            f"{quote(cluster.technical_id or '')}; check that the kubeconfig is this Shoot's"
        )
        yield warning(Code.INVALID_FILE, (), message)
    keep = plan.config.deletion_policy == "Keep"
    if plan.config_map and cluster.expander and not is_ours(cluster.expander):
        changes = [*_config_map_changes(cluster.expander, shoot, plan.pools)]
        yield _taken(f"the ConfigMap kube-system/{CONFIG_MAP_NAME}", changes, "" if keep else _GIVEN_BACK)
    if classes is None:
        return
    live = {obj["metadata"]["name"]: obj for obj in classes}
    wanted = {obj["metadata"]["name"]: obj for obj in plan.manifests() if obj["kind"] == "PriorityClass"}
    for name, obj in wanted.items():
        if name in live and not is_ours(live[name]):
            changes = [*_class_changes(_DEFAULTS | live[name], _DEFAULTS | obj)]
            yield _taken(f"the PriorityClass {quote(name)}", changes, _STAYS)
    yield from _check_default(wanted, live)
    yield from _check_external(plan, live)


def _taken(subject: str, changes: Sequence[str], later: str) -> Finding:
    listed = "; ".join(changes) or "nothing in it changes"
    message = f"{subject} would be adopted: {listed}. A copy of the original is saved in kube-system{later}"
    return warning(Code.WOULD_TAKE_OVER, (), message)


def _config_map_changes(live: Json, shoot: Shoot, pools: Sequence[RankedPool]) -> Iterator[str]:
    def steps(ranked: Sequence[RankedPool]) -> list[list[str]]:
        return [[pool.name for pool in tier] for tier in expander.tiers(ranked)]

    now = review(live, shoot, {pool.name: tuple(pool.groups) for pool in pools})
    before, after = expander.describe_order(now.pools), expander.describe_order(pools)
    if now.ignored:
        yield f"the autoscaler rejects it today, and the order becomes {after}"
    elif steps(now.pools) != steps(pools):
        yield f"the order {before} becomes {after}"
    else:
        yield f"its text is replaced, and the order stays {after}"
    if split := [pool.name for pool in now.pools if pool.zones_differ]:
        yield f"the zones of {listing(split)} no longer get different priorities"
    if others := sorted({*(live.get("data") or ()), *(live.get("binaryData") or ())} - {CONFIG_MAP_KEY}):
        yield f"its other keys stay, and edits to them are undone: {listing(map(quote, others))}"
    if writer := last_writer(live, "data", CONFIG_MAP_KEY):
        yield f"it was last written by {writer}, which must stop applying it"
    if live.get("immutable"):
        yield "it is immutable, so the rollout fails unless you delete it first"


def _class_changes(live: Json, wanted: Json) -> Iterator[str]:
    changes = {
        key: f"its {key} {_show(live[key])} becomes {_show(wanted[key])}"
        for key in _DEFAULTS
        if live[key] != wanted[key]
    }
    if "globalDefault" in changes:
        value = wanted["value"] if wanted["globalDefault"] else "another default class or 0"
        changes["globalDefault"] += f", so new pods that name no class get {value}"
    yield from changes.values()
    if changes.keys() & {"value", "preemptionPolicy"}:
        yield "it must be deleted and recreated, and new pods that name it are refused in between"


def _show(value: object) -> str:
    return quote(value) if isinstance(value, str) else json.dumps(value)


def _check_default(wanted: Mapping[str, Json], live: Mapping[str, Json]) -> Iterator[Finding]:
    ours = next((name for name, obj in wanted.items() if obj.get("globalDefault")), None)
    for name, obj in live.items():
        if ours not in (None, name) and obj.get("globalDefault") and not is_ours(obj):
            message = (
                f"{quote(name)} is the cluster's default class, and a second one is refused, so {quote(ours or '')} "
                f"{'may' if name in wanted else 'would'} fail the Shoot's reconcile; first unset globalDefault on one"
            )
            # If the section has both, it depends on which the resource manager applies first.
            yield (warning if name in wanted else error)(Code.WOULD_TAKE_OVER, (), message)


def _check_external(plan: Plan, live: Mapping[str, Json]) -> Iterator[Finding]:
    for entry in plan.config.priority_classes:
        if entry.external and entry.name not in live:
            rules = [f"workloads[{i}]" for i, rule in plan.workloads.items() if rule.priority_class_name == entry.name]
            waiting = f", and the rules wait for it: {listing(rules)}" if rules else ""
            message = (
                f"the external class {quote(entry.name)} does not exist, so new pods that name it are refused{waiting}"
            )
            yield warning(Code.EXTERNAL_CLASS, (), message)
