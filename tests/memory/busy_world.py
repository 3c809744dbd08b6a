"""A world whose shoot has nodes and pods, and the controllers that act on them. It judges what a move does to them."""

import copy
import itertools
import json
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.gardener.resources import MACHINE_DEPLOYMENTS, MACHINES
from autoscaler_priority.kube.objects import timestamp
from tests.builders import pool, rules
from tests.memory.store import merged
from tests.memory.world import CLUSTER, EXTENSION, NAMESPACE, World

POOL = "worker.gardener.cloud/pool"
TRIGGER = "node.machine.sapcloud.io/trigger-deletion-by-mcm"
NO_SCALE_DOWN = "cluster-autoscaler.kubernetes.io/scale-down-disabled"
STAND_IN = "autoscaler-priority.extensions.gardener.cloud/stand-in"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
CPUS, BOOT_SECONDS, START_SECONDS = 4, 20, 5
# The pools in the order in which the autoscaler tries them.
POOLS = ("spot", "cpu")


def section(**move_back):
    return rules(spot=100, cpu=50) | {"moveBack": {"after": "5m"} | move_back}


def workers(**cpu):
    return [pool("spot"), pool("cpu", **cpu)]


@dataclass(kw_only=True)
class Workload:
    name: str
    replicas: int = 1
    cpu: str = "3"
    # None for a bare pod.
    kind: str | None = "ReplicaSet"
    namespace: str = "shop"
    labels: dict = field(default_factory=dict)
    annotations: dict = field(default_factory=dict)
    spec: dict = field(default_factory=dict)
    # With False, its new pods never get Ready.
    starts: bool = True


def is_ready(pod):
    return {"type": "Ready", "status": "True"} in pod["status"]["conditions"] and not is_deleted(pod)


def is_deleted(pod):
    return "deletionTimestamp" in pod["metadata"]


def node_of(pod):
    return pod["spec"].get("nodeName")


def _cpu(pod):
    return parse_quantity(pod["spec"]["containers"][0]["resources"]["requests"].get("cpu", 0))


def _selects(spec, labels):
    if not spec.get("nodeSelector", {}).items() <= labels.items():
        return False
    required = spec.get("affinity", {}).get("nodeAffinity", {}).get(REQUIRED)
    terms = required["nodeSelectorTerms"] if required else [{"matchExpressions": []}]
    return any(all(labels.get(it["key"]) in it["values"] for it in term["matchExpressions"]) for term in terms)


def _repels(pod, other):
    """Whether the pod's required anti-affinity forbids a node that has the other pod."""
    terms = pod["spec"].get("affinity", {}).get("podAntiAffinity", {}).get(REQUIRED, ())
    return any(
        other["metadata"]["namespace"] in term.get("namespaces", [pod["metadata"]["namespace"]])
        and term["labelSelector"]["matchLabels"].items() <= other["metadata"]["labels"].items()
        for term in terms
    )


