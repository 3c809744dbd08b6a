"""The needs behind `workloads` and `headroom`, each with its example Shoot and the real kube-scheduler."""

import pytest

from autoscaler_priority.kube.objects import NODES, PODS
from hack.sandbox.binaries import binary
from hack.sandbox.processes import until
from hack.standins.shoot_objects import DEPLOYMENTS
from tests.builders import example
from tests.scene import eventually
from tests.shoot_users import label_namespace, refusal

CONTROL_PLANE = {"key": "node-role.kubernetes.io/control-plane", "effect": "NoSchedule"}


@pytest.fixture(scope="module", autouse=True)
async def scheduler(landscape):
    flags = [f"--kubeconfig={landscape.shoot.kubeconfig}", "--leader-elect=false", "--secure-port=0"]
    process = landscape.site.start("scheduler", [await binary("kube-scheduler"), *flags])
    yield
    await process.stop()


class Nodes:
    def __init__(self, scene):
        self._scene = scene

    async def add(self, name, cpu, taints=None, more=None):
        room = {"cpu": cpu, "memory": "16Gi", "pods": "20"} | (more or {})
        labels = {"kubernetes.io/hostname": name, "worker.gardener.cloud/pool": name}
        node = NODES.new({"name": name, "labels": labels}, status={"capacity": room, "allocatable": room})
        await self._scene.shoot.create(NODES.path(), node)
        # The API server taints a new node as not ready.
        await self._scene.shoot.merge(NODES.path(name=name), {"spec": {"taints": taints}})

    async def place(self, namespace, name, labels=None, **spec):
        """Create a pod and return its node, or None once the scheduler has given up on it."""
        await self._scene.pod(namespace, name, labels, dry_run=False, **spec)

        async def decided():
            pod = await self._scene.shoot.get(PODS.path(namespace, name))
            unschedulable = any(entry.get("reason") == "Unschedulable" for entry in pod["status"].get("conditions", ()))
            return (
                pod
                if "nodeName" in pod["spec"] or (unschedulable and "nominatedNodeName" not in pod["status"])
                else None
            )

        return (await until(decided))["spec"].get("nodeName")

    async def adopt(self, name, namespace, labels):
        """Roll an example out, and wait until the shoot's API server calls the webhook."""
        before = (await self._scene.pod(namespace, labels=labels))["spec"]
        await self._scene.roll_out(*example(name))

        async def mutated():
            spec = (await self._scene.pod(namespace, labels=labels))["spec"]
            return (
                any(spec.get(field) != before.get(field) for field in ("priority", "tolerations"))
                or spec["containers"][0]["resources"]
            )

        await until(mutated)


@pytest.fixture
async def nodes(scene):
    yield Nodes(scene)
    await scene.delete_all(PODS, NODES)


async def test_a_flux_controller_preempts_an_ordinary_pod(scene, nodes):
    flux = {"app": "source-controller"}
    await nodes.add("full", "1")
    await scene.pod("apps", "ordinary", cpu="1", nodeName="full", dry_run=False)
    assert await nodes.place("flux-system", "without-rule", flux, cpu="500m") is None

    await nodes.adopt("flux-critical", "flux-system", flux)
    assert await nodes.place("flux-system", "unselected", {"app": "notification-controller"}, cpu="600m") is None
    assert await nodes.place("flux-system", "with-rule", flux, cpu="600m") == "full"
    assert await scene.shoot.find(PODS.path("apps", "ordinary")) is None


async def test_replicas_of_a_platform_component_take_different_nodes(scene, nodes):
    # The scheduler prefers the node with more room.
    await nodes.add("roomy", "64")
    await nodes.add("tight", "1")
    labels = {"app": "cloud-controller-manager"}
    assert [await nodes.place("kube-system", f"plain-{n}", {"app": "plain"}, cpu="500m") for n in range(2)] == [
        "roomy"
    ] * 2

    await nodes.adopt("platform-spread", "kube-system", labels)
    placed = [
        await nodes.place("kube-system", f"ccm-{n}", labels | {"pod-template-hash": f"r{n}"}, cpu="500m")
        for n in range(2)
    ]
    assert placed == ["roomy", "tight"]
    assert (await scene.shoot.get(PODS.path("kube-system", "ccm-0")))["spec"]["priority"] == 2_000_000_000


async def test_a_workload_runs_on_a_control_plane_node(nodes):
    await nodes.add("master", "4", [CONTROL_PLANE])
    assert await nodes.place("apps", "without-rule") is None
    await nodes.adopt("control-plane-nodes", "apps", {})
    assert await nodes.place("apps", "with-rule") == "master"


async def test_coredns_fits_on_a_node_with_no_cpu_left(scene, nodes):
    dns = {"k8s-app": "kube-dns"}
    await nodes.add("small", "1")
    await scene.pod("apps", "hog", cpu="990m", nodeName="small", dry_run=False)
    assert await nodes.place("kube-system", "without-rule", dns, cpu="100m") is None
    await nodes.adopt("small-nodes", "kube-system", dns)
    assert await nodes.place("kube-system", "at-10m", dns, cpu="100m") == "small"
    assert await nodes.place("kube-system", "no-cpu-left", dns, cpu="100m") is None

    section, workers = example("small-nodes")
    section["workloads"][0]["cpuRequest"] = "0"
    await scene.roll_out(section, workers)

    async def request():
        return (await scene.pod("kube-system", labels=dns))["spec"]["containers"][0]["resources"]["requests"]["cpu"]

    await eventually(request, "0")
    assert await nodes.place("kube-system", "at-zero", dns, cpu="100m") == "small"


async def test_a_real_pod_displaces_a_placeholder(scene, nodes):
    section, workers = example("headroom")
    await scene.roll_out(section, workers)

    async def template(name):
        path = DEPLOYMENTS.path("kube-system", f"autoscaler-priority-headroom-{name}")
        return (await until(lambda: scene.shoot.find(path)))["spec"]["template"]["spec"]

    web, training = await template("web"), await template("training")
    await nodes.add("cpu", "4")
    await nodes.add("gpu", "4", workers[1]["taints"], {"nvidia.com/gpu": "1"})
    assert await nodes.place("kube-system", "training", **training) == "gpu"
    assert [await nodes.place("kube-system", f"web-{n}", **web) for n in range(2)] == ["cpu", None]

    assert await nodes.place("apps", "real", cpu="3") == "cpu"
    assert await scene.shoot.find(PODS.path("kube-system", "web-0")) is None

    await label_namespace(scene, "restricted", {"pod-security.kubernetes.io/enforce": "restricted"})
    assert "violates PodSecurity" in await refusal(scene.pod("restricted"))
    assert [await refusal(scene.pod("restricted", **spec)) for spec in (web, training)] == [None, None]
