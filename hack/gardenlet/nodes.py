"""A stand-in for the scheduler and the one node of each shoot on a seed. Pods become ready, and nothing runs."""

import asyncio
import contextlib
import ssl

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import NODES, PODS, SECRETS, Key
from hack.gardenlet import loops, pods
from hack.gardenlet.credentials import connect_to_shoot
from hack.gardenlet.services import Services
from hack.sandbox.processes import free_port
from hack.sandbox.site import Site

_ACCESS_SECRET = "gardener-internal"
_UPGRADE = (
    b"HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: SPDY/3.1\r\n"
    b"X-Stream-Protocol-Version: portforward.k8s.io\r\n\r\n"
)


class Nodes:
    def __init__(self, site: Site, seed: Client, services: Services) -> None:
        self._site = site
        self._seed = seed
        self._services = services
        self._port = free_port()
        self._clients: dict[tuple[str, str], Client] = {}

    async def run(self) -> None:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self._site.certificate, self._site.key)
        server = await asyncio.start_server(_accept_port_forward, "127.0.0.1", self._port, ssl=tls)
        self._site.stack.callback(server.close)
        self._secrets = await loops.watch(self._site, self._seed, SECRETS)
        await loops.repeat(self._site, self._sync)

    async def join(self, namespace: str) -> None:
        # The node belongs to no pool, so gardenlet does not wait for a node agent.
        status = {
            "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": self._port}},
            "conditions": [{"type": "Ready", "status": "True"}],
        }
        shoot = await self._connect(namespace)
        await shoot.apply(NODES.path(name=pods.NODE), NODES.new({"name": pods.NODE}))
        await shoot.merge(f"{NODES.path(name=pods.NODE)}/status", {"status": status})

    async def leave(self, namespace: str) -> None:
        await (await self._connect(namespace)).delete(NODES.path(name=pods.NODE))

    async def _connect(self, namespace: str) -> Client:
        kubeconfig = self._secrets.get(Key(namespace, _ACCESS_SECRET))["data"]["kubeconfig"]
        access = (kubeconfig, self._services.address(Key(namespace, "kube-apiserver")))
        if access not in self._clients:
            self._clients[access] = await connect_to_shoot(self._site, *access)
        return self._clients[access]

    async def _sync(self) -> None:
        for key in self._secrets:
            if key.name == _ACCESS_SECRET and self._services.address(Key(key.namespace, "kube-apiserver")):
                # The shoot may be starting or asleep.
                with contextlib.suppress(ApiError):
                    await _run_pods(await self._connect(key.namespace))
        # Each round lists the pods of every shoot, so it runs less often than the loops that read a cache.
        await asyncio.sleep(1.5)


async def _run_pods(shoot: Client) -> None:
    has_node = bool(await shoot.find(NODES.path(name=pods.NODE)))
    for pod in await shoot.items(PODS.path()):
        if pods.is_deleting(pod) or (not has_node and "nodeName" in pod["spec"]):
            await pods.remove(shoot, pod)
        elif has_node:
            await pods.report(shoot, pod, ready=True)


async def _accept_port_forward(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    """Answer gardenlet's check of the VPN, which opens a port-forward and sends nothing through it."""
    with contextlib.closing(writer), contextlib.suppress(OSError, EOFError, asyncio.CancelledError):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(_UPGRADE)
        await reader.read()
