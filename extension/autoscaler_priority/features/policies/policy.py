"""What the guards share: the frame of a policy and its bindings, and values as CEL."""

import json
from collections.abc import Sequence

from autoscaler_priority.planning.managed_resource import Manifest

_API_VERSION = "admissionregistration.k8s.io/v1"


def policy(name: str, **spec: object) -> Manifest:
    return {
        "apiVersion": _API_VERSION,
        "kind": "ValidatingAdmissionPolicy",
        "metadata": {"name": name},
        # A fault in a guard must not stop a cluster.
        "spec": {"failurePolicy": "Ignore", **spec},
    }


def binding(name: str, policy_name: str, action: str, **spec: object) -> Manifest:
    return {
        "apiVersion": _API_VERSION,
        "kind": "ValidatingAdmissionPolicyBinding",
        "metadata": {"name": name},
        "spec": {"policyName": policy_name, "validationActions": [action], **spec},
    }


def validation(expression: str, message: str) -> Manifest:
    # The default is Invalid, which the resource manager may answer by deleting the object.
    return {"expression": expression, "message": message, "reason": "Forbidden"}


def resource_rule(group: str, resources: Sequence[str], operations: Sequence[str]) -> Manifest:
    return {"apiGroups": [group], "apiVersions": ["v1"], "operations": list(operations), "resources": list(resources)}


def literal(value: str | list[str]) -> str:
    """Write a string or a list as a CEL literal, whose syntax is the same as JSON's."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
