"""Starts the real programs of one shoot's control plane, with Gardener's flags, and on loopback only."""

import functools
import os
import shutil
import subprocess
from pathlib import Path

from autoscaler_priority.kube.objects import Json, Resource
from hack.cloud.autoscaler import gardener_flags, grpc_flags
from hack.cloud.clock import Clock
from hack.cloud.groups import Group
from hack.cloud.provider import Provider
from hack.machines.upstream import SeedGroups
from hack.sandbox.binaries import binary
from hack.sandbox.charts import ROOT
from hack.sandbox.control_plane import ApiServer
from hack.sandbox.processes import Process, free_port
from hack.sandbox.site import Site

AUTOSCALER = os.environ.get("GARDENER_AUTOSCALER")
UPSTREAM_AUTOSCALER = os.environ.get("CLUSTER_AUTOSCALER")
MACHINE_CONTROLLER_MANAGER = os.environ.get("MACHINE_CONTROLLER_MANAGER")

_DEPLOYMENTS = Resource("apps/v1", "Deployment", "deployments")
_KUBE_CONTROLLERS = (
    "daemonset,deployment,disruption,garbagecollector,job,namespace,podgc,replicaset,resourcequota,serviceaccount,"
    "statefulset"
)


def missing() -> str | None:
    """Say what keeps these programs from running."""
    if not (AUTOSCALER and MACHINE_CONTROLLER_MANAGER):
        return "GARDENER_AUTOSCALER and MACHINE_CONTROLLER_MANAGER must name binaries"
    return None if shutil.which("go") else "the test driver needs Go"


@functools.cache
def driver() -> Path:
    """Build the test driver. Go does nothing if it is up to date."""
    target = ROOT / "build" / "machine-driver"
    folder = ROOT / "hack" / "machines" / "driver"
    command = ["go", "build", "-buildvcs=false", "-o", target, "."]
    subprocess.run(command, cwd=folder, env=os.environ | {"CGO_ENABLED": "0"}, check=True)
    return target


class ControlPlane:
    """The programs of one shoot. Each logs to a file in the site's folder."""

    def __init__(self, site: Site, seed: ApiServer, shoot: ApiServer, namespace: str) -> None:
        self.processes: dict[str, Process] = {}
        self._site = site
        self._seed = seed
        self._shoot = shoot
        self._namespace = namespace

    async def start_kubernetes(self) -> None:
        common = [f"--kubeconfig={self._shoot.kubeconfig}", "--leader-elect=false", "--secure-port=0"]
        self._start("scheduler", [await binary("kube-scheduler"), *common])
        manager = [await binary("kube-controller-manager"), *common, f"--controllers={_KUBE_CONTROLLERS}"]
        self._start("controller-manager", manager)

    async def start_machine_controller(self, cloud_url: str) -> None:
        common = [
            f"--control-kubeconfig={self._seed.kubeconfig}",
            f"--target-kubeconfig={self._shoot.kubeconfig}",
            f"--namespace={self._namespace}",
            "--leader-elect=false",
            "--address=127.0.0.1",
            "--v=2",
        ]
        self._start("machine-controller-manager", [MACHINE_CONTROLLER_MANAGER, *common, f"--port={free_port()}"])
        self._start("machine-controller", [driver(), *common, f"--port={free_port()}"], CLOUD_URL=cloud_url)
        await self._report_machine_controller()

    async def start_autoscaler(self, shoot: Json, groups: dict[str, Group]) -> None:
        nodes = [f"--nodes={group.minimum}:{group.maximum}:{self._namespace}.{name}" for name, group in groups.items()]
        await self._start_autoscaler(
            [AUTOSCALER, "--cloud-provider=mcm", f"--address=127.0.0.1:{free_port()}", *nodes],
            shoot,
            CONTROL_NAMESPACE=self._namespace,
            CONTROL_KUBECONFIG=self._seed.kubeconfig,
            TARGET_KUBECONFIG=self._shoot.kubeconfig,
        )

    async def start_upstream_autoscaler(self, shoot: Json, groups: dict[str, Group]) -> None:
        stack = self._site.stack
        in_seed = await stack.enter_async_context(SeedGroups(self._seed.admin, self._namespace, groups).watching())
        address = await stack.enter_async_context(Provider(in_seed).serving(self._shoot.admin))
        await self._start_autoscaler([UPSTREAM_AUTOSCALER, *grpc_flags(self._site, address)], shoot)

    async def _start_autoscaler(self, command: list[object], shoot: Json, **env: object) -> None:
        common = [f"--kubeconfig={self._shoot.kubeconfig}", "--leader-elect=false", *gardener_flags(shoot, Clock(1))]
        process = self._start("autoscaler", [*command, *common], **env)
        # This line ends its first scan.
        await process.until(lambda: "No unschedulable pods" in process.output, 300)

    def _start(self, name: str, command: list[object], **env: object) -> Process:
        self.processes[name] = self._site.start(name, command, env)
        return self.processes[name]

    async def _report_machine_controller(self) -> None:
        """Gardener's autoscaler does nothing unless this Deployment says that it is available."""
        name, labels = "machine-controller-manager", {"app": "machine-controller-manager"}
        template = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "main", "image": "none"}]}}
        deployment = _DEPLOYMENTS.new({"name": name}, spec={"selector": {"matchLabels": labels}, "template": template})
        await self._seed.admin.create(_DEPLOYMENTS.path(self._namespace), deployment)
        status = {"replicas": 1, "readyReplicas": 1, "availableReplicas": 1}
        await self._seed.admin.merge(f"{_DEPLOYMENTS.path(self._namespace, name)}/status", {"status": status})
