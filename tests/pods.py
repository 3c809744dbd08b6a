"""Pods and machine types for the tests of `explain`."""

import itertools

GPU = "nvidia.com/gpu"
ZONE = "topology.kubernetes.io/zone"
PROFILE = {
    "kind": "CloudProfile",
    "metadata": {"name": "aws"},
    "spec": {
        "machineTypes": [
            {"name": "small", "cpu": "4", "memory": "16Gi", "gpu": "0"},
            {"name": "arm", "cpu": "4", "memory": "16Gi", "gpu": "0", "architecture": "arm64"},
            {"name": "gpu", "cpu": "8", "memory": "32Gi", "gpu": "1"},
            {"name": "large", "cpu": "16", "memory": "32Gi", "gpu": "0"},
            {"name": "roomy", "cpu": "8", "memory": "128Gi", "gpu": "0"},
        ]
    },
}
_NUMBERS = itertools.count()


def container(limits=None, **requests):
    return {"name": f"c{next(_NUMBERS)}", "image": "none", "resources": {"requests": requests, "limits": limits or {}}}


def pod(**spec):
    """By default it requests one CPU."""
    spec = {"containers": [container(cpu="1")]} | spec
    return {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": f"pod-{next(_NUMBERS)}"}, "spec": spec}


def affinity(*terms):
    """The field of a pod's spec. A term is a list of (key, operator, value...)."""
    listed = [
        {"matchExpressions": [{"key": key, "operator": operator, "values": values} for key, operator, *values in term]}
        for term in terms
    ]
    required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": listed}}
    return {"affinity": {"nodeAffinity": required}}
