"""A pod as the scheduler gets it: after the API server's defaults, its admission and the section's rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.pod import Pod, PodSpec, Resources, RuntimeClass, StoredClass, Toleration
from autoscaler_priority.api.shoot import KubeApiServer, Shoot
from autoscaler_priority.api.version import at_least
from autoscaler_priority.api.workloads import WorkloadRule
from autoscaler_priority.features.classes.plan import AUTOSCALER_CUTOFF, BUILT_IN
from autoscaler_priority.features.workloads import mutation
from autoscaler_priority.features.workloads.webhook import NAME_LABEL, actions
from autoscaler_priority.planning.capacity import Amounts
from autoscaler_priority.planning.findings import printable, quote
from autoscaler_priority.planning.fitting import container_requests, pod_requests
from autoscaler_priority.planning.planner import Plan


@dataclass(frozen=True, kw_only=True)
class Workload:
    """A pod, and the object that it comes from."""

    kind: str
    name: str
    namespace: str
    pod: Pod
    of_daemon_set: bool = False
    # Its pods get a volume each, which the template does not show.
    claims_volumes: bool = False
    # It is a custom resource, whose operator makes pods in a way that we cannot know.
    is_custom: bool = False

    @property
    def exists(self) -> bool:
        return self.kind == "Pod" and bool(self.pod.metadata.uid)


@dataclass(frozen=True, kw_only=True)
class Surroundings:
    """The Namespaces' labels, the PriorityClasses and the RuntimeClasses that came with the pods, by name."""

    namespaces: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    classes: Mapping[str, StoredClass] = field(default_factory=dict)
    runtimes: Mapping[str, RuntimeClass] = field(default_factory=dict)


