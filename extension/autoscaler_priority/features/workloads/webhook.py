"""The webhook configuration that carries the workload rules into a shoot."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from autoscaler_priority import API_GROUP, COMPONENT
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.features.workloads.pod_action import PodAction
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.managed_resource import Manifest

WEBHOOK_NAME = f"{COMPONENT}-shoot"
NAME_LABEL = "kubernetes.io/metadata.name"

# The API server gives up on a request after 34 s, so all calls for one pod must time out before that. A timeout is at
# least 1 s, so this is also the most calls that one pod may need.
TOTAL_SECONDS = 30
# All entries for one namespace share this time, whichever pods they select. A new value would rewrite running shoots.
_NAMESPACE_SECONDS = 20
_CALL_SECONDS = 3
# Stands for the namespaces of a rule that lists none.
_EVERYWHERE = ""

# Only the controller knows its address. A preview shows this one.
PREVIEW_ENDPOINT = Endpoint(f"https://{COMPONENT}.invalid")


def pod_webhook(rules: Mapping[int, WorkloadRule], endpoint: Endpoint) -> list[Manifest]:
    """Return the webhook configuration, or an empty list if no rule needs it."""
    timeout = _timeout_seconds(rules.values())
    entries = [
        _entry(
            f"rule-{index}{'-cpu' if position else ''}.{API_GROUP}",
            rule,
            _with_index(action, index, rule),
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


def _with_index(action: PodAction, index: int, rule: WorkloadRule) -> PodAction:
    """Put the rule's index into the URL, so that the pod's annotation can name the rule.

    Only rules with keepOwnClass or a namespaceSelector get it. Running shoots hold the URLs of all other rules without
    an index, and an upgrade must not change them.
    """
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
        "reinvocationPolicy": "IfNeeded" if _is_reinvoked(action) else "Never",
    }


def actions(rule: WorkloadRule) -> list[PodAction]:
    """Return an action for each of the rule's webhook entries. A rule has none, one or two."""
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


def _is_reinvoked(action: PodAction) -> bool:
    return action.cpu_millicores is not None


def _timeout_seconds(rules: Collection[WorkloadRule]) -> int:
    per_entry = _NAMESPACE_SECONDS // max(1, _most_entries(rules))
    per_call = TOTAL_SECONDS // max(1, most_calls(rules))
    return max(1, min(_CALL_SECONDS, per_entry, per_call))


def _most_entries(rules: Iterable[WorkloadRule]) -> int:
    entries: Counter[str] = Counter()
    for rule in rules:
        entries.update(dict.fromkeys(rule.namespaces or [_EVERYWHERE], len(actions(rule))))
    return _in_busiest_namespace(entries)


def most_calls(rules: Collection[WorkloadRule]) -> int:
    """Return an upper bound on the calls for one pod. An entry that can be reinvoked counts twice.

    Rules that require different values of one label never select the same pod. So for each label, only the value
    with the most calls counts.
    """
    calls: Counter[tuple[str, str, str]] = Counter()
    for rule, (key, value) in zip(rules, _distinguishing_labels(rules), strict=True):
        of_rule = sum(2 if _is_reinvoked(action) else 1 for action in actions(rule))
        for namespace in set(rule.namespaces or [_EVERYWHERE]):
            calls[namespace, key, value] += of_rule
    by_label: Counter[tuple[str, str]] = Counter()
    for (namespace, key, _), count in calls.items():
        by_label[namespace, key] = max(by_label[namespace, key], count)
    by_namespace: Counter[str] = Counter()
    for (namespace, _), count in by_label.items():
        by_namespace[namespace] += count
    return _in_busiest_namespace(by_namespace)


def _distinguishing_labels(rules: Iterable[WorkloadRule]) -> list[tuple[str, str]]:
    """For each rule, pick the required label whose key has the most values across all rules, or an empty pair."""
    required = [
        {f"pod {key}": value for key, value in rule.selector.match_labels.items()}
        | {f"namespace {key}": value for key, value in rule.namespace_selector.match_labels.items()}
        for rule in rules
    ]
    values: defaultdict[str, set[str]] = defaultdict(set)
    for labels in required:
        for key, value in labels.items():
            values[key].add(value)
    return [max(labels.items(), key=lambda label: len(values[label[0]]), default=("", "")) for labels in required]


def _in_busiest_namespace(counts: Counter[str]) -> int:
    listed = (count for namespace, count in counts.items() if namespace != _EVERYWHERE)
    return counts[_EVERYWHERE] + max(listed, default=0)
