"""Finds pods in manifests, and the Namespaces, PriorityClasses and RuntimeClasses beside them."""

from collections.abc import Iterator, Sequence
from typing import Any

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.pod import Named, Pod, RuntimeClass, StoredClass
from autoscaler_priority.cli.files import Document, InputError, read_file
from autoscaler_priority.inspection.explain.admission import Surroundings, Workload
from autoscaler_priority.planning.findings import Code, Path, format_path

_TEMPLATES: dict[str, Path] = {
    "Pod": (),
    "PodTemplate": ("template",),
    "CronJob": ("spec", "jobTemplate", "spec", "template"),
    **dict.fromkeys(
        ["DaemonSet", "Deployment", "Job", "ReplicaSet", "ReplicationController", "StatefulSet"], ("spec", "template")
    ),
}


def read_pods(paths: Sequence[str], namespace: str) -> tuple[list[Workload], Surroundings]:
    """`namespace` is for objects that name none. Raises InputError."""
    files = [read_file(path) for path in paths]
    kinds = (*_TEMPLATES, "Namespace", "PriorityClass", "RuntimeClass")
    if faults := [fault for file in files for fault in file.select(*kinds)[1]]:
        raise InputError(*faults)
    items = [item for file in files for item in file.items if item.kind]
    workloads = [workload for item in items for workload in _workloads(item, namespace)]
    if not workloads:
        raise InputError(*(fault for file in files for fault in file.why_none("Pod")))
    namespaces = [item.validate(Named).metadata for item in items if item.kind == "Namespace"]
    return workloads, Surroundings(
        namespaces={metadata.name: metadata.labels for metadata in namespaces},
        classes={str(item.name): item.validate(StoredClass) for item in items if item.kind == "PriorityClass"},
        runtimes={str(item.name): item.validate(RuntimeClass) for item in items if item.kind == "RuntimeClass"},
    )


def _workloads(item: Document, namespace: str) -> Iterator[Workload]:
    kind = str(item.kind)
    paths = list(_find_templates(item.data.get("spec"), ("spec",))) if kind not in _TEMPLATES else [_TEMPLATES[kind]]
    for path in paths:
        if not isinstance(dig(item.data, *path), dict):
            raise item.refusal(Code.MISSING_FIELD, path, "a pod template is required here; add it")
        metadata, pod = item.validate(Named).metadata, item.at(*path).validate(Pod)
        name = metadata.name or metadata.generate_name
        if kind in ("Job", "CronJob"):
            labels = dict.fromkeys(["job-name", "batch.kubernetes.io/job-name"], name) | pod.metadata.labels
            pod = pod.model_copy(update={"metadata": pod.metadata.model_copy(update={"labels": labels})})
        yield Workload(
            kind=kind,
            name=f"{name} ({format_path(path)})" if len(paths) > 1 else name,
            namespace=metadata.namespace or namespace,
            pod=pod,
            of_daemon_set="DaemonSet" in (kind, dig(item.data, "metadata", "ownerReferences", 0, "kind")),
            claims_volumes=bool(dig(item.data, "spec", "volumeClaimTemplates")),
        )


def _find_templates(data: Any, path: Path) -> Iterator[Path]:
    """A custom resource may keep its templates anywhere."""
    if isinstance(dig(data, "spec", "containers"), list):
        yield path
    elif isinstance(data, dict | list):
        for step, child in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _find_templates(child, (*path, step))