class Admitted:
    """Takes a workload's pod through admission. `notes` says what was done to it, and what was assumed."""

    def __init__(self, workload: Workload, shoot: Shoot, plan: Plan, around: Surroundings) -> None:
        self.workload = workload
        self.spec = workload.pod.spec
        self.notes: list[str] = []
        self._plan, self._around = plan, around
        self._update(resources=Resources().model_copy(update={"requests": _pod_level_requests(self.spec)}))
        if workload.is_custom:
            self.notes.append(
                f"only the pod template of this {printable(workload.kind)} is read; its operator may set requests, "
                "selectors or sidecars from other fields, so pass one of its Pods to be sure"
            )
        if workload.exists:
            self.notes.append("the pod exists, so workload rules are not applied to it again")
        else:
            self._admit(shoot)
        self.priority = self._find_priority()

    @property
    def class_name(self) -> str:
        return self.spec.priority_class_name

    @cached_property
    def requests(self) -> Amounts:
        return pod_requests(self.spec)

    @property
    def barrier(self) -> str:
        """Why the pod makes no pool grow, wherever it fits. Empty if nothing stands in the way."""
        if self._is_refused():
            return (
                f"the pod is refused, because namespace {quote(self.workload.namespace)} is not among the "
                f"allowedNamespaces of class {quote(self.class_name)}"
            )
        if self.workload.of_daemon_set:
            return "a DaemonSet's pods never trigger a scale-up"
        if self.spec.node_name and not self.workload.exists:
            return "nodeName binds the pod without the scheduler, so it never triggers a scale-up"
        if self.spec.scheduling_gates:
            return "the pod triggers no scale-up until its schedulingGates are removed"
        if self.priority is not None and self.priority < AUTOSCALER_CUTOFF:
            return f"the pod's priority of {self.priority} is below the autoscaler's cut-off of {AUTOSCALER_CUTOFF}"
        return ""

    def _update(self, **fields: object) -> None:
        self.spec = self.spec.model_copy(update=fields)

    def _admit(self, shoot: Shoot) -> None:
        server = shoot.spec.kubernetes.kube_api_server or KubeApiServer()
        has_pod_level = server.feature_gates.get("PodLevelResources", at_least(shoot.spec.kubernetes.version, 34))
        if self.spec.resources.requests and not has_pod_level:
            self._update(resources=Resources())
            self.notes.append("the API server drops spec.resources, because the feature gate PodLevelResources is off")
        if not self.class_name and (default := self._global_default()):
            self._update(priority_class_name=default)
            self.notes.append(f"the pod names no class, so it gets the globalDefault {quote(default)}")
        self._merge_runtime()
        if any(
            plugin.name == "ExtendedResourceToleration" and not plugin.disabled for plugin in server.admission_plugins
        ):
            extended = [name for name in container_requests(self.spec) if "/" in name]
            added = [Toleration(key=name, operator="Exists", effect="NoSchedule") for name in extended]
            self._update(tolerations=(*self.spec.tolerations, *added))
        for index, rule in self._plan.workloads.items():
            selected = self._selects(rule)
            if selected is None:
                self.notes.append(
                    f"workloads[{index}] is not applied, because it depends on the labels of namespace "
                    f"{quote(self.workload.namespace)}; pass that Namespace with --pod"
                )
            elif selected and (changes := list(self._apply(rule))):
                self.notes.append(f"workloads[{index}] applies {' and '.join(changes)}")

    def _global_default(self) -> str:
        ours = [entry.name for entry in self._plan.classes if entry.global_default]
        written = {entry.name for entry in self._plan.classes}
        theirs = [name for name, entry in self._around.classes.items() if entry.global_default and name not in written]
        return next(iter(ours + theirs), "")

    def _merge_runtime(self) -> None:
        name = self.spec.runtime_class_name
        if runtime := self._around.runtimes.get(name):
            self._update(
                overhead=runtime.overhead.pod_fixed,
                node_selector=self.spec.node_selector | runtime.scheduling.node_selector,
                tolerations=self.spec.tolerations + runtime.scheduling.tolerations,
            )
        elif name:
            self.notes.append(
                f"RuntimeClass {quote(name)} may add overhead, a node selector and tolerations; pass it with --pod"
            )

    def _selects(self, rule: WorkloadRule) -> bool | None:
        """Tell whether the rule selects the pod. Return None if that depends on unknown namespace labels."""
        namespace, selector = self.workload.namespace, rule.namespace_selector
        in_scope = namespace in rule.namespaces if rule.namespaces else namespace != "kube-system"
        if not in_scope or not rule.selector.matches(self.workload.pod.metadata.labels):
            return False
        labels = {**self._around.namespaces.get(namespace, {}), NAME_LABEL: namespace}
        keys = {*selector.match_labels, *(test.key for test in selector.match_expressions)}
        return selector.matches(labels) if namespace in self._around.namespaces or keys <= {NAME_LABEL} else None

    def _apply(self, rule: WorkloadRule) -> Iterator[str]:
        """Make the rule's webhook calls, and yield each setting that changed the pod."""
        for action in actions(rule):
            metadata = {"namespace": self.workload.namespace, "labels": self.workload.pod.metadata.labels}
            pod = {"metadata": metadata, "spec": self.spec.model_dump(mode="json", by_alias=True)}
            names_own_class = bool(self.workload.pod.spec.priority_class_name)
            for setting, edits in mutation.changes(pod, action, names_own_class=names_own_class).items():
                for edit in edits:
                    # The model's dump has every mapping on the way, and the model reads None as absent.
                    dig(pod, *edit.path[:-1])[edit.path[-1]] = edit.value
                yield setting
            self.spec = PodSpec.model_validate(pod["spec"])

    def _find_priority(self) -> int | None:
        values = {name: entry.value for name, entry in self._around.classes.items()}
        values |= BUILT_IN | {entry.name: entry.value for entry in self._plan.classes}
        written = self.workload.pod.spec
        stated = written.priority if self.class_name == written.priority_class_name else None
        if stated is not None and (self.workload.exists or self.class_name not in values):
            return stated
        if self.class_name and self.class_name not in values:
            self.notes.append(
                f"class {quote(self.class_name)} is assumed to exist, with a value of {AUTOSCALER_CUTOFF} or more; "
                "pass that PriorityClass with --pod"
            )
            return None
        return values.get(self.class_name, 0)

    def _is_refused(self) -> bool:
        namespace, name = self.workload.namespace, self.class_name
        entries = self._plan.config.priority_classes
        allowed = [glob for entry in entries if entry.name == name for glob in entry.allowed_namespaces]
        if not allowed or namespace == "kube-system" or self.workload.exists:
            return False
        # The admission policy lets through what the section's own rules would give the class to.
        giving = [rule for rule in self._plan.workloads.values() if rule.priority_class_name == name]
        return not any(fnmatchcase(namespace, glob) for glob in allowed) and not any(
            namespace in rule.namespaces or self._selects(rule) is not False for rule in giving
        )


def _pod_level_requests(spec: PodSpec) -> Amounts:
    """Any pod-level limit makes the API server fill in the requests: from the containers, else from the limits."""
    requests, limits = spec.resources.requests, spec.resources.limits
    summed = {name: amount for name, amount in container_requests(spec).items() if limits and name in ("cpu", "memory")}
    return {
        name: amount
        for name, amount in (limits | summed | requests).items()
        if name in ("cpu", "memory") or name.startswith("hugepages-")
    }
