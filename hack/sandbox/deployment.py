"""Runs a rendered Deployment as local processes: its command, its arguments and its ServiceAccount."""

import asyncio
import contextlib
import itertools
import json
import signal
import sys
import weakref
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import aiohttp
from prometheus_client import Metric
from prometheus_client.parser import text_string_to_metric_families

from autoscaler_priority.kube.objects import Json
from hack.sandbox.charts import the
from hack.sandbox.control_plane import ApiServer
from hack.sandbox.processes import Process, free_port
from hack.sandbox.site import Site

COMMAND = Path(sys.executable).with_name("autoscaler-priority")
_MOUNT = "/etc/autoscaler-priority"


@dataclass
class Replica:
    process: Process
    webhook_port: int
    health_port: int
    metrics_port: int
    in_service: bool = False

    async def probe(self, path: str) -> int:
        return (await _fetch(self.health_port, path))[0]

    async def ready(self) -> "Replica":
        async def is_ready() -> bool:
            return await self.probe("/readyz") == 200

        await self.process.until(is_ready)
        self.in_service = True
        return self

    async def families(self) -> list[Metric]:
        return list(text_string_to_metric_families((await _fetch(self.metrics_port, "/metrics"))[1]))

    async def metric(self, name: str, **labels: str) -> float:
        """The sum of the samples that have these labels."""
        samples = (sample for family in await self.families() for sample in family.samples)
        return sum(
            sample.value for sample in samples if sample.name == name and labels.items() <= sample.labels.items()
        )

    def logs(self) -> list[Json]:
        return [json.loads(line) for line in self.process.output.splitlines()]


class Deployment:
    """Only addresses and paths differ from the pod's. A TCP forwarder stands in for the Service."""

    def __init__(self, site: Site, cluster: ApiServer, objects: list[Json], env: Mapping[str, object]) -> None:
        self._site = site
        self._cluster = cluster
        self._env = env
        self._port = free_port()
        self._volume = site.folder / f"config-{self._port}"
        self.configure(objects)
        self._turn = itertools.count()
        self._connections: weakref.WeakSet[asyncio.StreamWriter] = weakref.WeakSet()
        self.url = f"https://127.0.0.1:{self._port}"
        self.token = ""
        # Flags for every replica, in place of addresses that only a real cluster has.
        self.local_flags: list[str] = []
        self.replicas: list[Replica] = []

    def configure(self, objects: list[Json]) -> None:
        """Take another rendering. Running replicas see its files, as under a kubelet; new ones get the rest too."""
        self.objects = objects
        deployment = the("Deployment", objects)
        self.namespace = deployment["metadata"]["namespace"]
        self._pod = deployment["spec"]["template"]["spec"]
        (mounted,) = (volume["configMap"]["name"] for volume in self._pod["volumes"] if "configMap" in volume)
        self._volume.mkdir(exist_ok=True)
        for name, text in the("ConfigMap", objects, mounted)["data"].items():
            (self._volume / "new").write_text(text)
            (self._volume / "new").replace(self._volume / name)

    async def install(self) -> None:
        await self._cluster.namespace(self.namespace)
        await self._cluster.apply(self.objects)
        self.token = await self._cluster.token(self.namespace, self._pod["serviceAccountName"])
        service = await asyncio.start_server(self._forward, "127.0.0.1", self._port)
        self._site.stack.callback(service.close)

    def launch(
        self, *flags: str, api_url: str | None = None, env: Mapping[str, object] | None = None, command: Path = COMMAND
    ) -> Replica:
        (container,) = self._pod["containers"]
        arguments = [text.replace(_MOUNT, str(self._volume)) for text in container["args"]]
        own = {entry["name"]: entry["value"].replace(_MOUNT, str(self._volume)) for entry in container.get("env", ())}
        name, ports = f"{arguments[0]}-{len(self.replicas)}", (free_port(), free_port(), free_port())
        local = [
            *(
                f"--{kind}-bind-address=127.0.0.1:{port}"
                for kind, port in zip(("webhook", "health", "metrics"), ports, strict=True)
            ),
            f"--webhook-url={self.url}",
            # An earlier release may not know them.
            *(self.local_flags if command == COMMAND else ()),
        ]
        kubeconfig = self._site.kubeconfig(name, api_url or self._cluster.url, self.token)
        variables = {**own, **self._env, "KUBECONFIG": kubeconfig, **(env or {})}
        replica = Replica(self._site.start(name, [command, *arguments, *local, *flags], variables), *ports)
        self.replicas.append(replica)
        return replica

    async def stop(self) -> None:
        for replica in self.replicas:
            replica.process.send(signal.SIGCONT)
            await replica.process.stop(signal.SIGTERM)
        self.replicas.clear()

    def drop_connections(self) -> None:
        for writer in self._connections:
            writer.close()

    async def _forward(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._connections.add(writer)
        serving = [replica for replica in self.replicas if replica.in_service and replica.process.running]
        with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.CancelledError):
            if serving:
                port = serving[next(self._turn) % len(serving)].webhook_port
                back_reader, back_writer = await asyncio.open_connection("127.0.0.1", port)
                await asyncio.gather(pipe(reader, back_writer), pipe(back_reader, writer))


async def pipe(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with contextlib.closing(writer), contextlib.suppress(OSError):
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()


async def _fetch(port: int, path: str) -> tuple[int, str]:
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()
