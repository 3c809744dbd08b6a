"""A stand-in for a seed's scheduler and kubelets.

A pod whose image has a program is ready when its probe says so, and any other at once. To spare CPU, all pods of a
ReplicaSet share one process.
"""

import functools
import itertools
import signal
import time
from dataclasses import dataclass
from urllib.parse import urlsplit

import aiohttp

from autoscaler_priority.kube.objects import CONFIG_MAPS, PODS, SECRETS, Json
from hack.gardenlet import loops, pods
from hack.gardenlet.containers import Container
from hack.gardenlet.images import Images
from hack.gardenlet.services import Endpoint, Services
from hack.gardenlet.volumes import Volumes
from hack.sandbox.control_plane import ApiServer
from hack.sandbox.processes import Process
from hack.sandbox.site import Site

_RESTART_PAUSE = 3


@dataclass
class _Workload:
    """A workload is the one process behind all pods of an owner."""

    pod: Json
    address: str
    container: Container
    token: str
    process: Process | None = None
    started: float = 0
    ready: bool = False
    stopping: bool = False

    @property
    def running(self) -> bool:
        return bool(self.process and self.process.running)


class Kubelet:
    def __init__(self, site: Site, cluster: ApiServer, images: Images, services: Services, network: str) -> None:
        """`network` is the first three parts of the addresses that pods get."""
        self._site = site
        self._cluster = cluster
        self._images = images
        self._services = services
        self._addresses = (f"{network}.{number}" for number in itertools.count(1))
        # By the UID of the pods' owner.
        self._workloads: dict[str, _Workload] = {}

    async def run(self) -> None:
        watch = functools.partial(loops.watch, self._site, self._cluster.admin)
        self._volumes = Volumes(await watch(SECRETS), await watch(CONFIG_MAPS))
        self._pods = await watch(PODS)
        await loops.repeat(self._site, self._sync)

    async def _sync(self) -> None:
        listed = loops.objects(self._pods)
        wanted = {_owner(pod): pod for pod in listed if not pods.is_deleting(pod)}
        for owner in self._workloads.keys() - wanted.keys():
            self._stop(owner)
        for pod in wanted.values():
            if self._images.has_program(pod["spec"]["containers"][0]):
                await loops.attempt(self._site, functools.partial(self._keep_running, pod))
        self._services.endpoints = [Endpoint(each.pod, each.address) for each in self._workloads.values() if each.ready]
        for pod in listed:
            await loops.attempt(self._site, functools.partial(self._report, pod))

    async def _report(self, pod: Json) -> None:
        workload = self._workloads.get(_owner(pod))
        if pods.is_deleting(pod):
            if not (workload and workload.stopping):
                await pods.remove(self._cluster.admin, pod)
        elif self._images.has_program(pod["spec"]["containers"][0]):
            await pods.report(self._cluster.admin, pod, ready=bool(workload and workload.ready))
        else:
            await pods.report(self._cluster.admin, pod, ready=True)

    def _stop(self, owner: str) -> None:
        """Signal the process, and forget the workload in a later round, once it has exited."""
        workload = self._workloads[owner]
        if not workload.running:
            del self._workloads[owner]
        elif not workload.stopping:
            workload.stopping, workload.ready = True, False
            # An API server would wait for its watches, which costs only time.
            is_api_server = workload.pod["spec"]["containers"][0]["name"] == "kube-apiserver"
            workload.process.send(signal.SIGKILL if is_api_server else signal.SIGTERM)

    async def _keep_running(self, pod: Json) -> None:
        spec, namespace = pod["spec"]["containers"][0], pod["metadata"]["namespace"]
        if _owner(pod) not in self._workloads:
            container = Container(self._site, f"{self._cluster.name}_{namespace}_{pod['metadata']['name']}")
            token = await self._cluster.token(namespace, pod["spec"]["serviceAccountName"])
            self._workloads[_owner(pod)] = _Workload(pod, next(self._addresses), container, token)
        workload = self._workloads[_owner(pod)]
        files = self._volumes.files(pod, spec, workload.token)
        workload.container.write(files | self._services.hosts(namespace, pod["spec"].get("hostAliases", ())))
        if workload.running:
            workload.ready = workload.ready or (not workload.stopping and await _probe(spec, workload.address))
            return
        workload.ready = workload.stopping = False
        if time.monotonic() > workload.started + _RESTART_PAUSE:
            launch = await self._images.launch(spec, namespace, workload.address, files)
            workload.container.write(launch.files)
            workload.process = workload.container.start(launch.command, self._environment(spec) | launch.env)
            workload.started = time.monotonic()

    def _environment(self, container: Json) -> dict[str, object]:
        server = urlsplit(self._cluster.url)
        own = {entry["name"]: entry["value"] for entry in container.get("env", ()) if "value" in entry}
        return own | {"KUBERNETES_SERVICE_HOST": server.hostname, "KUBERNETES_SERVICE_PORT": server.port}


def _owner(pod: Json) -> str:
    """Return the UID of the pod's owner, or its own if it has none."""
    return pod["metadata"].get("ownerReferences", [pod["metadata"]])[0]["uid"]


async def _probe(container: Json, address: str) -> bool:
    if "readinessProbe" not in container:
        return True
    probe = container["readinessProbe"]["httpGet"]
    named = {port.get("name"): port["containerPort"] for port in container["ports"]}
    url = f"{probe['scheme'].lower()}://{address}:{named.get(probe['port'], probe['port'])}{probe['path']}"
    headers = {header["name"]: header["value"] for header in probe.get("httpHeaders", ())}
    try:
        # A kubelet does not check the certificate either.
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(3)) as session,
            session.get(url, headers=headers, ssl=False) as response,
        ):
            return response.ok
    except (aiohttp.ClientError, TimeoutError):
        return False
