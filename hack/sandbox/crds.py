"""Minimal CRDs of our own. Gardener's real ones replace them when GARDENER_CRDS names a folder."""

import os
from pathlib import Path

import yaml

from autoscaler_priority.gardener.resources import (
    CLUSTERS,
    EXTENSIONS,
    MACHINE_DEPLOYMENTS,
    MANAGED_RESOURCES,
    SEEDS,
    SHOOTS,
)
from autoscaler_priority.kube.objects import Json, Resource
from hack.sandbox.control_plane import CRDS

OPERATOR_EXTENSIONS = Resource("operator.gardener.cloud/v1alpha1", "Extension", "extensions")
MACHINES = Resource("machine.sapcloud.io/v1alpha1", "Machine", "machines")


def _open(*required: str, **properties: Json) -> Json:
    """An object that must have some fields and may have any."""
    schema: Json = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    properties = {name: {"x-kubernetes-preserve-unknown-fields": True} for name in required} | properties
    return (
        schema | ({"properties": properties} if properties else {}) | ({"required": list(required)} if required else {})
    )


def _crd(resource: Resource, spec: Json, status: Json | None = None, scope: str = "Namespaced") -> Json:
    group, _, version = resource.api_version.partition("/")
    name = f"{resource.plural}.{group}"
    folder = os.environ.get("GARDENER_CRDS")
    if folder and not Path(folder).is_dir():
        raise FileNotFoundError(f"GARDENER_CRDS={folder} is not a folder")
    for file in Path(folder).glob(f"*{group}_{resource.plural}.yaml") if folder else ():
        return yaml.load(file.read_bytes(), yaml.CSafeLoader)
    schema = {"type": "object", "properties": {"spec": spec, "status": status or _open()}}
    served = {"name": version, "served": True, "storage": True, "subresources": {"status": {}}}
    return CRDS.new(
        {"name": name},
        spec={
            "group": group,
            "scope": scope,
            "names": {"plural": resource.plural, "kind": resource.kind},
            "versions": [served | {"schema": {"openAPIV3Schema": schema}}],
        },
    )


def for_seed() -> list[Json]:
    extension_status = _open(
        lastOperation=_open("type", "state", "progress", "description", "lastUpdateTime"),
        lastError=_open("description"),
    )
    return [
        _crd(EXTENSIONS, _open("type"), extension_status),
        _crd(CLUSTERS, _open("shoot", "cloudProfile"), scope="Cluster"),
        _crd(MANAGED_RESOURCES, _open("secretRefs")),
        _crd(MACHINE_DEPLOYMENTS, _open("template")),
        _crd(MACHINES, _open()),
        _crd(OPERATOR_EXTENSIONS, _open(), scope="Cluster"),
        _crd(Resource("monitoring.coreos.com/v1", "PrometheusRule", "prometheusrules"), _open("groups")),
        _crd(Resource("monitoring.coreos.com/v1", "ServiceMonitor", "servicemonitors"), _open("selector", "endpoints")),
        _crd(Resource("monitoring.coreos.com/v1", "PodMonitor", "podmonitors"), _open("selector")),
        _crd(Resource("monitoring.coreos.com/v1alpha1", "ScrapeConfig", "scrapeconfigs"), _open()),
        _vertical_pod_autoscalers(),
    ]


def for_garden() -> list[Json]:
    return [_crd(SHOOTS, _open()), _crd(SEEDS, _open(), scope="Cluster")]


def _vertical_pod_autoscalers() -> Json:
    resource = Resource("autoscaling.k8s.io/v1", "VerticalPodAutoscaler", "verticalpodautoscalers")
    crd = _crd(resource, _open("targetRef"))
    crd["metadata"].setdefault("annotations", {"api-approved.kubernetes.io": "unapproved, a stand-in"})
    return crd
