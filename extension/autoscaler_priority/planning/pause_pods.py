"""What the extension's own pods share. They only take up room, so they need no rights and no time to stop."""

from collections.abc import Mapping

from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.planning.managed_resource import Manifest

# A shoot's resource manager cannot read, and so cannot write, in a namespace of our own.
NAMESPACE = "kube-system"
# Without this label, Gardener ties the pods to the pools for system components, and lets them tolerate their taints.
LABELS = {"system-components-config.resources.gardener.cloud/skip": "true"}

_PAUSE_USER = 65535


def spec(image: str, requests: Mapping[str, str]) -> Manifest:
    requests = dict(sorted(requests.items()))
    # Kubernetes wants a limit for whatever cannot be overcommitted.
    limits = {name: amount for name, amount in requests.items() if "/" in name or name.startswith("hugepages-")}
    container = {
        "name": "pause",
        "image": image,
        "imagePullPolicy": "IfNotPresent",
        "resources": {"requests": requests} | ({"limits": limits} if limits else {}),
        "securityContext": {
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
        },
    }
    return {
        "terminationGracePeriodSeconds": 0,
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
        "securityContext": {
            "runAsNonRoot": True,
            "runAsUser": _PAUSE_USER,
            "runAsGroup": _PAUSE_USER,
            "seccompProfile": {"type": "RuntimeDefault"},
        },
        "containers": [container],
    }


def placement(pool: Worker) -> Manifest:
    tolerations = [{"key": taint.key, "operator": "Exists", "effect": taint.effect} for taint in pool.taints]
    return {"nodeSelector": {POOL_LABEL: pool.name}, "tolerations": tolerations}
