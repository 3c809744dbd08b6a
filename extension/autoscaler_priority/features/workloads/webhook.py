"""The webhook configuration that carries the workload rules into a shoot."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from autoscaler_priority import API_GROUP, COMPONENT
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.features.workloads.pod_action import PodAction
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.managed_resource import Manifest

WEBHOOK_NAME = f"{COMPONENT}-shoot"
NAME_LABEL = "kubernetes.io/metadata.name"

# The API server gives up on a request after 34 s, so one pod's calls must all time out well before.
TOTAL_SECONDS = 20
_CALL_SECONDS = 3


# Only the controller knows its address. A preview shows this one.
PREVIEW_ENDPOINT = Endpoint(f"https://{COMPONENT}.invalid")


def pod_webhook(rules: Mapping[int, WorkloadRule], endpoint: Endpoint) -> list[Manifest]:
    """The webhook configuration, or nothing if no rule needs it."""
    timeout = timeout_seconds(rules.values())
    entries = [
        _entry(
            f"rule-{index}{'-cpu' if position else ''}.{API_GROUP}",
            rule,
            _signed(action, index, rule),
            endpoint,
            timeout,
        )
        for index, rule in rules.items()
        for position, action in enumerate(actions(rule))
    ]
    configuration = {
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "MutatingWebhookConfiguration",
        "metadata": {"name": WEBHOOK_NAME},
        "webhooks": entries,
    }
    return [configuration] if entries else []


def _signed(action: PodAction, index: int, rule: WorkloadRule) -> PodAction:
    """Only the URL can tell a call its rule. Shoots store the URLs of other rules without it, and those must stay."""
    return replace(action, rule=index) if rule.keep_own_class or not rule.namespace_selector.empty else action


def _entry(name: str, rule: WorkloadRule, action: PodAction, endpoint: Endpoint, timeout: int) -> Manifest:
    namespaces = {
        "key": NAME_LABEL,
        "operator": "In" if rule.namespaces else "NotIn",
        "values": rule.namespaces or ["kube-system"],
    }
    labels = rule.namespace_selector.model_dump(by_alias=True, exclude_defaults=True)
    return {
        "name": name,
        "admissionReviewVersions": ["v1"],
        "clientConfig": endpoint.client_config(action.path),
        "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}],
        "namespaceSelector": labels | {"matchExpressions": [namespaces, *labels.get("matchExpressions", ())]},
        "objectSelector": rule.selector.model_dump(by_alias=True, exclude_defaults=True),
        "failurePolicy": "Ignore",
        "timeoutSeconds": timeout,
        "sideEffects": "None",
        "matchPolicy": "Exact",
        "reinvocationPolicy": "Never" if action.cpu_millicores is None else "IfNeeded",
    }


def actions(rule: WorkloadRule) -> list[PodAction]:
    """The webhook calls of a rule: none, one or two."""
    action = PodAction(
        priority_class_name=rule.priority_class_name,
        keep_own_class=rule.keep_own_class and bool(rule.priority_class_name),
        spread=rule.spread,
        tolerate_control_plane=rule.tolerate_control_plane,
        cpu_millicores=rule.cpu_request,
    )
    # A CPU request is reinvoked, to reach sidecars that other webhooks add. A class must not be:
    # nothing fills in the pod's priority after the second round.
    if rule.priority_class_name and rule.cpu_request is not None:
        return [replace(action, cpu_millicores=None), PodAction(cpu_millicores=rule.cpu_request)]
    return [action] if action != PodAction() else []


def timeout_seconds(rules: Iterable[WorkloadRule]) -> int:
    return max(1, min(_CALL_SECONDS, TOTAL_SECONDS // max(1, most_calls(rules))))


def most_calls(rules: Iterable[WorkloadRule]) -> int:
    """An upper bound on the calls for one pod."""
    calls: Counter[str] = Counter()
    for rule in rules:
        calls.update(dict.fromkeys(rule.namespaces or [""], len(actions(rule))))
    everywhere = calls.pop("", 0)
    return everywhere + max(calls.values(), default=0)