class BusyWorld(World):
    def __init__(self, **options):
        super().__init__(**options)
        self.nodes, self.pods, self.workloads, self.volumes = {}, {}, {}, []
        # By workload: how many pods must stay Ready.
        self.budgets = {}
        # By pool: the error code with which the cloud refuses Machines.
        self.cloud_errors = {}
        # The shoot's admission refuses these with 403: "eviction", "node".
        self.refused = set()
        self.evicted, self.removed, self.bought, self.requests = [], [], [], []
        self.fewest_ready = {}
        self._numbers = itertools.count()
        self._since, self._had_room, self._backed_off = {}, {}, {}
        self._proved, self._joined = set(), set()
        for name in POOLS:
            self.machine_deployment(f"{name}-z1", 0)

    async def start(self, config, *workloads, pools=None):
        """The workloads land on `cpu` in an outage of `spot`, which then ends. Their nodes are not due yet."""
        await self.roll_out(config, pools)
        self.cloud_errors["spot"] = "ResourceExhausted"
        self.workloads = {workload.name: workload for workload in workloads}
        for _ in range(30):
            self.clock.seconds += 2
            self.tick()
        self.cloud_errors.clear()
        self._backed_off.clear()
        self.bought.clear()
        self.fewest_ready = {workload.name: len(self.ready_pods(workload.name)) for workload in workloads}
        await self.settle()
        return self

    async def run(self, seconds, *, step=2, until=lambda: False):
        for _ in range(seconds // step):
            if until():
                return
            await self.reconcile()
            if not self.asleep:
                self.attempt_all()
            self.clock.seconds += step
            self.tick()

    def become_due(self):
        self.clock.seconds += 300

    async def run_to(self, phase):
        await self.run(300, until=lambda: self.phase == phase)
        assert self.phase == phase, self.status.lower_nodes

    # What can be seen.

    @property
    def phase(self):
        state = self.store.objects.get(EXTENSION, {}).get("status", {}).get("state") or {}
        return state.get("features", {}).get("moving", {}).get("move", {}).get("phase")

    @property
    def operating(self):
        return self.store.objects[CLUSTER]["spec"]["shoot"]["status"]["lastOperation"]["state"] != "Succeeded"

    @property
    def lines(self):
        return [(line.state, line.message) for line in self.status.lower_nodes or ()]

    @property
    def marks(self):
        """Whatever a move has put on nodes."""
        texts = {name: json.dumps(node) for name, node in self.nodes.items()}
        return [name for name, text in texts.items() if "autoscaler-priority" in text or NO_SCALE_DOWN in text]

    @property
    def rights(self):
        rules = [rule for role in self.manager.of_kind("ClusterRole").values() for rule in role["rules"]]
        return {f"{verb} {rule['resources'][0]}" for rule in rules for verb in rule["verbs"]}

    @property
    def stand_ins(self):
        return {name: job for name, job in self.manager.of_kind("Job").items() if "stand-in" in name}

    def pods_of(self, workload):
        return [pod for pod in self.pods.values() if pod["metadata"]["labels"].get("app") == workload]

    def ready_pods(self, workload):
        return list(filter(is_ready, self.pods_of(workload)))

    def pools_of(self, workload):
        return sorted(self._pool(node_of(pod)) for pod in self.ready_pods(workload))

    def nodes_in(self, name):
        return [node for node in self.nodes if self._pool(node) == name]

    def _pool(self, node):
        return self.nodes[node]["metadata"]["labels"][POOL]

    # The shoot's API server.

    def send(self, request, plural, namespace, name):
        self.requests.append(request)
        if request.method == "POST":
            return self._evict(name, request.body["deleteOptions"]["preconditions"]["uid"])
        if request.method == "PATCH":
            return self._patch_node(name, request.body)
        if request.method == "GET":
            return copy.deepcopy(self.nodes.get(name))
        objects = {
            "nodes": self.nodes.values(),
            "pods": self.pods.values(),
            "persistentvolumes": self.volumes,
            "poddisruptionbudgets": map(self._budget, self.budgets),
        }[plural]
        return copy.deepcopy([obj for obj in objects if self._is_listed(obj, namespace, request.query)])

    def _is_listed(self, obj, namespace, query):
        label, node = query.get("labelSelector", "!"), query.get("fieldSelector", "").partition("=")[2]
        has_label = label.removeprefix("!") in obj["metadata"].get("labels", {})
        in_namespace = namespace in (None, obj["metadata"].get("namespace"))
        return in_namespace and has_label != label.startswith("!") and node in ("", node_of(obj))

    def _budget(self, workload):
        allowed = max(len(self.ready_pods(workload)) - self.budgets[workload], 0)
        return {
            "metadata": {"namespace": "shop", "name": workload, "generation": 1},
            "spec": {"selector": {"matchLabels": {"app": workload}}},
            "status": {"observedGeneration": 1, "disruptionsAllowed": allowed},
        }

    def _patch_node(self, name, patch):
        if "node" in self.refused:
            return 403
        if name not in self.nodes:
            return 404
        if patch["metadata"]["resourceVersion"] != self.nodes[name]["metadata"]["resourceVersion"]:
            return 409
        assert self.phase, "a node is marked without a stored move"
        return self.edit_node(name, patch)

    def edit_node(self, name, patch):
        self.nodes[name] = merged(self.nodes[name], patch)
        self.nodes[name]["metadata"]["resourceVersion"] = str(next(self._numbers))
        return self.nodes[name]

    def _evict(self, name, uid):
        pod = self.pods.get(name)
        if pod is None or pod["metadata"]["uid"] != uid or is_deleted(pod):
            return 404
        workload = pod["metadata"]["labels"]["app"]
        if "eviction" in self.refused:
            return 403
        if workload in self.budgets and not self._budget(workload)["status"]["disruptionsAllowed"]:
            return 429
        assert self.phase == "Evicting", "an eviction was not stored first"
        assert self.workloads[workload].kind in ("ReplicaSet", "StatefulSet")
        assert uid in self._proved, f"no stand-in has held room for {name}"
        # The look comes before the eviction, so room can be taken in between.
        assert self.clock.seconds - self._had_room[uid] < 30, f"there is no room for {name}"
        assert self._is_tainted(node_of(pod))
        pod["metadata"]["deletionTimestamp"] = timestamp(self.clock.now())
        self.evicted.append(name)
        self._count_ready()
        return {}

    def _is_tainted(self, node, effect="NoSchedule"):
        return any(taint["effect"] == effect for taint in self.nodes[node]["spec"].get("taints", ()))

    # The other controllers. Each takes one turn in a tick.

    def tick(self):
        for name in POOLS:
            self._manage_machines(name)
        self._run_kubelets()
        self._replicate()
        self._schedule()
        self._count_ready()
        self._note_room()

    def _count_ready(self):
        for name, fewest in self.fewest_ready.items():
            self.fewest_ready[name] = min(fewest, len(self.ready_pods(name)))

    def _note_room(self):
        """What an eviction is judged by."""
        held = Counter(
            _cpu(pod) for pod in self.pods.values() if node_of(pod) and STAND_IN in pod["metadata"]["labels"]
        )
        for pod in self.pods.values():
            if not node_of(pod) or self._pool(node_of(pod)) != "cpu":
                continue
            if any(self._fits(pod, node) for node in self.nodes_in("spot")):
                self._had_room[pod["metadata"]["uid"]] = self.clock.seconds
            if held[_cpu(pod)]:
                self._proved.add(pod["metadata"]["uid"])

    def _run_kubelets(self):
        for name, pod in list(self.pods.items()):
            workload = self.workloads.get(pod["metadata"]["labels"].get("app"))
            starts = workload is None or workload.starts
            if is_deleted(pod) or (node_of(pod) and node_of(pod) not in self.nodes):
                del self.pods[name]
            elif node_of(pod) and starts and self.clock.seconds - self._since[name] >= START_SECONDS:
                pod["status"] = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}

    def _replicate(self):
        wanted = list(self.workloads.values())
        for name, job in self.stand_ins.items():
            template, count = job["spec"]["template"], job["spec"]["parallelism"]
            fields = {"labels": template["metadata"]["labels"], "spec": template["spec"], "namespace": "kube-system"}
            wanted.append(Workload(name=name, replicas=count, kind="Job", **fields))
        for name, pod in list(self.pods.items()):
            if pod["metadata"]["labels"]["app"] not in [workload.name for workload in wanted]:
                del self.pods[name]
        for workload in wanted:
            pods = [pod for pod in self.pods_of(workload.name) if not is_deleted(pod)]
            for pod in pods[workload.replicas :]:
                del self.pods[pod["metadata"]["name"]]
            for _ in range(workload.replicas - len(pods)):
                self._create_pod(workload)

    def _create_pod(self, workload):
        number = next(self._numbers)
        name = f"{workload.name}-{number}"
        if workload.kind == "StatefulSet":
            name = next(name for index in itertools.count() if (name := f"{workload.name}-{index}") not in self.pods)
        metadata = {
            "namespace": workload.namespace,
            "name": name,
            "uid": f"uid-{number}",
            "creationTimestamp": timestamp(self.clock.now()),
            "labels": {"app": workload.name} | workload.labels,
            "annotations": dict(workload.annotations),
            "ownerReferences": [{"kind": workload.kind, "name": workload.name, "controller": True}],
        }
        if workload.kind is None:
            del metadata["ownerReferences"]
        container = {"resources": {"requests": {"cpu": workload.cpu}}, "env": [{"name": "KEY", "value": "hunter2"}]}
        spec = {"containers": [container]} | copy.deepcopy(workload.spec)
        self.pods[name] = {"metadata": metadata, "spec": spec, "status": {"phase": "Pending", "conditions": []}}

    def _free(self, node):
        return CPUS - sum(_cpu(pod) for pod in self.pods.values() if node_of(pod) == node)

    def _fits(self, pod, node):
        if any(_repels(pod, other) for other in self.pods.values() if node_of(other) == node):
            return False
        labels = self.nodes[node]["metadata"]["labels"]
        return not self._is_tainted(node) and _selects(pod["spec"], labels) and _cpu(pod) <= self._free(node)

    def _schedule(self):
        """The scheduler, and the autoscaler for what is left. It expects a node for each Machine that is booting."""
        expected = [[name, CPUS] for name in POOLS for _ in range(self._replicas(name) - len(self.nodes_in(name)))]
        pending = [pod for pod in self.pods.values() if not node_of(pod)]
        for pod in sorted(pending, key=lambda pod: STAND_IN in pod["metadata"]["labels"]):
            if nodes := [node for node in self.nodes if self._fits(pod, node)]:
                best = max(nodes, key=lambda node: (not self._is_tainted(node, "PreferNoSchedule"), self._free(node)))
                pod["spec"]["nodeName"], pod["status"]["conditions"] = best, []
                self._since[pod["metadata"]["name"]] = self.clock.seconds
                continue
            pod["status"]["conditions"] = [{"type": "PodScheduled", "status": "False"}]
            suits = [name for name in POOLS if _selects(pod["spec"], self._labels(name))]
            seat = next((it for it in expected if it[0] in suits and it[1] >= _cpu(pod)), None)
            growing = [name for name in suits if self._backed_off.get(name, 0) < self.clock.seconds]
            if seat is None and growing:
                self._scale(growing[0], +1)
                expected.append(seat := [growing[0], CPUS])
            if seat:
                seat[1] -= _cpu(pod)

    def _labels(self, name):
        return {POOL: name, "topology.kubernetes.io/zone": "a"}

    def group_path(self, name):
        return MACHINE_DEPLOYMENTS.path(NAMESPACE, f"{NAMESPACE}-{name}-z1")

    def _replicas(self, name):
        return self.store.objects[self.group_path(name)]["spec"]["replicas"]

    def _scale(self, name, change):
        self.store.patch(self.group_path(name), {"spec": {"replicas": self._replicas(name) + change}})

    def _machines(self, name):
        listed = self.store.under(MACHINES.path(NAMESPACE))
        return {it["metadata"]["name"]: it for it in listed if it["metadata"]["name"].startswith(f"{name}-")}

    def set_rolling(self, name, rolling=True):
        self.store.patch(self.group_path(name), {"metadata": {"labels": {"rolling": "true" if rolling else None}}})
        self._report(name)

    def _manage_machines(self, name):
        group, machines = self.store.objects[self.group_path(name)], self._machines(name)
        entries = group["metadata"].get("annotations", {}).get(TRIGGER, "")
        named = sorted({entry.partition("~")[0] for entry in entries.split(",") if entry})
        assert len(machines) - len(named) <= group["spec"]["replicas"], "a Machine that nobody named would be removed"
        for machine in named:
            node = f"node-{machine}"
            assert "rolling" not in group["metadata"]["labels"]
            assert [pod for pod in self.pods.values() if node_of(pod) == node] == [], f"{node} is not empty"
            self.removed.append(node)
            self.lose_node(node)
        if named:
            self.store.patch(self.group_path(name), {"metadata": {"annotations": {TRIGGER: None}}})
        for _ in range(self._replicas(name) - len(self._machines(name))):
            self.machine(f"{name}-{next(self._numbers)}", f"{name}-z1", "Pending", "Processing")
            self.bought.append(name)
        for machine, obj in self._machines(name).items():
            if machine not in self._joined:
                self._boot(name, machine, obj)
        self._report(name)

    def lose_node(self, node):
        self.nodes.pop(node, None)
        if MACHINES.path(NAMESPACE, node.removeprefix("node-")) in self.store.objects:
            self.delete_machine(node.removeprefix("node-"))

    def _boot(self, name, machine, obj):
        age = (self.clock.now() - datetime.fromisoformat(obj["metadata"]["creationTimestamp"])).total_seconds()
        if code := self.cloud_errors.get(name):
            if obj["status"]["currentStatus"]["phase"] != "CrashLoopBackOff":
                self.machine(machine, f"{name}-z1", "CrashLoopBackOff", "Failed", code)
            # The autoscaler gives an exhausted Machine up at once, and any other after its provision time.
            if code == "ResourceExhausted" or age > 1200:
                self.delete_machine(machine)
                self._scale(name, -1)
                self._backed_off[name] = self.clock.seconds + 300
        elif age >= BOOT_SECONDS:
            self.machine(machine, f"{name}-z1", "Running", "Successful")
            self._joined.add(machine)
            self.nodes[f"node-{machine}"] = {
                "metadata": {"name": f"node-{machine}", "resourceVersion": "0", "labels": self._labels(name)},
                "spec": {},
                "status": {
                    "allocatable": {"cpu": str(CPUS), "pods": "110"},
                    "conditions": [{"type": "Ready", "status": "True"}],
                },
            }

    def _report(self, name):
        group, count = self.store.objects[self.group_path(name)], len(self._machines(name))
        updated = 0 if "rolling" in group["metadata"]["labels"] else count
        status = {"observedGeneration": group["metadata"]["generation"], "replicas": count, "updatedReplicas": updated}
        if status != group.get("status"):
            self.store.patch(self.group_path(name), {"status": status})
