"""A stand-in for a seed's DNS, kube-proxy and load balancers. Network policies are not enforced."""

import asyncio
import contextlib
import functools
from collections.abc import Sequence
from typing import NamedTuple

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import Json, Key, Resource
from hack.gardenlet import loops
from hack.sandbox.deployment import pipe
from hack.sandbox.site import Site

SERVICES = Resource("v1", "Service", "services")
_HTTPS = 443


class Endpoint(NamedTuple):
    pod: Json
    address: str


class Services:
    def __init__(self, site: Site, client: Client) -> None:
        # The ready pods that have a process. The kubelet's stand-in keeps this current.
        self.endpoints: list[Endpoint] = []
        self._site = site
        self._client = client
        self._listening: set[str] = set()

    async def start(self) -> None:
        self._cache = await loops.watch(self._site, self._client, SERVICES)
        loops.spawn(self._site, loops.repeat(self._site, self._sync))

    def address(self, key: Key) -> str | None:
        service = self._cache.get(key)
        address = service and service["spec"].get("clusterIP")
        return None if address == "None" else address

    def hosts(self, namespace: str, aliases: Sequence[Json] = ()) -> dict[str, bytes]:
        """Return the file by which a container in that namespace finds every Service.

        Gardener's host aliases lead through Istio to the shoot's API server. Here they lead straight there.
        """
        api_server = self.address(Key(namespace, "kube-apiserver"))
        lines = ["127.0.0.1 localhost", *(f"{api_server} {' '.join(alias['hostnames'])}" for alias in aliases)]
        for key in self._cache:
            if address := self.address(key):
                name = f"{key.name}.{key.namespace}"
                short = key.name if key.namespace == namespace else ""
                lines.append(f"{address} {name}.svc.cluster.local {name}.svc {name} {short}")
        return {"/etc/hosts": "\n".join([*lines, ""]).encode()}

    async def _sync(self) -> None:
        for service in loops.objects(self._cache):
            key, address = Key.of(service), self.address(Key.of(service))
            if address and address not in self._listening:
                server = await asyncio.start_server(functools.partial(self._forward, address), address, _HTTPS)
                self._site.stack.callback(server.close)
                self._listening.add(address)
            if service["spec"]["type"] == "LoadBalancer" and not service["status"]["loadBalancer"]:
                status = {"loadBalancer": {"ingress": [{"ip": address}]}}
                await self._client.merge(f"{SERVICES.path(*key)}/status", {"status": status})

    def _backend(self, address: str) -> tuple[str, int] | None:
        for service in loops.objects(self._cache):
            spec = service["spec"]
            if spec.get("clusterIP") != address or "selector" not in spec:
                continue
            for pod, pod_address in reversed(self.endpoints):
                selected = spec["selector"].items() <= pod["metadata"]["labels"].items()
                if selected and Key.of(pod).namespace == Key.of(service).namespace:
                    return pod_address, next(port["targetPort"] for port in spec["ports"] if port["port"] == _HTTPS)
        return None

    async def _forward(self, address: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.CancelledError):
            if backend := self._backend(address):
                back_reader, back_writer = await asyncio.open_connection(*backend)
                await asyncio.gather(pipe(reader, back_writer), pipe(back_reader, writer))
