"""Leaves out the parts of the operator's default that the owner already has, or that the shoot refuses."""

from collections.abc import Mapping
from dataclasses import replace

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.features.classes import rollout as classes
from autoscaler_priority.features.hooks import Context
from autoscaler_priority.features.ownership import objects, origins
from autoscaler_priority.features.ownership.state import State
from autoscaler_priority.features.policies import reservations
from autoscaler_priority.features.ranking.rollout import RANKING
from autoscaler_priority.features.workloads.rollout import WORKLOADS
from autoscaler_priority.planning import defaults
from autoscaler_priority.planning.expander import CONFIG_MAP_REF
from autoscaler_priority.planning.findings import Code, Finding, printable, quote, shorten, warning
from autoscaler_priority.planning.managed_resource import CLASS_REF
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.rollout import messages


def with_refusals(context: Context, state: State) -> State:
    """Record the objects that the shoot refuses. Left in, they would make the Shoot unhealthy."""
    if not context.desired.unasked:
        return state.updated(refused={}, refused_at="")
    refused = dict(state.refused) if state.refused_at == context.request else {}
    for name in (RANKING, classes.CLASSES, WORKLOADS):
        current = context.observed.get(name)
        if current is None or current.deleting or not messages.is_refusal(current.failure):
            continue
        failed = (ref for ref in current.record.objects if messages.failed_at(current.failure, ref))
        refused |= dict.fromkeys(failed, shorten(printable(current.failure or ""), 400))
    return state.updated(refused=refused, refused_at=context.request if refused else "")


def fitted(context: Context, state: State) -> Plan:
    """The plan without those parts, and with a finding for each."""
    plan = context.desired.plan
    if not context.desired.unasked:
        return plan
    causes = dict.fromkeys(sorted(origins.off_limits(context, state)), "the shoot already has its own")
    causes |= {ref: f"the shoot refuses it ({answer})" for ref, answer in state.refused.items()}
    if plan.config_map and CONFIG_MAP_REF in causes:
        plan = _without_ranking(plan, causes[CONFIG_MAP_REF], can_be_handed_over=CONFIG_MAP_REF not in state.refused)
    if left_out := {entry.name: causes[ref] for entry in plan.classes if (ref := CLASS_REF + entry.name) in causes}:
        plan = _without_classes(plan, left_out)
    for ref in state.refused:
        if "/MutatingWebhookConfiguration/" in ref:
            plan = _with_findings(replace(plan, workloads={}), _not_applied("the pod webhook", causes[ref]))
    return _with_values_in_force(plan, classes.written(context.observed.get(classes.CLASSES)))


def _without_ranking(plan: Plan, cause: str, *, can_be_handed_over: bool) -> Plan:
    message = f"the operator's default does not apply the {objects.described(CONFIG_MAP_REF)}, because {cause}"
    if can_be_handed_over:
        message += (
            f"; to let the extension adopt yours, annotate the Shoot with {defaults.MARK}=true "
            f"and remove the annotation {defaults.MARKED_BY_ADMISSION}"
        )
    return _with_findings(replace(plan, config_map=None), warning(Code.DEFAULT_NOT_APPLIED, defaults.PATH, message))


def _without_classes(plan: Plan, causes: Mapping[str, str]) -> Plan:
    """Treat these classes as external, so that rules may name them while they exist and no policy reserves them."""
    entries = [entry for entry in plan.config.priority_classes if entry.name not in causes]
    entries += [PriorityClass(name=name, value=0, external=True) for name in causes]
    config = plan.config.model_copy(update={"priority_classes": entries})
    resources = [resource for resource in plan.managed_resources if resource.name != reservations.RESERVATIONS]
    if len(resources) < len(plan.managed_resources):
        resources += reservations.plan(Section(config=config))[1]
    remaining = tuple(entry for entry in plan.classes if entry.name not in causes)
    plan = replace(plan, config=config, classes=remaining, managed_resources=tuple(resources))
    return _with_findings(plan, *(_not_applied(f"the class {quote(name)}", cause) for name, cause in causes.items()))


def _with_values_in_force(plan: Plan, written: Mapping[str, str]) -> Plan:
    """Keep each class's current value. A change would delete the class, and its pods would be refused meanwhile."""
    entries, findings = [], []
    for entry in plan.classes:
        in_force = classes.with_identity(entry, written[entry.name]) if entry.name in written else entry
        entries.append(in_force)
        if classes.identity(in_force) != classes.identity(entry):
            cause = f"the class would have to be deleted first; it keeps the value {in_force.value}"
            findings.append(_not_applied(f"its change to the class {quote(entry.name)}", cause))
    return _with_findings(replace(plan, classes=tuple(entries)), *findings) if findings else plan


def _not_applied(subject: str, cause: str) -> Finding:
    message = f"the operator's default does not apply {subject}, because {cause}"
    return warning(Code.DEFAULT_PARTLY_APPLIED, defaults.PATH, message)


def _with_findings(plan: Plan, *findings: Finding) -> Plan:
    # These findings go first, because the status holds only a limited number.
    return replace(plan, findings=(*findings, *plan.findings))
