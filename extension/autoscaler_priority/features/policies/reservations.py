"""The guard that reserves classes for some namespaces."""

from collections.abc import Iterable, Iterator

from autoscaler_priority import COMPONENT, EXTENSION_TYPE
from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.selector import Selector
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.features.classes.plan import class_path
from autoscaler_priority.features.policies import globs
from autoscaler_priority.features.policies.policy import binding, literal, policy, resource_rule, validation
from autoscaler_priority.features.workloads.pod_action import CHANGED
from autoscaler_priority.features.workloads.webhook import NAME_LABEL
from autoscaler_priority.planning.findings import Code, Finding, Path, error, quote
from autoscaler_priority.planning.managed_resource import ManagedResource, Manifest
from autoscaler_priority.planning.parsing import Section

RESERVATIONS = "reservations"
POLICY_NAME = f"{COMPONENT}-reserved-classes"
# The limit for the tests of all classes together. The API server parses no expression above 100,000 characters.
POLICY_LENGTH = 50_000
_TOO_LONG = (
    f"the admission policy for the reserved classes would be longer than {POLICY_LENGTH} characters; replace "
    "namespace names with globs, or use fewer selectors in the workload rules that give these classes"
)

_PODS = [resource_rule("", ["pods"], ["CREATE"])]
_WORKLOADS = [
    resource_rule("apps", ["daemonsets", "deployments", "statefulsets"], ["CREATE", "UPDATE"]),
    resource_rule("batch", ["cronjobs", "jobs"], ["CREATE", "UPDATE"]),
]
_VARIABLES = {
    "pod": "request.kind.kind == 'Pod' ? dyn(object) : request.kind.kind == 'CronJob' "
    "? dyn(object).spec.jobTemplate.spec.template : dyn(object).spec.template",
    "className": "variables.pod.spec.?priorityClassName.orValue('')",
    "labels": "variables.pod.?metadata.?labels.orValue({})",
    "namespaceLabels": "namespaceObject.metadata.?labels.orValue({})",
    "changed": f"variables.pod.?metadata.?annotations[?{literal(CHANGED)}].orValue('')",
}


def plan(section: Section) -> tuple[list[Finding], list[ManagedResource]]:
    reserved = {index: entry for index, entry in section.classes.items() if entry.allowed_namespaces}
    findings: list[Finding] = []
    validations, length = [], 0
    for index, entry in reserved.items():
        path, tests = (*class_path(index), "allowedNamespaces"), []
        for test in _may_use(entry, section.config.workloads):
            tests.append(test)
            if (length := length + len(test)) > POLICY_LENGTH:
                return [*findings, error(Code.LIMIT_EXCEEDED, path, _TOO_LONG)], []
        findings += _check(entry, path)
        validations.append(validation(" || ".join(tests), _refusal(entry.name)))
    return findings, [_managed_resource(validations)] if reserved else []


def _check(entry: PriorityClass, path: Path) -> Iterator[Finding]:
    if entry.global_default:
        message = (
            "the globalDefault class cannot be reserved, because pods without a class would be refused in all other "
            "namespaces; remove allowedNamespaces or globalDefault"
        )
        yield error(Code.INVALID_VALUE, path, message, subject=entry.name)
    for position, glob in enumerate(entry.allowed_namespaces):
        if not globs.is_valid(glob):
            message = (
                f"{quote(glob)} cannot match any namespace; use only lower-case letters, digits, '-' and the "
                "wildcards *, ? and [a-z]"
            )
            yield error(Code.INVALID_VALUE, (*path, position), message, subject=glob)
            return


def _may_use(entry: PriorityClass, rules: Iterable[WorkloadRule]) -> Iterator[str]:
    """Return the CEL tests for one reserved class. A pod is admitted if it passes any of them."""
    giving = [rule for rule in rules if rule.priority_class_name == entry.name]
    named = sorted({namespace for rule in giving for namespace in rule.namespaces})
    yield f"variables.className != {literal(entry.name)}"
    yield f"request.namespace.matches({literal(globs.pattern([*entry.allowed_namespaces, *named]))})"
    yield from (_selected_by(rule) for rule in giving if not rule.namespaces)


def _selected_by(rule: WorkloadRule) -> str:
    """Return a CEL test for the pods that the rule selects, which must not be refused for the class that it gives."""
    tests = list(_tests(rule.namespace_selector, "variables.namespaceLabels"))
    if not rule.selector.empty:
        # A later webhook may have changed the labels. To forge the annotation is no easier than to set them.
        given = f"variables.changed.contains({literal(f'priorityClassName={rule.priority_class_name}')})"
        tests.append(f"({' && '.join(_tests(rule.selector, 'variables.labels'))} || {given})")
    return " && ".join(tests)


def _tests(selector: Selector, labels: str) -> Iterator[str]:
    def has(key: str, values: list[str]) -> str:
        present = f"{literal(key)} in {labels}"
        return f"({present} && {labels}[{literal(key)}] in {literal(values)})" if values else f"({present})"

    for key, value in sorted(selector.match_labels.items()):
        yield has(key, [value])
    for test in selector.match_expressions:
        yield ("" if test.operator in ("In", "Exists") else "!") + has(test.key, test.values)


def _refusal(name: str) -> str:
    return (
        f"pods in this namespace may not use the PriorityClass {name}; choose another class, or add the namespace "
        f"to the class's allowedNamespaces in the Shoot's {EXTENSION_TYPE} section"
    )


def _managed_resource(validations: list[Manifest]) -> ManagedResource:
    elsewhere = {"key": NAME_LABEL, "operator": "NotIn", "values": ["kube-system"]}
    guard = policy(
        POLICY_NAME,
        matchConstraints={"resourceRules": _PODS + _WORKLOADS, "namespaceSelector": {"matchExpressions": [elsewhere]}},
        variables=[{"name": name, "expression": expression} for name, expression in _VARIABLES.items()],
        validations=validations,
    )
    objects = (
        guard,
        binding(POLICY_NAME, POLICY_NAME, "Deny", matchResources={"resourceRules": _PODS}),
        # A workload gets only a warning. A refusal would also stop a controller from scaling or deleting it.
        binding(f"{POLICY_NAME}-workloads", POLICY_NAME, "Warn", matchResources={"resourceRules": _WORKLOADS}),
    )
    return ManagedResource(RESERVATIONS, objects, lingers=True)
