"""Adds the admission policies to a plan. They run after the features whose objects they guard."""

from collections.abc import Iterator

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import STATUS_CONFIG_MAP
from autoscaler_priority.api.version import at_least
from autoscaler_priority.features.classes.plan import class_path
from autoscaler_priority.features.policies import edits, reservations
from autoscaler_priority.features.workloads.webhook import WEBHOOK_NAME, actions
from autoscaler_priority.planning.findings import SECTION, Code, Finding, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.result import Plan

_PLUGIN = "ValidatingAdmissionPolicy"
_FIRST_MINOR = 30


def plan(inputs: Inputs, result: Plan) -> Plan:
    section, shoot = inputs.section, inputs.shoot
    findings, managed_resources = reservations.plan(section)
    if section.config.hand_edits != "Allow":
        managed_resources.append(edits.managed_resource(_guarded(result), section.config.hand_edits))
    if not at_least(shoot.spec.kubernetes.version, _FIRST_MINOR):
        cause = f"it needs Kubernetes 1.{_FIRST_MINOR} or later; upgrade the Shoot"
        return result.adding([*findings, *_inactive(section, cause)])
    if _plugin_disabled(shoot):
        findings += _inactive(section, f"kubeAPIServer.admissionPlugins disables {_PLUGIN}; enable that plugin")
    return result.adding(findings, managed_resources)


def _guarded(result: Plan) -> Iterator[tuple[str, str]]:
    """List the kind and name of each planned object. One that has left the plan is not guarded, even if it stays."""
    yield "ConfigMap", STATUS_CONFIG_MAP
    if result.config_map:
        yield "ConfigMap", result.config_map["metadata"]["name"]
    yield from (("PriorityClass", name) for name in sorted(entry.name for entry in result.classes))
    if any(map(actions, result.workloads.values())):
        yield "MutatingWebhookConfiguration", WEBHOOK_NAME
    yield from (
        (obj["kind"], obj["metadata"]["name"]) for resource in result.managed_resources for obj in resource.objects
    )


def _plugin_disabled(shoot: Shoot) -> bool:
    server = shoot.spec.kubernetes.kube_api_server
    return bool(server and any(plugin.name == _PLUGIN and plugin.disabled for plugin in server.admission_plugins))


def _inactive(section: Section, cause: str) -> Iterator[Finding]:
    """Warn of each guard that the section asks for. The default of handEdits gets no warning."""
    paths = [(*class_path(i), "allowedNamespaces") for i, entry in section.classes.items() if entry.allowed_namespaces]
    if section.config.hand_edits != "Allow" and "hand_edits" in section.config.model_fields_set:
        paths.append((*SECTION, "handEdits"))
    for path in paths:
        yield warning(Code.GUARD_INACTIVE, path, f"this field is not enforced, because {cause}, or remove the field")
