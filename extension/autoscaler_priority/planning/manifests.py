"""The objects that go into the shoot."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from autoscaler_priority import API_GROUP, COMPONENT
from autoscaler_priority.api.section import PriorityClass, WorkloadRule
from autoscaler_priority.planning import expander, workloads
from autoscaler_priority.planning.pod_action import PodAction

Manifest = dict[str, Any]

WEBHOOK_NAME = f"{COMPONENT}-shoot"


@dataclass(frozen=True)
class Endpoint:
    """How a shoot's API server reaches the pod webhook."""

    url: str
    ca_bundle: str = ""

    def client_config(self, path: str) -> Manifest:
        return {"url": self.url + path} | ({"caBundle": self.ca_bundle} if self.ca_bundle else {})


# Only the controller knows its address. A preview shows this one.
PREVIEW_ENDPOINT = Endpoint(f"https://{COMPONENT}.invalid")


def config_map(table: expander.Table) -> Manifest:
    return {
        "apiVersion": "v1",
        "kind": "ConfigMap",
        "metadata": {"name": expander.CONFIG_MAP_NAME, "namespace": expander.CONFIG_MAP_NAMESPACE},
        "data": {expander.CONFIG_MAP_KEY: expander.render(table)},
    }


def priority_class(entry: PriorityClass) -> Manifest:
    return {
        "apiVersion": "scheduling.k8s.io/v1",
        "kind": "PriorityClass",
        "metadata": {
            "name": entry.name,
            # value and preemptionPolicy are immutable.
            "annotations": {"resources.gardener.cloud/delete-on-invalid-update": "true"},
        },
        "value": entry.value,
        "preemptionPolicy": entry.preemption_policy,
        "globalDefault": entry.global_default,
        "description": entry.description,
    }


def pod_webhook(rules: Mapping[int, WorkloadRule], endpoint: Endpoint) -> list[Manifest]:
    """The webhook configuration, or nothing if no rule needs it."""
    timeout = workloads.timeout_seconds(rules.values())
    entries = [
        _entry(f"rule-{index}{'-cpu' if position else ''}.{API_GROUP}", rule, action, endpoint, timeout)
        for index, rule in rules.items()
        for position, action in enumerate(workloads.actions(rule))
    ]
    configuration = {
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "MutatingWebhookConfiguration",
        "metadata": {"name": WEBHOOK_NAME},
        "webhooks": entries,
    }
    return [configuration] if entries else []


def _entry(name: str, rule: WorkloadRule, action: PodAction, endpoint: Endpoint, timeout: int) -> Manifest:
    namespaces = {
        "key": "kubernetes.io/metadata.name",
        "operator": "In" if rule.namespaces else "NotIn",
        "values": rule.namespaces or ["kube-system"],
    }
    return {
        "name": name,
        "admissionReviewVersions": ["v1"],
        "clientConfig": endpoint.client_config(action.path),
        "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}],
        "namespaceSelector": {"matchExpressions": [namespaces]},
        "objectSelector": rule.selector.model_dump(by_alias=True, exclude_defaults=True),
        "failurePolicy": "Ignore",
        "timeoutSeconds": timeout,
        "sideEffects": "None",
        "matchPolicy": "Exact",
        "reinvocationPolicy": "Never" if action.cpu_millicores is None else "IfNeeded",
    }
