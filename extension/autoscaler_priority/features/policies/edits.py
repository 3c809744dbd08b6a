"""The guard that warns or refuses someone who edits our objects in the shoot."""

from collections.abc import Iterable

from autoscaler_priority import COMPONENT, EXTENSION_TYPE
from autoscaler_priority.features.policies.policy import binding, literal, policy, resource_rule, validation
from autoscaler_priority.features.workloads.webhook import NAME_LABEL
from autoscaler_priority.planning.managed_resource import ORIGIN, OUR_ORIGIN, ManagedResource

EDITS = "edits"
POLICY_NAME = f"{COMPONENT}-hand-edits"

# The user names of Kubernetes' controllers, of gardenlet and of the resource manager start with one of these.
_EXEMPT = ["system:serviceaccount:kube-system:", "gardener.cloud:system:"]
_OPERATIONS = ("UPDATE", "DELETE")
_RESOURCES = {
    "": ["configmaps"],
    "scheduling.k8s.io": ["priorityclasses"],
    "admissionregistration.k8s.io": ["mutatingwebhookconfigurations"],
    "apps": ["deployments", "deployments/scale"],
}
_MESSAGE = (
    f"this object is kept by the {EXTENSION_TYPE} extension, and changes made here are undone; "
    "edit the extension's section in the Shoot's spec.extensions instead"
)
_IS_SCALE = "request.?subResource.orValue('') == 'scale'"
_KIND_AND_NAME = f"({_IS_SCALE} ? 'Deployment' : request.kind.kind) + '/' + oldObject.metadata.name"
_CONDITIONS = {
    # An object of that name may still belong to its earlier owner, or already to Gardener. A Scale has no annotations.
    "delivered": f"{_IS_SCALE} || oldObject.metadata.?annotations[?{literal(ORIGIN)}].orValue('')"
    f".contains({literal(OUR_ORIGIN)})",
    # Whoever put a finalizer on the object must be able to take it off.
    "not-being-deleted": "!has(oldObject.metadata.deletionTimestamp)",
    "by-hand": f"!{literal(_EXEMPT)}.exists(prefix, request.userInfo.username.startsWith(prefix))",
}


def managed_resource(objects: Iterable[tuple[str, str]], action: str) -> ManagedResource:
    """Build the policy and its binding. `objects` are the kinds and names to guard, and `action` is Warn or Deny."""
    names = [f"{kind}/{name}" for kind, name in objects]
    # resourceNames would miss a request to delete a whole collection, which names no object.
    conditions = {"planned": f"{_KIND_AND_NAME} in {literal(names)}"} | _CONDITIONS
    guard = policy(
        POLICY_NAME,
        matchConstraints={
            "resourceRules": [resource_rule(group, resources, _OPERATIONS) for group, resources in _RESOURCES.items()],
            # Objects without a namespace pass any namespaceSelector.
            "namespaceSelector": {"matchLabels": {NAME_LABEL: "kube-system"}},
        },
        matchConditions=[{"name": name, "expression": expression} for name, expression in conditions.items()],
        validations=[validation("false", _MESSAGE)],
    )
    # Shoots get it unasked, so it must not fail one that refuses it.
    return ManagedResource(EDITS, (guard, binding(POLICY_NAME, POLICY_NAME, action)), gates_ready=False)
