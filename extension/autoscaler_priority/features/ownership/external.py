"""Pauses the workload rules whose external class does not exist. Kubernetes would refuse every pod that they change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from autoscaler_priority.access.visits import Request, Visit
from autoscaler_priority.features.classes.rollout import CLASSES
from autoscaler_priority.features.hooks import Context, Result
from autoscaler_priority.features.ownership import objects
from autoscaler_priority.features.ownership.state import State
from autoscaler_priority.features.workloads import rollout as workloads
from autoscaler_priority.kube.objects import PRIORITY_CLASSES
from autoscaler_priority.planning import defaults
from autoscaler_priority.planning.findings import Code, quote, warning
from autoscaler_priority.planning.managed_resource import CLASS_REF
from autoscaler_priority.planning.result import Plan

_VISIT = "external-classes"
_EVERY_SECONDS = 15


def reconcile(context: Context, state: State) -> Result:
    desired = context.desired
    external = {entry.name for entry in desired.plan.config.priority_classes if entry.external}
    names = sorted(external & {rule.priority_class_name for rule in desired.plan.workloads.values()})
    if not names:
        return Result(desired=desired, state=state.updated(class_exists={}))

    visit = _visit(names)
    answer = context.answer(_VISIT, visit)
    exists = {name: state.class_exists[name] for name in names if name in state.class_exists}
    if answer and not answer.error:
        exists = answer.value
    presumed = _presumed(context)
    absent = {name for name in names if not exists.get(name, name in presumed)}
    # Ready waits for the first check of a new rule's class. A Shoot that is being created never waits.
    creating = context.cluster is not None and context.cluster.creating
    undecided = answer is None and bool(absent - exists.keys()) and not creating
    return Result(
        desired=replace(desired, plan=_without_rules_for(context, absent, answer.error if answer else None)),
        state=state.updated(class_exists=exists),
        rights=objects.rights_to_read([CLASS_REF + name for name in names]),
        visits={} if desired.asleep else {_VISIT: visit},
        waiting=objects.WAITING if undecided else None,
    )


def _visit(names: Sequence[str]) -> Visit:
    """The visit whose answer says for each class whether it exists."""

    def read(answers: Sequence[Any]) -> dict[str, bool]:
        return {name: obj is not None for name, obj in zip(names, answers, strict=True)}

    requests = tuple(Request("GET", PRIORITY_CLASSES.path(name=name)) for name in names)
    return Visit(requests=requests, read=read, every=_EVERY_SECONDS)


def _presumed(context: Context) -> set[str]:
    """The classes that count as present until a check says otherwise: ours, and those that rules already name."""
    current = context.observed.get(CLASSES)
    ours = set(map(objects.name_of, current.tracked)) if current and not current.deleting else set()
    return ours | workloads.unproven_classes(context.observed.get(workloads.WORKLOADS))


def _without_rules_for(context: Context, absent: set[str], error: str | None) -> Plan:
    plan = context.desired.plan
    paused = {index: rule for index, rule in plan.workloads.items() if rule.priority_class_name in absent}
    if not paused:
        return plan
    section = ("spec", "extensions", context.shoot.entry_index or 0, "providerConfig")
    if error:
        cause = f"may not exist, and {objects.unreadable(error)}"
    else:
        cause = "does not exist; create the class, and the rule starts within a minute"
    findings = [
        warning(
            Code.RULE_WAITS_FOR_CLASS,
            (*(defaults.PATH if plan.from_default else section), "workloads", index),
            f"the rule is paused, because the class {quote(rule.priority_class_name or '')} {cause}",
        )
        for index, rule in paused.items()
    ]
    rules = {index: rule for index, rule in plan.workloads.items() if index not in paused}
    return replace(plan, workloads=rules, findings=(*findings, *plan.findings))
