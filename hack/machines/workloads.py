"""Workloads for the shoots. Each gives its pods the label `app`, with its own name."""

from autoscaler_priority.kube.objects import PODS, Json, Resource

BUDGETS = Resource("policy/v1", "PodDisruptionBudget", "poddisruptionbudgets")
DAEMON_SETS = Resource("apps/v1", "DaemonSet", "daemonsets")
DEPLOYMENTS = Resource("apps/v1", "Deployment", "deployments")
JOBS = Resource("batch/v1", "Job", "jobs")
STATEFUL_SETS = Resource("apps/v1", "StatefulSet", "statefulsets")
KINDS = {resource.kind: resource for resource in (BUDGETS, DAEMON_SETS, DEPLOYMENTS, JOBS, PODS, STATEFUL_SETS)}


def _template(name: str, cpu: str = "3", **spec: object) -> Json:
    """By default the pod needs a node of four CPUs to itself."""
    container = {"name": "main", "image": "none", "resources": {"requests": {"cpu": cpu}}}
    return {"metadata": {"labels": {"app": name}}, "spec": {"containers": [container]} | spec}


def _selector(name: str) -> Json:
    return {"matchLabels": {"app": name}}


def bare_pod(name: str, **pod: object) -> Json:
    template = _template(name, **pod)
    return PODS.new({"name": name} | template["metadata"], spec=template["spec"])


def deployment(name: str, replicas: int = 1, **pod: object) -> Json:
    spec = {"replicas": replicas, "selector": _selector(name), "template": _template(name, **pod)}
    return DEPLOYMENTS.new({"name": name}, spec=spec)


def stateful_set(name: str, replicas: int = 1, **pod: object) -> Json:
    spec = {"replicas": replicas, "selector": _selector(name), "template": _template(name, **pod)}
    return STATEFUL_SETS.new({"name": name}, spec=spec | {"podManagementPolicy": "Parallel"})


def job(name: str, **pod: object) -> Json:
    return JOBS.new({"name": name}, spec={"template": _template(name, restartPolicy="Never", **pod)})


def daemon_set(namespace: str, name: str, cpu: str) -> Json:
    template = _template(name, cpu, tolerations=[{"operator": "Exists"}])
    metadata = {"namespace": namespace, "name": name}
    return DAEMON_SETS.new(metadata, spec={"selector": _selector(name), "template": template})


def budget(name: str, min_available: int) -> Json:
    return BUDGETS.new({"name": name}, spec={"minAvailable": min_available, "selector": _selector(name)})
