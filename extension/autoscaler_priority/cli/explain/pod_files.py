"""Finds pods in manifests, and the Namespaces, PriorityClasses and RuntimeClasses beside them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from autoscaler_priority.api.base import dig, fields_of
from autoscaler_priority.api.pod import Named, Pod, RuntimeClass, StoredClass
from autoscaler_priority.cli.explain.admission import Surroundings, Workload
from autoscaler_priority.manifests import keys
from autoscaler_priority.manifests.files import Document, InputError, Placed, read_file
from autoscaler_priority.planning.findings import (
    Code,
    Finding,
    Path,
    error,
    format_path,
    listing,
    printable,
    quote,
    suggest,
    warning,
)

_TEMPLATES: dict[str, Path] = {
    "Pod": (),
    "PodTemplate": ("template",),
    "CronJob": ("spec", "jobTemplate", "spec", "template"),
    **dict.fromkeys(
        ["DaemonSet", "Deployment", "Job", "ReplicaSet", "ReplicationController", "StatefulSet"], ("spec", "template")
    ),
}
# The right place of keys that are often misplaced. None of them is valid elsewhere in the checked parts of a pod.
_HOMES = {
    **dict.fromkeys(["affinity", "nodeSelector", "priorityClassName", "tolerations"], "the pod's spec"),
    **dict.fromkeys(["limits", "requests"], "a container's resources"),
    "nodeAffinity": "the pod's affinity",
}


def read_pods(paths: Sequence[str], namespace: str) -> tuple[list[Workload], Surroundings, list[Placed]]:
    """Return the workloads, the objects beside them, and warnings about what was passed over. Raises InputError.

    `namespace` is for objects that name none.
    """
    files = [read_file(path) for path in paths]
    kinds = (*_TEMPLATES, "Namespace", "PriorityClass", "RuntimeClass")
    if faults := [fault for file in files for fault in file.select(*kinds)[1]]:
        raise InputError(*faults)
    items = [item for file in files for item in file.manifests if item.kind]
    workloads: list[Workload] = []
    passed_over: defaultdict[str, list[Document]] = defaultdict(list)
    for item in items:
        found = list(_workloads(item, namespace))
        workloads += found
        if not found and _is_custom(item):
            passed_over[str(item.kind)].append(item)
    unread = [placed for kind, objects in passed_over.items() for placed in _not_read(kind, objects)]
    if not workloads:
        raise InputError(*(fault for file in files for fault in file.why_none("Pod")), *unread)
    namespaces = [item.validate(Named).metadata for item in items if item.kind == "Namespace"]
    around = Surroundings(
        namespaces={metadata.name: metadata.labels for metadata in namespaces},
        classes={str(item.name): item.validate(StoredClass) for item in items if item.kind == "PriorityClass"},
        runtimes={str(item.name): item.validate(RuntimeClass) for item in items if item.kind == "RuntimeClass"},
    )
    return workloads, around, unread


def _is_custom(item: Document) -> bool:
    """Kubernetes' own API groups have no dot, or end in .k8s.io."""
    group = str(item.data.get("apiVersion")).rpartition("/")[0]
    return "." in group and not group.endswith(".k8s.io")


def _not_read(kind: str, objects: Sequence[Document]) -> list[Placed]:
    names = listing(quote(str(item.name)) for item in objects)
    message = (
        f"{printable(kind)} {names} has no pod template and is not explained; if it creates pods, pass one of those"
    )
    return objects[0].place([warning(Code.NOT_READ, (), message)])


def _workloads(item: Document, namespace: str) -> Iterator[Workload]:
    kind = str(item.kind)
    # Custom resources may share a built-in kind's name, as Volcano's Job does.
    is_built_in = kind in _TEMPLATES and not _is_custom(item)
    paths = [_TEMPLATES[kind]] if is_built_in else list(_find_templates(item.data.get("spec"), ("spec",)))
    for path in paths:
        if not isinstance(dig(item.data, *path), dict):
            raise item.refusal(Code.MISSING_FIELD, path, "a pod template is required here; add it")
        # A custom resource may have fields of its own anywhere.
        if is_built_in and (faults := item.place(_check_keys(item.data, path))):
            raise InputError(*faults)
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
            is_custom=not is_built_in,
        )


def _check_keys(data: Any, template: Path) -> Iterator[Finding]:
    """kubectl refuses these keys. Passed over here, they would give the answer for another pod."""
    around = [(*template[:depth], key) for depth in range(len(template)) for key in dig(data, *template[:depth])]
    for model, path in [*((None, path) for path in around), *keys.unknown(dig(data, *template), Pod, template)]:
        key, known = str(path[-1]), list(fields_of(model)) if model else []
        if key in _HOMES or keys.is_near(key[:80], known):
            fix = f"move it to {_HOMES[key]}" if key in _HOMES else suggest(key, known)
            yield error(Code.UNKNOWN_FIELD, path, f"there is no field {quote(key)} here; {fix}")


def _find_templates(data: Any, path: Path) -> Iterator[Path]:
    """A custom resource may keep its templates anywhere."""
    if isinstance(dig(data, "spec", "containers"), list):
        yield path
    elif isinstance(data, dict | list):
        for step, child in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _find_templates(child, (*path, step))
